// This file holds the words of `keyfall serve` and of opening a port. For its clients, see clients.go.

package text

// The subcommand and its flags.
var (
	CLIServeShort = Message{
		"Serve Redis clients on a loopback port, with no UI",
		"在本机回环端口上为 Redis 客户端提供服务，不带界面"}
	CLIFlagPort = Message{
		"the `PORT` to listen on (default {1}); 0 picks a free one",
		"监听的端口（`PORT`，默认 {1}）；0 表示任选一个空闲端口"}
	CLIFlagServeExplain = Message{
		"log each command with its reply and explanation",
		"输出每条命令及其回复和解释"}
	CLIFlagClock     = Message{"`real` or manual, in which time moves only for the command KEYFALL.SKIP 61s", "`real` 或 manual；manual 时只有命令 KEYFALL.SKIP 61s 能推进时间"}
	CLIBadClock      = Message{"{1} is neither real nor manual.", "{1} 不是 real 或 manual。"}
	CLIStartIsManual = Message{"--start needs --clock manual.", "--start 需要和 --clock manual 一起使用。"}
)

// Opening the port.
var (
	Listening = Message{
		"Listening on 127.0.0.1:{1}. Try redis-cli -p {1}.",
		"正在监听 127.0.0.1:{1}。可以试试 redis-cli -p {1}。"}
	BadPort = Message{
		"{1} is not a port. Give a number up to 65535, such as 6380, or 0 for any free one.",
		"{1} 不是有效的端口。请填不超过 65535 的数字，例如 6380；0 表示任选一个空闲端口。"}
	CannotListen = Message{
		"Cannot listen on {1}: {2}. Choose another port.",
		"无法监听 {1}：{2}。请换一个端口。"}
)
