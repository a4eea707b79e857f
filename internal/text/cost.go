// This file holds what is said of the time that Redis's one thread takes.

package text

import (
	"strconv"

	"keyfall/engine"
)

// Cost is a time by the model of Redis's costs, to two or three digits: 1.2µs, 37ms, 1.4s, 37 毫秒.
type Cost engine.Cost

// In implements Text.
func (c Cost) In(lang Lang) string {
	const tenthOfSecond = engine.Second / 10
	unit, name := engine.Microsecond, Message{"µs", " 微秒"}
	switch length := engine.Cost(c); {
	case length+engine.Millisecond/2 >= engine.Second:
		return Span((length + tenthOfSecond/2) / tenthOfSecond * 100).In(lang)
	case length >= 100*engine.Microsecond:
		unit, name = engine.Millisecond, Message{"ms", " 毫秒"}
	}
	amount := float64(c) / float64(unit)
	if amount < 10 {
		return tenths(max(amount, 0.1)) + name.In(lang)
	}
	return strconv.FormatFloat(amount, 'f', 0, 64) + name.In(lang)
}

// The remarks on a slow block.
var (
	CostOfCommand = Message{"Every other client waited about {1} (a model): {2}.", "其他客户端都等了约 {1}（模型估算）：{2}。"}
	CostOfOther   = Message{"{2} made every client wait about {1} (a model): {3}.", "{2} 让所有客户端等了约 {1}（模型估算）：{3}。"}
	CostOfEach    = Message{
		"Each {2} made the other clients wait up to {1} (a model): {3}.",
		"每条 {2} 都让其他客户端等待，至多 {1}（模型估算）：{3}。"}
	CostOfPart = Message{"{1} ({2})", "{1}（{2}）"}
	CostOfKey  = Message{
		"Every client waited about {1} (a model) while {2} was freed. SLOWLOG does not show it.",
		"释放 {2} 时，所有客户端等了约 {1}（模型估算）。SLOWLOG 里看不到。"}
	CostOfQueue   = Message{"With other work queued beside it, the wait was up to {1}.", "加上一起排队的其他工作，最长等了 {1}。"}
	CostIsTooMuch = Message{"The thread cannot keep up, so in Redis these commands would run ever later.", "主线程忙不过来，在 Redis 里这些命令会越拖越晚。"}
	CostOfCycle   = Message{
		"The cycle made every client wait about {1} (a model). SLOWLOG does not show it.",
		"定期删除让所有客户端等了约 {1}（模型估算）。SLOWLOG 里看不到。"}
	CostOfCycles = Message{
		"The cycle made every client wait {1} times, for up to {2} (a model). SLOWLOG does not show it.",
		"定期删除让所有客户端等了 {1} 次，每次至多 {2}（模型估算）。SLOWLOG 里看不到。"}
	CostOfEviction = Message{
		"Evicting took about {1} (a model), and other clients waited up to {2}. SLOWLOG does not show it.",
		"淘汰共花了约 {1}（模型估算），其他客户端至多等了 {2}。SLOWLOG 里看不到。"}
	CostOfFork = Message{
		"Every client waited about {1} (a model) while Redis forked for a save point.",
		"Redis 为定时保存而 fork 时，所有客户端等了约 {1}（模型估算）。"}
	CostOfLazy = Message{
		"A second thread frees the memory in about {1} (a model). No client waits for that.",
		"内存由后台线程释放，约需 {1}（模型估算）。没有客户端需要等它。"}
	CostOfLazyEviction = Message{
		"A real server may evict more keys until that memory is back.",
		"在真实的服务器上，这些内存降下来之前可能还会多淘汰一些键。"}
	CostOfAwaited = Message{
		"Only this client waited, about {1} (a model), while a second thread freed the keys. Before Redis 7.4, and in Valkey 9.1 with SYNC, all clients wait.",
		"后台线程释放这些键时，只有这个客户端等了约 {1}（模型估算）。在 Redis 7.4 之前，或在 Valkey 9.1 中带 SYNC 时，是所有客户端一起等。"}
	SlowlogIsAModel = Message{
		"The third number of an entry is its microseconds. Here that is a model.",
		"每条记录的第三个数是耗时（微秒）。这里的耗时是模型估算的。"}
	UsecIsAModel   = Message{"usec is microseconds. Here they are a model.", "usec 的单位是微秒。这里的耗时是模型估算的。"}
	CostIsPictured = Message{"See :latency.", "详见 :latency。"}
)

// The help of the settings.
var (
	SettingLazyEviction = Message{
		"Whether a second thread frees a large collection that is evicted. Nobody then waits for it. But on a real server its memory comes back later, so more keys may be evicted meanwhile, and a write may get OOM.",
		"被淘汰的大集合是否交给后台线程释放。这样谁都不用等，但在真实的服务器上内存会晚一点才降下来，这期间可能多淘汰一些键，写入也可能报 OOM。"}
	SettingLazyExpire = Message{
		"Whether a second thread frees a large collection that has expired, whoever finds it.",
		"过期的大集合是否交给后台线程释放，惰性删除和定期删除都算。"}
	SettingLazyServerDel = Message{
		"Whether a second thread frees a large collection that a command replaces, as SET, RENAME and STORE do.",
		"被 SET、RENAME、STORE 等命令覆盖掉的大集合，是否交给后台线程释放。"}
	SettingLazyUserDel   = Message{"Whether DEL works as UNLINK does.", "是否让 DEL 和 UNLINK 的行为一样。"}
	SettingLazyUserFlush = Message{
		"Whether FLUSHDB and FLUSHALL work as with ASYNC, when they are given no mode.",
		"FLUSHDB 和 FLUSHALL 不带参数时，是否按 ASYNC 处理。"}
	SettingSlowerThan = Message{
		"SLOWLOG takes each command that has run for this many microseconds. 0 takes all, and -1 none. The wait before a command runs does not count.",
		"执行时间达到这么多微秒的命令会记入 SLOWLOG。0 表示全部记录，-1 表示不记录。命令排队等待的时间不算在内。"}
	SettingSlowlogLen = Message{"How many entries SLOWLOG keeps. The oldest go first.", "SLOWLOG 保留多少条记录，最旧的先丢弃。"}
)
