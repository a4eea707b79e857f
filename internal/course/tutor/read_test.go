package tutor

import (
	"strings"
	"testing"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
)

func TestALessonsLabLineIsVettedAndReadsNoFile(t *testing.T) {
	for rest, good := range map[string]bool{
		"policies --requests 9000000": true,
		"expiry --hz 1,500":           true,
		"policies --trace keys.txt":   false,
		"policies --trace=keys.txt":   false,
		"lru --keys 0":                false,
		`lru "`:                       false,
	} {
		if err := vetLab(":lab "+rest, rest); (err == nil) != good {
			t.Errorf("%s: %v", rest, err)
		}
	}
}

func TestALessonCannotReachAFile(t *testing.T) {
	example := string(lesson.Example(text.English))
	// These lines of the example stand in each kind of block.
	places := []string{"SET visits 1 EX 60", ":skip 20s", "TTL visits", ":skip 59m", "EXPIRE visits 3600", "PERSIST visits"}
	for _, line := range []string{
		":save x", ":SAVE! x", "：load x", "> :save x", "redis> :load x", ":lesson x",
		":quit", "exit", ":undo", ":lang zh", ":next",
		":reset start now", ":lab policies --trace x", `:lab policies "--p\x61ce=x"`, ":repeat 1 :save x",
	} {
		for _, place := range places {
			source := strings.Replace(example, place, line, 1)
			if l, _ := Read(strings.NewReader(source)); l != nil {
				t.Errorf("%q is accepted in place of %q", line, place)
			}
		}
	}
}
