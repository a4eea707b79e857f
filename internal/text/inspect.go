// This file holds the words of `keyfall inspect` and :inspect.

package text

// The command and its flags.
var (
	AboutInspect      = Message{"Reports on the keys, or on files from a real server.", "分析现有的键，或来自真实服务器的文件。"}
	CLIInspectShort   = Message{"Find the cause of a trouble in INFO, an error, a log or a dump", "从 INFO、报错、日志或 RDB 文件里找出问题的原因"}
	InspectFlagLimit  = Message{"forecast eviction at these `SIZES`, such as 2gb,3gb", "预测这些内存上限（`SIZES`，如 2gb,3gb）下的淘汰"}
	InspectFlagPolicy = Message{"the `POLICIES` to forecast; by default those that the dump allows", "要预测的策略（`POLICIES`）；默认是文件支持的那些"}
	InspectFlagTTL    = Message{"what if these keys had this TTL, as `PATTERN=1h`; may be repeated", "假设这些键带上这个 TTL，写成 `PATTERN=1h`；可重复给出"}
	InspectFlagGroup  = Message{"a group of your own, for the keys that fit this `PATTERN`; may be repeated", "把符合这个模式（`PATTERN`）的键归为一组；可重复给出"}
	InspectFlagTop    = Message{"list `N` groups (default 10)", "列出 `N` 个分组（默认 10）"}
	InspectFlagSample = Message{"report on the built-in dump and its log", "分析内置的快照和它的日志"}
	InspectBadTTL     = Message{"{1} is not a pattern and a TTL. Write it as 'cart:*=1h'.", "{1} 不是“模式=TTL”的形式。请写成 'cart:*=1h'。"}
	InspectBadLimit   = Message{"{1} is not a size. Write it as 512mb or 2gb.", "{1} 不是内存大小。请写成 512mb 或 2gb。"}
	InspectBadPolicy  = Message{"{1} is not a policy. They are: {2}.", "{1} 不是淘汰策略。可选：{2}。"}
	InspectNeedsLimit = Message{"--{1} needs --maxmemory.", "--{1} 需要和 --maxmemory 一起使用。"}
	InspectTooMany    = Message{"--maxmemory takes at most {1} sizes.", "--maxmemory 最多 {1} 个值。"}
)

// HelpInspect is the page of :inspect.
var HelpInspect = Message{
	"With no file it reports on the present keys. A dump and a MONITOR log tell who is lost and when memory fills, and two dumps tell what grows. --sample is a built-in dump with its log.\n--maxmemory tries a limit, and --ttl cart:*=1h tries a TTL. --keep marks keys that must not be lost. --group makes a group of your own, and --top lists more groups.",
	"不给文件时，分析现有的键。快照加 MONITOR 日志能看出谁被淘汰、内存何时写满；两份快照能看出谁在增长。--sample 是内置的快照和它的日志。\n--maxmemory 试一个上限，--ttl cart:*=1h 试一个 TTL。--keep 标出不能丢的键。--group 自己定义分组，--top 多列一些分组。"}

