package files

import (
	"bufio"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"keyfall/internal/rediscli"
	"keyfall/internal/text"
	"keyfall/internal/textfile"
)

// Save implements Host.
func (Disk) Save(name, script string, may Permission) error {
	path, err := savePath(name, may.Replace, may.Trusted)
	if err != nil {
		return err
	}
	if err := textfile.Replace(path, script); err != nil {
		return text.CannotWrite.With(text.Plain(name), text.Error(err))
	}
	return nil
}

// savePath returns the file that name leads to, if :save may write it. Whoever wrote a line that
// is not trusted chooses the file's text, so such a line may not touch what is the user's.
func savePath(name string, replace, trusted bool) (string, error) {
	cannot := func(why text.Text) (string, error) { return "", text.CannotWrite.With(text.Plain(name), why) }
	path := expandHome(name)
	if !trusted && hiddenParts(name) != nil {
		return cannot(text.HiddenNotByHand)
	}
	_, err := os.Lstat(path)
	exists := err == nil
	if exists && !replace {
		return "", text.FileExists.With(text.Plain(name), text.Plain(rediscli.Word(name)))
	}
	target, err := followLinks(path, exists)
	if err != nil {
		return cannot(text.Error(err))
	}
	if !trusted && leadsToHidden(path, target) {
		return cannot(text.HiddenNotByHand)
	}
	if !exists {
		return target, nil
	}
	switch info, err := os.Stat(target); {
	case err != nil:
		return cannot(text.Error(err))
	case !info.Mode().IsRegular(): // renaming over a device or a pipe would put an ordinary file in its place
		return cannot(text.NotAFile)
	case isReadOnly(target, info):
		return cannot(text.ReadOnlyFile)
	case !trusted && info.Size() > 0 && !isSavedScript(target):
		return cannot(text.ReplaceNotByHand)
	}
	return target, nil
}

func followLinks(path string, exists bool) (string, error) {
	if exists {
		return filepath.EvalSymlinks(path)
	}
	folder, file := filepath.Split(path) // Dir would resolve ".." before the links
	folder, err := filepath.EvalSymlinks(folder + ".")
	return filepath.Join(folder, file), err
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

// leadsToHidden says whether a link has led into something hidden. The working folder may well be
// inside a hidden one, which the path did not name.
func leadsToHidden(path, target string) bool {
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	expected := append(hiddenParts(here), hiddenParts(path)...)
	return slices.ContainsFunc(hiddenParts(target), func(part string) bool { return !slices.Contains(expected, part) })
}

// isReadOnly looks at the mode too, since root may open any file.
func isReadOnly(path string, info fs.FileInfo) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return err != nil || info.Mode().Perm()&0o222 == 0
}

var scriptOpening = regexp.MustCompile(`^:reset seed \d+ start \d{4}-\d\d-\d\dT[\d:.]+Z\r?\n`)

func isSavedScript(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	opening, _ := bufio.NewReader(textfile.Decode(file)).Peek(100) // a shorter file gives what it has
	return scriptOpening.Match(opening)
}
