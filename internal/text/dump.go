package text

// Reading a dump, and :open.
var (
	DumpBroken      = Message{"{1}: {2}, at byte {3}.", "{1}：{2}（位于第 {3} 字节）。"}
	DumpCutOff      = Message{"the dump is cut off", "文件不完整"}
	DumpDamaged     = Message{"the dump is damaged (bad {1})", "文件已损坏（{1} 有误）"}
	DumpAltered     = Message{"the dump has been altered, since its checksum does not match", "校验和不符，文件被改动过"}
	DumpRunsOn      = Message{"the dump has been altered, since more follows its end", "结束标记之后还有内容，文件被改动过"}
	DumpIsNone      = Message{"this is not an RDB dump, which starts with REDIS or VALKEY", "这不是 RDB 文件，RDB 应以 REDIS 或 VALKEY 开头"}
	DumpZipped      = Message{"this is not an RDB dump but a gzip file, to be unpacked first", "这不是 RDB 而是 gzip 文件，请先解压"}
	DumpIsAOF       = Message{"this is not an RDB dump but an AOF of commands alone", "这不是 RDB，而是只有命令的 AOF"}
	DumpVersion     = Message{"the version {1} is unknown: keyfall reads up to Redis 8.8 and Valkey 9.1", "未知的版本 {1}：keyfall 支持到 Redis 8.8 和 Valkey 9.1"}
	DumpUnknownType = Message{"the dump is damaged, or has an unknown type of value ({1})", "文件已损坏，或含有未知的值类型（{1}）"}
	DumpTooLarge    = Message{
		"{1} cannot be opened: {2}. Your keys are as they were. To see what is in it: keyfall inspect {1}",
		"无法打开 {1}：{2}。现有的键没有变化。要查看它的内容：keyfall inspect {1}"}
	DumpIsAnother = Message{"{1} is not the dump that this script was saved with: its hash differs.", "{1} 不是保存这个脚本时用的那个文件：哈希值不同。"}
	DumpAOFRest   = Message{"This is the RDB part of an AOF. The commands after it were left out.", "这是 AOF 开头的 RDB 部分，之后的命令没有读取。"}
	DumpNoTime    = Message{"The dump does not say when it was made, so the file's own date stands in.", "文件里没有记录生成时间，所以用文件的修改时间代替。"}

	AboutOpen      = Message{"Starts afresh from an RDB dump, or from a built-in one.", "从一个 RDB 文件（或内置的示例）重新开始。"}
	AboutInspect   = Message{"Reports on the keys, and forecasts what would be evicted.", "分析现有的键，并预测哪些会被淘汰。"}
	AboutColour    = Message{"Colours the line-up and the field by group of keys.", "按键的分组给淘汰图和过期图上色。"}
	Opened         = Message{"Opened {1} {1|key|keys} from {2}, as of {3}. The clock is paused. Try :inspect", "已从 {2} 打开 {1} 个键，时间是 {3}。时钟已暂停。试试 :inspect"}
	OpenedLFU      = Message{"It has LFU counters, so the policy is allkeys-lfu, with no limit.", "文件里有 LFU 计数器，所以策略设为 allkeys-lfu，不限内存。"}
	OpenedNoUse    = Message{"It has no idle times or counters, so every key looks as if it had just been used.", "文件里没有空闲时间和计数器，所以每个键看起来都像刚被访问过。"}
	OpenedOverhead = Message{"{1} of that server's memory was not data, and is the :overhead here.", "那台服务器有 {1}内存不是数据，在这里作为 :overhead。"}
	OpaqueValue    = Message{"not modelled", "未建模"}
	ColourOn       = Message{"The line-up and the field now have a colour for each of: {1}", "淘汰图和过期图现在按这些分组上色：{1}"}
	ColourOff      = Message{"The pictures are no longer coloured by group.", "图不再按分组上色。"}
	ColourNeedsUI  = Message{"Colours by group are for the full-screen UI. :inspect lists the groups.", "按分组上色只适用于全屏界面。:inspect 可以列出分组。"}

	CLIFlagOpen       = Message{"start from the RDB dump in `FILE`", "从 RDB 文件 `FILE` 开始"}
	CLIInspectShort   = Message{"Report on an RDB dump, and forecast what would be evicted", "分析 RDB 文件，并预测哪些键会被淘汰"}
	InspectFlagLimit  = Message{"forecast eviction at these `SIZES`, such as 2gb,3gb", "预测这些内存上限（`SIZES`，如 2gb,3gb）下的淘汰"}
	InspectFlagPolicy = Message{"the `POLICIES` to forecast; by default those that the dump allows", "要预测的策略（`POLICIES`）；默认是文件支持的那些"}
	InspectBadLimit   = Message{"{1} is not a size. Write it as 512mb or 2gb.", "{1} 不是内存大小。请写成 512mb 或 2gb。"}
	InspectBadPolicy  = Message{"{1} is not a policy. They are: {2}.", "{1} 不是淘汰策略。可选：{2}。"}
	InspectNeedsLimit = Message{"--policy needs --maxmemory.", "--policy 需要和 --maxmemory 一起使用。"}
	InspectNoFile     = Message{"{1} belongs to no flag. :inspect reports on the present keys, so open a file first, with :open", "{1} 不属于任何选项。:inspect 分析的是现有的键，要分析文件请先 :open"}
	InspectTooMany    = Message{"--maxmemory takes at most {1} sizes.", "--maxmemory 最多 {1} 个值。"}

	LabFlagSnapshot     = Message{"start warm, from the RDB dump in `FILE` that was made as the trace began", "从日志开始时生成的 RDB 文件 `FILE` 热启动"}
	LabSnapshotAlone    = Message{"--snapshot needs --trace.", "--snapshot 需要和 --trace 一起使用。"}
	LabSnapshotNoRoom   = Message{"{1} of that server's memory was not data, so --maxmemory must be more than that.", "那台服务器有 {1}内存不是数据，所以 --maxmemory 必须比它大。"}
	LabSnapshotTooLarge = Message{"{1} is too large for the lab, which takes {2} keys and {3} in 16 databases. keyfall inspect reads any dump.", "{1} 对实验室来说太大了：上限是 {2} 个键、{3}、16 个数据库。keyfall inspect 可以读取任意大小的文件。"}
	LabWarm             = Message{"It starts warm, with the {1} {1|key|keys} of the dump.", "以 RDB 里的 {1} 个键热启动。"}
	LabWarmUnrelated    = Message{"The trace reads none of them, so the two may not belong together.", "日志没有读到其中任何一个键，两者可能不是同一台服务器的。"}
)

