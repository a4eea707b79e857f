// This file holds the words in the pictures of expiry.

package text

// The field of keys with a TTL: its counts, legend and cursors.
var (
	PicFieldKeys       = Message{"{1} {1|key|keys} with a TTL", "{1} 个键有 TTL"}
	PicFieldKeysShort  = Message{"{1} {1|key|keys}", "{1} 个键"}
	PicFieldDeadKeys   = Message{"{1} dead", "{1} 个已过期"}
	PicFieldInDB       = Message{"{1}, db {2}", "{1}，db {2}"}
	PicFieldLife       = Message{"life left", "剩余寿命"}
	PicFieldWaiting    = Message{"dead, in memory", "已过期，仍占内存"}
	PicFieldDeleted    = Message{"deleted", "已删除"}
	PicFieldHole       = Message{"gone", "空位"}
	PicFieldScale      = Message{"1 cell ≈ {1} keys", "1 格 ≈ {1} 个键"}
	PicFieldLeft       = Message{"{1} left", "还剩 {1}"}
	PicFieldDeadFor    = Message{"dead {1}", "过期 {1}"}
	PicFieldExpired    = Message{"dead", "已过期"}
	PicFieldCursor     = Message{"cursor →", "游标 →"}
	PicFieldCycle      = Message{"cycle", "定期删除"}
	PicFieldCycleOff   = Message{"cycle: off", "定期删除已关闭"}
	PicFieldNow        = Message{"Now", "现在"}
	PicFieldWatch      = Message{"{1} {1|time|times} a second, the cursor checks the next few keys.", "游标每秒前进 {1} 次，每次只检查一小批键。"}
	PicFieldNotReached = Message{"A dead key stays in memory until the cursor or a command reaches it.", "过期键要等游标扫到或命令碰到，才会被删除。"}
	PicFieldNobody     = Message{"The cycle is off, so a dead key stays until a command reaches for it.", "定期删除已关闭，过期键只有被命令碰到才会删除。"}
	PicFieldOldest     = Message{"{1} has waited for {2}", "{1} 已经等了 {2}"}
)

// The periodic cycle on the field.
var (
	PicCycle         = Message{"Periodic cycle at {1}", "定期删除 {1}"}
	PicCycleSweep    = Message{"Periodic cycles, {1} to {2}", "定期删除 {1} 至 {2}"}
	PicCycleClock    = Message{"Time passes: {1}", "时间来到 {1}"}
	PicRound         = Message{"round {1}", "第 {1} 轮"}
	PicRoundShare    = Message{"{1}% dead", "过期 {1}%"}
	PicRoundAgain    = Message{"again", "再来一轮"}
	PicRoundStop     = Message{"wait a tick", "等下个周期"}
	PicRoundEnd      = Message{"lap done", "扫完一圈"}
	PicRoundTime     = Message{"out of time", "时间用完"}
	PicCycleDrains   = Message{"Each key's time runs down. Nothing happens at its deadline.", "每个键的寿命都在减少，但到期那一刻什么都不会发生。"}
	PicCycleBegins   = Message{"The cursor goes on from where it stopped last time.", "游标从上次停下的位置继续扫描。"}
	PicCycleLooks    = Message{"This round checks {1} {1|key|keys}, and no others.", "这一轮只检查这 {1} 个键。"}
	PicAgain         = Message{"More than {1}% of this round were dead, so it goes again.", "本轮过期比例超过 {1}%，所以再来一轮。"}
	PicAgainEmpty    = Message{"This round met only empty buckets, so it goes again.", "本轮只遇到空桶，所以再来一轮。"}
	PicStopFewDead   = Message{"No more than {1}% of this round were dead, so it stops until the next tick.", "本轮过期比例不超过 {1}%，所以停下，等下一个周期。"}
	PicStopOutOfTime = Message{"The cycle has used up its time, so it stops to let commands run.", "本周期的时间用完了，先停下来处理命令。"}
	PicStopEnd       = Message{"The cursor is at the end of the table. The next tick starts a new lap.", "游标已走到表尾，下一个周期从头开始。"}
	PicCycleDeleted  = Message{"The cursor has deleted {1} dead {1|key|keys} on its way.", "游标一路删除了 {1} 个过期键。"}
	PicNotReached    = Message{"The cursor has deleted {1} dead {1|key|keys}, and has yet to reach {2}.", "游标删除了 {1} 个过期键，还有 {2} 个没扫到。"}
)

// Lazy deletion and SCAN on the field.
var (
	PicLazy        = Message{"Lazy deletion of {1}, by {2}", "惰性删除：{2} 碰到 {1}"}
	PicLazyMany    = Message{"Lazy deletion of {1} keys", "惰性删除：共 {1} 个键"}
	PicLazyDeadFor = Message{"dead for {1}", "已过期 {1}"}
	PicLazyFreed   = Message{"deleted, {1} freed", "删除，释放 {1}"}
	PicLazyMissing = Message{"no such key", "按不存在处理"}
	PicLazyLies    = Message{"No timer fires at a deadline: a dead key stays until something meets it.", "到期时没有定时器触发：过期键会一直留着，直到被碰到。"}
	PicLazyChecks  = Message{"Before a command uses a key, it checks the deadline against the clock.", "命令使用一个键之前，先检查它是否过期。"}
	PicLazyDeletes = Message{"{1} deletes the dead key, and goes on as if it had never been there.", "{1} 先删掉过期键，再按键不存在来处理。"}
	PicLazyOthers  = Message{"Deleted in the same way: {1}.", "同样被删除的还有：{1}。"}
	PicScan        = Message{"SCAN from cursor {1}", "SCAN 从游标 {1} 开始"}
	PicScanCalls   = Message{"After {1} calls of SCAN", "{1} 次 SCAN 之后"}
	PicScanSeen    = Message{"{1} {1|key|keys} looked at", "检查 {1} 个键"}
	PicScanDeleted = Message{"{1} deleted", "删除 {1} 个"}
	PicScanReply   = Message{"{1} returned, cursor {2}", "返回 {1} 个，游标 {2}"}
	PicScanBegins  = Message{"SCAN walks the keys in the same order as the cycle, with its own cursor.", "SCAN 和定期删除的扫描顺序相同，但各用各的游标。"}
	PicScanGoesOn  = Message{"SCAN deletes the dead keys that it checks. The walk is not over yet.", "SCAN 会删掉它检查到的过期键。遍历还没结束。"}
	PicScanEnds    = Message{"SCAN deletes the dead keys that it checks. Cursor 0: the walk is over.", "SCAN 会删掉它检查到的过期键。游标为 0，遍历结束。"}
)

// The expired event, and how late it came.
var (
	PicEvent        = Message{"The expired event for {1}", "{1} 的 expired 事件"}
	PicEventDied    = Message{"died {1}", "{1} 过期"}
	PicEventSent    = Message{"deleted, event {1}", "{1} 删除并通知"}
	PicEventLate    = Message{"{1} late", "晚了 {1}"}
	PicEventByCycle = Message{"The event waited until the cycle's cursor came to the key.", "直到定期删除的游标走到这个键，事件才发出。"}
	PicEventByTouch = Message{"The event waited until {1} met the dead key.", "直到 {1} 碰到这个过期键，事件才发出。"}
)

// The title of the tab, and the name of a kept picture in the list of :trace.
var (
	UIExpiry   = Message{"Expiry", "过期"}
	KeptExpiry = Message{"expiry in {1}", "过期：{1}"}
)
