// This file holds the words of the subcommands that take, list, check and write lessons.

package text

// The subcommands and their flags.
var (
	CLILearnShort = Message{
		"Take a lesson, or go on where you left off",
		"开始学习课程，或接着上次的进度继续"}
	CLILearnLong = Message{
		"Opens a lesson of the course by its id, or one of your own from a file. A folder of\nlessons is a course. A newcomer starts on short-path, the few lessons to take first.\nWith piped input it prints the lesson as text, and an empty line is Enter.",
		"按 id 打开内置课程，或从文件打开你自己写的课程。一个文件夹就是一套课程。\n第一次使用会从 short-path（快速入门）开始。\n输入来自管道时以文本形式输出，空行相当于回车。"}
	CLILessonsShort = Message{
		"List the lessons with your progress, or write your own",
		"列出课程和学习进度，或编写自己的课程"}
	CLILessonsCheckShort = Message{
		"Verify lesson files, or the whole course",
		"检查课程文件或全部内置课程"}
	CLILessonsNewShort = Message{
		"Write a working lesson to start from",
		"生成一节可以直接运行的示例课程"}
	CLIReviewShort = Message{"Answer again the questions that you missed", "重做答错的题"}
	CLIReportShort = Message{"Make a table of a class's results", "把全班的学习结果汇总成表"}
	CLIFlagResults = Message{"print your results as JSON, to hand in", "以 JSON 输出你的学习结果，方便上交"}
)

// Starting a new lesson file.
var (
	LessonWritten = Message{
		"Wrote {1}. Edit it, then:",
		"已写入 {1}。编辑之后可以执行："}
)
