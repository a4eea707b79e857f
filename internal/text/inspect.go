package text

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
