package tutor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"keyfall/internal/course/coursetest"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
)

// lessonSource makes a lesson of a body in which ~ stands for a backtick.
func lessonSource(body string) string {
	return "---\nformat: 1\ntitle: Test\n---\n" + strings.ReplaceAll(body, "~", "`")
}

// inOrder fails unless the parts all stand in got, one after another.
func inOrder(t *testing.T, got string, parts ...string) {
	t.Helper()
	rest := strings.Join(strings.Fields(got), " ")
	for _, part := range parts {
		_, after, found := strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or out of place in\n%s", part, got)
		}
		rest = after
	}
}

func newLearner() *coursetest.Learner { return coursetest.NewLearner(coursetest.Options()) }

// withProgressFile returns options under which several sessions share their progress.
func withProgressFile(t *testing.T) repl.Options {
	options := coursetest.Options()
	options.Progress = filepath.Join(t.TempDir(), "progress.json")
	return options
}

// taking returns a learner who has just opened a lesson from a file.
func taking(t *testing.T, source string) *coursetest.Learner {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my lesson.md")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	learner := newLearner()
	said := learner.Type(":lesson " + rediscli.Word(path))
	if learner.Caption() == nil {
		t.Fatal(said)
	}
	return learner
}
