package lesson

import (
	"slices"
	"testing"

	"keyfall/internal/text"
)

// A paragraph that both explains one answer and asks the next question cannot be parted in a review.
func TestEveryExplanationOfTheCourseStandsApart(t *testing.T) {
	for _, b := range Course() {
		for _, l := range b.in {
			for _, q := range l.Questions() {
				next := l.Steps[q.Step].Screens[q.Index+1]
				if len(l.Explanation(q)) == 0 || next.asks() && next.Text.lastPart() == 0 {
					t.Errorf("%s, question %d of %q has no explanation of its own", b.ID, q.Prediction.Number, l.Title)
				}
			}
		}
	}
}

func TestAQuestionAloneKeepsItsExplanation(t *testing.T) {
	const choices = "´´´predict\nPING\n´´´\n- [x] ´PONG´\n- [ ] ´OK´\n  No.\n\n"
	l := Only(parsed(t, "First?\n"+choices+
		"Because of one.\n\nSecond, of these:\n- a list\n"+choices+
		"Because of two. Try it.\n´´´run\nPING\n´´´\nIt worked.\n\nThird?\n"+choices+
		"Because of three."))
	for i, want := range [][]string{
		{"First?", "Because of one."},
		{"Second, of these: - a list", "Because of two. Try it.", "It worked."},
		{"It worked. Third?", "Because of three."},
	} {
		var got []string
		for _, screen := range l.Alone(i + 1).In(text.English).Screens() {
			got = append(got, screen.Text.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("question %d has the screens %q, want %q", i+1, got, want)
		}
	}
}
