// This file holds what keyfall says while a lesson is taken.

package text

// The colon commands of lessons.
var (
	AboutLesson = Message{
		"Lists the lessons, or opens one by its id or from a file.",
		"列出课程，或按 id 或文件名打开课程。"}
	AboutHint = Message{
		"Gives a hint for the lesson's task.",
		"给出当前任务的提示。"}
	AboutSolution = Message{
		"Shows a solution to the lesson's task.",
		"显示当前任务的参考答案。"}
	NotInLesson = Message{
		"No lesson is open. Type :lesson to choose one.",
		"当前没有打开的课程。输入 :lesson 选择一节。"}
	NoSuchLesson = Message{
		"There is no lesson or file called {1}.",
		"没有名为 {1} 的课程或文件。"}
	LessonBoth = Message{
		"{1} {2}",
		"{1}{2}"}
	LessonInScript = Message{
		"A script cannot take a lesson. Use keyfall learn, which also reads answers from a pipe.",
		"脚本里不能打开课程。请使用 keyfall learn，它也能从管道读取答案。"}
	LessonUndoStops = Message{
		"this is where the step began. :back goes to the one before.",
		"已经回到本步的开头，用 :back 可以回到上一步。"}
	LessonEnter = Message{
		"Enter",
		"回车"}
	LessonSolutionCursor = Message{
		"For {cursor}, type the cursor that the latest SCAN returned.",
		"{cursor} 处请填最近一次 SCAN 返回的游标。"}
	LessonMoreMistakes = Message{
		"{1} (keyfall lessons check finds {2} {2|mistake|mistakes} in all.)",
		"{1}（共有 {2} 处错误，可用 keyfall lessons check 查看。）"}
	LessonOpened = Message{
		"The lesson has its own keys and clock. :leave brings yours back.",
		"课程使用独立的键和时钟。输入 :leave 可以退出并恢复你自己的键。"}
	LessonResumed = Message{
		"You left off at step {1}. :lesson {2} 1 starts from the top.",
		"上次学到第 {1} 步。输入 :lesson {2} 1 可以从头开始。"}
	LessonLeft = Message{
		"You have left the lesson. Your own keys are back, as you left them.",
		"已退出课程。你自己的键已原样恢复。"}
	LessonStepAgain = Message{
		"Step {1} starts again, with its keys and clock as they were.",
		"第 {1} 步重新开始，键和时钟都已复原。"}
	LessonTidied = Message{
		"The keys and the clock are now as this step needs them.",
		"键和时钟已调整为这一步需要的状态。"}
	LessonAtFirst = Message{
		"This is the start of the lesson. :leave leaves it.",
		"已经在课程开头了。输入 :leave 可以退出。"}
	LessonNoTaskHere = Message{
		"There is no task just now. {1}",
		"现在没有任务。{1}"}
	LessonHintLabel = Message{
		"Hint {1} of {2}: ",
		"提示 {1}/{2}："}
	LessonHintsOver = Message{
		"That is the last hint. :solution shows a way.",
		"这是最后一条提示。:solution 可以查看参考答案。"}
	LessonSolutionIs = Message{
		"One way, from the start of the task. Type it to solve the task:",
		"参考答案（从任务的初始状态做起），自己输入一遍才算完成："}
	LessonSolutionBack = Message{
		"If you have changed the keys, :back restores them first.",
		"如果你改动过键，先用 :back 复原。"}
	LessonNoSuchChoice = Message{
		"The choices are a to {1}.",
		"选项只有 a 到 {1}。"}
)

// What to do now.
var (
	LessonDoRun = Message{
		"Enter runs it",
		"按回车执行"}
	LessonDoContinue = Message{
		"Enter goes on",
		"按回车继续"}
	LessonAnswerByLetter = Message{
		"Answer with the letter of your choice, a to {1}.",
		"请输入选项前的字母作答：a 到 {1}。"}
	LessonDoAnswer = Message{
		"Type a letter, a–{1}, or :next to skip",
		"输入字母 a 到 {1} 作答，:next 跳过"}
	LessonDoTask = Message{
		"Type commands to solve it",
		"输入命令完成任务"}
	LessonDoNextLesson = Message{
		"Enter opens the next lesson, :leave stops here",
		"按回车进入下一课，:leave 退出"}
	LessonDoLeave = Message{
		"Enter leaves the lesson",
		"按回车退出课程"}
	LessonRemind = Message{
		"{1}.",
		"{1}。"}
	LessonRemindTask = Message{
		"The task is not solved yet. :hint helps, :solution shows a way, and :next skips it.",
		"任务还没完成。:hint 查看提示，:solution 查看答案，:next 跳过。"}
)

// Verdicts.
var (
	LessonRight = Message{
		"Right: ",
		"答对了："}
	LessonAnswerIs = Message{
		"The answer is ",
		"正确答案是 "}
	LessonYouChose = Message{
		"Not quite. You chose ",
		"不对。你选的是 "}
	LessonDrifted = Message{
		"The keys or the clock have changed, so that did not go as the text says. :back starts the step again.",
		"键或时钟被改动过，所以实际结果和课程里说的不一样。输入 :back 重新开始本步。"}
	LessonAtFault = Message{
		"That did not go as the lesson says. {1}",
		"实际结果和课程里说的不一样。{1}"}
	LessonUncounted = Message{
		"This answer does not count.",
		"这次作答不计入成绩。"}
	LessonUncountedChanged = Message{
		"You changed the keys, the settings or the clock, so this answer does not count. :back starts the step again.",
		"你改动过键、配置或时钟，所以这次作答不计入成绩。输入 :back 重新开始本步。"}
	LessonNoneRight = Message{
		"None of the choices is right, as things stand.",
		"按现在的状态，没有一个选项是对的。"}
	LessonUnmet = Message{
		"Not yet: ",
		"尚未完成："}
	LessonSolved = Message{
		"Solved.",
		"任务完成。"}
	LessonTooManyKeys = Message{
		"Goals are tested on up to the limit of {1} keys. :back starts the task again.",
		"键数超过了 {1} 的上限，无法判断任务是否完成。输入 :back 重做任务。"}
	LessonComplete = Message{
		"Lesson complete.",
		"本课已完成。"}
	LessonUpNext = Message{
		"Next: {1}",
		"下一课：{1}"}
	LessonTaskOpen = Message{
		"The task in step {1} is still unsolved. To return to it: {2}",
		"第 {1} 步的任务还没完成，要回去做，请输入：{2}"}
)
