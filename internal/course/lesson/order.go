package lesson

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"keyfall/internal/host/textfile"
	"keyfall/internal/text"
)

const orderFile = "order.txt"

// ShortPath is the name that opens a course's short path, wherever an id opens a lesson.
const ShortPath = "short-path"

// ShortPathMark follows the lessons of the short path, in order.txt and in the list of lessons.
const ShortPathMark = "*"

// A Listing is a lesson's place in a course, as order.txt gives it.
type Listing struct {
	ID          string
	Chapter     text.Text // The chapter is nil for a lesson that no heading stands above.
	OnShortPath bool
}

// An UnknownName is the error for a line of order.txt that names no lesson.
type UnknownName struct {
	text.Phrase
	Name  string
	Known []string // Known has the ids that the line could have named.
}

// An order reads an order.txt, whether of the built-in course or of a folder:
//
//	# a comment
//	[Expiry | 过期]    starts a chapter
//	ttl *              is a lesson that is on the short path
//	mine.md            is a lesson by the name of its file
type order struct {
	path    string
	own     []string // These are the ids of the lessons that lie beside the file.
	builtIn []string // These are the other ids that the file may name.
	others  []string // These are the ids of Markdown files beside it that are no lessons.

	chapter  text.Text
	listings []Listing
}

// read returns the lessons that the file lists. A lesson that is listed twice keeps its first place.
func (o *order) read(file io.Reader) ([]Listing, error) {
	for line, err := range textfile.Lines(file, maxLineBytes) {
		if err != nil {
			return nil, text.CannotRead.With(text.Plain(o.path), text.Error(err))
		}
		if line.TooLong {
			return nil, o.mistake(line.Number, text.LineTooLong.With(text.Bytes(maxLineBytes)))
		}
		if err := o.readLine(line.Number, strings.TrimSpace(line.Text)); err != nil {
			return nil, err
		}
	}
	return o.listings, nil
}

func (o *order) readLine(number int, line string) error {
	switch {
	case line == "" || line[0] == '#':
		return nil
	case slices.Contains(o.own, idOf(line)): // A file's name may have brackets or a star of its own.
		o.list(idOf(line), false)
		return nil
	case line[0] == '[' && strings.HasSuffix(line, "]"):
		return o.startChapter(number, line)
	}
	name, marked := strings.CutSuffix(line, ShortPathMark)
	name = strings.TrimSpace(name)
	if err := o.check(number, name); err != nil {
		return err
	}
	if marked && slices.Contains(o.own, ShortPath) {
		return o.mistake(number, text.OrderPathNameTaken.With(text.Plain(ShortPath)))
	}
	o.list(idOf(name), marked)
	return nil
}

// check says why a name stands for no lesson. A built-in lesson never stands in for a file that is
// missing or is no lesson, since the class would then be taught something else unnoticed.
func (o *order) check(number int, name string) error {
	id := idOf(name)
	switch {
	case slices.Contains(o.own, id):
		return nil
	case slices.Contains(o.others, id):
		return o.mistake(number, text.OrderNotALesson.With(text.Plain(name)))
	case slices.Contains(o.builtIn, id) && fileName.MatchString(name):
		return o.mistake(number, text.OrderNoFile.With(text.Plain(name), text.Plain(id)))
	case slices.Contains(o.builtIn, id):
		return nil
	case strings.ContainsAny(name, "[]【】"):
		return o.mistake(number, text.OrderBadChapter)
	}
	return UnknownName{
		Phrase: o.mistake(number, text.OrderUnknown.With(text.Key(name))),
		Name:   id,
		Known:  slices.Concat(o.own, o.builtIn),
	}
}

func (o *order) mistake(number int, what text.Text) text.Phrase {
	return text.AtLine.With(text.Plain(o.path), text.N(number), what)
}

// startChapter reads [Title] or [English | Chinese].
func (o *order) startChapter(number int, line string) error {
	titles := strings.ReplaceAll(line[1:len(line)-1], "｜", "|") // A Chinese keyboard types the wide bar.
	english, chinese, _ := strings.Cut(titles, "|")
	english = strings.TrimSpace(english)
	chinese = strings.TrimSpace(chinese)
	if english == "" && chinese == "" {
		return o.mistake(number, text.OrderBadChapter)
	}
	o.chapter = text.Func(func(lang text.Lang) string {
		if lang == text.Chinese {
			return text.Plain(cmp.Or(chinese, english)).In(lang)
		}
		return text.Plain(cmp.Or(english, chinese)).In(lang)
	})
	return nil
}

func (o *order) list(id string, onShortPath bool) {
	if !slices.ContainsFunc(o.listings, func(l Listing) bool { return l.ID == id }) {
		o.listings = append(o.listings, Listing{ID: id, Chapter: o.chapter, OnShortPath: onShortPath})
	}
}

// idOf is the id of the lesson with that name, which is an id already or the name of a file.
func idOf(name string) string {
	name = strings.ToLower(name)
	if parts := fileName.FindStringSubmatch(name); parts != nil {
		return parts[1]
	}
	return name
}
