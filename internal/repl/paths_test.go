package repl

import (
	"os"
	"strings"
	"testing"

	"keyfall/internal/text"
)

// Outside Windows a backslash is a letter like any other, so such a path names a file here too.
func TestEveryCommandThatTakesAFileReadsASystemsPath(t *testing.T) {
	const lesson = "---\nformat: 1\ntitle: Mine\n---\n\n## One\n\nSome words.\n"
	const emptyDump = "REDIS0003\xff"
	for typed, name := range map[string]string{`"C:\temp\new %"`: `C:\temp\new %`, `my\ \(1\)\ %`: "my (1) %"} {
		t.Chdir(t.TempDir())
		for file, content := range map[string]string{"a.rdb": emptyDump, "a.md": lesson, "a.log": "k1\nk2\nk1\n"} {
			if err := os.WriteFile(strings.Replace(name, "%", file, 1), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		s := New(testOptions())
		for _, c := range [][2]string{
			{":open ", "a.rdb"}, {":save ", "a.txt"}, {":save! ", "a.txt"}, {":load ", "a.txt"}, {":play ", "a.txt"},
			{":results ", "a.json"}, {":lab policies --trace ", "a.log"}, {":lab policies --trace=", "a.log"}, {":lesson ", "a.md"},
		} {
			line := c[0] + strings.Replace(typed, "%", c[1], 1)
			s.Run(t.Context(), line, func(r Result) {
				if r.Problem != nil {
					t.Errorf("%s: %s", line, shown(r, text.English))
				}
			})
			if _, err := os.Stat(strings.Replace(name, "%", c[1], 1)); err != nil {
				t.Errorf("%s: %v", line, err)
			}
		}
	}
}

func TestAPathIsGivenBackAsItCanBeTyped(t *testing.T) {
	t.Chdir(t.TempDir())
	s := New(testOptions())
	expectShown(t, enter(s, `:save C:\my notes\a.txt`), `needs quotes: :save "C:\my notes\a.txt"`)
	enter(s, `:save "C:\my notes\a.txt"`)
	expectShown(t, enter(s, `:save "C:\my notes\a.txt"`), `:save! "C:\my notes\a.txt"`)
}

func TestAnEscapeHidesNoHiddenFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile(".my notes", []byte("SET k v\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var last Result
	New(testOptions()).RunPasted(t.Context(), `:load .my\ notes`, func(r Result) { last = r })
	expectShown(t, last, text.HiddenNotByHand.In(text.English))
}

func TestHintsAndTabFollowAPath(t *testing.T) {
	s := New(testOptions())
	for _, path := range []string{`my\ lesson.md`, `"C:\new lessons\"`, `C:\O'Brien\a.md`} {
		if got, want := s.Hint(":lesson "+path+" "), s.Hint(":lesson a.md "); got != want || want == "" {
			t.Errorf("after %s the hint is %q, want %q", path, got, want)
		}
	}
	if got := s.Complete(`:lesson my\ t`); got.Words != nil || got.Start != len(":lesson ") {
		t.Errorf("in the middle of a path, Tab offers %q from %d", got.Words, got.Start)
	}
}