// The report of inspect.
var (
	InspectOfDump     = Message{"A dump of {1}, made at {2}.", "{1} 的快照，生成于 {2}。"}
	InspectTotals     = Message{"{1} {1|key takes|keys take} {2}. {3} {3|has|have} no TTL.", "{1} 个键，共 {2}，其中 {3} 个没有 TTL。"}
	InspectTables     = Message{"The tables that find them take {1}.", "用来查找它们的哈希表占 {1}。"}
	InspectNotData    = Message{"Another {1} of memory is not data.", "另有 {1}内存不是数据。"}
	InspectDead       = Message{"{1} {1|key is|keys are} already dead, and still in memory.", "{1} 个键已经过期，但仍在内存里。"}
	InspectGroups     = Message{"Groups", "分组"}
	InspectKeys       = Message{"keys", "键数"}
	InspectBytes      = Message{"size", "大小"}
	InspectLegend     = Message{"█ no TTL  ░ with a TTL", "█ 无 TTL  ░ 有 TTL"}
	InspectNoTTL      = Message{"no TTL", "无 TTL"}
	InspectMore       = Message{"and {1} more {1|group|groups}; --top lists more", "还有 {1} 个分组；--top 可以多列一些"}
	InspectGroupsMean = Message{"A bar is a group's memory. Its solid part never frees itself.", "横条是每组占的内存，实心部分永远不会自己释放。"}
	InspectLeak       = Message{
		"{1} never expires, and takes {2} of the data. If it is a cache, that is a leak.",
		"{1} 永不过期，占了数据的 {2}。如果它是缓存，这就是泄漏。"}
	InspectStrays = Message{
		"{2} of the {3} keys in {1} {2|has|have} no TTL, such as {4}. A write may have cleared it.",
		"{1} 的 {3} 个键里有 {2} 个没有 TTL，比如 {4}。可能是某次写入把它清掉了。"}
	InspectBiggest    = Message{"Biggest keys", "最大的键"}
	InspectDeleteCost = Message{"The time is how long the key takes to free (a model).", "后面的时间是释放这个键要多久（模型估算）。"}
	InspectUnlink     = Message{
		"All clients wait for that, unless UNLINK or a lazyfree setting leaves it to a second thread, which takes no string. See :demo big-key.",
		"这期间所有客户端都要等，除非用 UNLINK 或 lazyfree 配置交给后台线程（字符串不行）。详见 :demo big-key。"}
	InspectBiggestMean = Message{"The biggest has {1} of the data. A key is evicted or expires only as a whole.", "最大的键占了数据的 {1}。键只能整个过期或整个被淘汰。"}
	InspectExpiry      = Message{"Expiries ahead", "接下来的过期"}
	InspectExpiryMean  = Message{"A column is the keys that die up to that time, after the one before.", "每根柱子是从上一个时间点到这个时间点之间过期的键。"}
	InspectNoExpiry    = Message{"No key is going to expire.", "没有键会过期。"}
	InspectLater       = Message{"later", "更晚"}
	InspectMass        = Message{
		"{1} keys die together in {2}, within {3}, mostly of {4}. See :lesson avalanche",
		"{2}后，{1} 个键会在 {3}之内一起过期，主要是 {4}。见 :lesson avalanche"}
	InspectMassMixed = Message{
		"{1} keys die together in {2}, within {3}. They are of several groups, and none has more than the {5} of {4}. See :lesson avalanche",
		"{2}后，{1} 个键会在 {3}之内一起过期。它们来自多个分组，最多的 {4} 也只有 {5} 个。见 :lesson avalanche"}
	InspectFieldTTL = Message{
		"{1} {1|hash goes|hashes go} when {1|its|their} last field expires, but no volatile policy can evict {1|it|them}.",
		"{1} 个哈希会随最后一个字段过期而消失，但 volatile 策略淘汰不了它们。"}
	InspectUnexplained = Message{
		"The keys do not explain {1} of the memory in use. It may be buffers, or a hash table that was being resized. maxmemory counts the buffers of clients, but not those of replicas or the AOF, so a forecast is a range. INFO memory on the server tells which.",
		"已用内存中有 {1} 无法用键来解释，可能是缓冲区，或正在扩容的哈希表。maxmemory 计入客户端的缓冲区，但不计副本和 AOF 的，所以预测是一个范围。在服务器上执行 INFO memory 可以确认是哪一种。"}
)

