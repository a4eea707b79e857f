package results

import (
	"cmp"
	"maps"
	"slices"
)

// A Class is the results of many learners, added up by learner and by question. The zero value is
// an empty class.
type Class struct {
	learners  []learner
	questions map[questionID]*question
}

// A learner is the totals of one results file.
type learner struct {
	name, course    string
	done, lessons   int
	right, answered int
}

type questionID struct {
	course, lesson string
	number         int
}

// A question is how the whole class did on one question.
type question struct {
	questionID
	wording          Answer // The wording is that of the first file that has the question's commands.
	missed, answered int
}

// Add takes in a learner's results.
func (c *Class) Add(name string, r Results) {
	l := learner{name: name, course: r.Course, lessons: len(r.Lessons)}
	for _, lesson := range r.Lessons {
		if lesson.Done {
			l.done++
		}
		for _, answer := range lesson.Answers {
			c.count(questionID{course: r.Course, lesson: lesson.ID, number: answer.Question}, answer)
			l.answered++
			if answer.Right {
				l.right++
			}
		}
	}
	c.learners = append(c.learners, l)
}

func (c *Class) count(id questionID, answer Answer) {
	if c.questions == nil {
		c.questions = map[questionID]*question{}
	}
	q := c.questions[id]
	if q == nil {
		q = &question{questionID: id, wording: answer}
		c.questions[id] = q
	}
	if !q.wording.hasCommands() && answer.hasCommands() {
		q.wording = answer
	}
	q.answered++
	if !answer.Right {
		q.missed++
	}
}

// Empty says that the class has no learner.
func (c *Class) Empty() bool { return c.learners == nil }

// missed returns the questions that anybody missed, with the most often missed first.
func (c *Class) missed() []*question {
	all := slices.SortedFunc(maps.Values(c.questions), func(a, b *question) int {
		return cmp.Or(
			b.missed-a.missed,
			a.answered-b.answered,
			cmp.Compare(a.course, b.course),
			cmp.Compare(a.lesson, b.lesson),
			a.number-b.number,
		)
	})
	return slices.DeleteFunc(all, func(q *question) bool { return q.missed == 0 })
}
