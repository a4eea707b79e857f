package released

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"keyfall/internal/repl/link"
)

// lookAtKeys shows the keys and values that testdata/inputs/session.txt leaves.
const lookAtKeys = `DBSIZE
KEYS *
TIME
SMEMBERS set1
SMEMBERS words
HGETALL hash1
LRANGE list1 0 -1
ZRANGE zset1 0 -1 WITHSCORES
MGET k1 k2 k3 k10 k20 k30 k40 k50 k60
PEXPIRETIME late20
RANDOMKEY
SELECT 1
KEYS *
`

func TestSavedScriptsEndWithTheSameKeys(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		for _, script := range files(t, release+"/saved/*.txt") {
			got := today(t).run(t, read(t, script)+lookAtKeys, "run", "-")
			if want := read(t, strings.TrimSuffix(script, ".txt")+".out"); got != want {
				t.Errorf("%s printed\n%s\nand now prints\n%s", script, want, got)
			}
		}
	})
}

// lessonAnswers takes a learner through the lesson of `keyfall lessons new`.
const lessonAnswers = "\n\nb\n\nEXPIRE visits 3600\n"

func TestLessonsOpen(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		keyfall := today(t)
		keyfall.run(t, "", append([]string{"lessons", "check"}, files(t, release+"/lessons/*.md")...)...)
		if out := keyfall.run(t, lessonAnswers, "learn", filepath.Join(release, "lessons", "example.md")); !strings.Contains(out, "The new deadline replaced the old one.") {
			t.Errorf("the lesson did not reach its end:\n%s", out)
		}
	})
}

type progress struct {
	Last    string
	Lessons map[string]struct {
		Step   int
		Solved []int
		Done   bool

		Answers map[int]struct {
			First           string
			Right, Reviewed bool
		}
	}
}

func readProgress(t *testing.T, path string) (p progress) {
	t.Helper()
	if err := json.Unmarshal([]byte(read(t, path)), &p); err != nil || len(p.Lessons) == 0 {
		t.Fatalf("%s holds no progress: %v", path, err)
	}
	return p
}

func TestProgressOpensWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		keyfall, path := today(t), filepath.Join(release, "progress.json")
		old := readProgress(t, path)
		write(t, keyfall.progressFile(), read(t, path))

		list := keyfall.run(t, "", "lessons")
		for id, lesson := range old.Lessons {
			want := fmt.Sprintf(`step %d\b`, lesson.Step)
			if lesson.Done {
				want = "done"
			}
			if !regexp.MustCompile(`(?m)^\W*` + id + ` .*` + want).MatchString(list) {
				t.Errorf("the list does not say %q of %s:\n%s", want, id, list)
			}
		}
		if !strings.Contains(list, "keyfall learn "+old.Last) {
			t.Errorf("the list does not go on with %s:\n%s", old.Last, list)
		}

		keyfall.run(t, ":next\n", "learn", "sort")
		now := readProgress(t, keyfall.progressFile())
		if now.Last != "sort" {
			t.Fatalf("another lesson was not saved: %+v", now)
		}
		for id, lesson := range old.Lessons {
			if !reflect.DeepEqual(now.Lessons[id], lesson) {
				t.Errorf("%s was %+v, and after another lesson is %+v", id, lesson, now.Lessons[id])
			}
		}
	})
}

// The first release had no links, results or courses, so the next three tests go by the files.

func TestLinksOpen(t *testing.T) {
	for _, path := range files(t, "testdata/releases/*/link.txt") {
		_, packed, _ := strings.Cut(strings.TrimSpace(read(t, path)), "#script=")
		script, err := link.Unpack(packed)
		if err != nil || script != read(t, filepath.Join(filepath.Dir(path), "saved", "lua.txt")) {
			t.Errorf("%s now holds\n%s\n%v", path, script, err)
		}
	}
}

func TestResultsOpenWhole(t *testing.T) {
	for _, path := range files(t, "testdata/releases/*/ann.json") {
		got := today(t).run(t, "", "lessons", "report", "--csv", path)
		if want := read(t, filepath.Join(filepath.Dir(path), "report.csv")); got != want {
			t.Errorf("the report of %s was\n%s\nand is now\n%s", path, want, got)
		}
	}
}

func TestCoursesKeepTheirOrder(t *testing.T) {
	for _, path := range files(t, "testdata/releases/*/course.json") {
		now := today(t).run(t, "", "lessons", filepath.Join(filepath.Dir(path), "lessons"), "--json")
		for _, difference := range differences("", decode(t, read(t, path)), decode(t, now)) {
			t.Error(path, difference)
		}
	}
}
