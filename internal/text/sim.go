package text

// Named clients.
var (
	AboutAs = Message{
		"Runs a command as another client, or stays as that client.",
		"以另一个客户端的身份执行命令，或切换到该客户端。"}
	HelpAs = Message{
		"- A client is made on first use, with its own database, transaction and watched keys.\n" +
			"- :as bob stays as bob, and :as you comes back.\n" +
			"- :as alone lists the clients, and :as bob QUIT closes one.",
		"- 客户端在第一次使用时创建，各有自己的数据库、事务和 WATCH 的键。\n" +
			"- :as bob 切换到 bob，:as you 切换回来。\n" +
			"- 单独输入 :as 列出所有客户端，:as bob QUIT 关闭一个。"}
	BadClientName = Message{
		"{1} cannot be a client's name. Use letters, digits, - and _, up to {2} bytes.",
		"{1} 不能用作客户端名。请使用字母、数字、- 和 _，最长 {2} 字节。"}
	ClientNameFirst = Message{
		"{1} is a command. The client's name comes first, as in :as bob GET k",
		"{1} 是命令。客户端名要写在前面，例如 :as bob GET k"}
	BecomeFirst = Message{
		":as runs only Redis commands. For a colon command, first type :as {1}",
		":as 只能执行 Redis 命令。要用冒号命令，请先输入 :as {1}"}
	TooManyClients = Message{
		"There are already {1} clients, which is the limit. :as NAME QUIT closes one.",
		"客户端已达到 {1} 个的上限。可以用 :as NAME QUIT 关闭一个。"}
	ClientIsReal = Message{
		"{1} is a program that is connected to the port. Choose another name.",
		"{1} 是通过端口连进来的程序，请换一个名字。"}
	NowClient = Message{
		"You are now the client {1}. To come back: :as you",
		"现在的身份是客户端 {1}。切换回来请输入 :as you"}
	NowYou      = Message{"You are your own client again.", "已切换回你自己的客户端。"}
	ClientInDB  = Message{"database {1}", "{1} 号数据库"}
	ClientInTX  = Message{"in a transaction", "事务中"}
	ClientWatch = Message{"watching {1} {1|key|keys}", "WATCH 了 {1} 个键"}
	MoreClients = Message{"and {1} more", "另有 {1} 个"}
	OnlyYou     = Message{
		"To try a second client: :as bob SET k 1",
		"想试试第二个客户端，可以输入 :as bob SET k 1"}
)

// Background jobs.
var (
	AboutEvery = Message{
		"Runs a command in the background as the clock moves.",
		"按 keyfall 的时钟在后台定时执行命令。"}
	HelpEvery = Message{
		"- It first runs after one interval, as the present client. Its replies are not shown.\n" +
			"- {now} and {now+60} are the clock in Unix seconds. {i} counts from 1, and {a..b} is a random integer.\n" +
			"- :every alone lists the jobs. :every stop ends them all, and :every stop 2 ends one.",
		"- 等一个间隔后才第一次执行，以当前客户端的身份运行。回复不会显示。\n" +
			"- {now} 和 {now+60} 是秒级 Unix 时间戳。{i} 从 1 开始计数，{a..b} 是随机整数。\n" +
			"- 单独输入 :every 列出所有任务。:every stop 结束全部，:every stop 2 结束一个。"}
	JobInterval = Message{"The interval must be at least 1ms.", "间隔至少是 1ms。"}
	JobColon    = Message{":every runs only Redis commands.", ":every 只能执行 Redis 命令。"}
	TooManyJobs = Message{
		"There are already {1} jobs, which is the limit. :every stop ends them.",
		"后台任务已达到 {1} 个的上限。可以用 :every stop 结束它们。"}
	JobCannotRun = Message{
		"No job was started, because the command would fail each time: {1}",
		"这条命令每次都会出错，所以没有启动任务：{1}"}
	NoSuchJob = Message{
		"There is no job {1}. Type :every alone to list them.",
		"没有 {1} 号任务。单独输入 :every 可列出全部。"}
	TooMuchBackground = Message{
		"That would run {1} background commands, and the limit for one line is {2}. Let less time pass, or type :every stop",
		"这会触发 {1} 条后台命令，而一行的上限是 {2} 条。请缩短时间，或输入 :every stop"}
	JobStarted = Message{
		"Job {1} runs every {2}, first at {3}. To end it: :every stop {1}",
		"{1} 号任务每 {2} 执行一次，第一次在 {3}。结束它请输入 :every stop {1}"}
	JobsStopped = Message{"Stopped {1} {1|job|jobs}.", "已结束 {1} 个任务。"}
	JobFinished = Message{"Job {1} has run for the last time.", "{1} 号任务已执行完毕。"}
	JobsRan     = Message{"{1} {1|command|commands} ran in the background.", "后台执行了 {1} 条命令。"}
	JobsFailed  = Message{
		"{1} background {1|command|commands} failed, the first with: {2}",
		"有 {1} 条后台命令出错，第一条是：{2}"}
	NoJobs = Message{
		"No jobs are running. To start one: :every 10s INCR n",
		"没有后台任务。启动一个试试：:every 10s INCR n"}
	JobEvery   = Message{"every {1}", "每 {1}"}
	JobAs      = Message{"as {1}", "客户端 {1}"}
	JobRuns    = Message{"ran {1} {1|time|times}", "已执行 {1} 次"}
	JobRunsOf  = Message{"ran {1} of {2} times", "已执行 {1}/{2} 次"}
	JobErrors  = Message{"{1} failed", "出错 {1} 次"}
	JobNextDue = Message{"next at {1}", "下一次在 {1}"}
)

// Redo, and logs of MONITOR.
var (
	AboutRedo = Message{"Takes back an :undo.", "恢复刚被 :undo 撤销的一行。"}
	HelpRedo  = Message{
		"It works once for each :undo, until a line or a real client changes something. The running clock does not count.",
		"每次 :undo 都可以恢复一次，但新的命令或真实客户端改动数据后就不行了。时间自然流逝不影响。"}
	Redone        = Message{"Brought back {1}. It is {2} again.", "已恢复 {1}，时钟回到 {2}。"}
	NothingToRedo = Message{
		"There is nothing to redo. :redo works after :undo, until a line or a client changes something.",
		"没有可恢复的操作。:redo 只能在 :undo 之后、数据再次改变之前使用。"}
	LogStartsClock = Message{
		"This is a MONITOR log. The clock starts at its first line, {1}.",
		"这是 MONITOR 日志。时钟从它的第一行开始：{1}。"}
	LogShifted = Message{
		"This MONITOR log goes on from the present time, with its own gaps. So absolute times, as in EXPIREAT, are off by {1}. After :reset it runs at its own time.",
		"这份 MONITOR 日志从当前时间接着执行，命令间隔不变。因此 EXPIREAT 等绝对时间会相差 {1}。先执行 :reset 就能按日志自己的时间运行。"}
	LogBrokenLine = Message{
		"This line starts like one of MONITOR, but it is cut off or its quotes are broken. It was not run.",
		"这一行像是 MONITOR 的输出，但不完整或引号有误，没有执行。"}
	LogNoDatabase = Message{
		"The line is for database {1}, but they go from 0 to {2}. It was not run.",
		"这一行属于 {1} 号数据库，但编号只有 0 到 {2}，没有执行。"}
)