// The report of inspect.
var (
	InspectOfDump     = Message{"A dump of {1}, made at {2}.", "{1} 的快照，生成于 {2}。"}
	InspectTotals     = Message{"{1} {1|key takes|keys take} {2}. {3} {3|has|have} no TTL.", "{1} 个键，共 {2}，其中 {3} 个没有 TTL。"}
	InspectNotData    = Message{"Another {1} of memory is not data.", "另有 {1}内存不是数据。"}
	InspectDead       = Message{"{1} {1|key is|keys are} already dead, and still in memory.", "{1} 个键已经过期，但仍在内存里。"}
	InspectGroups     = Message{"Groups", "分组"}
	InspectKeys       = Message{"keys", "键数"}
	InspectBytes      = Message{"size", "大小"}
	InspectLegend     = Message{"█ no TTL  ░ with a TTL", "█ 无 TTL  ░ 有 TTL"}
	InspectNoTTL      = Message{"no TTL", "无 TTL"}
	InspectMore       = Message{"and {1} more {1|group|groups}; --json has all", "还有 {1} 个分组；--json 可列出全部"}
	InspectGroupsMean = Message{"A bar is a group's memory. Its solid part never frees itself.", "横条是每组占的内存，实心部分永远不会自己释放。"}
	InspectLeak       = Message{
		"{1} never expires, and takes {2} of the data. If it is a cache, that is a leak.",
		"{1} 永不过期，占了数据的 {2}。如果它是缓存，这就是泄漏。"}
	InspectStrays = Message{
		"{2} of the {3} keys in {1} {2|has|have} no TTL, such as {4}. A write may have cleared it.",
		"{1} 的 {3} 个键里有 {2} 个没有 TTL，比如 {4}。可能是某次写入把它清掉了。"}
	InspectBiggest     = Message{"Biggest keys", "最大的键"}
	InspectBiggestMean = Message{"The biggest has {1} of the data. A key is evicted or expires only as a whole.", "最大的键占了数据的 {1}。键只能整个过期或整个被淘汰。"}
	InspectExpiry      = Message{"Expiries ahead", "接下来的过期"}
	InspectExpiryMean  = Message{"A column is the keys that die up to that time, after the one before.", "每根柱子是从上一个时间点到这个时间点之间过期的键。"}
	InspectNoExpiry    = Message{"No key is going to expire.", "没有键会过期。"}
	InspectLater       = Message{"later", "更晚"}
	InspectMass        = Message{
		"{1} keys die together in {2}, within {3}, mostly of {4}. See :lesson avalanche",
		"{2}后，{1} 个键会在 {3}之内一起过期，主要是 {4}。见 :lesson avalanche"}
	InspectForecast     = Message{"Forecast at maxmemory {1} (an estimate)", "maxmemory {1} 时的预测（估计值）"}
	InspectForecastMean = Message{"A bar is the share of a group's keys that would be evicted.", "横条是每组的键里会被淘汰的比例。"}
	InspectFits         = Message{"Everything fits, so nothing is evicted.", "全部放得下，不会淘汰任何键。"}
	InspectOOM          = Message{"Under {1} memory stays over the limit, so writes would get OOM.", "在 {1} 下内存仍会超限，写入会报 OOM。"}
	InspectSampled      = Message{"The forecast ran on a uniform sample of {1} of the {2} keys.", "预测基于均匀采样：{2} 个键里取了 {1} 个。"}
	InspectNoUsedMem    = Message{"The dump does not say how much memory was in use, so the forecast counts only the data.", "文件里没有记录内存用量，所以预测只算了数据本身。"}
	InspectNoIdle       = Message{
		"LRU cannot be forecast: these keys have no idle times. A dump has them only if it is made under an LRU policy, so set one first.",
		"无法预测 LRU：这些键没有空闲时间。只有在 LRU 策略下生成的快照才带有它，请先设置策略再生成。"}
	InspectNoCounters = Message{
		"LFU cannot be forecast: these keys have no counters. A dump has them only if it is made under an LFU policy, so set one, let the server run a while, and dump again.",
		"无法预测 LFU：这些键没有计数器。只有在 LFU 策略下生成的快照才带有它，请先设置策略，运行一段时间后再生成。"}
	InspectNoChanges = Message{"LRM cannot be forecast: nothing says when these keys were last changed.", "无法预测 LRM：没有这些键上次修改时间的记录。"}
	InspectTryLimit  = Message{"To see who would be evicted, add --maxmemory {1}", "想知道谁会被淘汰，请加上 --maxmemory {1}"}
)
