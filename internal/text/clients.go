package text

// Network clients.
var (
	Client = Message{
		"client {1}",
		"客户端 {1}"}
	NamedClient = Message{
		"{2} (client {1})",
		"{2}（客户端 {1}）"}
	SeveralClients = Message{
		"several clients",
		"多个客户端"}
	Flood = Message{
		"{1} more {1|command|commands} from {2}, too fast to list: {3}.",
		"来自{2}的命令太密集，另有 {1} 条未逐条列出：{3}。"}
	FloodErrors = Message{
		"{1} of them got an error.",
		"其中 {1} 条返回了错误。"}
	Tally = Message{
		"{1} {2}",
		"{2} {1} 条"}
	ClientUsedKeys = Message{
		"a client has had an answer about the keys since then, which cannot be taken back.",
		"之后有客户端读写过数据，已发出的回复无法撤回。"}
	Listening = Message{
		"Listening on 127.0.0.1:{1}. Try redis-cli -p {1}.",
		"正在监听 127.0.0.1:{1}。可以试试 redis-cli -p {1}。"}
	BadPort = Message{
		"{1} is not a port. Give a number up to 65535, such as 6380, or 0 for any free one.",
		"{1} 不是有效的端口。请填不超过 65535 的数字，例如 6380；0 表示任选一个空闲端口。"}
	CLIFlagListen = Message{
		"let Redis clients in on this `PORT` of loopback, such as 6380",
		"监听本机回环地址的 `PORT` 端口（例如 6380），供 Redis 客户端连接"}
	CLIServeShort = Message{
		"Serve Redis clients on a loopback port, with no UI",
		"在本机回环端口上为 Redis 客户端提供服务，不带界面"}
	CLIFlagPort = Message{
		"the `PORT` to listen on (default {1}); 0 picks a free one",
		"监听的端口（`PORT`，默认 {1}）；0 表示任选一个空闲端口"}
	CLIFlagServeExplain = Message{
		"log each command with its reply and explanation",
		"输出每条命令及其回复和解释"}
	CannotListen = Message{
		"Cannot listen on {1}: {2}. Choose another port.",
		"无法监听 {1}：{2}。请换一个端口。"}
)

