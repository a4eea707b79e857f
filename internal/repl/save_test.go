package repl

import (
	"os"
	"strings"
	"testing"

	"keyfall/internal/dev/testenv/peer"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

func writeFile(t *testing.T, name, content string, mode os.FileMode) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), mode); err != nil {
		t.Fatal(err)
	}
}

func readFile(name string) string {
	content, _ := os.ReadFile(name)
	return string(content)
}

func TestSaveOnALineThatWasNotTyped(t *testing.T) {
	for _, c := range []struct {
		line, file string
		allowed    bool
	}{
		{":save new.txt", "new.txt", true},
		{":save ./../.work/new.txt", "", false},
		{":save! empty", "empty", true},
		{":save! saved", "saved", true},
		{":save! talk", "talk", false},
		{":save! edited", "edited", false},
		{":save! notes", "notes", false},
		{":save! ~/notes", "notes", false},
		{":save ~/.zshenv", ".zshenv", false},
		{":save .config/x", ".config/x", false},
		{":save link/x", ".config/x", false},
	} {
		for _, how := range []string{"pasted", "typed", "allowed"} {
			folder := t.TempDir() + "/.work"
			if err := os.MkdirAll(folder+"/.config", 0o700); err != nil {
				t.Fatal(err)
			}
			t.Chdir(folder)
			t.Setenv("HOME", folder)
			if err := os.Symlink(".config", "link"); err != nil {
				t.Skip("no symbolic links:", err)
			}
			writeFile(t, "empty", "", 0o600)
			writeFile(t, "notes", "precious", 0o600)
			s := New(testOptions())
			enter(New(testOptions()), "# My talk\n:save talk")
			enter(s, ":save saved\n:save edited\nSET mark 1")
			writeFile(t, "edited", readFile("edited")+"# A caption\n", 0o600)
			var said string
			s.options.AllowWrite = how == "allowed"
			if how == "typed" {
				enter(s, c.line)
			} else {
				said = strings.Join(pasteBlock(s, c.line), "")
			}
			want := c.allowed || how != "pasted"
			if wrote := strings.Contains(readFile(c.file), "SET mark"); c.file != "" && wrote != want {
				t.Errorf("%s, %s: wrote is %v. %s", c.line, how, wrote, said)
			}
			if strings.Contains(said, "--allow-write") == want {
				t.Errorf("%s, %s: said %q", c.line, how, said)
			}
		}
	}
}

func TestAStrangersLineReadsNothingHiddenAndSharesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir(".private", 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(".private/note.txt", "link"); err != nil {
		t.Skip("no symbolic links:", err)
	}
	writeFile(t, ".private/note.txt", "SET private 1\n", 0o600)
	writeFile(t, "plain", ":load .private/note.txt\n", 0o600)
	reached := func(s *Session, block string) (did bool) {
		waysToBring["paste"](s, block, func(r Result) { did = did || r.Link != "" })
		return did || !s.onOwnKeys() || s.Look(0, 0).Keys > 0
	}
	for _, block := range []string{":load .private/note.txt", ":load link", ":load plain", ":play link", "redis> :play .private/note.txt", ":share https://example.org/"} {
		allowing := testOptions()
		allowing.AllowWrite = true
		if reached(New(testOptions()), block) || !reached(New(allowing), block) {
			t.Errorf("%s does not depend on --allow-write", block)
		}
	}
	for _, line := range []string{":open link", ":lesson link", ":lab policies --trace link"} {
		if said := strings.Join(pasteBlock(New(testOptions()), line), ""); !strings.Contains(said, "it is hidden") {
			t.Errorf("%s says %q", line, said)
		}
	}
	expectShown(t, enter(New(testOptions()), ":load link\nGET private"), `"1"`)
	expectShown(t, enter(New(testOptions()), ":load plain\nGET private"), "(nil)")
}

