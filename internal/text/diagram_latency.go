// This file holds the words in the picture of Redis's one thread.

package text

import "keyfall/engine"

// The tab, and :latency.
var (
	UILatency   = Message{"Latency", "延迟"}
	KeptLatency = Message{"the thread during {1}", "{1} 期间的主线程"}

	TabAboutLatency = Message{
		"This shows Redis's one thread: what holds it, for how long, and who waits meanwhile.",
		"这里显示 Redis 的主线程：被什么占住、占了多久、这期间谁在等。"}
	TabLatencyIdle = Message{"Nothing has run yet.", "还没有执行过命令。"}

	AboutLatency       = Message{"Shows what held Redis's one thread, and who waited.", "显示什么占住了 Redis 的主线程，谁在等。"}
	HelpLatencyPicture = Message{
		"The lane is Redis's one thread, with time going to the right. A block is as long as its cost, and every request that arrives meanwhile waits for its end. With :traffic running, those requests pile up under it. Lazy freeing has a second lane.\nThe times are keyfall's model. They are the same on every machine, and never move the clock.",
		"这条泳道是 Redis 的主线程，时间从左往右。方块的长度就是耗时，这期间到达的请求都要等它结束。运行 :traffic 时，这些请求会在下面越堆越高。后台释放画在第二条泳道里。\n耗时来自 keyfall 的模型，在任何机器上都一样，也不会拨动时钟。"}
)

// The names of the rows. Each has eight columns at most.
var (
	LaneThread  = Message{"thread", "主线程"}
	LaneSecond  = Message{"thread 2", "后台线程"}
	LaneWaiting = Message{"waiting", "排队中"}
	LaneGet     = Message{"a GET", "某个 GET"}
	LaneNoLimit = Message{"no LIMIT", "无 LIMIT"}
	LaneEarlier = Message{"earlier", "上一次"}
	LaneLater   = Message{"later", "之后"}
	LaneDBWait  = Message{"DB queue", "等数据库"}
	LaneMaxWait = Message{"max wait", "最长等待"}
)

// The title.
var (
	LaneAbout       = Message{"about {1}, a model", "约 {1}（模型估算）"}
	LaneNotMeasured = Message{"about {1}: a model, not measured", "约 {1}（模型估算，不是实测）"}
	LaneAboutShort  = Message{"model: {1}", "模型：{1}"}
	LaneAboutEach   = Message{"{1} blocks of up to {2}, a model", "{1} 段，每段至多 {2}（模型估算）"}
	LaneCycle       = Message{"The cycle deletes {1} expired {1|key|keys}", "定期删除：删了 {1} 个过期键"}
	LaneCycleKey    = Message{"{1} has expired, and is deleted", "定期删除：删了过期的 {1}"}
	LaneFields      = Message{"The cycle deletes hash fields", "定期删除：删了过期的哈希字段"}
	LaneEviction    = Message{"Evicting {1} {1|key|keys}", "淘汰 {1} 个键"}
	LaneEvictKey    = Message{"Evicting {1}", "淘汰 {1}"}
	LaneSnapshot    = Message{"A fork for a save point", "为定时保存而 fork"}
)

// TaskNames are for a row that has no room for more.
var TaskNames = map[engine.Task]Message{
	engine.CycleTask: {"expiry", "定期删除"}, engine.EvictionTask: {"eviction", "淘汰"}, engine.SnapshotTask: {"fork", "fork"},
}

// Beside the lanes.
var (
	LaneRequests   = Message{"{1} {1|GET|GETs}", "{1} 个"}
	LaneServed     = Message{"requests served", "正常处理的请求"}
	LaneTurnsOf    = Message{"{1} turns of eviction", "分 {1} 次淘汰"}
	LaneNobody     = Message{"none", "无"}
	LaneHardlyAny  = Message{"under 1", "不到 1 个"}
	LaneArrives    = Message{"from another client waits {1}", "来自别的客户端，等了 {1}"}
	LaneItsTurn    = Message{"from another client waits {1} for its turn", "来自别的客户端，等了 {1}才轮到它"}
	LaneMoreBlocks = Message{"{1}, and {2} more {2|block|blocks}", "{1}，另有 {2} 段"}
	LaneWaits      = Message{"waits {1}", "等了 {1}"}
	LaneAtOnce     = Message{"from another client is answered at once", "来自别的客户端，立刻得到回复"}
	LaneAtOnceOnly = Message{"is answered at once", "立刻得到回复"}
	LaneNoWait     = Message{"under 1ms", "<1 毫秒"}
	LanePeakModel  = Message{"peak {1}, a model", "峰值 {1}（模型）"}
)

