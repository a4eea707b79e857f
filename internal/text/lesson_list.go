// This file holds the list of lessons, and what keyfall says about a course in a folder.

package text

// The list.
var (
	LessonListMinutes = Message{
		"{1} min",
		"{1} 分钟"}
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
	CourseBuiltIn    = Message{"{1}: built in", "{1}：内置课程"}
	CoursePassedOver = Message{"{1}: passed over, since it does not open with --- and format: 1", "{1}：开头不是 --- 和 format: 1，已略过"}
	CourseLeftOut    = Message{"A lesson is left out. {1}", "有一课未能载入。{1}"}
)

// The short path through a course.
var (
	ShortPathHeading  = Message{"Short path: {1}", "快速入门：{1}"}
	ShortPathTitle    = Message{"The {1} {1|lesson|lessons} marked {2}", "标有 {2} 的 {1} 节课"}
	ShortPathProgress = Message{"{1} of {2} lessons", "已学 {1}/{2} 课"}
	ShortPathLine     = Message{
		"Short path, marked {1}, about {2} min: {3} {4}",
		"快速入门（标有 {1} 的课，约 {2} 分钟）：{3} {4}"}
	NoShortPath = Message{
		"This course has no short path. Its order.txt would mark one with *.",
		"这套课程没有快速入门路线。可以在它的 order.txt 里用 * 标出。"}
	ShortPathFoot = Message{
		"Open a lesson by its id, or take the {1}-minute path: {2} {3}",
		"按 id 打开课程，或用约 {1} 分钟快速入门：{2} {3}"}
	ShortPathPlace = Message{
		"Short path: lesson {1} of {2}, with about {3} min to go.",
		"快速入门第 {1}/{2} 课，学完全程还需约 {3} 分钟。"}
	ShortPathNext = Message{
		"Next on the short path: {1}",
		"快速入门的下一课：{1}"}
	ShortPathNextOrAll = Message{
		"Next on the short path: {1}. For the whole course instead: {2}",
		"快速入门的下一课：{1}。想按顺序学完整课程，请输入 {2}"}
	ShortPathOver = Message{
		"That is the end of the short path.",
		"快速入门到此结束。"}
	ShortPathThenCourse = Message{
		"The lessons that it skipped come next, from: {1}",
		"接下来是其余的课程，下一课：{1}"}
)

// A course's order.txt.
var (
	OrderUnknown = Message{
		"{1} is no lesson in this folder, and no built-in lesson.",
		"{1} 不是这个文件夹里的课程，也不是内置课程。"}
	OrderNotALesson = Message{
		"The file for {1} is no lesson, since it does not open with --- and format: 1",
		"{1} 对应的文件不是课程，因为开头不是 --- 和 format: 1"}
	OrderNoFile = Message{
		"This folder has no file {1}. For the built-in lesson, write only its id: {2}",
		"这个文件夹里没有 {1}。如果要用内置课程，只写它的 id：{2}"}
	OrderBadChapter = Message{
		"A chapter is written [Title] or [English | Chinese], on a line of its own.",
		"章节要单独写一行，格式是 [标题] 或 [英文标题 | 中文标题]。"}
	OrderPathNameTaken = Message{
		"The short path opens by the name {1}, which a lesson here has too. Rename that lesson's file.",
		"快速入门要用 {1} 这个名字打开，但这里有一节课与它同名。请给那节课的文件改名。"}
)
