// This file holds the words of :every, which runs commands in the background.

package text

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
	JobEvery      = Message{"every {1}", "每 {1}"}
	JobAs         = Message{"as {1}", "客户端 {1}"}
	JobRuns       = Message{"ran {1} {1|time|times}", "已执行 {1} 次"}
	JobRunsOf     = Message{"ran {1} of {2} times", "已执行 {1}/{2} 次"}
	JobErrors     = Message{"{1} failed", "出错 {1} 次"}
	JobNextDue    = Message{"next at {1}", "下一次在 {1}"}
	JobCannotWait = Message{
		"A job cannot wait for a reply, as {1} does. Give it to a client: :as worker {1} ...",
		"后台任务不能像 {1} 这样等待回复。请交给一个客户端：:as worker {1} ..."}
)
