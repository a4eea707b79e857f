package tutor_test

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
	"unicode"

	"keyfall/internal/course/coursetest"
	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/host/files"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// FuzzLesson reads any text. A lesson that is accepted must be safe to check and to show.
func FuzzLesson(f *testing.F) {
	example := string(lesson.Example(text.English))
	f.Add(example)
	f.Add(string(lesson.Example(text.Chinese)))
	f.Add(strings.NewReplacer("counter", "\x1b[2J", "visit", "\u009b\a", "INCR", "\x1b]0;x").Replace(example))
	f.Add(lessonSource("## a\n- b\n  1. c\n\n---\n~~~text\n\x1b\n~~~\n<!-- panel: none -->"))
	f.Fuzz(func(t *testing.T, source string) {
		l, mistakes := tutor.Read(strings.NewReader(source))
		if (l == nil) == (mistakes == nil) {
			t.Fatalf("lesson %v with mistakes %v", l, mistakes)
		}
		said := coursetest.Report(mistakes)
		if l != nil {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			said = l.Title + coursetest.Report(repl.CheckLesson(ctx, l, text.English))
			said += wanderThrough(ctx, source)
		}
		if at := strings.IndexFunc(said, isControl); at >= 0 {
			t.Fatalf("a control byte is shown: %q", said[max(at-40, 0):at+1])
		}
	})
}

func isControl(r rune) bool { return unicode.IsControl(r) && r != '\n' }

// wanderThrough opens a lesson, types a little of everything, and returns all that was shown.
func wanderThrough(ctx context.Context, source string) (said string) {
	options := coursetest.Options()
	options.Files = oneFile(source)
	learner := coursetest.NewLearner(options)
	learner.Run(ctx, ":lesson f 1", func(repl.Result) {})
	for _, line := range slices.Repeat([]string{"", "", "", "a", ":hint", ":solution", ":next"}, 3) {
		if ctx.Err() != nil || learner.Caption() == nil {
			break
		}
		said += learner.Caption().Heading.In(text.English)
		said += learner.Type(line)
	}
	return said
}

// oneFile is a host on which every name opens the same text, and nothing can be saved.
type oneFile string

func (f oneFile) Open(string) (fs.File, error) {
	return fstest.MapFS{"f": {Data: []byte(f)}}.Open("f")
}

func (oneFile) Hidden(string) bool { return false }

func (oneFile) Save(string, string, files.Permission) error { return errors.New("it was written") }
