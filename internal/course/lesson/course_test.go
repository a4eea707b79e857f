package lesson

import (
	"fmt"
	"io/fs"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"keyfall/internal/text"
	"keyfall/lessons"
)

func TestTheCourseIsWhole(t *testing.T) {
	var offered, wanted []string
	for _, l := range Course() {
		offered = append(offered, l.ID)
		wanted = append(wanted, FileName(l.ID, text.English), FileName(l.ID, text.Chinese))
		if l.In(text.Chinese).Title == l.In(text.English).Title {
			t.Errorf("%s has no Chinese of its own", l.ID)
		}
		if l.Chapter == nil || l.Chapter.In(text.Chinese) == l.Chapter.In(text.English) {
			t.Errorf("%s needs a chapter with a title in each language", l.ID)
		}
	}
	if len(offered) < 30 || !slices.Equal(offered, IDs()) {
		t.Errorf("order.txt lists\n%v\nof which these can be opened\n%v", IDs(), offered)
	}
	// A Go program may take every one of the files for a lesson.
	slices.Sort(wanted)
	if files, _ := fs.Glob(lessons.Files(), "*"); !slices.Equal(files, wanted) {
		t.Errorf("the files are\n%v\nbut order.txt lists\n%v", files, wanted)
	}
}

func TestTheShortPathIsShortAndStandsAlone(t *testing.T) {
	neighbour := regexp.MustCompile(`(?i)(next|last|previous) lesson|[上下]一课`)
	minutes := 0
	for _, b := range Course() {
		if !b.OnShortPath {
			continue
		}
		minutes += b.Minutes()
		for _, l := range b.in {
			for _, screen := range l.Screens() {
				if found := neighbour.FindString(screen.Text.String()); found != "" {
					t.Errorf("%s says %q, which is another lesson on the short path: name it by its id", b.ID, found)
				}
			}
		}
	}
	if minutes < 40 || minutes > 50 {
		t.Errorf("the short path takes %d minutes, want 40 to 50", minutes)
	}
}

// A question is what a guesser sees of a prediction, and its answer.
type question struct {
	widths []int // These are the widths of the choices on the screen.
	right  int
	before int // This is the answer to the previous question.
}

func questionsOf(l *Lesson, before int) []question {
	var questions []question
	for _, screen := range l.Screens() {
		if p := screen.Prediction; p != nil {
			q := question{right: p.Marked, before: before}
			for _, choice := range p.Choices {
				q.widths = append(q.widths, choice.Label.Words.Width())
			}
			questions = append(questions, q)
			before = p.Marked
		}
	}
	return questions
}

// A guess says whether a guesser would consider a choice. The guesser picks evenly among such choices.
type guess func(q question, choice int) bool

func guesses() map[string]guess {
	all := map[string]guess{
		"the longest":           func(q question, c int) bool { return q.widths[c] == slices.Max(q.widths) },
		"the shortest":          func(q question, c int) bool { return q.widths[c] == slices.Min(q.widths) },
		"the same letter again": func(q question, c int) bool { return c == q.before },
	}
	for size := 2; size <= maxChoices; size++ {
		for letter := range size {
			name := fmt.Sprintf("%c of %d", 'a'+letter, size)
			all[name] = func(q question, c int) bool { return len(q.widths) == size && c == letter }
		}
	}
	return all
}

// giveaways names the guesses that score far from chance: by more than one answer, and more than
// 1.5 standard deviations. A guess that is seldom right counts too, since it rules a choice out.
func giveaways(questions []question) map[string]string {
	found := map[string]string{}
	for name, considers := range guesses() {
		var score, chance, variance float64
		for _, q := range questions {
			var considered float64
			for choice := range q.widths {
				if considers(q, choice) {
					considered++
				}
			}
			if considered == 0 {
				continue
			}
			if considers(q, q.right) {
				score += 1 / considered
			}
			odds := 1 / float64(len(q.widths))
			chance += odds
			variance += odds/considered - odds*odds
		}
		if math.Abs(score-chance) > max(1, 1.5*math.Sqrt(variance)) {
			found[name] = fmt.Sprintf("gets %.1f right, and chance %.1f", score, chance)
		}
	}
	return found
}

func TestAnswersCannotBeGuessed(t *testing.T) {
	for name, lang := range map[string]text.Lang{"English": text.English, "Chinese": text.Chinese} {
		var course []question
		before := -1
		for _, l := range Course() {
			questions := questionsOf(l.In(lang), before)
			letters := map[int]bool{}
			for _, q := range questions {
				letters[q.right] = true
				before = q.right
			}
			if len(questions) >= 3 && len(letters) == 1 {
				t.Errorf("%s, %s: every answer has the same letter", name, l.ID)
			}
			course = append(course, questions...)
		}
		if len(course) < len(Course()) {
			t.Fatalf("%s: found only %d questions", name, len(course))
		}
		for guess, result := range giveaways(course) {
			t.Errorf("%s: guessing %q %s", name, guess, result)
		}
	}
}

func TestGiveawaysAreNoticed(t *testing.T) {
	for _, c := range []struct {
		answers string
		widths  [2]int // The right choice has the first width, and the wrong choice the second.
		want    []string
	}{
		{"aabb", [2]int{5, 5}, nil},
		{"abbb", [2]int{5, 5}, []string{"a of 2", "b of 2"}},
		{"abab", [2]int{5, 5}, []string{"the same letter again"}},
		{"aabb", [2]int{9, 5}, []string{"the longest", "the shortest"}},
	} {
		var questions []question
		before := -1
		for _, letter := range strings.Repeat(c.answers, 10) {
			right := int(letter - 'a')
			questions = append(questions, question{widths: []int{c.widths[right], c.widths[1-right]}, right: right, before: before})
			before = right
		}
		if got := slices.Sorted(maps.Keys(giveaways(questions))); !slices.Equal(got, c.want) {
			t.Errorf("%s with widths %v: got %q, want %q", c.answers, c.widths, got, c.want)
		}
	}
}
