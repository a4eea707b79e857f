package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"keyfall/internal/text"
)

// WithoutHidden is a Host that opens no hidden file, for a line that was not typed.
type WithoutHidden struct{ Host }

// Open implements Host.
func (h WithoutHidden) Open(name string) (fs.File, error) {
	if h.Hidden(name) {
		return nil, text.HiddenNotByHand.With()
	}
	return h.Host.Open(name)
}

// Hidden implements Host. The file need not exist.
func (*Disk) Hidden(name string) bool {
	if hiddenParts(name) != nil {
		return true
	}
	path := expandHome(name)
	_, err := os.Lstat(path)
	exists := err == nil
	target, err := followSymlinks(path, exists)
	return err == nil && leadsToHidden(path, target)
}

func hiddenParts(path string) []string {
	var hidden []string
	for part := range strings.SplitSeq(filepath.ToSlash(path), "/") {
		if strings.HasPrefix(part, ".") && part != "." && part != ".." {
			hidden = append(hidden, part)
		}
	}
	return hidden
}

// leadsToHidden says whether a symbolic link has led into something hidden. The working folder may
// well be inside a hidden folder, which the path did not name.
func leadsToHidden(path, target string) bool {
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	expected := append(hiddenParts(here), hiddenParts(path)...)
	return slices.ContainsFunc(hiddenParts(target), func(part string) bool { return !slices.Contains(expected, part) })
}
