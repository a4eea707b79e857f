// This file holds what keyfall tells the author of a lesson.

package text

// Mistakes in the form of a lesson file.
var (
	LessonWarning = Message{
		"warning: {1}",
		"警告：{1}"}
	LessonTooLarge = Message{
		"The file is larger than the limit of {1} for a lesson.",
		"文件太大，课程文件的上限是 {1}。"}
	LessonNotUTF8 = Message{
		"This is not UTF-8 text. Save the file as UTF-8.",
		"这不是 UTF-8 文本。请把文件另存为 UTF-8。"}
	LessonColourCodes = Message{
		"This line holds terminal colour codes, which may be the cause of other mistakes. Remove them.",
		"这一行含有终端颜色代码，其他错误可能由此引起。请删除它们。"}
	LessonNoFrontMatter = Message{
		"A lesson starts with four lines: ---, \"format: 1\", \"title: Your title\" and --- again.",
		"课程文件必须以这四行开头：---、“format: 1”、“title: 标题”、---。"}
	LessonBadMinutes = Message{
		"minutes takes a whole number from 1 to {1}, so keyfall shows its own estimate.",
		"minutes 应是 1 到 {1} 的整数，现在显示的是 keyfall 估算的时长。"}
	LessonBadFrontMatter = Message{
		"The lines between the two --- cannot be read; a title with a colon needs quotes ({1}).",
		"两个 --- 之间的内容无法解析；含冒号的标题要加引号（{1}）。"}
	LessonNewerFormat = Message{
		"This lesson is in format {1}, and this keyfall reads up to format {2}. Upgrade keyfall.",
		"这节课使用格式 {1}，而当前的 keyfall 最高支持格式 {2}。请升级 keyfall。"}
	LessonNoSteps = Message{
		"A lesson is made of steps, and each starts with a heading such as \"## First step\".",
		"课程由步骤组成，每一步都以“## 第一步”这样的标题开头。"}
	LessonTooManySteps = Message{
		"The lesson has more than the limit of {1} steps.",
		"课程超过了 {1} 步的上限。"}
	LessonBadHeading = Message{
		"The only headings are those of steps, with ##.",
		"只能使用步骤标题，即以 ## 开头的标题。"}
	LessonHTML = Message{
		"HTML is not shown. Put it in backticks to have it as text.",
		"不支持 HTML。要作为文字显示，请放进反引号里。"}
	LessonBadPanel = Message{
		"There is no panel {1}. The panels are {2}.",
		"没有 {1} 这个面板。可选：{2}。"}
	LessonNoText = Message{
		"A step needs some text before anything else is done in it.",
		"每一步都要先有一段文字。"}
	LessonBlockInList = Message{
		"This block is indented, so it is part of the list above. Start it at the left margin.",
		"这个代码块有缩进，成了上面列表的一部分。请顶格书写。"}
	LessonOpenFence = Message{
		"This block is never closed with ```.",
		"这个代码块没有用 ``` 闭合。"}
	LessonBadBlock = Message{
		"A block is marked setup, run, predict, task, hint, solution, shortcut, text or conf, not {1}.",
		"代码块的类型只能是 setup、run、predict、task、hint、solution、shortcut、text 或 conf，不能是 {1}。"}
	LessonEmptyBlock = Message{
		"This block has no commands.",
		"这个代码块里没有命令。"}
	LessonNotAfterTask = Message{
		"A {1} block belongs straight after its task, before any text.",
		"{1} 块必须紧跟在 task 块之后，中间不能有文字。"}
	LessonTaskParts = Message{
		"A task needs at least one hint block and one solution block straight after it.",
		"task 块之后至少要紧跟一个 hint 块和一个 solution 块。"}
	LessonBadGoal = Message{
		"Each goal of a task is a line \"# what is still unmet\", then at least one test with => and a reply.",
		"任务的每个目标先写一行“# 尚未满足的条件”，再写至少一条带 => 和回复的断言。"}
	LessonChoiceCount = Message{
		"A prediction needs a list of 2 to {1} choices straight after it, with exactly one marked [x].",
		"predict 块之后必须紧跟 2 到 {1} 个选项，并且恰好有一个标为 [x]。"}
	LessonBadChoice = Message{
		"A choice is \"- [ ] \" and its words, with a reply or a test in backticks.",
		"选项以“- [ ] ”开头，后面是文字，并用反引号写出回复或断言。"}
	LessonNoWhy = Message{
		"A wrong choice needs an indented line under it that explains the mistake.",
		"错误选项下面要有一行缩进的文字，解释错在哪里。"}
	LessonBadQuote = Message{
		"A quote is not closed, or has no space after it.",
		"引号没有闭合，或者右引号后面没有空格。"}
	LessonNoCommand = Message{
		"A command is missing before =>.",
		"=> 前面缺少命令。"}
	LessonNoReply = Message{
		"A reply is missing. Write it after =>, and on both sides of any |.",
		"缺少回复。请写在 => 之后；如有 |，两边都要写。"}
	LessonRestNotLast = Message{
		"Nothing can follow ... in a reply.",
		"回复中的 ... 后面不能再有内容。"}
	LessonBadRange = Message{
		"The range {1} holds no number. Put the smaller end first.",
		"范围 {1} 是空的。请把较小的一端写在前面。"}
	LessonProbeFirst = Message{
		"A probe checks the command before it, so it cannot come first in this block.",
		"探针检查的是它前面的命令，不能写在这个代码块的最前面。"}
	LessonDeparts = Message{
		"From here the screens, commands or tests are not those of {1}, line {2}.",
		"从这里起，分屏、命令或断言与 {1} 第 {2} 行不一致。"}
)

