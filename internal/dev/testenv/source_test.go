package testenv

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func TestGoFilesFindsTheSourceOfAWorktree(t *testing.T) {
	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{
		".git":              {Data: []byte("gitdir: elsewhere\n")},
		"go.mod":            {Data: []byte("module example\n")},
		"a/b/c/deep.go":     {},
		"a/testdata/not.go": {},
		"main.go":           {},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(root)

	var names []string
	for _, path := range GoFiles(t) {
		names = append(names, filepath.Base(path))
	}
	if want := []string{"deep.go", "main.go"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
