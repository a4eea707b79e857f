// Package progress remembers how far the learner has come in a course, in one small JSON file. A
// Store holds a Lesson for each lesson that was opened. Several copies of keyfall may share the
// file, so every save merges with what is there. Start at Store.Record in progress.go.
package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"time"

	"keyfall/internal/host/statedir"
	"keyfall/internal/host/textfile"
	"keyfall/internal/text"
)

const (
	version      = 1
	maxFileBytes = 1 << 20
	lockWait     = 2 * time.Second
)

// Lesson is the learner's progress in one lesson.
type Lesson struct {
	Step   int   `json:"step"`             // This step was last open. Steps count from 1.
	Solved []int `json:"solved,omitempty"` // These are the numbers of tasks, from 1.
	Done   bool  `json:"done,omitempty"`

	// ShortPath says that the lesson was last taken on the short path, and not in the order of the
	// whole course. The files of earlier releases have no such field, and so keep that order.
	ShortPath bool `json:"short_path,omitempty"`

	Answers map[int]Answer `json:"answers,omitempty"` // The key is the question's number, from 1.
}

// An Answer is the learner's first answer to a question.
type Answer struct {
	First    string `json:"first"` // First is a letter, or empty if the question was skipped.
	Right    bool   `json:"right"`
	Reviewed bool   `json:"reviewed,omitempty"` // The learner has since answered rightly in a review.
}

// merged adds later progress to l. What was achieved is never taken back.
func (l Lesson) merged(later Lesson) Lesson {
	solved := slices.Compact(slices.Sorted(slices.Values(slices.Concat(l.Solved, later.Solved))))
	answers := maps.Clone(l.Answers)
	for question, answer := range later.Answers {
		if first, asked := answers[question]; asked {
			first.Reviewed = first.Reviewed || answer.Reviewed
			answer = first
		}
		if answers == nil {
			answers = map[int]Answer{}
		}
		answers[question] = answer
	}
	return Lesson{
		Step:      later.Step,
		Solved:    solved,
		Done:      l.Done || later.Done,
		ShortPath: later.ShortPath,
		Answers:   answers,
	}
}

// contents is the file's JSON.
type contents struct {
	Version int               `json:"version"`
	Last    string            `json:"last"`
	Lessons map[string]Lesson `json:"lessons"`
}

// A Store is the progress in one course. The zero value keeps the progress in memory only.
type Store struct {
	path        string
	known       contents
	unsaved     map[string]bool // These are the ids of the lessons whose progress the file lacks.
	lastUnsaved bool            // The file does not yet say which lesson was last open.
	notices     []text.Text
	warned      bool // The learner has been told that saving fails.
}

// Open reads the progress at path, if the file exists. Trouble with the file never stops a lesson: see Notices.
func Open(path string) *Store {
	s := &Store{path: path}
	if path == "" {
		return s
	}
	// Writes are atomic, so reading needs the lock only to move a damaged file.
	known, err := read(path)
	if errors.Is(err, errDamaged) {
		err = statedir.Locked(s.path, lockWait, func() (err error) {
			known, err = s.readOrSetAside()
			return err
		})
	}
	s.known = known
	s.complain(err)
	return s
}

// Last is the id of the lesson that was last open.
func (s *Store) Last() string { return s.known.Last }

// Of returns the progress in a lesson.
func (s *Store) Of(id string) Lesson { return s.known.Lessons[id] }

// Notices returns what the learner has not yet been told about the file.
func (s *Store) Notices() []text.Text {
	notices := s.notices
	s.notices = nil
	return notices
}

// Record adds to the progress in a lesson, and saves it with whatever other copies of keyfall
// have saved meanwhile.
func (s *Store) Record(id string, l Lesson) {
	s.known.Last = id
	s.lastUnsaved = true
	s.add(id, l)
}

// Answer records an answer, and leaves the learner's place in the course as it is.
func (s *Store) Answer(id string, question int, answer Answer) {
	l := s.Of(id)
	l.Answers = map[int]Answer{question: answer}
	s.add(id, l)
}

func (s *Store) add(id string, l Lesson) {
	if s.unsaved == nil {
		s.unsaved = map[string]bool{}
	}
	s.set(id, s.Of(id).merged(l))
	s.unsaved[id] = true
	if s.path != "" {
		s.complain(statedir.Locked(s.path, lockWait, s.save))
	}
}

func (s *Store) set(id string, l Lesson) {
	if s.known.Lessons == nil {
		s.known.Lessons = map[string]Lesson{}
	}
	s.known.Lessons[id] = l
}

// Refresh takes in what another terminal or tab has saved since. Trouble with the file is left for
// the next save to tell.
func (s *Store) Refresh() {
	if s.path == "" {
		return
	}
	if saved, err := read(s.path); err == nil {
		s.takeIn(saved)
	}
}

// takeIn lets the file win, except over what this copy has yet to save.
func (s *Store) takeIn(saved contents) {
	for id, theirs := range saved.Lessons {
		if s.unsaved[id] {
			theirs = theirs.merged(s.Of(id))
		}
		s.set(id, theirs)
	}
	if !s.lastUnsaved && saved.Last != "" {
		s.known.Last = saved.Last
	}
}

func (s *Store) save() error {
	saved, err := s.readOrSetAside()
	if err != nil {
		return err
	}
	s.takeIn(saved)
	s.known.Version = version
	encoded, err := json.MarshalIndent(s.known, "", "  ")
	if err != nil {
		return err
	}
	if err := statedir.Replace(s.path, string(encoded)+"\n"); err != nil {
		return err
	}
	clear(s.unsaved)
	s.lastUnsaved = false
	return nil
}

// complain says once that the progress is not being saved.
func (s *Store) complain(err error) {
	if err != nil && !s.warned {
		s.warned = true
		s.notices = append(s.notices, text.ProgressNotSaved.With(text.Plain(s.path), text.Error(err)))
	}
}

var errDamaged = errors.New("damaged")

// read takes a file that does not exist for a file with no progress.
func read(path string) (contents, error) {
	file, err := statedir.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return contents{}, nil
	}
	if err != nil {
		return contents{}, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(textfile.Decode(file), maxFileBytes))
	if err != nil {
		return contents{}, err
	}
	// The version is filled in even if a later version has changed the type of another field.
	var c contents
	err = json.Unmarshal(raw, &c)
	if c.Version > version {
		return contents{}, text.ProgressNewer.With()
	}
	if err != nil || c.Version < 1 {
		return contents{}, errDamaged
	}
	return c, nil
}

// readOrSetAside reads the file, and moves a damaged file to a name that is not taken.
func (s *Store) readOrSetAside() (contents, error) {
	c, err := read(s.path)
	if !errors.Is(err, errDamaged) {
		return c, err
	}
	aside := s.path + ".damaged"
	for n := 2; statedir.Exists(aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", s.path, n)
	}
	if err := statedir.Rename(s.path, aside); err != nil {
		return c, err
	}
	s.notices = append(s.notices, text.ProgressSetAside.With(text.Plain(aside)))
	return c, nil
}
