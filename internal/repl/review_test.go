package repl

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"keyfall/internal/colon"
	"keyfall/internal/lesson"
	"keyfall/internal/progress"
	"keyfall/internal/text"
	"keyfall/internal/tutor"
)

// With only what came before it as its setup, each question must have the answer that it has in its lesson.
func TestEveryQuestionCanBeReviewed(t *testing.T) {
	for _, l := range lesson.Course() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			questions, missed := l.In(text.English).Questions(), map[int]progress.Answer{}
			for i := range questions {
				missed[i+1] = progress.Answer{}
			}
			file, _ := json.Marshal(progress.Lesson{Answers: missed})
			options := testOptions()
			options.Progress = filepath.Join(t.TempDir(), "progress.json")
			if err := os.WriteFile(options.Progress, []byte(`{"version": 1, "lessons": {"`+l.ID+`": `+string(file)+"}}"), 0o600); err != nil {
				t.Fatal(err)
			}
			s, goOn := New(options), ":review"
			for i, q := range questions {
				if got := told(s, goOn, string(rune('a'+q.Prediction.Marked))); tutor.Missed(s.Lessons()) != len(questions)-i-1 || strings.Contains(got, ":review:") {
					t.Fatalf("question %d:\n%s", i+1, got)
				}
				goOn = ""
			}
			if told(s, ""); s.tutor.InLesson() || tutor.Missed(New(options).Lessons()) > 0 {
				t.Error("the review is not over")
			}
		})
	}
}

func TestTheListsFitASmallScreen(t *testing.T) {
	for _, line := range []string{":lesson", "help", "help colon", "help topics"} {
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			rows := text.LayOut(enter(New(testOptions()), line).Answer, 80, lang)
			if all := fmt.Sprint(rows); len(rows) > 23 || strings.Contains(all, "…") {
				t.Errorf("%s takes %d rows, or is cut: %s", line, len(rows), all)
			}
		}
	}
	listed := strings.Fields(shown(enter(New(testOptions()), "help colon"), text.English))
	for _, name := range colon.Names() {
		if !slices.Contains(listed, name) {
			t.Errorf("help colon lacks %s", name)
		}
	}
}
