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
	PathNeedsQuotes = Message{
		"A path with a space in it needs quotes: {1}",
		"路径里有空格时要加引号：{1}",
	}
	NoMoreRows = Message{"no more rows", "（没有更多行）"}
)

// The lines of an article that do not run.
var (
	PassedOver = Message{
		"Passed over {1} {1|line|lines} of other text.",
		"略过了 {1} 行其他文字。"}
	NoteUnprompted = Message{
		"In text with prompts, only the prompted lines run. {1} {1|line looks|lines look} like a command and did not run, such as: {2}",
		"文本带提示符时，只执行提示符后面的命令。有 {1} 行看起来像命令，但没有执行，例如：{2}"}
	AuthorQuit = Message{
		"That closed the author's redis-cli. keyfall goes on, with all its keys.",
		"这一行退出的是作者的 redis-cli。keyfall 继续运行，键都还在。"}
	PastedQuit = Message{
		"A pasted line does not end keyfall. To leave, type :quit",
		"粘贴的命令不会退出 keyfall。要退出，请手动输入 :quit"}
	LinesRunTogether = Message{
		"This line holds several prompts, so its line breaks were lost in copying. It was not run.",
		"这一行里有多个提示符，应该是复制时丢了换行，所以没有执行。"}
)
