package lesson

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"keyfall/internal/text"
	"keyfall/lessons"
)

// builtInOrder is lessons/order.txt, read without parsing any lesson.
var builtInOrder = sync.OnceValue(func() []Listing {
	o := order{path: "lessons/" + orderFile}
	names, _ := fs.Glob(lessons.Files(), "*.en.md") // The pattern is well formed.
	for _, name := range names {
		o.own = append(o.own, idOf(name))
	}
	listings, err := o.read(strings.NewReader(lessons.Order()))
	if err != nil {
		panic(err) // The file is compiled in, so only whoever has just edited it can meet this.
	}
	return listings
})

// IDs lists the lessons of the built-in course in order.
func IDs() []string {
	var ids []string
	for _, listing := range builtInOrder() {
		ids = append(ids, listing.ID)
	}
	return ids
}

// Names lists all that opens a part of the built-in course: the ids, and the short path.
func Names() []string { return append(IDs(), ShortPath) }

// FileName is the name of a built-in lesson's file in lessons.Files.
func FileName(id string, lang text.Lang) string { return id + "." + lang.String() + ".md" }

// Course returns the built-in lessons in order. It leaves out a file with mistakes, which
// `lessons check` is there to report.
var Course = sync.OnceValue(func() []*Bilingual {
	var all []*Bilingual
	for _, listing := range builtInOrder() {
		if l := BuiltIn(listing); l != nil {
			all = append(all, l)
		}
	}
	return all
})

// BuiltIn reads a built-in lesson for a place in any course. It returns nil if the lesson has mistakes.
func BuiltIn(listing Listing) *Bilingual {
	english := parseBuiltIn(listing.ID, text.English)
	if english == nil {
		return nil
	}
	return Pair(listing, english, parseBuiltIn(listing.ID, text.Chinese))
}

func parseBuiltIn(id string, lang text.Lang) *Lesson {
	file, err := lessons.Files().Open(FileName(id, lang))
	if err != nil {
		return nil
	}
	defer file.Close()
	l, _ := Parse(file)
	return l
}

// Index is the place of a lesson in the Course, or -1.
func Index(id string) int {
	return slices.IndexFunc(Course(), func(b *Bilingual) bool { return b.ID == id })
}

//go:embed example.*.md
var examples embed.FS

// Example is a short lesson that uses each part of the format, for an author to start from.
func Example(lang text.Lang) []byte {
	source, _ := examples.ReadFile(FileName("example", lang)) // Each language has an example.
	return source
}
