// This file holds the notes on slips in typing, and on text that is no Redis command.

package text

// Notes on typing.
var (
	NoteTypographic = Message{
		"Redis takes curly quotes and wide spaces for ordinary text. You probably meant: {1}",
		"Redis 把中文引号和全角空格当作普通字符。你想输入的可能是：{1}",
	}
	NoteSetting = Message{
		"{1} is a setting, as in redis.conf, not a command. At the prompt, type: {2}",
		"{1} 是 redis.conf 里的配置项，不是命令。在命令行里请输入：{2}",
	}
	NoteCostlySetting = Message{
		"{1} is a setting, as in redis.conf, not a command. {3} At the prompt, type: {2}",
		"{1} 是 redis.conf 里的配置项，不是命令。{3}在命令行里请输入：{2}",
	}
	CostOfLimit = Message{
		"A limit below the memory in use evicts keys or refuses writes at once.",
		"上限低于已用内存时，会立即淘汰键或拒绝写入。",
	}
	CostOfPolicy = Message{
		"On a full server, a policy that evicts starts deleting data at once.",
		"内存已满时，会淘汰的策略会立即开始删数据。",
	}
	CostOfAOF = Message{
		"On a server that holds data, back up its dump first (:lesson restart).",
		"服务器上已有数据时，请先备份快照文件（:lesson restart）。",
	}
	NoteSettingLeftOut = Message{
		"{1} is a setting, as in redis.conf, not a command. keyfall leaves that setting out.",
		"{1} 是 redis.conf 里的配置项，不是命令。keyfall 没有模拟这项配置。",
	}
	DidYouMean            = Message{"Did you mean {1}?", "你是想输入 {1} 吗？"}
	NoteMemoryNotModelled = Message{
		"Real Redis has {1}, but keyfall leaves it out. :memory and INFO memory show where the memory goes.",
		"真实的 Redis 有 {1}，但 keyfall 没有模拟它。想知道内存去了哪里，可以用 :memory 或 INFO memory。",
	}
	NoteLatencyNotModelled = Message{
		"Real Redis has {1}, but keyfall leaves it out. :latency and SLOWLOG GET show what held the thread.",
		"真实的 Redis 有 {1}，但 keyfall 没有模拟它。想知道什么占住了主线程，可以用 :latency 或 SLOWLOG GET。",
	}
	NoteNotModelled = Message{
		"Real Redis has {1}, but keyfall leaves it out. Type help for what is here.",
		"真实的 Redis 有 {1}，但 keyfall 没有模拟它。输入 help 查看支持的内容。",
	}
)

// Notes on a line as a whole.
var (
	NoteMissingColon = Message{
		"keyfall's own commands start with a colon: {1}",
		"keyfall 自己的命令以冒号开头：{1}"}
	NoteComment = Message{
		"Redis has no comments, so it took {1} as arguments. If that was a comment, type :undo and then {2}",
		"Redis 不支持注释，{1} 被当成了参数。如果本意是注释，请先 :undo，再输入 {2}"}
	NoteSourceCode = Message{
		"This looks like a program, and the prompt takes only Redis commands. To watch a program, start keyfall --listen 6380 and connect it to that port. docs/examples has two in Python.",
		"这看起来是程序代码，而这里只接受 Redis 命令。要观察程序，请运行 keyfall --listen 6380，再让程序连接这个端口。docs/examples 里有两个 Python 示例。"}
)
