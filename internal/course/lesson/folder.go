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

const (
	orderFile  = "order.txt"
	maxLessons = 200
)

// A Folder is the files of somebody's own course.
type Folder struct {
	Lessons []Files
	Others  []string // Markdown that is no lesson
}

// Files are the paths of one lesson, by language. One may be empty.
type Files struct {
	ID    string
	Paths [2]string
}

var opening = regexp.MustCompile(`(?im)\A\s*---\s*$(?s:.*?)^\s*format\s*:`)

// Is says whether a file is meant as a lesson, with or without mistakes.
func Is(file io.Reader) bool {
	var head strings.Builder
	for line := range textfile.Lines(io.LimitReader(file, 4096), 4096) {
		if strings.TrimSpace(line.Text) == "---" && strings.Contains(head.String(), "---") {
			break
		}
		head.WriteString(line.Text + "\n")
	}
	return opening.MatchString(head.String())
}

var fileName = regexp.MustCompile(`(?i)^([^.].*?)(\.en|\.zh)?\.(?:md|markdown)$`)

// ReadFolder finds the lessons in a folder, in their order.
func ReadFolder(dir string) (f Folder, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return f, text.CannotRead.With(text.Plain(dir), text.Error(err))
	}
	for _, entry := range entries {
		if parts := fileName.FindStringSubmatch(entry.Name()); parts != nil {
			if err := f.add(filepath.Join(dir, entry.Name()), strings.ToLower(parts[1]), strings.EqualFold(parts[2], ".zh")); err != nil {
				return f, err
			}
		}
		if len(f.Lessons) > maxLessons {
			return f, text.CourseTooLarge.With(text.Plain(dir), text.N(maxLessons))
		}
	}
	if f.Lessons == nil {
		return f, text.CourseEmpty.With(text.Plain(dir))
	}
	slices.SortStableFunc(f.Lessons, func(a, b Files) int { return cmp.Compare(padded(a.ID), padded(b.ID)) })
	return f, f.reorder(filepath.Join(dir, orderFile))
}

func (f *Folder) add(path, id string, chinese bool) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil // a folder, a pipe or a broken link is no lesson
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
	if f.index(id) < 0 {
		f.Lessons = append(f.Lessons, Files{ID: id})
	}
	slot := &f.Lessons[f.index(id)].Paths[text.English]
	if chinese {
		slot = &f.Lessons[f.index(id)].Paths[text.Chinese]
	}
	if *slot != "" {
		return text.CourseSameID.With(text.Plain(*slot), text.Plain(path), text.Plain(id))
	}
	*slot = path
	return nil
}

func (f *Folder) index(id string) int {
	return slices.IndexFunc(f.Lessons, func(l Files) bool { return l.ID == id })
}

var digits = regexp.MustCompile(`\d+`)

// padded has 2 come before 10.
func padded(id string) string {
	return digits.ReplaceAllStringFunc(id, func(n string) string { return strings.Repeat("0", max(9-len(n), 0)) + n })
}

// reorder moves the lessons that the file lists to the front.
func (f *Folder) reorder(path string) error {
	file, err := new(files.Disk).Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return text.CannotRead.With(text.Plain(path), text.Error(err))
	}
	defer file.Close()
	placed := 0
	for line, err := range textfile.Lines(file, maxLineBytes) {
		id := strings.ToLower(strings.TrimSpace(line.Text))
		if parts := fileName.FindStringSubmatch(id); parts != nil {
			id = parts[1]
		}
		switch at := f.index(id); {
		case err != nil:
			return text.CannotRead.With(text.Plain(path), text.Error(err))
		case id == "" || id[0] == '#':
		case at < 0:
			return text.AtLine.With(text.Plain(path), text.N(line.Number), text.CourseBadOrder.With(text.Key(line.Text)))
		case at >= placed:
			moved := f.Lessons[at]
			f.Lessons = slices.Insert(slices.Delete(f.Lessons, at, at+1), placed, moved)
			placed++
		}
	}
	return nil
}
