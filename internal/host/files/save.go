package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"keyfall/internal/host/textfile"
	"keyfall/internal/text"
)

// An ExistsError says that Save has left a file alone, since it had no permission to replace one.
type ExistsError struct{ text.Phrase }

// Save implements Host.
func (d *Disk) Save(name, script string, may Permission) error {
	path, err := d.savePath(name, may.Replace, may.Trusted)
	if err != nil {
		return err
	}
	mode := textfile.Private
	if may.Public {
		mode = textfile.Public
	}
	if err := textfile.Replace(path, script, mode); err != nil {
		return text.CannotWrite.With(text.Plain(name), text.Error(err))
	}
	if info, err := os.Stat(path); err == nil {
		d.saved = append(d.saved, info)
	}
	return nil
}

// wrote says whether a file is as this Disk saved it. A file that the user has edited since is theirs.
func (d *Disk) wrote(file fs.FileInfo) bool {
	return slices.ContainsFunc(d.saved, func(saved fs.FileInfo) bool {
		return os.SameFile(saved, file) && saved.Size() == file.Size() && saved.ModTime().Equal(file.ModTime())
	})
}

// savePath returns the file that name leads to, if :save may write it. Whoever wrote a line that
// is not trusted chooses the file's text, so such a line may not touch what is the user's.
func (d *Disk) savePath(name string, replace, trusted bool) (string, error) {
	cannot := func(why text.Text) (string, error) { return "", text.CannotWrite.With(text.Plain(name), why) }
	path := expandHome(name)
	if !trusted && d.Hidden(name) {
		return cannot(text.HiddenNotByHand)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return cannot(text.NotAFile)
	}
	_, err := os.Lstat(path)
	exists := err == nil
	if exists && !replace {
		return "", ExistsError{text.FileExists.With(text.Plain(name))}
	}
	target, err := followSymlinks(path, exists)
	if err != nil {
		return cannot(text.Error(err))
	}
	if !exists {
		return target, nil
	}
	switch info, err := os.Stat(target); {
	case err != nil:
		return cannot(text.Error(err))
	case !info.Mode().IsRegular(): // A rename would put an ordinary file in the place of a device or a pipe.
		return cannot(text.NotAFile)
	case isReadOnly(target, info):
		return cannot(text.ReadOnlyFile)
	case !trusted && info.Size() > 0 && !d.wrote(info):
		return cannot(text.ReplaceNotByHand)
	}
	return target, nil
}

// followSymlinks returns the path without symbolic links. Of a file that does not exist, only the
// folder is followed.
func followSymlinks(path string, exists bool) (string, error) {
	if exists {
		return filepath.EvalSymlinks(path)
	}
	folder, file := filepath.Split(path) // Dir would resolve ".." before the symbolic links.
	folder, err := filepath.EvalSymlinks(folder + ".")
	return filepath.Join(folder, file), err
}

// isReadOnly tries to open the file for writing, and looks at the mode too, since root may open any
// file.
func isReadOnly(path string, info fs.FileInfo) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return err != nil || info.Mode().Perm()&0o222 == 0
}
