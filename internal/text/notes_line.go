package text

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
	NoteArticleDiffers = Message{
		"For {1} the article shows {2}, but here Redis 8.8 gives {3}. Its author may have had another version or other keys, or have waited.",
		"文章里 {1} 的结果是 {2}，这里的 Redis 8.8 返回 {3}。可能是作者的版本或数据不同，也可能是中间隔了一段时间。"}
	NoMoreRows = Message{"no more rows", "（没有更多行）"}
)
