// This file holds what keyfall says about clients: those of :as, and those that come over the network.

package text

// The named clients of :as.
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
)

// Clients that subscribe or wait.
var (
	ClientSubscribed = Message{"subscribed to {1}", "订阅了 {1}"}
	ClientWaits      = Message{"waiting in {1}", "正在 {1} 中等待"}
	MorePushes       = Message{"… and {1} more", "…… 还有 {1} 条"}
	WaitsForEver     = Message{
		"{1} is empty, so the reply will come when something is added to it.",
		"{1} 是空的，等有元素加入时才会回复。"}
	WaitsUntil = Message{
		"{1} is empty, so the reply will come when something is added to it, or as nil at {2}.",
		"{1} 是空的，等有元素加入时才会回复；到 {2} 还没有就返回 nil。"}
	YouCanStillType = Message{
		"Messages will appear here. You can go on typing, where a real RESP2 client could only listen.",
		"消息会显示在这里。你可以继续输入命令，而真正的 RESP2 客户端此时只能收消息。"}
	OnlyListens = Message{
		"{1} can now only listen, until UNSUBSCRIBE. To be yourself again: :as you",
		"{1} 现在只能收消息，直到 UNSUBSCRIBE。切回你自己：:as you"}
	StillWaits = Message{"To end the wait: :as {1} QUIT", "结束等待：:as {1} QUIT"}
)
