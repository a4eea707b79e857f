package results

import (
	"slices"
	"strings"
	"testing"

	"keyfall/internal/text"
)

func wholeAnswer(question int, right bool) Answer {
	return Answer{
		Question:    question,
		Text:        "What is left?",
		First:       "a",
		Right:       right,
		Step:        2,
		Heading:     "Deadlines",
		After:       []string{"SET k v", "EXPIRE k 60"},
		Commands:    []string{"TTL k"},
		RightChoice: "60",
		Explanation: "No time has passed.",
	}
}

func resultsOf(course string, done bool, answers ...Answer) Results {
	lessons := []Lesson{{ID: "ttl", Done: done, Answers: answers}, {ID: "lru"}}
	return Results{Format: Format, Course: course, Lessons: lessons}
}

func report(c *Class, width int, lang text.Lang) string {
	var out strings.Builder
	for _, line := range c.Lines(width, lang) {
		out.WriteString(line.String() + "\n")
	}
	return out.String()
}

func csvOf(c *Class) string {
	var out strings.Builder
	for _, row := range c.Table() {
		out.WriteString(strings.Join(row, ",") + "\n")
	}
	return out.String()
}

func expectIn(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}

func TestAClass(t *testing.T) {
	var c Class
	c.Add("ann", resultsOf("ours", true, wholeAnswer(1, true), wholeAnswer(2, false)))
	c.Add("bob", resultsOf("ours", false))
	const want = `Learner    lessons done  right at first try
ann                 1/2                 1/2  ████████╌╌╌╌╌╌╌╌
bob                 0/2                 0/0

Most often missed
ttl, question 2: missed by 1 of 1
  Step 2, Deadlines: What is left?
  After: SET k v; EXPIRE k 60
    TTL k
  Answer: 60
  No time has passed.

Each learner reports their own results, and could have changed them.
`
	if got := report(&c, 80, text.English); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	const wantCSV = `section,course,name,lessons_done,lessons,answered,right,missed,question,text
learner,ours,ann,1,2,2,1,1,,
learner,ours,bob,0,2,0,0,0,,
question,ours,ttl,,,1,0,1,2,What is left? [SET k v; EXPIRE k 60; TTL k => 60]
`
	if got := csvOf(&c); got != wantCSV {
		t.Errorf("got\n%swant\n%s", got, wantCSV)
	}
}

func TestTheMostMissedComeFirst(t *testing.T) {
	var c Class
	c.Add("ann", resultsOf("ours", true, wholeAnswer(1, false), wholeAnswer(2, false), wholeAnswer(3, false)))
	c.Add("bob", resultsOf("ours", true, wholeAnswer(1, true), wholeAnswer(3, false), wholeAnswer(4, true)))
	var order []int
	for _, q := range c.missed() {
		order = append(order, q.number)
	}
	// Questions 1 and 2 were each missed once, and question 2 was asked of fewer learners.
	if !slices.Equal(order, []int{3, 2, 1}) {
		t.Errorf("the order is %v", order)
	}
}

func TestTheReportHasTenQuestionsAndTheCSVAll(t *testing.T) {
	var answers []Answer
	for question := range 12 {
		answers = append(answers, wholeAnswer(question+1, false))
	}
	var c Class
	c.Add("ann", resultsOf("ours", true, answers...))
	inReport := strings.Count(report(&c, 80, text.English), "missed by")
	inCSV := strings.Count(csvOf(&c), "\nquestion,")
	if inReport != 10 || inCSV != 12 {
		t.Errorf("the report has %d questions, and the CSV %d", inReport, inCSV)
	}
}

func TestCoursesAreKeptApart(t *testing.T) {
	var c Class
	c.Add("ann", resultsOf("ours", true, wholeAnswer(1, false)))
	c.Add("bob", resultsOf("keyfall", true, wholeAnswer(1, true)))
	expectIn(t, report(&c, 80, text.English), "ann (ours)", "bob (keyfall)", "ttl (ours), question 1: missed by 1 of 1")
}

func TestAQuestionIsWordedFromTheFileThatHasAllOfIt(t *testing.T) {
	var c Class
	c.Add("old", resultsOf("ours", true, Answer{Question: 1, Text: "From an earlier release"}))
	expectIn(t, report(&c, 80, text.English), "  From an earlier release\n")
	c.Add("new", resultsOf("ours", true, wholeAnswer(1, false)))
	expectIn(t, report(&c, 80, text.English), "missed by 2 of 2", "Answer: 60")
}

func TestALearnersTextStaysText(t *testing.T) {
	answer := wholeAnswer(1, false)
	answer.Text = "=SUM(A1)\x1b[2J"
	var c Class
	c.Add("=ann\x1b[2J"+strings.Repeat("名", 60), resultsOf("ours", true, answer))
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		for _, line := range c.Lines(60, lang) {
			if line.Width() > 60 || strings.Contains(line.String(), "\x1b") {
				t.Errorf("this is too wide, or has a control byte: %q", line.String())
			}
		}
	}
	expectIn(t, csvOf(&c), ",'=ann", ",'=SUM")
}

func TestAClassThatMissedNothing(t *testing.T) {
	var c Class
	if !c.Empty() {
		t.Error("a new class has learners")
	}
	c.Add("ann", resultsOf("ours", true, wholeAnswer(1, true)))
	expectIn(t, report(&c, 80, text.English), "Nobody missed a question.")
}