// The sentence under the lanes.
var (
	LaneOneThing = Message{
		"Redis does one thing at a time, so all other clients wait for the end.",
		"Redis 一次只做一件事，其他客户端都要等它做完。"}
	LaneAtomic = Message{
		"A transaction or a script is one block. Nobody is served until it ends.",
		"事务或脚本是完整的一段，结束之前谁的请求都不会处理。"}
	LaneTooShort = Message{"That is too short for any client to notice.", "这么短的时间，任何客户端都察觉不到。"}
	LaneCutShort = Message{
		"keyfall stopped this script at a limit. In Redis the wait would go on.",
		"脚本达到 keyfall 的上限后被中止了。在 Redis 里还得继续等下去。"}
	LaneLimitBy = Message{
		"LIMIT saves ordering, but BY must read all {1} to know which come first.",
		"LIMIT 省了排序，但哪个元素都可能排在前面，{1} 个权重全要查。"}
	LaneLimitByGet = Message{
		"LIMIT saves ordering and GET lookups, but BY must still read all {1}.",
		"LIMIT 省了排序和 GET 查找，但 {1} 个权重照样全要查。"}
	LaneLimitPlain = Message{
		"With no BY, LIMIT only cuts the result. All {1} are still ordered.",
		"没有 BY 时，LIMIT 只是截取结果，{1} 个元素照样全部排序。"}
	LaneLimitSet = Message{"Nothing is ordered, but all {1} of a set are still loaded.", "不用排序，但集合的 {1} 个成员照样要全部读取。"}
	LaneLazy     = Message{
		"A second thread frees the memory, while the first goes on serving.",
		"后台线程负责释放内存，主线程照常处理请求。"}
	LaneAwaited = Message{
		"A second thread frees the memory. Only the client that asked waits.",
		"后台线程负责释放内存，只有发命令的客户端在等。"}
	LaneMembers = Message{
		"Each member is freed on its own, and all clients wait for the last.",
		"成员要一个一个地释放，所有客户端都得等到最后一个。"}
	LaneNoCommand = Message{
		"All clients wait, and SLOWLOG has nothing, since this is no command.",
		"所有客户端都在等；这不是命令，所以 SLOWLOG 里没有。"}
	LaneTicks = Message{
		"The cycle takes {1} of each tick of {2}. Clients are served in between.",
		"每 {2}是一个周期，定期删除占去 {1}，其余时间照常处理请求。"}
	LaneTurns = Message{
		"Eviction takes turns of {1}, and a request waits for only a few.",
		"淘汰每次只做 {1}，一个请求只需等上几次。"}
	LaneTurnsPile = Message{
		"Each request first evicts for {1}, and they come faster than that.",
		"每个请求都要先淘汰 {1}，而请求来得比这更快。"}
)

// A WorkName names one part of a block: briefly, and with its count.
type WorkName struct{ Short, Counted Message }

func uncounted(name Message) WorkName { return WorkName{name, name} }

// WorkNames has a name for each kind of part.
var WorkNames = map[engine.PartKind]WorkName{
	engine.RunPart:    {Message{"the command itself", "命令本身"}, Message{"go through {1} elements", "处理 {1} 个元素"}},
	engine.CallPart:   {Message{"its commands", "其中的命令"}, Message{"run {1} {1|command|commands}", "执行 {1} 条命令"}},
	engine.AddPart:    {Message{"add", "加入"}, Message{"add {1} {1|member|members}", "加入 {1} 个成员"}},
	engine.CopyPart:   uncounted(Message{"copy the bytes", "复制数据"}),
	engine.LuaPart:    uncounted(Message{"Lua", "Lua"}),
	engine.WalkPart:   {Message{"scan", "遍历"}, Message{"scan {1} {1|key|keys}", "遍历 {1} 个键"}},
	engine.LoadPart:   {Message{"load", "读取"}, Message{"load {1}", "读取 {1} 个"}},
	engine.ByPart:     {Message{"BY", "BY"}, Message{"{1} BY {1|lookup|lookups}", "BY 查找 {1} 次"}},
	engine.OrderPart:  {Message{"order", "排序"}, Message{"order {1}", "排序 {1} 个"}},
	engine.GetPart:    {Message{"GET lookups", "GET 查找"}, Message{"{1} GET {1|lookup|lookups}", "GET 查找 {1} 次"}},
	engine.StorePart:  {Message{"store", "存储"}, Message{"store {1}", "存储 {1} 个"}},
	engine.SamplePart: {Message{"sample", "采样"}, Message{"sample {1} {1|key|keys}", "采样 {1} 个键"}},
	engine.DeletePart: {Message{"delete", "删除"}, Message{"{1} {1|deletion|deletions}", "删除 {1} 个"}},
	engine.FreePart:   {Message{"free", "释放"}, Message{"free {1} {1|element|elements}", "释放 {1} 个元素"}},
	engine.SavePart:   {Message{"write", "写盘"}, Message{"write {1} keys and elements", "写入 {1} 个键和元素"}},
	engine.ForkPart:   uncounted(Message{"fork", "fork"}),
	engine.ReplyPart:  {Message{"reply", "返回"}, Message{"reply with {1}", "返回 {1} 个"}},
}

// WorkPick names the ordering of a SORT that needs only some of its elements.
var WorkPick = Message{"pick {1}", "挑出 {1} 个"}

// WorkOf names a part, with its count if it has one.
func WorkOf(part engine.Part) Text {
	const fewElements = 1000 // So few are mostly the command's own words.
	switch {
	case part.Count == 0, part.Kind == engine.RunPart && part.Count < fewElements:
		return WorkNames[part.Kind].Short
	case part.Kind == engine.OrderPart && part.Saved > 0:
		return WorkPick.With(N(part.Count))
	}
	return WorkNames[part.Kind].Counted.With(N(part.Count))
}
