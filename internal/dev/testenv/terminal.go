package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// A Terminal is a shell at 80x24, in a tmux of its own.
type Terminal struct {
	t           *testing.T
	tmux, state string
}

// OpenTerminal starts a Terminal for the length of the test. In its shell, $KEYFALL is the program.
func OpenTerminal(t *testing.T) Terminal {
	// t.TempDir holds the test's name, which can make it too long for a socket.
	dir, err := os.MkdirTemp("", "tmux")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	term := Terminal{t: t, tmux: Need(t, "tmux"), state: dir}
	term.Do("new-session", "-d", "-x", "80", "-y", "24", "-c", dir, "env", "PS1=shell$ ", "LC_ALL=C.UTF-8", "HISTFILE=",
		"XDG_STATE_HOME="+dir, "KEYFALL="+Binary(t), Need(t, "bash"), "--norc")
	t.Cleanup(func() { term.Do("kill-server") })
	term.Await("shell$")
	return term
}

// Do runs a command of tmux, and returns what it prints.
func (term Terminal) Do(args ...string) string {
	term.t.Helper()
	flags := []string{"-u", "-f", os.DevNull, "-S", filepath.Join(term.state, "socket")}
	out, err := exec.Command(term.tmux, append(flags, args...)...).CombinedOutput()
	if err != nil {
		term.t.Fatalf("tmux %q: %v\n%s", args, err, out)
	}
	return string(out)
}

// Enter types a line.
func (term Terminal) Enter(line string) { term.Do("send-keys", "-l", line+"\r") }

// Type presses the keys of a line one at a time, each when the key before is on the screen after
// the prompt's sign.
func (term Terminal) Type(line string) {
	term.t.Helper()
	for i, key := range line {
		term.Do("send-keys", "-l", string(key))
		term.Await(strings.TrimSpace("> " + line[:i] + string(key)))
	}
	term.Do("send-keys", "Enter")
}

// Paste pastes text, bracketed or as though it were keys.
func (term Terminal) Paste(text string, bracketed bool) {
	term.t.Helper()
	file := term.Path("paste")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		term.t.Fatal(err)
	}
	args := []string{"load-buffer", file, ";", "paste-buffer"}
	if bracketed {
		args = append(args, "-p")
	}
	term.Do(args...)
}

// Path is where a file in the shell's working folder is.
func (term Terminal) Path(name string) string { return filepath.Join(term.state, name) }

// Await waits for words to be on the screen.
func (term Terminal) Await(words string) {
	term.t.Helper()
	term.AwaitFrom(words, "capture-pane", "-p")
}

// AwaitGone waits for words to leave the screen.
func (term Terminal) AwaitGone(words string) {
	term.t.Helper()
	term.await(words, false, "capture-pane", "-p")
}

// AwaitFrom waits for words to be in what a command of tmux prints.
func (term Terminal) AwaitFrom(words string, command ...string) {
	term.t.Helper()
	term.await(words, true, command...)
}

func (term Terminal) await(words string, there bool, command ...string) {
	term.t.Helper()
	for start := time.Now(); strings.Contains(term.Do(command...), words) != there; time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			term.t.Fatalf("waited in vain for %q to be there: %v\n%s", words, there, term.Do(command...))
		}
	}
}

// Start runs keyfall as a job of the shell, waits for it to say ready, and returns its process id.
func (term Terminal) Start(environment, args, ready string) int {
	term.t.Helper()
	term.Enter("clear")
	term.AwaitFrom("(0)", "display", "-p", "(#{cursor_y})")
	term.Enter(`clear; ` + environment + ` sh -c 'echo $$ >pid; exec "$KEYFALL" ` + args + `'`)
	term.Await(ready)
	written, _ := os.ReadFile(filepath.Join(term.state, "pid"))
	pid, err := strconv.Atoi(strings.TrimSpace(string(written)))
	if err != nil {
		term.t.Fatal(err)
	}
	return pid
}

// Restored checks that the shell has its terminal back, and what it saw of keyfall's end.
func (term Terminal) Restored(status int) {
	term.t.Helper()
	term.Await("shell$")
	term.Enter(`echo "status $? $(stty -a | grep -o -e '.icanon')."`)
	term.Await("status " + strconv.Itoa(status) + "  icanon.")
	if modes := term.Do("display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"); modes != "0 0 1\n" {
		term.t.Errorf("alternate screen, mouse and cursor are %s", modes)
	}
}