// Warnings of text that will not look as its author meant.
var (
	LessonUndrawn = Message{
		"keyfall does not draw this Markdown, and shows it as it is written: {1}",
		"keyfall 不支持这种 Markdown 写法，会原样显示：{1}"}
	LessonStrayStars = Message{
		"These ** make nothing bold, and are shown. Keep spaces and punctuation outside the stars.",
		"这里的 ** 没有起到加粗作用，会原样显示。请把空格和标点放在星号外面。"}
	LessonSwallowed = Message{
		"Markdown takes the signs in {1} for bold, and drops them. Put it in backticks.",
		"Markdown 会把 {1} 里的符号当作加粗标记去掉。请把它放进反引号里。"}
	LessonMarkInList = Message{
		"This line is indented, so it is only text in the list above. Start it at the left margin.",
		"这一行有缩进，只会被当作上面列表里的文字。请顶格书写。"}
	LessonHiddenByComment = Message{
		"This comment hides the text after it. End it with -->, and start a new line.",
		"这条注释把后面的文字也隐藏了。请用 --> 结束注释，然后另起一行。"}
	LessonExtraCells = Message{
		"This row has more cells than the table has headings. Write a | inside a cell as \\|.",
		"这一行的单元格比表头多。单元格里的 | 要写成 \\|。"}
)

// Commands that a lesson may not hold.
var (
	LessonForbidden = Message{
		"A lesson cannot run {1}.",
		"课程里不能执行 {1}。"}
	LessonForbiddenHere = Message{
		"{1} cannot be used in this kind of block.",
		"{1} 不能用在这种代码块里。"}
	LessonHasPrompt = Message{
		"Write the command without a prompt in front.",
		"命令前面不要写提示符。"}
	LessonColonReply = Message{
		"A colon command has no reply to state. Put a probe on the next line.",
		"冒号命令没有回复，不能写 =>。请在下一行使用探针。"}
	LessonBadProbe = Message{
		"There is no probe {1}. The probes are {2}.",
		"没有 {1} 这个探针。可选：{2}。"}
	LessonProbeUsage = Message{
		"This probe is written {1} => REPLY.",
		"这个探针的写法是 {1} => REPLY。"}
	LessonProbeUnknown = Message{
		"{1} knows nothing called {2}.",
		"{1} 无法识别 {2}。"}
	LessonOnlyInTasks = Message{
		"{1} is only for tasks.",
		"{1} 只能用在任务里。"}
	LessonTooMuchWork = Message{
		"The lesson runs more than the limit of {1} commands.",
		"课程执行的命令超过了 {1} 条的上限。"}
	LessonTooMuchTraffic = Message{
		"Here the lesson passes the limit of {1} requests of traffic in all.",
		"到这里，本课的流量超过了总共 {1} 个请求的上限。"}
)

// What `lessons check` finds by taking a lesson.
var (
	LessonUnderSeed = Message{
		"{1} (Under seed {2}, so it depends on chance.)",
		"{1}（种子为 {2} 时出现，说明结果与随机性有关。）"}
	LessonWrongReply = Message{
		"{1} gives {2}, not {3}.",
		"{1} 的结果是 {2}，而不是 {3}。"}
	LessonUnstatedError = Message{
		"{1} fails with {2}. If that is meant, state it with => (error).",
		"{1} 报错：{2}。如果是有意的，请写上 => (error)。"}
	LessonMarkedWrong = Message{
		"This choice is marked right, but it is not: {1}",
		"这个选项标为正确，但其实不对：{1}"}
	LessonAlsoRight = Message{
		"This choice is not marked, but it is right.",
		"这个选项没有标为正确，但它其实是对的。"}
	LessonStartsSolved = Message{
		"The task is solved before the learner has done anything.",
		"学习者还什么都没做，任务就已经完成了。"}
	LessonSolvedEarly = Message{
		"The task is solved here, before the last line of the solution.",
		"还没到答案的最后一行，任务在这里就已经完成了。"}
	LessonNotSolved = Message{
		"This solution leaves a goal unmet. Line {1}: {2}",
		"这个答案没有满足全部目标。第 {1} 行：{2}"}
	LessonShortcutPasses = Message{
		"This shortcut solves the task.",
		"这个 shortcut 不该通过，却完成了任务。"}
	LessonTooTall = Message{
		"This screen needs {1} rows, and an 80x24 terminal has {2} for it.",
		"这一屏需要 {1} 行，而 80x24 的终端里只有 {2} 行可用。"}
	LessonChecked = Message{
		"{1}: ok, {2} {2|step|steps}",
		"{1}：通过，共 {2} 步"}
	LessonsFailed = Message{
		"Found {1} {1|mistake|mistakes}.",
		"发现 {1} 处错误。"}
)
