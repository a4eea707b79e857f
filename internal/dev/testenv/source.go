package testenv

import (
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// GoFiles lists every Go file of the project, however deep, for the tests that read the source.
func GoFiles(t *testing.T) []string {
	t.Helper()
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	var paths []string
	root := filepath.Dir(strings.TrimSpace(string(goMod)))
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		// In a worktree .git is a file, and SkipDir at a file would skip the rest of the project.
		if entry.IsDir() && slices.Contains([]string{"testdata", "node_modules", ".git"}, entry.Name()) {
			return filepath.SkipDir
		}
		if filepath.Ext(path) == ".go" {
			paths = append(paths, path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}
