package files_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"keyfall/internal/dev/testenv"
	"keyfall/internal/host/files"
)

const (
	mine   = "my notes\n"
	script = "SET a 1\n"
)

var (
	pasted         = files.Permission{}
	pastedReplaces = files.Permission{Replace: true}
	typed          = files.Permission{Trusted: true}
	typedReplaces  = files.Permission{Replace: true, Trusted: true}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// enterHome gives the test a home folder with a few files, and makes that the working folder.
func enterHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(home)
	must(t, os.CopyFS(".", fstest.MapFS{
		"notes.txt":          {Data: []byte(mine)},
		"empty.txt":          {},
		"my course/笔记 1.txt": {Data: []byte(mine)},
		".profile":           {Data: []byte(mine)},
		".private/key":       {Data: []byte(mine)},
		".private/sub/file":  {Data: []byte(mine)},
	}))
}

func symlink(t *testing.T, name, target string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		testenv.Missing(t, "needs symbolic links: "+err.Error())
	}
}

func expectFile(t *testing.T, host files.Host, name, want string) {
	t.Helper()
	file, err := files.Open(host, name)
	must(t, err)
	defer file.Close()
	if got, err := io.ReadAll(file); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestAFileOpensByAnyOfItsNames(t *testing.T) {
	enterHome(t)
	symlink(t, "shortcut", "notes.txt")
	for _, name := range []string{"notes.txt", "./my course/../notes.txt", "~/my course/笔记 1.txt", "shortcut", ".profile"} {
		expectFile(t, new(files.Disk), name, mine)
	}
}

func TestWhatCannotBeOpenedIsNamed(t *testing.T) {
	enterHome(t)
	symlink(t, "dangling", "gone")
	disk := new(files.Disk)
	for name, want := range map[string]string{
		"gone":      "no such file",
		"dangling":  "no such file",
		"my course": "it is a folder",
		"~/":        "it is a folder",
		"~":         "it is a folder",
		os.DevNull:  "it is not an ordinary file",
	} {
		_, err := files.Open(disk, name)
		expectError(t, err, "Cannot read "+name+": "+want)
	}
	if _, err := disk.Open("gone"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
}

func TestWhatIsHidden(t *testing.T) {
	enterHome(t)
	symlink(t, "to-notes", "notes.txt")
	symlink(t, "to-profile", ".profile")
	symlink(t, "to-shortcut", "to-profile")
	symlink(t, "to-sub", ".private/sub")
	for name, want := range map[string]bool{
		"notes.txt":              false,
		"./notes.txt":            false,
		"my course/../notes.txt": false,
		"new.txt":                false,
		"to-notes":               false,
		".profile":               true,
		"~/.profile":             true,
		".new":                   true,
		".private/new.txt":       true,
		"to-profile":             true,
		"to-shortcut":            true,
		"to-sub/file":            true,
		"to-sub/new.txt":         true,
		"to-sub/../key":          true,
	} {
		disk := new(files.Disk)
		if got := disk.Hidden(name); got != want {
			t.Errorf("%s is hidden: %v, want %v", name, got, want)
		}
		if want {
			_, err := files.Open(files.WithoutHidden{Host: disk}, name)
			expectError(t, err, "it is hidden")
			expectError(t, disk.Save(name, script, pastedReplaces), "it is hidden")
		}
	}
	expectFile(t, new(files.Disk), ".profile", mine)
}

func TestWorkingInAHiddenFolderHidesNothing(t *testing.T) {
	enterHome(t)
	t.Chdir(".private")
	host := files.WithoutHidden{Host: new(files.Disk)}
	expectFile(t, host, "sub/file", mine)
	must(t, host.Save("new.txt", script, pasted))
}

func TestASavedScriptIsReadBack(t *testing.T) {
	enterHome(t)
	disk := new(files.Disk)
	for _, name := range []string{"new.txt", "my course/第 1 课.txt", "~/at home.txt", "~backup", "Tom's (1).txt"} {
		must(t, disk.Save(name, script, pasted))
		expectFile(t, disk, name, script)
	}
	must(t, disk.Save(".private/new.txt", script, typed))
}

func TestATildeAloneIsTheHomeFolderAndNoNewFile(t *testing.T) {
	enterHome(t)
	if err := new(files.Disk).Save("~", script, typed); err == nil {
		t.Error("the home folder was saved to")
	}
	if _, err := os.Lstat("./~"); err == nil {
		t.Error("there is a file called ~")
	}
}

func TestReplacingAFileMustBeAskedFor(t *testing.T) {
	enterHome(t)
	const name = "my course/笔记 1.txt"
	disk := new(files.Disk)
	if err := disk.Save(name, script, typed); !errors.As(err, new(files.ExistsError)) {
		t.Errorf("got %v, want an ExistsError", err)
	}
	expectFile(t, disk, name, mine)
	must(t, disk.Save(name, script, typedReplaces))
	expectFile(t, disk, name, script)
}

func TestAPastedLineReplacesNoneOfTheUsersText(t *testing.T) {
	enterHome(t)
	const refusal = "did not save"
	disk := new(files.Disk)
	expectError(t, disk.Save("notes.txt", script, pastedReplaces), refusal)
	expectFile(t, disk, "notes.txt", mine)

	must(t, disk.Save("empty.txt", script, pastedReplaces))
	must(t, disk.Save("empty.txt", script+script, pastedReplaces))
	expectError(t, new(files.Disk).Save("empty.txt", script, pastedReplaces), refusal)

	must(t, os.WriteFile("empty.txt", []byte(mine), 0o600))
	expectError(t, disk.Save("empty.txt", script, pastedReplaces), refusal)
	expectFile(t, disk, "empty.txt", mine)
}

func TestSavingThroughASymbolicLinkKeepsTheLinkAndTheMode(t *testing.T) {
	enterHome(t)
	symlink(t, "shortcut", "notes.txt")
	must(t, os.Chmod("notes.txt", 0o640))
	before, err := os.Stat("notes.txt")
	must(t, err)

	disk := new(files.Disk)
	must(t, disk.Save("shortcut", script, typedReplaces))
	expectFile(t, disk, "notes.txt", script)
	if target, err := os.Readlink("shortcut"); err != nil || target != "notes.txt" {
		t.Errorf("the symbolic link leads to %q, %v", target, err)
	}
	if after, err := os.Stat("notes.txt"); err != nil || after.Mode() != before.Mode() {
		t.Errorf("the file is now %v, %v", after, err)
	}
}

func TestASaveThatFailsLeavesNothingBehind(t *testing.T) {
	enterHome(t)
	symlink(t, "dangling", "gone")
	must(t, os.Chmod("notes.txt", 0o400))
	before, err := os.ReadDir(".")
	must(t, err)

	disk := new(files.Disk)
	for name, want := range map[string]string{
		"gone/new.txt":           "no such file",
		"dangling":               "no such file",
		"my course":              "it is not an ordinary file",
		"notes.txt":              "it is read-only",
		strings.Repeat("x", 300): "",
	} {
		expectError(t, disk.Save(name, script, typedReplaces), "Cannot write "+name+": "+want)
	}
	expectFile(t, disk, "notes.txt", mine)
	if after, _ := os.ReadDir("."); len(after) != len(before) {
		t.Errorf("the folder held %v, and holds %v", before, after)
	}
}
