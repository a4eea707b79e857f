// This file holds the words for moving about in a lesson, a review, a talk or a demo, and between them.

package text

// The commands that move.
var (
	AboutNext = Message{
		"Skips the question or the rest of the step, or plays on. With a number, or end, goes to that step.",
		"跳过当前问题或本步剩下的内容；播放时是继续播放。带上数字或 end，则跳到那一步。"}
	AboutBack = Message{
		"Starts the step again, or goes to the one before. With a number, goes to that step.",
		"重新开始本步，或回到上一步。带上数字，则跳到那一步。"}
	AboutLeave = Message{
		"Leaves the lesson, the script or the demo, and goes back to where you opened it.",
		"退出课程、脚本或演示，回到打开它之前的地方。"}
	NoSuchStep = Message{
		"The steps here are 1 to {2}, not {1}. The word end stands for the last.",
		"这里只有第 1 到第 {2} 步，没有 {1}。最后一步也可以写成 end。"}
)

// Coming back to an activity that was waiting.
var (
	BackInLesson = Message{"You are back in the lesson, where you left it.", "已回到课程中刚才的位置。"}
	BackInReview = Message{"You are back in the review.", "已回到复习。"}
	BackInTalk   = Message{"You are back in the script, where you left it.", "已回到脚本中刚才的位置。"}
)

// Closing an activity that was waiting, since only one of a kind is open at a time.
var (
	LessonReplaced = Message{"The lesson that was waiting is closed, since one lesson is open at a time.", "同一时间只能打开一节课，之前等待中的那节已关闭。"}
	TalkReplaced   = Message{"The script that was waiting is closed, since one script plays at a time.", "同一时间只能播放一个脚本，之前等待中的那个已关闭。"}
)
