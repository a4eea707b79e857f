// This file holds the words of the Memory tab, and of :memory.

package text

// The tab, and its command.
var (
	UIMemoryTab = Message{"Memory", "内存"}
	KeptMemory  = Message{"the memory after {1}", "{1} 之后的内存"}

	TabAboutMemory = Message{
		"This shows where the memory goes: what maxmemory counts, and what only the machine does.",
		"这里显示内存的去向：哪些计入 maxmemory，哪些只受机器的限制。"}
	TabMemoryUsed = Message{"In use: {1}.", "已用 {1}。"}

	AboutMemory       = Message{"Shows where the memory goes.", "显示内存的去向。"}
	HelpMemoryPicture = Message{
		"One bar has all the parts. Those that count against maxmemory grow from the left. Those that only the machine counts grow from the right. If the two meet, the process is killed.\nUnder the bar are the same parts over time and, after :machine, the pages.",
		"一根长条画出所有部分。计入 maxmemory 的从左边往右长，只受机器限制的从右边往左长。两边碰到一起，进程就会被杀掉。\n长条下面是各部分随时间的变化；执行 :machine 之后还会显示内存页。"}
)

// The parts of the bar.
var (
	PartKeys          = Message{"keys", "键"}
	PartDead          = Message{"dead keys", "过期键"}
	PartUnread        = Message{"unread by {1}", "{1} 未读"}
	PartUnreadByMore  = Message{"unread by {1} more", "另 {1} 个客户端未读"}
	PartUnreadByAll   = Message{"clients' buffers", "客户端缓冲区"}
	PartBacklog       = Message{"backlog", "复制积压"}
	PartOverhead      = Message{"overhead", "其他开销"}
	PartReplicaUnread = Message{"unread by the replica", "从节点未读"}
	PartHoles         = Message{"holes", "空洞"}
	PartFreed         = Message{"empty pages", "空页"}
	PartFree          = Message{"free", "空闲"}
	PartProgram       = Message{"program", "程序"}
	PartEarlier       = Message{"{1} (earlier)", "{1}（之前）"}
)

// The limits over the bar.
var (
	BarCountsAgainst = Message{"counts against maxmemory {1}", "计入 maxmemory {1}"}
	BarMaxMemory     = Message{"maxmemory {1}", "maxmemory {1}"}
	BarNoMaxMemory   = Message{"no maxmemory", "未设 maxmemory"}
	BarMaxMemoryOff  = Message{"maxmemory {1} is past the machine", "maxmemory {1}超出了机器"}
	BarProcessOf     = Message{"process {1} of machine {2}", "进程 {1} / 机器 {2}"}
	BarProcessBrief  = Message{"process {1} of {2}", "进程 {1} / {2}"}
	BarMachine       = Message{"machine {1}", "机器 {1}"}
	BarUsed          = Message{"used_memory {1}", "used_memory {1}"}
)

// The headline says what matters most.
var (
	MemoryIsEmpty    = Message{"Nothing is stored.", "还没有存任何数据。"}
	MemoryIsKeys     = Message{"The keys take {1}.", "键占用了 {1}。"}
	MemoryIsFull     = Message{"The keys fill maxmemory.", "键已经占满了 maxmemory。"}
	MemoryUnread     = Message{"{1}'s unread replies have piled up to {2}.", "{1} 未读的回复已经堆到 {2}。"}
	MemoryUnreadAll  = Message{"Clients have {1} waiting in their buffers.", "客户端的缓冲区里积压了 {1}。"}
	MemoryBacklog    = Message{"The backlog keeps {1} of past writes.", "复制积压缓冲区留着 {1}过去的写入。"}
	MemoryOverhead   = Message{"{1} is not data.", "有 {1}不是数据。"}
	MemoryLeavesKeys = Message{"Keys have only {1}.", "留给键的只剩 {1}。"}
	MemoryLeavesNone = Message{"No room is left for keys.", "已经没有空间留给键了。"}
	MemoryReplica    = Message{
		"The replica does not read. Its {1} evicts nothing, but takes real memory.",
		"从节点不读取。这 {1}不会引起淘汰，却实实在在占着内存。"}
	MemoryDead = Message{
		"{1} is keys that have expired, and that nothing has deleted yet.",
		"有 {1}是已经过期、却还没被删除的键。"}
	MemoryHoles = Message{
		"Where keys were, {1} of holes stay: other keys still use those pages.",
		"消失的键留下了 {1}空洞，所在的内存页还有别的键在用。"}
	MemoryHolesOfOneSize = Message{
		"{1} of holes stay: they fit only values of the size that was there.",
		"{1}空洞还在：它们只装得下和原来一样大的值。"}
	MemoryFreed = Message{
		"{1} of pages are empty, and go back to the machine within 10 seconds.",
		"有 {1}的内存页已经空了，10 秒内会还给机器。"}
	MemoryKilled = Message{
		"Killed and restarted: maxmemory counted only {1} of its {2}.",
		"进程被杀掉并重启了：它占用 {2}，maxmemory 只统计到 {1}。"}
	MemoryKilledUnlimited = Message{
		"Killed at the machine's limit, and restarted: there was no maxmemory.",
		"进程触及机器的上限，被杀掉并重启了：当时没有设置 maxmemory。"}
	MemoryKilledByNotData = Message{
		"Killed and restarted: {1} was not keys, and could not be evicted.",
		"进程被杀掉并重启了：有 {1}不是键，无法淘汰。"}
	MemoryDown = Message{"The server is down. This is what it held.", "服务器已停止。这是它停止前的内存。"}
)

// The chart over time.
var (
	ChartTime      = Message{"time →", "时间 →"}
	ChartNow       = Message{"now", "现在"}
	ChartIsUneven  = Message{"quiet times are drawn short", "没有变化的时段已缩短"}
	TurnStalled    = Message{"{1} stalls", "{1} 停止读取"}
	TurnResumed    = Message{"{1} reads", "{1} 恢复读取"}
	TurnClosed     = Message{"{1} is closed", "{1} 被断开"}
	TheReplica     = Message{"replica", "从节点"}
	TurnEvicting   = Message{"eviction", "开始淘汰"}
	TurnExpiring   = Message{"keys expire", "键过期"}
	TurnDefrag     = Message{"activedefrag", "碎片整理"}
	TurnKilled     = Message{"killed", "被杀掉"}
	TurnRestarting = Message{"restart", "重启"}
)

// The pages.
var (
	PagesLabel = Message{"pages", "内存页"}
	PagesFull  = Message{"{2} of the {1} slots in use", "{1}的槽位用了 {2}"}
	PagesEmpty = Message{"{1} slots, {2} of pages empty", "{1}的槽位，{2} 的页已空"}
	PagesRule  = Message{
		"A cell is as high as its pages are full. Only an empty one (·) goes back.",
		"格子的高度是内存页装满的程度。只有全空的（·）才能还给机器。"}

	PagesFullBrief  = Message{"{1} slots, {2} used", "{1}的槽位用了 {2}"}
	PagesEmptyBrief = Message{"{1} slots, {2} empty", "{1}的槽位，{2} 已空"}
	PagesRuleBrief  = Message{"Taller is fuller. Only empty (·) goes back.", "越高越满。只有全空的（·）才能还给机器。"}
)
