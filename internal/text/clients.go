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
