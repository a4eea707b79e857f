// This file holds what inspect, the lab and :load say of a log that is played on a dump.

package text

// Whether a log belongs to its dump, and what was used of it.
var (
	LogBeforeDump = Message{
		"The log does not belong to this dump: it ends {1} before the dump was made, so the dump has its writes already. Fetch the dump first, and then start MONITOR.",
		"这份日志和快照对不上：它在快照生成之前 {1}就结束了，其中的写入已经在快照里。请先取快照，再运行 MONITOR。"}
	LogLongAfterDump = Message{
		"The log does not belong to this dump: it starts {1} after the dump was made. Start MONITOR right after you fetch a dump.",
		"这份日志和快照对不上：它比快照晚了 {1}才开始。请在取完快照后马上运行 MONITOR。"}
	LogAfterDump = Message{
		"The log starts {1} after the dump. It is played as if it had followed at once, so the keys that were written in between count as misses.",
		"日志比快照晚了 {1}才开始。这里当作它紧接着快照来回放，所以其间写入的键会算作未命中。"}
	LogOfOtherKeys = Message{
		"The log does not belong to this dump: of the {1} keys that it expects to find, the dump has {2}. It may be from another server or shard.",
		"这份日志和快照对不上：它要用到的 {1} 个键里，快照里只有 {2} 个。它可能来自别的服务器或分片。"}
	LogGroupMissing = Message{
		"The log reads {2} keys of {1}, and the dump has {3} of them. Either those reads really miss, or the log does not belong to this dump.",
		"日志读了 {1} 的 {2} 个键，快照里只有其中 {3} 个。要么这些读取确实都未命中，要么日志和快照对不上。"}
	LogLinesBeforeDump = Message{"{1} {1|line is|lines are} older than the dump, and left out.", "有 {1} 行比快照更早，没有使用。"}
	LogPipeTooLong     = Message{"A log from a pipe may have up to {1}. Save it in a file, and give that.", "通过管道传入的日志最多 {1}。请先存成文件再传入。"}
	ReplayPastLimits   = Message{
		"A log cannot be played on this dump: keyfall has {1} databases, and names of up to {2}.",
		"无法在这份快照上回放日志：keyfall 只有 {1} 个数据库，键名最长 {2}。"}
	ReplaySampled = Message{
		"It runs on one key in {1}, chosen by name. Very large and very hot keys, and small groups, count exactly.",
		"按键名每 {1} 个键取一个来回放。特别大、特别热的键和很小的分组按实际计算。"}
)

// The keys that a policy should not have taken.
var (
	FlagKeep       = Message{"keys that fit this `PATTERN` must not be lost; may be repeated", "符合这个模式（`PATTERN`）的键不能丢；可重复给出"}
	FlagBadPattern = Message{"Give up to {1} patterns such as 'queue:*', each of up to {2}.", "请给出 'queue:*' 这样的模式，最多 {1} 个，每个最长 {2}。"}
	LosesKept      = Message{
		"{1} {2|is|are} ranked last: {2|it evicts|they evict} keys that must be kept, of {3}.",
		"{1} 排在最后：会淘汰必须保留的键，来自 {3}。"}
	KeptByChance = Message{
		"Under {1} no kept key goes in this run, but nothing protects them. Another run, or a longer time, may take one.",
		"在 {1} 下，这一次没有丢掉要保留的键，但没有任何机制保护它们。再跑一次，或者时间更长，就可能丢。"}
	LosesNoTTL = Message{
		"{1} {2|evicts|evict} keys that have no TTL, of {3}, and may take any other. What is not a cache is then lost. Mark it with --keep.",
		"{1} 会淘汰没有 TTL 的键，来自 {3}，其他键也都可能被淘汰。不是缓存的数据就这样丢了。可以用 --keep 标出来。"}
)

