// This file holds the list of lessons, and what keyfall says about a course in a folder.

package text

// The chapters, and the list.
var (
	ChapterExpiry = Message{
		"Expiry",
		"过期"}
	ChapterEviction = Message{
		"Eviction",
		"淘汰"}
	ChapterSorting = Message{
		"Sorting",
		"排序"}
	ChapterLoad       = Message{"Caches under load", "高并发下的缓存"}
	ChapterProduction = Message{"In production", "生产环境"}
	ChapterCases      = Message{
		"Cases",
		"案例"}
	LessonListDone = Message{
		"done",
		"已完成"}
	LessonListFootAt = Message{
		"{1} ({2})",
		"{1}（{2}）"}
	LessonListAt = Message{
		"step {1} of {2}",
		"第 {1}/{2} 步"}
	LessonListFoot = Message{
		"Open a lesson by its id. To go on: {1} {2}",
		"按 id 打开课程。继续学习：{1} {2}"}
)

// A course in a folder.
var (
	CourseEmpty      = Message{"{1} has no lesson. A lesson is a .md file that opens with --- and format: 1", "{1} 里没有课程。课程是以 --- 和 format: 1 开头的 .md 文件"}
	CourseTooLarge   = Message{"{1} has more than {2} lessons.", "{1} 里的课程超过了 {2} 个。"}
	CourseSameID     = Message{"{1} and {2} would both be the lesson {3}.", "{1} 和 {2} 都会成为课程 {3}。"}
	CourseBadOrder   = Message{"{1} is no lesson in this folder.", "{1} 不是这个文件夹里的课程。"}
	CoursePassedOver = Message{"{1}: passed over, since it does not open with --- and format: 1", "{1}：开头不是 --- 和 format: 1，已略过"}
	CourseLeftOut    = Message{"A lesson is left out. {1}", "有一课未能载入。{1}"}
)
