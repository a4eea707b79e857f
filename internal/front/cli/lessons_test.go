package cli

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"keyfall/internal/dev/testenv"
)

// The calls share a folder, and each builds on those before.
func TestLessonsFromTheShell(t *testing.T) {
	binary := testenv.Binary(t)
	dir := t.TempDir()
	t.Chdir(dir)
	call := func(args, input string, exit int, want string) {
		t.Helper()
		c := exec.Command(binary, strings.Fields(args)...)
		c.Env = append(os.Environ(), "XDG_STATE_HOME="+dir, "LC_ALL=C")
		c.Stdin = strings.NewReader(input)
		out, _ := c.CombinedOutput()
		if c.ProcessState.ExitCode() != exit || !strings.Contains(string(out), want) {
			t.Errorf("keyfall %s: exit %d\n%s\nwant exit %d and %q", args, c.ProcessState.ExitCode(), out, exit, want)
		}
	}
	write := func(name, content string) {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	call("lessons new mine.en.md", "", 0, "keyfall learn mine.en.md")
	call("lessons new mine.en.md", "", exitTrouble, "exists already")
	call("lessons new mine.zh.md --lang zh", "", 0, "已写入")
	call("lessons check mine.en.md mine.zh.md", "", 0, "mine.zh.md: ok, 2 steps")
	call("learn mine.en.md", "\r\n\r\nb\r\n\r\nEXPIRE visits 3600\r\n", 0, "Lesson complete")

	source, _ := os.ReadFile("mine.en.md")
	write("mine.zh.md", strings.Replace(string(source), "PERSIST", "DEL", 1))
	call("lessons check mine.zh.md mine.en.md", "", exitFailed, "mine.zh.md:62: From here")
	write("saves.md", strings.Replace(string(source), "SET visits 1 EX 60", ":save x", 1))
	call("lessons check saves.md", "", exitFailed, "saves.md:14: A lesson cannot run :save")
	call("learn saves.md", "", exitTrouble, "saves.md:14:")
	call("lessons check missing.md", "", exitTrouble, "Cannot read missing.md")
	call("learn tll", "", exitTrouble, "Did you mean ttl?")
	call("run -", ":lesson ttl\n", exitFailed, "keyfall learn")

	call("learn", ":next\n", 0, "step 2 of 8")
	call("lessons", "", 0, "step 2 of 8")
	call("learn", "", 0, "You left off at step 2")
	write("keyfall/progress.json", "{")
	call("lessons", "", 0, "progress.json.damaged")
}

func TestALessonThatCannotBeWrittenLeavesNoFile(t *testing.T) {
	binary := testenv.Binary(t)
	shell := testenv.Need(t, "sh")
	t.Chdir(t.TempDir())
	out, err := exec.Command(shell, "-c", `ulimit -f 0; exec "$0" lessons new mine.md --lang en`, binary).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "Cannot write mine.md") {
		t.Fatalf("with no room for a file: %v\n%s", err, out)
	}
	if _, err := os.Stat("mine.md"); err == nil {
		t.Error("mine.md was left behind")
	}
}
