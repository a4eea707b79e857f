// This file holds the words of :review, which asks the missed questions again.

package text

// The score of a lesson, and the review.
var (
	AboutReview   = Message{"Asks again the questions that you missed.", "重做答错的题。"}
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
)
