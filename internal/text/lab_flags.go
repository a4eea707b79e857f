// This file holds the lab's help and flags.

package text

// The lab's help.
var (
	AboutLab = Message{
		"Runs an experiment on a server of its own, and draws the result.",
		"在独立的模拟实例上做实验，并把结果画成图表。"}
	LabShort = Message{
		"Compare eviction policies and expiry settings",
		"对比淘汰策略和过期配置"}
	LabSeeFlags = Message{
		"Add --help to an experiment to see its flags.",
		"在实验名后加 --help 可查看选项。"}
	LabWorking       = Message{"running… {1}%", "运行中… {1}%"}
	LabPoliciesShort = Message{
		"Replay one workload under every eviction policy",
		"用每种淘汰策略回放同一份流量"}
	LabPoliciesLong = Message{
		"Replay one workload under every eviction policy: read a key, and store it on a\nmiss. exact-lru and optimal are ideals to measure the policies against.",
		"用每种淘汰策略回放同一份流量：先读键，未命中就写入。\nexact-lru 和 optimal 是用来对比的理想算法。"}
	LabPoliciesExamples = Message{
		"  keyfall lab policies --workload scan           a batch job among the users\n  keyfall lab policies --capacity 250,1000,4000  what more memory would buy\n  keyfall lab policies --trace monitor.log       your own traffic",
		"  keyfall lab policies --workload scan           用户流量里混入批量扫描\n  keyfall lab policies --capacity 250,1000,4000  加内存能提高多少命中率\n  keyfall lab policies --trace monitor.log       回放自己的流量"}
	LabLRUShort = Message{
		"Show which old keys survive, by sample size",
		"对比不同采样数下旧键的存活情况"}
	LabLRULong = Message{
		"Fill a cache, read its keys in order, and add half as many again.\nExact LRU evicts the older half. Redis samples, and so comes only near that.",
		"写满缓存，按顺序读一遍，再写入一半数量的新键。\n精确 LRU 会淘汰较旧的一半；Redis 靠采样，只能接近这个结果。"}
	LabLRUExamples = Message{
		"  keyfall lab lru --samples 5,20  is a larger sample worth it?",
		"  keyfall lab lru --samples 5,20  加大采样数值不值得"}
	LabExpiryShort = Message{
		"Plot dead keys in memory, by hz, effort and jitter",
		"画出不同 hz、effort 和抖动下过期键的积压"}
	LabExpiryLong = Message{
		"Watch periodic deletion clear dead keys that nobody reads: a few among many\nthat live on, and a mass that dies at one moment or with jitter.",
		"观察定期删除如何清理无人访问的过期键：一种是少量过期键混在大量未到期的键里，\n另一种是大批键同时过期，或加上随机抖动后过期。"}
	LabExpiryExamples = Message{
		"  keyfall lab expiry --short 25000 --mass 0  only the mix, with more dead keys\n  keyfall lab expiry --short 0 --jitter 5m   only the mass expiry",
		"  keyfall lab expiry --short 25000 --mass 0  只看混合场景，过期键更多\n  keyfall lab expiry --short 0 --jitter 5m   只看集中过期"}
	LabFlagJSON     = Message{"print the results as JSON", "以 JSON 输出结果"}
	LabFlagCSV      = Message{"print the results as CSV", "以 CSV 输出结果"}
	LabFlagSeed     = Message{"seed all random choices with `N`", "用 `N` 作为随机种子"}
	LabFlagWorkload = Message{
		"`NAME`: zipf (default), uniform, scan, loop, shifting",
		"`NAME`：zipf（默认）、uniform、scan、loop 或 shifting"}
	LabFlagTrace     = Message{"replay `FILE`: a MONITOR log, a CSV, or one key a line", "回放 `FILE`：MONITOR 日志、CSV，或每行一个键"}
	LabFlagKeyColumn = Message{"the trace's key `COLUMN`: a heading, or from 1", "键所在的列 `COLUMN`：列名，或从 1 起的序号"}
	LabFlagKeys      = Message{"ask for `N` different keys (default {1})", "共有 `N` 个不同的键（默认 {1}）"}
	LabFlagCapacity  = Message{
		"room for `N,...` keys (default a tenth of them)",
		"缓存能放 `N,...` 个键（默认为总数的十分之一）"}
	LabFlagMaxMemory   = Message{"room in bytes instead: `SIZE,...` such as 200kb", "改用字节数 `SIZE,...` 指定容量，如 200kb"}
	LabFlagValueSize   = Message{"each value's `SIZE`, with --maxmemory (default {1})", "每个值的大小 `SIZE`，配合 --maxmemory（默认 {1}）"}
	LabFlagRate        = Message{"`N` requests a second (default {1})", "每秒 `N` 次请求（默认 {1}）"}
	LabFlagWarmup      = Message{"`N` uncounted requests first (default {1}; trace 0)", "先预热 `N` 次请求（默认 {1}，--trace 时为 0）"}
	LabFlagRequests    = Message{"count `N` requests (default {1}; trace all)", "统计 `N` 次请求（默认 {1}，--trace 时为全部）"}
	LabFlagSamples     = Message{"set maxmemory-samples to `N` (default 5)", "把 maxmemory-samples 设为 `N`（默认 5）"}
	LabFlagTTLShare    = Message{"give this `SHARE` of the keys a TTL, as 0.5 or 50%", "带 TTL 的键所占比例 `SHARE`，如 0.5 或 50%"}
	LabFlagTTL         = Message{"that TTL's `TIME` (default {1}); alone, for all keys", "TTL 的时长 `TIME`（默认 {1}），单用时作用于所有键"}
	LabFlagPolicy      = Message{"show only the rows `NAME,...`", "只显示 `NAME,...` 这几行"}
	LabFlagOldKeys     = Message{"fill the cache with `N` keys (default {1})", "先写入 `N` 个键（默认 {1}）"}
	LabFlagSampleSizes = Message{"try the sample sizes `N,...` (default 10,5,3,1)", "要对比的采样数 `N,...`（默认 10,5,3,1）"}
	LabFlagLong        = Message{"`N` keys that live on (default {1})", "`N` 个未到期的键（默认 {1}）"}
	LabFlagShort       = Message{"`N` keys that die among them (default {1})", "混在其中的 `N` 个过期键（默认 {1}）"}
	LabFlagHz          = Message{"try hz `N,...` (default 10,100)", "要对比的 hz `N,...`（默认 10,100）"}
	LabFlagEffort      = Message{"try active-expire-effort `N,...` (default 1,10)", "要对比的 active-expire-effort `N,...`（默认 1,10）"}
	LabFlagMass        = Message{"`N` keys in the mass expiry (default {1})", "集中过期的键数 `N`（默认 {1}）"}
	LabFlagJitter      = Message{"spread them over `TIME` (default half the duration)", "把它们分散到 `TIME` 内（默认为观察时长的一半）"}
	LabFlagDuration    = Message{"watch for `TIME` (default 1m)", "观察时长 `TIME`（默认 1m）"}
	LabFlagSnapshot    = Message{"start warm, from the RDB dump in `FILE` that was made as the trace began", "从日志开始时生成的 RDB 文件 `FILE` 热启动"}
	LabFlagOverhead    = Message{"memory that is not data, which --maxmemory must also hold", "数据之外的内存，也计入 --maxmemory"}
)

