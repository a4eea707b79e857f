package lesson

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"keyfall/internal/host/files"
	"keyfall/internal/host/textfile"
	"keyfall/internal/text"
)

const maxLessons = 200

// A Folder is somebody's own course, as files that have been found but not yet parsed.
type Folder struct {
	Lessons []Source
	Others  []string // Others has the paths of the Markdown files that are no lessons.
}

// A Source says where a lesson of a folder's course comes from.
type Source struct {
	Listing
	Paths [2]string // Paths has the file for each language, or "" where the folder has none.
}

// IsBuiltIn says that order.txt names the lesson, and that the folder has no file for it.
func (s Source) IsBuiltIn() bool { return s.Paths == [2]string{} }

var opening = regexp.MustCompile(`(?im)\A\s*---\s*$(?s:.*?)^\s*format\s*:`)

// Is says whether a file is meant as a lesson, with or without mistakes.
func Is(file io.Reader) bool {
	const headBytes = 4096
	var head strings.Builder
	for line := range textfile.Lines(io.LimitReader(file, headBytes), headBytes) {
		if strings.TrimSpace(line.Text) == "---" && strings.Contains(head.String(), "---") {
			break
		}
		head.WriteString(line.Text + "\n")
	}
	return opening.MatchString(head.String())
}

// fileName matches the name of a Markdown file. Its groups are the id and the language.
var fileName = regexp.MustCompile(`(?i)^([^.].*?)(\.en|\.zh)?\.(?:md|markdown)$`)

// ReadFolder finds the lessons of a folder's course, in their order.
func ReadFolder(dir string) (Folder, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return Folder{}, text.CannotRead.With(text.Plain(dir), text.Error(err))
	}
	var f Folder
	for _, entry := range entries {
		if err := f.add(filepath.Join(dir, entry.Name())); err != nil {
			return Folder{}, err
		}
		if len(f.Lessons) > maxLessons {
			return Folder{}, text.CourseTooLarge.With(text.Plain(dir), text.N(maxLessons))
		}
	}
	slices.SortStableFunc(f.Lessons, func(a, b Source) int { return cmp.Compare(padded(a.ID), padded(b.ID)) })
	listings, err := f.readOrder(filepath.Join(dir, orderFile))
	if err != nil {
		return Folder{}, err
	}
	f.arrange(listings)
	if len(f.Lessons) == 0 {
		return Folder{}, text.CourseEmpty.With(text.Plain(dir))
	}
	return f, nil
}

// add takes in one entry of the folder, if the entry is a Markdown file.
func (f *Folder) add(path string) error {
	parts := fileName.FindStringSubmatch(filepath.Base(path))
	if parts == nil {
		return nil
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil // A folder, a pipe or a broken symlink is no lesson.
	}
	file, err := os.Open(path)
	if err != nil {
		return text.CannotRead.With(text.Plain(path), text.Error(err))
	}
	defer file.Close()
	if !Is(file) {
		f.Others = append(f.Others, path)
		return nil
	}
	id := strings.ToLower(parts[1])
	lang := text.English
	if strings.EqualFold(parts[2], ".zh") {
		lang = text.Chinese
	}
	if f.index(id) < 0 {
		f.Lessons = append(f.Lessons, Source{Listing: Listing{ID: id}})
	}
	paths := &f.Lessons[f.index(id)].Paths
	if paths[lang] != "" {
		return text.CourseSameID.With(text.Plain(paths[lang]), text.Plain(path), text.Plain(id))
	}
	paths[lang] = path
	return nil
}

func (f *Folder) index(id string) int {
	return slices.IndexFunc(f.Lessons, func(s Source) bool { return s.ID == id })
}

var digits = regexp.MustCompile(`\d+`)

// padded puts zeros before the numbers in an id, so that 2 sorts before 10.
func padded(id string) string {
	const width = 9
	return digits.ReplaceAllStringFunc(id, func(number string) string {
		return strings.Repeat("0", max(width-len(number), 0)) + number
	})
}

// readOrder reads the folder's order.txt, which need not exist.
func (f *Folder) readOrder(path string) ([]Listing, error) {
	file, err := new(files.Disk).Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, text.CannotRead.With(text.Plain(path), text.Error(err))
	}
	defer file.Close()
	o := order{path: path}
	for _, source := range f.Lessons {
		o.own = append(o.own, source.ID)
	}
	for _, other := range f.Others {
		o.others = append(o.others, idOf(filepath.Base(other)))
	}
	o.builtIn = slices.DeleteFunc(IDs(), func(id string) bool { return f.index(id) >= 0 })
	return o.read(file)
}

// arrange puts the listed lessons first, and leaves the folder's other lessons after them.
func (f *Folder) arrange(listings []Listing) {
	var listed []Source
	for _, listing := range listings {
		source := Source{Listing: listing}
		if at := f.index(listing.ID); at >= 0 {
			source.Paths = f.Lessons[at].Paths
			f.Lessons = slices.Delete(f.Lessons, at, at+1)
		}
		listed = append(listed, source)
	}
	f.Lessons = append(listed, f.Lessons...)
}
