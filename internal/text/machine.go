// This file holds the words of :machine, and of a process that the machine kills.

package text

// The words of :machine.
var (
	AboutMachine = Message{
		"Sets the memory that the process may hold, and follows its pages.",
		"设置进程最多能占用的内存，并跟踪内存页。"}
	HelpMachine = Message{
		"This is the limit of a container or a small server. Past it the process is killed, and starts again as after :restart.\nFrom now on keyfall follows the allocator's pages, so deleted keys can leave holes, and INFO memory has used_memory_rss. The keys that are there already are laid out with no holes. The program itself takes 12 MB.",
		"这相当于容器或小型服务器的内存上限。超过之后进程会被杀掉，然后像 :restart 一样重新启动。\n从现在起 keyfall 会跟踪分配器的内存页：删除键可能留下空洞，INFO memory 里也会出现 used_memory_rss。已有的键按没有空洞的方式排好。程序本身占 12 MB。"}

	BadMachine = Message{
		"keyfall cannot use {1}. Write a whole number and a unit, up to {2}: :machine 64mb, or :machine 512Mi. :machine off is no limit.",
		"无法使用 {1}。请写整数加单位，最大 {2}，比如 :machine 64mb 或 :machine 512Mi。不限制则用 :machine off。"}
	MachineUnderProgram = Message{
		"Redis could not start in {1}: the program alone takes {2}. Give it more, as in :machine 16mb.",
		"只有 {1}的话 Redis 无法启动：程序本身就要占 {2}。请给多一些，比如 :machine 16mb。"}
	MachineUnderProcess = Message{
		"The process needs {2} now, so {1} would kill it at once. Give it more, or free some memory first.",
		"进程现在就需要 {2}，只给 {1}会立刻被杀掉。请给多一些，或者先释放一些内存。"}

	NoMachine = Message{
		"The process may hold any amount, and pages are not followed. :machine 64mb sets a limit.",
		"进程的内存不受限制，也没有跟踪内存页。可以用 :machine 64mb 设置上限。"}
	MachineIs = Message{
		"The process may hold {1}. It holds {2}, of which the program is {3}.",
		"进程最多能占用 {1}。现在占用 {2}，其中程序本身占 {3}。"}
	NoteHolesInside = Message{
		"keyfall counts {1} as one piece, so its memory goes back here. In real Redis the members that went can leave holes, as deleted keys do.",
		"keyfall 把 {1} 当作一整块，所以在这里它的内存会归还。真实的 Redis 里，删掉的成员可能像删掉的键一样留下空洞。"}
	MachineBelowMaxMemory = Message{
		"maxmemory is {1}. With the program's {2}, that does not fit, so Redis can be killed before it evicts.",
		"maxmemory 是 {1}，加上程序的 {2}就放不下了，所以 Redis 可能还没开始淘汰就被杀掉。"}
)

// What is said of a kill.
var (
	KilledAt = Message{
		"At {1} the process passed the machine's limit of {2}, and was killed.",
		"{1} 时进程超过了机器的上限 {2}，被杀掉了。"}
	KilledLoading = Message{
		"The stored keys need a process of {1}, and the machine allows {2}. It was killed as it loaded them.",
		"加载已存的键需要 {1}，而机器只允许 {2}，进程在加载时被杀掉了。"}
	KilledAgain  = Message{"It was killed {1} more {1|time|times}.", "之后又被杀掉了 {1} 次。"}
	StartedAgain = Message{"The server was started again.", "服务器重新启动了。"}
	StaysDown    = Message{
		"The server now stays down. A larger :machine starts it again.",
		"服务器现在不再自动重启。用 :machine 加大内存可以重新启动它。"}
	ServerIsDown = Message{
		"The server is down. Start it with a larger :machine, or :machine off.",
		"服务器已停止。请用 :machine 加大内存，或用 :machine off，把它重新启动。"}
	RepeatKilled = Message{"The rest were not sent, since the connection was lost.", "连接断了，剩下的没有发送。"}
)

// Why maxmemory did not prevent a kill.
var (
	KilledWithNoLimit = Message{
		"There was no maxmemory, so Redis neither evicted nor refused a write: it does not know the machine's limit. Set maxmemory well below that.",
		"当时没有设置 maxmemory，所以 Redis 既不淘汰也不拒绝写入：它并不知道机器的上限。请把 maxmemory 设得明显低于这个上限。"}
	KilledUnderLimit = Message{
		"maxmemory ({1}) did not prevent it: Redis counted {2}, which leaves out {3}.",
		"maxmemory（{1}）没能阻止：Redis 只统计到 {2}，不包括{3}。"}
	CureLeaveRoom = Message{"Set maxmemory lower, to leave room for that.", "请调低 maxmemory，给这些留出空间。"}
	CureReplica   = Message{
		"Lower client-output-buffer-limit replica to what the machine can spare. A replica that reaches it is closed, and must copy all keys again.",
		"请把 client-output-buffer-limit replica 调低到机器留得出的大小。达到这个上限的从节点会被断开，之后需要重新全量复制。"}
	KilledByNotData = Message{
		"maxmemory ({1}) did not prevent it: Redis can evict only keys, and {2} was not keys.",
		"maxmemory（{1}）没能阻止：Redis 只能淘汰键，而有 {2}不是键。"}
	KilledNotByKeys = Message{
		"That alone would not have helped here: the keys took only {1}, and a buffer needs a limit of its own.",
		"不过只靠它还不够：键只占了 {1}，缓冲区需要单独限制。"}
	KilledByOneWrite = Message{
		"maxmemory ({1}) did not prevent it: Redis checks before a command, and one command took it to {2}.",
		"maxmemory（{1}）没能阻止：Redis 只在命令执行前检查，而一条命令就让内存涨到了 {2}。"}
	NotCountedHoles   = Message{"holes ({1})", "空洞（{1}）"}
	NotCountedReplica = Message{"the replica's buffer ({1})", "从节点的缓冲区（{1}）"}
	NotCountedProgram = Message{"the program ({1})", "程序本身（{1}）"}
)