// Flags that the lab refuses.
var (
	LabUnknown = Message{
		"There is no experiment {1}. Choose policies, lru or expiry.",
		"没有 {1} 这个实验，可选 policies、lru、expiry。"}
	LabStrayWord = Message{
		"{1} belongs to no flag. Write a list with commas and no spaces.",
		"{1} 不属于任何选项。多个值请用逗号分隔，中间不要有空格。"}
	LabConflict        = Message{"--{1} and --{2} do not go together.", "--{1} 和 --{2} 不能同时使用。"}
	LabNoFile          = Message{"The file name is empty.", "文件名是空的。"}
	LabTooManyValues   = Message{"The list is past the limit of {1} values.", "最多只能给 {1} 个值。"}
	LabKeyColumnAlone  = Message{"--key-column matters only with --trace.", "--key-column 只在指定 --trace 时才有意义。"}
	LabBadKeyColumn    = Message{"{1} is neither a heading nor a number from 1.", "{1} 既不是列名，也不是从 1 起的序号。"}
	LabValueSizeAlone  = Message{"--value-size matters only with --maxmemory.", "--value-size 只在指定 --maxmemory 时才有意义。"}
	LabTooManyRequests = Message{
		"--warmup and --requests together are past the limit of {1}.",
		"--warmup 与 --requests 之和超过了 {1} 的上限。"}
	LabTooMuchWork = Message{
		"{1} requests at each of {2} sizes are past the limit of {3} in all.",
		"{2} 种容量各回放 {1} 次请求，超过了总共 {3} 次的上限。"}
	LabTooMuchData = Message{
		"With room for {1} the cache could hold {2} of keys, past the lab's limit of {3}. Give a smaller --maxmemory.",
		"容量为 {1} 时，缓存里的键最多可达 {2}，超过了实验室 {3} 的上限。请把 --maxmemory 调小。"}
	LabTooManyCurves = Message{
		"Each --hz with each --effort is past the limit of {1} curves.",
		"--hz 与 --effort 的组合超过了 {1} 条曲线的上限。"}
	LabNothingDies        = Message{"With --short 0 and --mass 0 no key dies.", "--short 和 --mass 都是 0，没有键会过期。"}
	LabJitterTooLong      = Message{"--jitter is longer than --duration.", "--jitter 比 --duration 还长。"}
	LabSnapshotAlone      = Message{"--snapshot needs --trace.", "--snapshot 需要和 --trace 一起使用。"}
	LabOverheadNeedsLimit = Message{"--overhead needs --maxmemory, and must be less than it.", "--overhead 需要和 --maxmemory 一起使用，而且要比它小。"}
)
