// This file holds the words of :stall and MONITOR, and of a client that the server closes.

package text

// The words of :stall.
var (
	AboutStall = Message{
		"Has a client or the replica stop reading, or read again.",
		"让客户端或从节点停止读取，或恢复读取。"}
	HelpStall = Message{
		"The client's replies, messages and MONITOR lines then pile up in its output buffer. That counts against maxmemory, so keys are evicted. The client's jobs stall with it. :stall NAME off has it read all that has waited.\n:stall replica does the same to the replica. What it has not read, beyond the backlog, evicts nothing.\nA real client first fills the few MB of its socket. keyfall starts where that is full.",
		"之后，这个客户端的回复、消息和 MONITOR 输出都会堆在它的输出缓冲区里。这部分计入 maxmemory，所以会导致键被淘汰。它的后台任务也一起停止读取。:stall 名字 off 让它读完积压的内容。\n:stall replica 对从节点做同样的事。它没读的数据超出复制积压缓冲区的部分，不会引起淘汰。\n真实的客户端会先填满 socket 的几 MB 缓冲，keyfall 从填满之后开始算。"}

	StallNobody = Message{
		"There is no client called {1}. Give it a command first, as in :as {1} MONITOR. :as lists the clients.",
		"没有叫 {1} 的客户端。先让它执行一条命令，比如 :as {1} MONITOR。:as 会列出所有客户端。"}
	StallYou = Message{
		"The prompt must go on reading. Stall another client: :as worker MONITOR, and then :stall worker.",
		"提示符本身必须继续读取。请换一个客户端：先 :as worker MONITOR，再 :stall worker。"}
	StallTraffic = Message{
		"{1} is the application of :traffic, which waits for each reply. Stall a client that watches it: :as worker MONITOR, and then :stall worker.",
		"{1} 是 :traffic 的应用，它每条回复都要等。请让旁观它的客户端停止读取：先 :as worker MONITOR，再 :stall worker。"}
	TooManyStalled = Message{
		"At most {1} clients can be stalled. End one with :stall NAME off.",
		"最多只能让 {1} 个客户端停止读取。可以用 :stall 名字 off 恢复一个。"}

	Stalled = Message{
		"{1} has stopped reading. It is sent nothing yet: have it run commands, SUBSCRIBE or MONITOR.",
		"{1} 停止了读取。现在还没有发给它的内容：可以让它执行命令、SUBSCRIBE 或 MONITOR。"}
	StalledListener = Message{
		"{1} has stopped reading. All that it is sent now piles up in the server's memory.",
		"{1} 停止了读取。从现在起，发给它的内容都会堆在服务器的内存里。"}
	ReadsAgain    = Message{"{1} reads again, and its buffer of {2} is freed.", "{1} 恢复了读取，{2}的缓冲区已释放。"}
	WasNotStalled = Message{"{1} was not stalled.", "{1} 并没有停止读取。"}
	ReplyUnread   = Message{"(not read: {1}'s buffer holds {2})", "（未读取：{1} 的缓冲区里有 {2}）"}
	ReplyLost     = Message{"(not read: the connection was closed)", "（未读取：连接已关闭）"}
	ClientStalled = Message{"stalled, with {1} unread", "已停止读取，积压 {1}"}

	ReplicaStalled = Message{
		"The replica has stopped reading. Each write now waits for it in the primary's memory.",
		"从节点停止了读取。从现在起，每次写入都会留在主节点的内存里等它。"}
	ReplicaCaughtUp = Message{
		"The replica reads again. The primary still had all that it had missed.",
		"从节点恢复了读取。它错过的写入，主节点都还留着。"}
	ReplicaNeedsCopy = Message{
		"The replica reads again. What it had missed is no longer kept, so it has copied all keys afresh.",
		"从节点恢复了读取。它错过的写入已经不在了，所以重新做了全量复制。"}
	BacklogStays = Message{
		"The backlog keeps its {1} for another hour, in case a replica comes back.",
		"复制积压缓冲区的 {1}还会再保留一小时，以备从节点重连。"}
)

// The words of MONITOR.
var (
	YouMonitor = Message{
		"Each command will appear here, until RESET. You can go on typing, where a real monitor could touch no key.",
		"每条命令都会显示在这里，直到 RESET。你可以继续输入命令，而真正的 MONITOR 客户端此时不能读写键。"}
	ClientMonitors = Message{"in MONITOR", "正在 MONITOR"}
)

// Why the server has closed a client.
var (
	ClosedAtHardLimit = Message{
		"Redis closed {1}: its buffer reached the hard limit of {2} in client-output-buffer-limit {3}.",
		"Redis 断开了 {1}：它的缓冲区达到了 client-output-buffer-limit {3} 的硬限制 {2}。"}
	ClosedAtSoftLimit = Message{
		"Redis closed {1}: its buffer stayed over the soft limit of {2} for {4}, in client-output-buffer-limit {3}.",
		"Redis 断开了 {1}：它的缓冲区超过 client-output-buffer-limit {3} 的软限制 {2}，已持续 {4}。"}
	ClosedForAllClients = Message{
		"Redis closed {1}: the clients' buffers reached maxmemory-clients ({2}), and this was the largest.",
		"Redis 断开了 {1}：客户端缓冲区总量达到了 maxmemory-clients（{2}），而它是最大的一个。"}
	ClosedByKill    = Message{"{1} was closed.", "{1} 已被断开。"}
	ClosedAtTimeout = Message{
		"Redis closed {1}: it had been silent for {4} (repl-timeout).",
		"Redis 断开了 {1}：它已经 {4}没有回应（repl-timeout）。"}
	UnreadIsLost = Message{"It loses the {1} that it had not read.", "它没读的 {1}就此丢失。"}
	MoreClosed   = Message{"{1} more {1|client was|clients were} closed.", "另有 {1} 个客户端被断开。"}
)

// ClientOrReplica is a client's name as it was typed, or the word for the replica.
func ClientOrReplica(name string) Text {
	if name == TheReplica.In(English) {
		return TheReplica
	}
	return Key(name)
}