// The forecast of inspect.
var (
	InspectForecast      = Message{"Forecast at maxmemory {1} (an estimate)", "maxmemory {1} 时的预测（估计值）"}
	InspectForecastMean  = Message{"A bar is the share of a group's keys that would be evicted.", "横条是每组的键里会被淘汰的比例。"}
	InspectForecastRange = Message{
		"A bar is the share of a group's keys that would be evicted: █ surely, ▒ if the unexplained memory counts.",
		"横条是每组的键里会被淘汰的比例：█ 一定会，▒ 在无法解释的内存也被计入时才会。"}
	InspectForecastShrink = Message{
		"A bar is the share of a group's keys that would be evicted: █ surely, ▒ unless the server shrinks its hash tables in time.",
		"横条是每组的键里会被淘汰的比例：█ 一定会，▒ 在服务器没来得及缩小哈希表时才会。"}
	InspectOthers     = Message{"others", "其余"}
	InspectOthersMean = Message{"The last row is {1} more {1|group|groups} together; --json has each.", "最后一行是其余 {1} 个分组的合计；--json 可逐个列出。"}
	InspectFits       = Message{
		"Everything fits: {1} is in use, which leaves {2}, or {3} of the limit.",
		"全部放得下：已用 {1}，还剩 {2}，即上限的 {3}。"}
	InspectOver     = Message{"{1} is in use, which is {2} too much.", "已用 {1}，超出 {2}。"}
	InspectTTLsFree = Message{"Keys with a TTL can free {1}.", "带 TTL 的键可释放 {1}。"}
	InspectFull     = Message{
		"It is full: {1} is in use, which leaves only {2}. A server that is evicting looks like this. When {3} more is written:",
		"内存已满：已用 {1}，只剩 {2}。正在淘汰的服务器就是这个样子。再写入 {3} 之后："}
	InspectMayBeFull = Message{
		"It is full if the unexplained memory counts: {1} is in use. When {2} more is written:",
		"如果无法解释的那部分内存被计入，内存就已满：已用 {1}。再写入 {2} 之后："}
	InspectFullOver = Message{
		"It is full: {1} is in use, which is {2} too much. When {3} more is written:",
		"内存已满：已用 {1}，超出 {2}。再写入 {3} 之后："}
	InspectOOM         = Message{"Under {1} memory stays over the limit, so writes would get OOM.", "在 {1} 下内存仍会超限，写入会报 OOM。"}
	InspectOOMPossible = Message{
		"Under {1} writes may get OOM, but only if the unexplained memory counts and stays.",
		"在 {1} 下写入可能报 OOM，但前提是无法解释的那部分内存被计入，并且一直不释放。"}
	InspectOOMNear = Message{
		"Under {1} memory ends so near the limit that writes may get OOM.",
		"在 {1} 下内存最终会非常接近上限，写入可能报 OOM。"}
	InspectCannotTell    = Message{"Keys will go, but these policies cannot be forecast.", "会有键被淘汰，但这些策略无法预测。"}
	InspectSharedNumbers = Message{
		"{1} keys hold a number below 10,000. If they were written with no maxmemory, those with the same number share one idle time or counter. Keys that are written under LRU or LFU with a limit do not, and may go in another order.",
		"有 {1} 个键的值是小于 10000 的整数。如果写入时没有设 maxmemory，值相同的键会共用同一个空闲时间或计数器。在有上限的 LRU 或 LFU 下写入的键不共用，淘汰顺序可能不同。"}
	InspectOOMNext = Message{
		"Under {1} too few of these keys can go to make that room, so writes would soon get OOM.",
		"在 {1} 下，现有的键里可淘汰的太少，腾不出这些空间，写入很快会报 OOM。"}
	InspectOOMNextPossible = Message{
		"Under {1} writes may soon get OOM, if the unexplained memory counts and stays.",
		"在 {1} 下，如果无法解释的那部分内存被计入且不释放，写入可能很快报 OOM。"}
	InspectNoRoomForData = Message{"The memory that is not data is over this limit by itself.", "光是数据以外的内存就已经超过这个上限。"}
	InspectSampled       = Message{"The forecast ran on a sample of {1} of the {2} keys.", "预测基于采样：{2} 个键里取了 {1} 个。"}
	InspectNoUsedMem     = Message{"The dump does not say how much memory was in use, so the forecast counts only the data.", "文件里没有记录内存用量，所以预测只算了数据本身。"}
	InspectNoIdle        = Message{
		"LRU cannot be forecast: these keys have no idle times. Only a dump that is made under an LRU policy has them.",
		"无法预测 LRU：这些键没有空闲时间。只有在 LRU 策略下生成的快照才带有它。"}
	InspectNoCounters = Message{
		"LFU cannot be forecast: these keys have no counters. Only a dump of a server that has run a while under an LFU policy has them.",
		"无法预测 LFU：这些键没有计数器。只有在 LFU 策略下运行过一段时间的服务器，快照里才有它。"}
	InspectPolicyRisk = Message{
		"It is safe to change a server's policy for a dump only while its maxmemory is 0. With a limit, the new policy can start to delete keys at once.",
		"只有 maxmemory 为 0 时，为了生成快照而改策略才是安全的。如果设了上限，新策略可能立刻开始删除键。"}
	InspectWithoutUse = Message{
		"--policy allkeys-random,volatile-random needs no record of use. It shows how much must go, and whether writes would get OOM.",
		"--policy allkeys-random,volatile-random 不需要这些记录，可以看出要淘汰多少，以及写入会不会报 OOM。"}
	InspectNoChanges = Message{"LRM cannot be forecast: nothing says when these keys were last changed.", "无法预测 LRM：没有这些键上次修改时间的记录。"}
	InspectTryLimit  = Message{"To see who would be evicted, add --maxmemory {1}", "想知道谁会被淘汰，请加上 --maxmemory {1}"}
)
