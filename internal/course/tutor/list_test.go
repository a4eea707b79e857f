package tutor

import (
	"regexp"
	"strings"
	"testing"

	"keyfall/internal/course/progress"
	"keyfall/internal/text"
)

func listed(courses *Courses, screen bool, width int, lang text.Lang) string {
	var out strings.Builder
	for _, line := range text.LayOut(List(courses.Course(), ":lesson", ":review", screen), width, lang) {
		out.WriteString(line.String() + "\n")
	}
	return out.String()
}

func TestTheListOnAScreenAndInAPipe(t *testing.T) {
	course := routeCourse(t, "a* b c*")
	finishLesson(course, "short-path")
	course.progress().Record("c", progress.Lesson{Step: 1, ShortPath: true})
	const onScreen = `Short path: Chapter
> short-path  The 2 lessons marked *  10 min    1 of 2 lessons
Chapter
  a           Lesson a                 5 min *  done
  b           Lesson b                 5 min
  c           Lesson c                 5 min *  step 1 of 1

Open a lesson by its id. To go on: :lesson short-path (c, step 1 of 1)
`
	const inPipe = `Short path, marked *, about 10 min: :lesson short-path
Chapter
  a  Lesson a  5 min *  done
  b  Lesson b  5 min
> c  Lesson c  5 min *  step 1 of 1

Open a lesson by its id. To go on: :lesson short-path (c, step 1 of 1)
`
	for screen, want := range map[bool]string{true: onScreen, false: inPipe} {
		if got := listed(NewCourses("", course), screen, 80, text.English); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestTheBuiltInListIsWholeAtEachWidth(t *testing.T) {
	courses := NewCourses("", nil)
	courses.listed.progress().Record("lru", progress.Lesson{Step: 3})
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		for _, width := range []int{60, 80, 100} {
			list := listed(courses, true, width, lang)
			for _, e := range courses.Course() {
				if !regexp.MustCompile(`(?m)^[> ] ` + e.ID + ` .* \d+ (min|分钟)`).MatchString(list) {
					t.Errorf("%d columns: %s has no line with its minutes:\n%s", width, e.ID, list)
				}
			}
			for _, line := range text.LayOut(List(courses.Course(), ":lesson", ":review", true), width, lang) {
				if line.Width() > width || width >= 80 && strings.Contains(line.String(), "…") {
					t.Errorf("%d columns: this is too wide, or is cut: %s", width, line)
				}
			}
		}
	}
}