// Subscribers, waiting clients and scripts.
var (
	JobCannotWait = Message{
		"A job cannot wait for a reply, as {1} does. Give it to a client: :as worker {1} ...",
		"后台任务不能像 {1} 这样等待回复。请交给一个客户端：:as worker {1} ..."}
	ClientSubscribed = Message{"subscribed to {1}", "订阅了 {1}"}
	ClientWaits      = Message{"waiting in {1}", "正在 {1} 中等待"}
	MorePushes       = Message{"… and {1} more", "…… 还有 {1} 条"}
	UIWaiting        = Message{"{1} waiting", "{1} 个在等待"}

	WaitsForEver = Message{
		"{1} is empty, so the reply will come when something is added to it.",
		"{1} 是空的，等有元素加入时才会回复。"}
	WaitsUntil = Message{
		"{1} is empty, so the reply will come when something is added to it, or as nil at {2}.",
		"{1} 是空的，等有元素加入时才会回复；到 {2} 还没有就返回 nil。"}
	YouGoOn = Message{
		"Messages will appear here. You can go on typing, where a real RESP2 client could only listen.",
		"消息会显示在这里。你可以继续输入命令，而真正的 RESP2 客户端此时只能收消息。"}
	OnlyListens = Message{
		"{1} can now only listen, until UNSUBSCRIBE. To be yourself again: :as you",
		"{1} 现在只能收消息，直到 UNSUBSCRIBE。切回你自己：:as you"}
	StillWaits = Message{"To end the wait: :as {1} QUIT", "结束等待：:as {1} QUIT"}

	ScriptRan  = Message{"The script ran {1} {1|command|commands}:", "脚本执行了 {1} 条命令："}
	ScriptStep = Message{"│ {1} → {2}", "│ {1} → {2}"}
	ByScript   = Message{"a script's {1}", "脚本里的 {1}"}
	ByScriptOf = Message{"a script's {1}, from {2}", "{2} 的脚本里的 {1}"}

	NotCompared = Message{"{1} was left alone: its value does not meet {2}.", "{1} 没有改动：它的值不满足 {2}。"}
	NotThere    = Message{"There is no {1} to compare, so {2} does not hold.", "{1} 不存在，无从比较，所以不满足 {2}。"}

	NoteEventsOff = Message{
		"Redis sends nothing on {1} now, since these events are off. To switch them on: {2}",
		"这类事件没有开启，Redis 现在不会往 {1} 发任何消息。开启方法：{2}"}
	NoteAllEventsOff = Message{
		"Redis sends nothing on {1} now, since these events are off. With class A every write sends a message, so on a busy server name only the classes that you need. To switch them all on: {2}",
		"这类事件没有开启，Redis 现在不会往 {1} 发任何消息。A 类会让每次写入都发消息，繁忙的服务器上请只开需要的类别。全部开启的方法：{2}",
	}
	NoteExpireEvent = Message{
		"{1} tells when a key is given a TTL. The channel for a key that dies ends in expired: {2}.",
		"{1} 是在给键设置 TTL 时发消息。键过期的频道以 expired 结尾：{2}。",
	}
	NoteHexpireEvent = Message{
		"{1} tells when a field is given a TTL. The channel for a field that dies ends in hexpired: {2}.",
		"{1} 是在给字段设置 TTL 时发消息。字段过期的频道以 hexpired 结尾：{2}。",
	}
	ThatEventIsOff = Message{
		"That event is off. To switch it on: {1}",
		"这个事件还没有开启，开启方法：{1}",
	}
	NoteEventLate = Message{
		"The expired event for {1} came {2} after its deadline. Redis sends it when it deletes the key, not when the key dies.",
		"{1} 的 expired 事件比过期时间晚了 {2}。Redis 是在删除键时发出事件，而不是在键过期时。"}
	NoteNotYours = Message{
		"{1} belonged to {2}, who took it after the one of {3} was gone. Release a lock only if it holds your own token, in one step: a script, or since Redis 8.4 {4}",
		"{1} 已经是 {2} 的了：{3} 的那把锁消失之后，是 {2} 拿到了它。只有值还是自己的令牌时才能释放，而且要一步完成：用脚本，或 Redis 8.4 起的 {4}"}

	PicEvent          = Message{"The expired event for {1}", "{1} 的 expired 事件"}
	PicEventDied      = Message{"died {1}", "{1} 过期"}
	PicEventSent      = Message{"deleted, event {1}", "{1} 删除并通知"}
	PicEventLate      = Message{"{1} late", "晚了 {1}"}
	PicEventByCycle   = Message{"The event waited until the cycle's cursor came to the key.", "直到定期删除的游标走到这个键，事件才发出。"}
	PicEventByTouch   = Message{"The event waited until {1} met the dead key.", "直到 {1} 碰到这个过期键，事件才发出。"}
	CLIFlagClock      = Message{"`real` or manual, in which time moves only for the command KEYFALL.SKIP 61s", "`real` 或 manual；manual 时只有命令 KEYFALL.SKIP 61s 能推进时间"}
	SkipInNanoseconds = Message{
		"{1} looks like nanoseconds, which is how go-redis sends a time.Duration, but a bare number is seconds. Give a unit, as d.String() does: {2}",
		"{1} 像是纳秒（go-redis 就是这样发送 time.Duration 的），但不带单位的数字按秒算。请带上单位，例如用 d.String()：{2}",
	}
	CLIBadClock      = Message{"{1} is neither real nor manual.", "{1} 不是 real 或 manual。"}
	CLIStartIsManual = Message{"--start needs --clock manual.", "--start 需要和 --clock manual 一起使用。"}
	LogScriptSkipped = Message{
		"The log has the commands of this script on lines of their own, so it is not run again.",
		"日志里已经单独记录了这个脚本执行的命令，所以不再重复执行。"}
)