func TestTheWordsOfAnUnknownCommandAreNotSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, lines := range []string{
		"hunter2", "redis://me:hunter2@db", "user default on >hunter2", "CLIENT hunter2", "3 my hunter2", ":as bob hunter2",
		"MULTI\nSET a 1\nhunter2\nEXEC", ":repeat 3 hunter2{1..9} {i}", ":repeat 3 every 1s hunter2",
		":replica on\n:on replica hunter2\n:on replica MULTI\n:on replica hunter2",
	} {
		s, other := New(testOptions()), New(testOptions())
		enter(s, lines+"\n# Auth tokens expire first\nCONFIG RESETSTAT\n:save! f")
		enter(other, ":load f")
		if saved := readFile("f"); strings.Contains(saved, "hunter2") || !strings.Contains(saved, "# Auth tokens") || snapshot(other) != snapshot(s) {
			t.Errorf("%q is saved as\n%s", lines, saved)
		}
	}
}

func TestSaveNamesTheFileAndTheCause(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "kept", "precious", 0o400)
	s := New(testOptions())
	expectShown(t, enter(s, ":save! kept"), "Cannot write kept: it is read-only")
	if readFile("kept") != "precious" {
		t.Error("a read-only file was replaced")
	}
	if got, want := shown(enter(s, ":save kept/x"), text.Chinese), "无法写入 kept/x：路径中有一项不是目录"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	expectShown(t, enter(s, `:save "my file.txt"`), `:load "my file.txt"`)
	expectShown(t, enter(s, `:save "my file.txt"`), `:save! "my file.txt"`)
}

func TestNoPasswordIsSavedOrShown(t *testing.T) {
	t.Chdir(t.TempDir())
	s := New(testOptions())
	enter(s, "MULTI\nAUTH hunter2\nEXEC\n:repeat 2 CONFIG SET requirepass hunter2\nredis-cli -a hunter2")
	for _, words := range [][]string{{"CONFIG", "SET", "masterauth", "hunter2"}, {"ACL", "SETUSER", "ann", ">hunter2"}} {
		s.Connect(new(peer.Peer)).Do([][]string{{"PING"}, words})
	}
	told := s.Tick()
	for _, r := range told {
		if strings.Contains(r.Input+shown(r, text.English), "hunter2") {
			t.Errorf("a client's password is shown in %s", r.Input)
		}
	}
	enter(s, ":save f")
	if saved := readFile("f"); strings.Contains(saved, "hunter2") || len(told) != 4 {
		t.Errorf("told %d commands, and saved\n%s", len(told), saved)
	}
	other := New(testOptions())
	enter(other, ":load f\nCONFIG RESETSTAT") // the lines that are now comments count no errors
	enter(s, "CONFIG RESETSTAT")
	if snapshot(other) != snapshot(s) {
		t.Errorf("the script replays differently:\n%s", readFile("f"))
	}
}

func TestUndoAndLoadedFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "undo", "SET c 3\n:undo\n:undo\n:undo\n", 0o600)
	writeFile(t, "long", ":reset\n"+strings.Repeat("SET k v\n", sim.MaxSteps+100), 0o600)
	s := New(testOptions())
	enter(s, "SET a 1\nSET b 2")
	before := snapshot(s)
	if said := pasteBlock(s, ":load undo"); snapshot(s) != before || !strings.Contains(said[1], "only its own lines") {
		t.Errorf("a file's :undo went past its start: %q", said)
	}
	enter(s, ":load long\nSET later 1\n:undo\n:undo")
	if snapshot(s) != before {
		t.Error("one :undo does not take back a long :load")
	}
	expectShown(t, enter(s, ":undo"), "Took back SET b 2")
}

func TestOnlySaveAdvisesToReplaceAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "there", "mine", 0o600)
	writeFile(t, "my notes", "mine", 0o600)
	expectShown(t, enter(New(testOptions()), `:save "my notes"`), `:save! "my notes"`)
	for line, advises := range map[string]bool{":save there": true, ":results there": false, ":save .": false} {
		r := enter(New(testOptions()), line)
		if r.Problem == nil || strings.Contains(shown(r, text.English), ":save!") != advises || readFile("there") != "mine" {
			t.Errorf("%s says %q", line, shown(r, text.English))
		}
	}
}
