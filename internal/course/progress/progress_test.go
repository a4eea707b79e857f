package progress

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"keyfall/internal/text"
)

func fileWith(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "progress.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func expectNotice(t *testing.T, s *Store, want string) {
	t.Helper()
	if got := s.Notices(); len(got) != 1 || !strings.Contains(got[0].In(text.English), want) {
		t.Errorf("notices %v, want one with %q", got, want)
	}
}

func expectContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestCopiesAtOnceLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "progress.json")
	var copies sync.WaitGroup
	for n := range 4 {
		s := Open(path)
		copies.Go(func() {
			for step := 1; step <= 3; step++ {
				s.Record(fmt.Sprint("own", n), Lesson{Step: step})
				s.Record("shared", Lesson{Step: 1, Solved: []int{n + 1}, Done: n == 0})
			}
		})
	}
	copies.Wait()
	s := Open(path)
	for n := range 4 {
		if got := s.Of(fmt.Sprint("own", n)); got.Step != 3 {
			t.Errorf("copy %d: %+v", n, got)
		}
	}
	want := Lesson{Step: 1, Solved: []int{1, 2, 3, 4}, Done: true}
	if got := s.Of("shared"); !reflect.DeepEqual(got, want) {
		t.Errorf("shared: %+v", got)
	}
}

func TestADamagedFileIsKeptAside(t *testing.T) {
	for _, content := range []string{"", `{"version": 1, "lessons": {"ttl": {"st`, "\x00\xff", "[]", `{"version": 1, "lessons": 5}`} {
		path := fileWith(t, content)
		if err := os.WriteFile(path+".damaged", []byte("earlier"), 0o600); err != nil {
			t.Fatal(err)
		}
		s := Open(path)
		expectNotice(t, s, ".damaged-2")
		s.Record("ttl", Lesson{Step: 2})
		if Open(path).Of("ttl").Step != 2 {
			t.Errorf("after %q, nothing was saved", content)
		}
		expectContent(t, path+".damaged", "earlier")
		expectContent(t, path+".damaged-2", content)
	}
}

func TestAFileFromAnEditorIsRead(t *testing.T) {
	s := Open(fileWith(t, "\ufeff{\r\n\"Version\": 1,\r\n\"last\": \"lru\", \"lessons\": {\"lru\": {\"step\": 3}}}\r\n\r\n"))
	if s.Last() != "lru" || s.Of("lru").Step != 3 || s.Notices() != nil {
		t.Errorf("%+v", s)
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version": 2, "lessons": []}`
	path := fileWith(t, newer)
	s := Open(path)
	s.Record("ttl", Lesson{Step: 2})
	expectNotice(t, s, "newer keyfall")
	expectContent(t, path, newer)
}

// A file in place of the folder stops root too, which permissions would not.
func TestNowhereToWriteCostsOnlyTheSaving(t *testing.T) {
	s := Open(filepath.Join(fileWith(t, ""), "progress.json"))
	s.Record("ttl", Lesson{Step: 2})
	s.Record("ttl", Lesson{Step: 3})
	expectNotice(t, s, "not being saved")
	if s.Of("ttl").Step != 3 {
		t.Errorf("in memory: %+v", s.Of("ttl"))
	}
}
