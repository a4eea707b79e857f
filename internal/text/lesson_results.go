// This file holds the words of :results and of the report on a class.

package text

// A learner's results.
var (
	AboutResults = Message{"Saves your results in the lessons, to hand in.", "保存你的学习结果，方便上交。"}
	ResultsSaved = Message{"Your results are saved as {1}.", "学习结果已保存为 {1}。"}
)

// The report on a class.
var (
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