// Files and patterns that were of no use.
var (
	LogNotUsed       = Message{"The log is not replayed. {1}", "日志没有回放。{1}"}
	LogHasSilence    = Message{"For {1} of its {2} the log has no command. That counts as a time with no traffic. If it is two logs joined, give only one.", "日志共 {2}，其中有 {1}没有任何命令，这里算作没有流量。如果它是两份日志拼起来的，请只给一份。"}
	LogUnsized       = Message{"{1} {1|command|commands} of the log may change a value by an unknown amount, so memory may grow faster or slower than is shown.", "日志里有 {1} 条命令改变的大小无法得知，内存可能比这里增长得更快或更慢。"}
	ReplayMayBeCache = Message{"The log has no miss of {1}, so it cannot show a refill. If that is a cache, the hit ratio is higher than this.", "日志里 {1} 没有未命中，看不出会不会回填。如果它是缓存，命中率会比这里高。"}
	ReplayNotKnown   = Message{"not known", "不知道"}
	PatternFitsNoKey = Message{"No key was found that fits {1}.", "没有找到符合 {1} 的键。"}
	KeptKeysExpire   = Message{"--ttl makes keys expire that --keep says must stay, such as {1}.", "--ttl 会让 --keep 要求保留的键过期，比如 {1}。"}
	KeptKeysAtRisk   = Message{
		"Once memory is full, an allkeys policy may evict the keys of --keep. A volatile policy spares them if they have no TTL.",
		"内存满了以后，allkeys 策略可能淘汰 --keep 标出的键。只要它们没有 TTL，volatile 策略就不会动它们。"}
)

// The report of a replay.
var (
	ReplayTitle          = Message{"Who is lost in the log's {1}, at maxmemory {2} (an estimate)", "maxmemory {2} 时，日志的 {1}里谁会被淘汰（估计值）"}
	ReplayNoLimit        = Message{"The log's {1}, with no limit", "日志的 {1}，不设上限"}
	ReplayOwnPolicy      = Message{"{1}, the server's own policy", "服务器现在的策略 {1}"}
	ReplayOutcome        = Message{"Under {1}, {2} {2|key is|keys are} evicted.", "在 {1} 下，会淘汰 {2} 个键。"}
	ReplayHitRatioIs     = Message{"The hit ratio is {1}.", "命中率是 {1}。"}
	ReplayNoReads        = Message{"The log has no reads. If they go to another server, this one cannot tell which keys are in use.", "日志里没有读取。如果读取都发往别的服务器，这里就看不出哪些键在用。"}
	ReplayRefused        = Message{"{1} {1|write fails|writes fail} with OOM.", "{1} 次写入会报 OOM。"}
	ReplayAtStart        = Message{"The dump does not fit, so {1} {1|goes|go} at once.", "快照里的数据放不下，{1} 个键一开始就被淘汰。"}
	ReplayNothingEvicted = Message{"Nothing is evicted in that time.", "这段时间里没有键被淘汰。"}
	ReplayTryLimit       = Message{"To see who would go first, give --maxmemory {1}", "想知道谁会先被淘汰，请给出 --maxmemory {1}"}
	ReplayEvicted        = Message{"evicted", "淘汰"}
	ReplayHits           = Message{"hits", "命中"}
	ReplayMisses         = Message{"misses", "未命中"}
	ReplayGrowth         = Message{"growth", "增长"}
	ReplayOnMiss         = Message{"after a miss", "未命中之后"}
	ReplayRefilled       = Message{"refilled", "会回填"}
	ReplayStaysGone      = Message{"stays gone", "不回填"}
	ReplayHitRatio       = Message{"hit ratio", "命中率"}
	ReplayWritesFail     = Message{"writes fail", "写入失败"}
	ReplayNo             = Message{"no", "不会"}
	ReplayAtOnce         = Message{"at once", "立刻"}
	ReplayIn             = Message{"in {1}", "{1}后"}
	ReplayMean           = Message{"A bar is the share of a group's keys that is evicted, new keys included.", "横条是每组的键（包括新写入的）里被淘汰的比例。"}
	ReplayRefillRule     = Message{
		"A missed key is refilled only in a group where the log shows writes after misses, and never a session.",
		"只有日志里出现过“未命中后写入”的分组，未命中的键才会回填；会话从不回填。"}
	ReplayOwnUnknown = Message{
		"A dump does not name its server's policy. Give the output of INFO too, and that policy comes first.",
		"快照里没有记录服务器的策略。把 INFO 的输出一起给出，它的策略就会排在最前。"}
	ReplayOfLoad = Message{
		"This is the summary that inspect gives. Your keys here got only the log's own commands, and no such refills.",
		"这和 inspect 给出的汇总相同。这里的键只执行了日志自己的命令，没有做这些回填。"}
	Gain = Message{"+{1}", "+{1}"}
	Drop = Message{"-{1}", "-{1}"}
)
