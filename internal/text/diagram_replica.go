// This file holds the words in the picture of a primary and its replica.

package text

// The two servers, and the changes on their way.
var (
	PicPrimary    = Message{"primary", "主节点"}
	PicReplica    = Message{"replica", "从节点"}
	PicServerKeys = Message{"{1} {1|key|keys}", "{1} 个键"}
	PicLag        = Message{"lag {1}", "延迟 {1}"}
	PicStalled    = Message{"stalled", "已停止读取"}
	PicAhead      = Message{"its clock {1} ahead", "时钟快 {1}"}
	PicBehind     = Message{"its clock {1} behind", "时钟慢 {1}"}
	PicHidden     = Message{"hidden", "已隐藏"}
	PicDeadShort  = Message{"dead", "已过期"}
	PicMoreOnWay  = Message{"{1} on the way", "{1} 条在路上"}
	PicSentAs     = Message{"{1} goes out as {2}", "{1} 发出去时是 {2}"}
	PicSentSame   = Message{"{1} goes out as it is.", "{1} 原样发给从节点。"}
	PicSentDead   = Message{"The primary found a dead key, and sent {1}", "主节点发现了过期键，发出 {1}"}
	PicSentEvict  = Message{"The primary evicted a key, and sent {1}", "主节点淘汰了一个键，发出 {1}"}
	PicSentNone   = Message{"What changes on the primary is sent to the replica.", "主节点上的每次修改都会发给从节点。"}
)

// The title of the tab, and the name of a kept picture in the list of :trace.
var (
	UIReplica   = Message{"Replica", "从节点"}
	KeptReplica = Message{"the replica after {1}", "{1} 之后的从节点"}
)

// The tab while it is empty.
var (
	TabAboutReplica = Message{
		"When there is a replica, this shows its keys beside the primary's, and each change on its way.",
		"有从节点时，这里会并排显示主从两边的键，以及还在路上的每次修改。"}
	TabNoReplica = Message{"There is no replica now.", "现在没有从节点。"}
)
