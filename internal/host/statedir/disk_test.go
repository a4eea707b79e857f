//go:build !js

package statedir

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/adrg/xdg"
)

func userFolder(t *testing.T, stateHome string) string {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_STATE_HOME", stateHome)
	xdg.Reload()
	return string(User())
}

func TestTheFolderIsWhereTheSystemKeepsSuchFiles(t *testing.T) {
	home, _ := os.UserHomeDir()
	want := filepath.Join(home, ".local", "state", "keyfall")
	switch runtime.GOOS {
	case "darwin":
		want = filepath.Join(home, "Library", "Application Support", "keyfall")
	case "windows":
		want = filepath.Join(os.Getenv("LOCALAPPDATA"), "keyfall")
	}
	for _, unusable := range []string{"", "relative"} {
		if got := userFolder(t, unusable); got != want {
			t.Errorf("with XDG_STATE_HOME=%s, got %s, want %s", unusable, got, want)
		}
	}
	chosen := t.TempDir()
	if got := userFolder(t, chosen); got != filepath.Join(chosen, "keyfall") {
		t.Errorf("with XDG_STATE_HOME=%s, got %s", chosen, got)
	}
}

func TestEachCourseHasOneProgressFile(t *testing.T) {
	parent := t.TempDir()
	course := filepath.Join(parent, "my course")
	if err := os.Mkdir(course, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Chdir(parent)
	dir := Dir("state")
	if relative, absolute := dir.CourseProgress("./my course/"), dir.CourseProgress(course); relative != absolute {
		t.Errorf("one course has %s and %s", relative, absolute)
	}
	if dir.CourseProgress("other/my course") == dir.CourseProgress(course) {
		t.Error("two courses of one name share a file")
	}
	if got := Dir("").CourseProgress(course); got != "" {
		t.Errorf("with no folder, got %s", got)
	}
}
