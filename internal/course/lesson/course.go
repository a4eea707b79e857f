package lesson

import (
	"embed"
	"slices"
	"sync"

	"keyfall/internal/text"
	"keyfall/lessons"
)

// chapters is the order of the course.
var chapters = []struct {
	title text.Message
	ids   []string
}{
	{text.ChapterExpiry, []string{
		"ttl", "set-options", "deadlines", "keep-or-clear", "lazy", "periodic", "scan-cleanup", "zset-sweeper", "field-ttl",
	}},
	{text.ChapterEviction, []string{"maxmemory", "lru", "volatile", "lfu", "choosing-a-policy"}},
	{text.ChapterSorting, []string{"sort", "sort-by", "sort-get", "sort-cost"}},
	{text.ChapterLoad, []string{"avalanche", "stampede", "penetration"}},
	{text.ChapterProduction, []string{"locks", "expiry-events", "replicas", "restart", "your-own-keys"}},
	{text.ChapterCases, []string{"case-rate-limiter", "case-oom", "case-vanished", "case-buffers"}},
}

// Bilingual is a lesson in each language. The two differ only in their words.
type Bilingual struct {
	ID      string // empty for a lesson of the user's
	Chapter text.Text
	in      [2]*Lesson
}

// Only is a lesson that reads the same whatever the language.
func Only(l *Lesson) *Bilingual { return &Bilingual{in: [2]*Lesson{l, l}} }

// Pair is a lesson of a course. English stands in for Chinese that is nil, or of another shape.
func Pair(id string, chapter text.Text, en, zh *Lesson) *Bilingual {
	if zh == nil {
		zh = en
	} else if _, departs := Departure(zh, en, id); departs {
		zh = en
	}
	return &Bilingual{id, chapter, [2]*Lesson{en, zh}}
}

// In returns the lesson in a language.
func (b *Bilingual) In(lang text.Lang) *Lesson { return b.in[lang] }

// Title is the lesson's title.
func (b *Bilingual) Title() text.Text {
	return text.Func(func(lang text.Lang) string { return b.In(lang).Title })
}

// IDs lists the lessons of the course in order.
func IDs() []string {
	var ids []string
	for _, chapter := range chapters {
		ids = append(ids, chapter.ids...)
	}
	return ids
}

// FileName is the name of a lesson of the course in lessons.Files.
func FileName(id string, lang text.Lang) string { return id + "." + lang.String() + ".md" }

// Course returns the lessons in order. It leaves out a file with mistakes, which `lessons check`
// is there to report.
var Course = sync.OnceValue(func() []*Bilingual {
	var all []*Bilingual
	for _, chapter := range chapters {
		for _, id := range chapter.ids {
			if en := builtIn(id, text.English); en != nil {
				all = append(all, Pair(id, chapter.title, en, builtIn(id, text.Chinese)))
			}
		}
	}
	return all
})

func builtIn(id string, lang text.Lang) *Lesson {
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

// Example is a short lesson that uses each part of the format, to start one's own from.
func Example(lang text.Lang) []byte {
	source, _ := examples.ReadFile(FileName("example", lang)) // there is one for each language
	return source
}
