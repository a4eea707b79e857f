package text

// Courses in folders, results and review.
var (
	CourseEmpty      = Message{"{1} has no lesson. A lesson is a .md file that opens with --- and format: 1", "{1} 里没有课程。课程是以 --- 和 format: 1 开头的 .md 文件"}
	CourseTooLarge   = Message{"{1} has more than {2} lessons.", "{1} 里的课程超过了 {2} 个。"}
	CourseSameID     = Message{"{1} and {2} would both be the lesson {3}.", "{1} 和 {2} 都会成为课程 {3}。"}
	CourseBadOrder   = Message{"{1} is no lesson in this folder.", "{1} 不是这个文件夹里的课程。"}
	CoursePassedOver = Message{"{1}: passed over, since it does not open with --- and format: 1", "{1}：开头不是 --- 和 format: 1，已略过"}
	CourseLeftOut    = Message{"A lesson is left out. {1}", "有一课未能载入。{1}"}

	LessonScore   = Message{"{1} of {2} {2|prediction was|predictions were} right at the first try.", "{2} 道预测题，第一次就答对了 {1} 道。"}
	ReviewInvite  = Message{":review asks the missed ones again.", "用 :review 重做答错的题。"}
	ReviewTitle   = Message{"Review: {1}", "复习：{1}"}
	ReviewSource  = Message{"Question {1} of {2}, from step {3}.", "{2} 第 {1} 题，出自第 {3} 步。"}
	ReviewLeadIn  = Message{"That led up to the question.", "以上是这道题前面的内容。"}
	ReviewNothing = Message{"There is nothing to review: no question is missed.", "没有答错的题，不需要复习。"}
	ReviewLeft    = Message{"{1} {1|question is|questions are} left to review.", "还有 {1} 道题要复习。"}
	ReviewOver    = Message{"That was the last. You have answered them all rightly.", "这是最后一道，错题都答对了。"}
	ReviewDoNext  = Message{"Enter asks the next, :leave stops here", "回车做下一题，:leave 到此为止"}
	ReviewEntry   = Message{"Review {1} missed {1|question|questions}", "复习 {1} 道错题"}
	ReviewFoot    = Message{"{1} {1|question|questions} to try again: {2}", "有 {1} 道错题可以重做：{2}"}
	AboutReview   = Message{"Asks again the questions that you missed.", "重做答错的题。"}
	AboutResults  = Message{"Saves your results in the lessons, to hand in.", "保存你的学习结果，方便上交。"}
	ResultsSaved  = Message{"Your results are saved as {1}.", "学习结果已保存为 {1}。"}

	CLIReviewShort = Message{"Answer again the questions that you missed", "重做答错的题"}
	CLIReportShort = Message{"Make a table of a class's results", "把全班的学习结果汇总成表"}
	CLIFlagResults = Message{"print your results as JSON, to hand in", "以 JSON 输出你的学习结果，方便上交"}

	ReportPassedOver = Message{"{1} is passed over: {2}", "已略过 {1}：{2}"}
	ReportNoResult   = Message{"it is not the output of keyfall lessons --json", "它不是 keyfall lessons --json 的输出"}
	ReportNewer      = Message{"a newer keyfall wrote it", "它是更新版本的 keyfall 写的"}
	ReportEmpty      = Message{"No file holds a result.", "这些文件里都没有学习结果。"}
	ReportLearner    = Message{"Learner", "学员"}
	ReportDone       = Message{"lessons done", "完成课数"}
	ReportRight      = Message{"right at first try", "首次答对"}
	ReportMissed     = Message{"Most often missed", "最常答错的题"}
	ReportNoneMissed = Message{"Nobody missed a question.", "没有人答错。"}
	ReportQuestion   = Message{"{1}, question {2}: missed by {3} of {4}", "{1} 第 {2} 题：{4} 人中有 {3} 人答错"}
	ReportStep       = Message{"Step {1}, {2}: {3}", "第 {1} 步“{2}”：{3}"}
	ReportAfter      = Message{"After: {1}", "此前执行了：{1}"}
	ReportAnswer     = Message{"Answer: {1}", "答案：{1}"}
	ReportCaveat     = Message{"Each learner reports their own results, and could have changed them.", "结果由学员自己上报，可能被改动过。"}
)

// The groups of `help colon`.
var (
	ColonTime    = Message{"Time", "时间"}
	ColonLook    = Message{"Looking", "查看"}
	ColonLoad    = Message{"Load", "负载"}
	ColonServers = Message{"Servers", "服务器"}
	ColonUndo    = Message{"Going back", "回退"}
	ColonFiles   = Message{"Files", "文件"}
	ColonLearn   = Message{"Learning", "学习"}
	ColonLesson  = Message{"In a lesson", "课程中"}
	ColonOther   = Message{"Other", "其他"}
)
