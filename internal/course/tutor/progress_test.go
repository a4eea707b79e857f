package tutor_test

import (
	"os"
	"strings"
	"testing"

	"keyfall/internal/course/coursetest"
)

func TestProgressOutlivesTheSession(t *testing.T) {
	options := withProgressFile(t)
	coursetest.NewLearner(options).Type(":lesson ttl 7", ":solution", ":next")
	if e := coursetest.NewLearner(options).Lessons()[0]; e.Done || e.Step != 8 || !e.Resume {
		t.Errorf("with the task skipped: %+v", e)
	}
	coursetest.NewLearner(options).Type(":lesson ttl 7", "EXPIRE session:ann 1800", "PERSIST price:tea")
	if got := coursetest.NewLearner(options).Type(":lesson ttl"); !strings.Contains(got, "left off at step 7") {
		t.Error(got)
	}
	coursetest.NewLearner(options).Type(":lesson ttl", ":next")
	if e := coursetest.NewLearner(options).Lessons()[0]; !e.Done {
		t.Errorf("with the task solved earlier: %+v", e)
	}
	if got := coursetest.NewLearner(options).Type(":lesson ttl"); !strings.Contains(got, "step 1\n") {
		t.Errorf("a finished lesson opens with\n%s", got)
	}
}

func TestAnOlderSessionSeesWhatANewerHasDone(t *testing.T) {
	t.Chdir(t.TempDir())
	options := coursetest.Options()
	options.Progress = "progress.json"
	older := coursetest.NewLearner(options)
	newer := coursetest.NewLearner(options)
	older.Type(":lesson ttl", ":leave")
	newer.Type(":lesson ttl", "", "b", ":lesson ttl 5", ":lesson lru 2")
	older.Type(":results")
	handedIn, err := os.ReadFile("results.json")
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(handedIn), `"first_answer": "b"`) {
		t.Errorf("the older session's results are\n%s", handedIn)
	}
	newer.Type(":lesson ttl 6")
	for _, learner := range []*coursetest.Learner{older, coursetest.NewLearner(options)} {
		if got := learner.Type(":lesson ttl"); !strings.Contains(got, "step 6\n") {
			t.Errorf("it resumes with\n%s", got)
		}
	}
}

func TestAnOlderSessionNeverStoresItsStepOverANewer(t *testing.T) {
	options := withProgressFile(t)
	older := coursetest.NewLearner(options)
	newer := coursetest.NewLearner(options)
	older.Type(":lesson ttl")
	newer.Type(":lesson ttl 6")
	for _, c := range []struct{ lines, want string }{
		{":next|:next", "step 6\n"},
		{":lesson ttl 3|:back", "step 2\n"},
	} {
		older.Type(strings.Split(c.lines, "|")...)
		if got := coursetest.NewLearner(options).Type(":lesson ttl"); !strings.Contains(got, c.want) {
			t.Errorf("after %s it resumes with\n%s", c.lines, got)
		}
	}
}
