// This file holds the labels of the page's buttons. Seven of them must fit across a phone.

package text

// What an activity offers.
var (
	OfferGoOn       = Message{"Go on", "继续"}
	OfferRun        = Message{"Run", "执行"}
	OfferBack       = Message{"Back", "后退"}
	OfferLeave      = Message{"Leave", "退出"}
	OfferSkip       = Message{"Skip", "跳过"}
	OfferToEnd      = Message{"Run all", "全部执行"}
	OfferHint       = Message{"Hint", "提示"}
	OfferSolution   = Message{"Solution", "答案"}
	OfferNextLesson = Message{"Next lesson", "下一课"}
	OfferFinish     = Message{"Finish", "完成"}
	OfferDemo       = Message{"Watch the demo", "观看演示"}
	OfferScene      = Message{"See it on a model", "看小模型演示"}
	OfferStopClock  = Message{"Stop clock", "暂停时钟"}
	OfferRunClock   = Message{"Run clock", "恢复时钟"}
)

// What the screen itself offers.
var (
	ButtonType     = Message{"Type", "输入"}
	ButtonLessons  = Message{"Lessons", "课程"}
	ButtonPanel    = Message{"Panel", "面板"}
	ButtonClose    = Message{"Close", "关闭"}
	ButtonClear    = Message{"Clear", "清除"}
	ButtonStop     = Message{"Stop", "停止"}
	ButtonLanguage = Message{"中文", "EN"}
)

// What a screen reader says of a button whose label is too short to tell.
var (
	SaysType        = Message{"Type a command", "输入命令"}
	SaysPanel       = Message{"Panel: turn to the next picture", "切换面板"}
	SaysStepBack    = Message{"Step back in the picture", "图示后退一步"}
	SaysStepForward = Message{"Step forward in the picture", "图示前进一步"}
	SaysRun         = Message{"Run {1}", "执行 {1}"}
)
