// This file holds what is said of the time that Redis's one thread takes.

package text

import (
	"strconv"
	"time"
)

// Cost is a time by the model of Redis's costs, to two or three digits: 1.2µs, 37ms, 1.4s, 37 毫秒.
type Cost time.Duration

// In implements Text.
func (c Cost) In(lang Lang) string {
	unit, name := time.Microsecond, Message{"µs", " 微秒"}
	switch length := time.Duration(c); {
	case length.Round(time.Millisecond) >= time.Second:
		return Span(length.Round(100 * time.Millisecond).Milliseconds()).In(lang)
	case length >= 100*time.Microsecond:
		unit, name = time.Millisecond, Message{"ms", " 毫秒"}
	}
	amount := float64(c) / float64(unit)
	if amount < 10 {
		return tenths(amount) + name.In(lang)
	}
	return strconv.FormatFloat(amount, 'f', 0, 64) + name.In(lang)
}

// The remarks on a slow block.
var (
	CostOfCommand = Message{
		"By keyfall's model, all other clients waited about {1} for this: {2}.",
		"按 keyfall 的模型，其他客户端都为此等了约 {1}：{2}。"}
	CostOfOther = Message{
		"By keyfall's model, all clients waited about {1} for {2}: {3}.",
		"按 keyfall 的模型，所有客户端都为 {2} 等了约 {1}：{3}。"}
	CostOfEach = Message{
		"By keyfall's model, other clients waited up to {1} for each {2}: {3}.",
		"按 keyfall 的模型，每执行一次 {2}，其他客户端至多要等 {1}：{3}。"}
	CostOfPart = Message{"{1} ({2})", "{1}（{2}）"}
	CostOfKey  = Message{
		"By keyfall's model, all clients waited about {1} while {2} was freed. SLOWLOG does not show it.",
		"按 keyfall 的模型，释放 {2} 时所有客户端等了约 {1}。SLOWLOG 里看不到。"}
	CostOfCycles = Message{
		"By keyfall's model, the cycle held all clients {1} {1|time|times}, for up to {2}. SLOWLOG does not show it.",
		"按 keyfall 的模型，定期删除让所有客户端等了 {1} 次，每次至多 {2}。SLOWLOG 里看不到。"}
	CostOfEviction = Message{
		"By keyfall's model, evicting took about {1}, and another client's request waited up to {2}. SLOWLOG does not show it.",
		"按 keyfall 的模型，淘汰共花了约 {1}，其他客户端的请求至多等了 {2}。SLOWLOG 里看不到。"}
	CostOfFork = Message{
		"By keyfall's model, all clients waited about {1} while Redis forked for a save point.",
		"按 keyfall 的模型，Redis 为定时保存而 fork 时，所有客户端等了约 {1}。"}
	CostOfLazy = Message{
		"A second thread frees the memory, in about {1} by keyfall's model. No client waits for that.",
		"内存由后台线程释放，按 keyfall 的模型约需 {1}。没有客户端需要等它。"}
	CostOfAwaited = Message{
		"This reply waited about {1}, by keyfall's model, while a second thread freed the keys. Before Redis 7.4 all clients waited.",
		"按 keyfall 的模型，这条回复等了约 {1}，等后台线程释放完这些键。Redis 7.4 之前是所有客户端一起等。"}
	CostIsPictured = Message{"See :latency.", "详见 :latency。"}
)
