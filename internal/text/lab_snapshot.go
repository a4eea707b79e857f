// This file holds what the lab says when it starts from a dump.

package text

// The lab's warm start, from a dump.
var (
	LabSnapshotNoRoom = Message{"{1} of that server's memory was not data, so --maxmemory must be more than that.", "那台服务器有 {1}内存不是数据，所以 --maxmemory 必须比它大。"}
	LabWarm           = Message{"It starts warm, with the {1} {1|key|keys} of the dump.", "以 RDB 里的 {1} 个键热启动。"}
	LabWarmUnrelated  = Message{"The traffic uses none of the dump's groups of keys, so the two may not belong together.", "这段流量没有用到快照里的任何一组键，两者可能不是同一台服务器的。"}
	LabWarmNoCounters = Message{
		"The dump has no LFU counters, so the LFU policies must first learn which keys are hot.",
		"RDB 里没有 LFU 计数，LFU 策略要先摸清哪些是热键。"}
	LabWarmNoIdle = Message{
		"The dump has no idle times, so the LRU and LRM policies must first learn which keys are in use.",
		"RDB 里没有空闲时间，LRU 和 LRM 策略要先摸清哪些键还在用。"}
	LabWarmNoUse = Message{
		"The dump has no idle times or LFU counters, so at first all keys look equally used.",
		"RDB 里没有空闲时间和 LFU 计数，一开始分不出键的冷热。"}
	LabWarmUnexplained = Message{
		"{1} of that server's memory is unexplained, and counts as overhead. If it was buffers for replicas or the AOF, which maxmemory leaves out, give a smaller --overhead.",
		"那台服务器有 {1}内存来源不明，这里算作固定开销。如果它是副本或 AOF 的缓冲区（maxmemory 不计入），请用 --overhead 给一个更小的值。"}
	LabDumpFits = Message{
		"The dump and all that the trace adds to it fit, so nothing is evicted.",
		"RDB 里的键加上这段流量写入的数据都放得下，没有发生淘汰。"}
	LabOverLimit = Message{"! {1} over the limit", "! 超出上限 {1}"}
	LabStaysOver = Message{
		"{1} has nothing to evict and stays over the limit, so it would refuse the next write.",
		"{1} 无键可淘汰，内存一直超出上限，下一次写入就会被拒绝。"}
	LabDumpTooBig = Message{
		"The dump does not fit: of the {2} {2|key|keys} that {1} evicts, {3} {3|goes|go} before the first request.",
		"RDB 里的数据放不下：{1} 淘汰的 {2} 个键里，有 {3} 个在第一次请求之前就被淘汰了。"}
)
