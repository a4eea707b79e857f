package tutor

import (
	"strings"
	"testing"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/progress"
	"keyfall/internal/text"
)

// routeCourse has a lesson for each id, and those with a * are its short path.
func routeCourse(t *testing.T, ids string) *Course {
	t.Helper()
	var lessons []*lesson.Bilingual
	for name := range strings.FieldsSeq(ids) {
		id, marked := strings.CutSuffix(name, "*")
		l, _ := lesson.Parse(strings.NewReader("---\nformat: 1\nminutes: 5\ntitle: Lesson " + id + "\n---\n## Step\nText."))
		listing := lesson.Listing{ID: id, Chapter: text.Plain("Chapter"), OnShortPath: marked}
		lessons = append(lessons, lesson.Pair(listing, l, nil))
	}
	return &Course{lessons: func() []*lesson.Bilingual { return lessons }}
}

// finishLesson opens a lesson by a name, records it as done, and returns its state at the end.
func finishLesson(c *Course, name string) *lessonState {
	found := c.named(name)
	l := &lessonState{Bilingual: found, course: c, onShortPath: c.opensOnShortPath(name, found)}
	c.progress().Record(l.ID, progress.Lesson{Step: 1, Done: true, ShortPath: l.onShortPath})
	return l
}

func resumeName(c *Course) string {
	_, name := Resume(NewCourses("", c).Course())
	return name
}

func TestWhereEnterLeads(t *testing.T) {
	for _, c := range []struct{ about, opened, want string }{
		{"the path, and then what it skipped", "short-path", "a c e b d f"},
		{"the whole course", "a", "a b c d e f"},
		{"the whole course from a lesson of the path", "c", "c d e f"},
		{"the path, joined later", "a SHORT-PATH", "c e b d f"},
		{"a lesson of the path keeps the learner on it", "short-path c", "c e b d f"},
		{"another lesson leaves the path", "short-path b", "b c d e f"},
		{"the path, taken up again", "short-path b short-path", "c e d f"},
	} {
		course := routeCourse(t, "a* b c* d e* f")
		var l *lessonState
		for name := range strings.FieldsSeq(c.opened) {
			l = finishLesson(course, name)
		}
		route := []string{l.ID}
		for l.following() != nil {
			// Quitting and `keyfall learn` go where Enter goes.
			if resumed := course.named(resumeName(course)); resumed != l.following() {
				t.Errorf("%s: after %v, learn opens %s and Enter %s", c.about, route, resumed.ID, l.following().ID)
			}
			l = finishLesson(course, l.following().ID)
			route = append(route, l.ID)
		}
		if got := strings.Join(route, " "); got != c.want {
			t.Errorf("%s: went through %s, want %s", c.about, got, c.want)
		}
	}
}

func TestTheLearnerIsToldWhatFollows(t *testing.T) {
	course := routeCourse(t, "a* b c* d*")
	for _, want := range []string{
		"Next on the short path: Lesson c. For the whole course instead: :lesson b",
		"Next on the short path: Lesson d",
		"That is the end of the short path. The lessons that it skipped come next, from: Lesson b",
	} {
		if got := finishLesson(course, lesson.ShortPath).whatFollows().In(text.English); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyANewcomerIsPutOnTheShortPath(t *testing.T) {
	course := routeCourse(t, "a* b c*")
	if got := resumeName(course); got != lesson.ShortPath {
		t.Errorf("a newcomer starts with %s", got)
	}
	course.progress().Record("a", progress.Lesson{Step: 1, Done: true}) // An earlier release wrote no more than this.
	if got := resumeName(course); got != "b" {
		t.Errorf("a learner of the whole course goes on with %s", got)
	}
	plain := routeCourse(t, "a b")
	if got := resumeName(plain); got != "a" || plain.named(lesson.ShortPath) != nil {
		t.Errorf("a course with no short path starts with %s", got)
	}
}

func TestAReviewLeavesTheLearnerOnTheShortPath(t *testing.T) {
	course := routeCourse(t, "a* b c*")
	finishLesson(course, lesson.ShortPath)
	course.progress().Answer("a", 1, progress.Answer{Reviewed: true})
	if got := resumeName(course); got != lesson.ShortPath {
		t.Errorf("the learner goes on with %s", got)
	}
}

func TestACourseWithNoShortPathDoesNotBorrowTheBuiltInOne(t *testing.T) {
	_, _, err := NewCourses("", routeCourse(t, "a b")).find(nil, lesson.ShortPath)
	if err == nil || !strings.Contains(err.Error(), "no short path") {
		t.Errorf("got %v", err)
	}
}

func TestALookAtALessonSkipsNoneOfTheShortPath(t *testing.T) {
	course := routeCourse(t, "a* b c*")
	course.progress().Record("c", progress.Lesson{Step: 1})
	if got := course.named(lesson.ShortPath).ID; got != "a" {
		t.Errorf("the path starts with %s", got)
	}
}
