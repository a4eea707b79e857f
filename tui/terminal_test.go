//go:build unix

package tui

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"keyfall/internal/testenv"
)

// A terminal is a shell in a tmux of its own.
type terminal struct {
	t           *testing.T
	tmux, state string
}

func openTerminal(t *testing.T) terminal {
	// t.TempDir holds the test's name, which can make it too long for a socket.
	dir, err := os.MkdirTemp("", "tmux")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	term := terminal{t, testenv.Need(t, "tmux"), dir}
	term.do("new-session", "-d", "-x", "80", "-y", "24", "-c", dir, "env", "PS1=shell$ ", "LC_ALL=C.UTF-8", "HISTFILE=",
		"XDG_STATE_HOME="+dir, "KEYFALL="+testenv.Binary(t), testenv.Need(t, "bash"), "--norc")
	t.Cleanup(func() { term.do("kill-server") })
	term.await("shell$")
	return term
}

func (term terminal) do(args ...string) string {
	term.t.Helper()
	out, err := exec.Command(term.tmux, append([]string{"-u", "-f", os.DevNull, "-S", filepath.Join(term.state, "socket")}, args...)...).CombinedOutput()
	if err != nil {
		term.t.Fatalf("tmux %q: %v\n%s", args, err, out)
	}
	return string(out)
}

func (term terminal) enter(line string) { term.do("send-keys", "-l", line+"\r") }

func (term terminal) await(words string) {
	term.t.Helper()
	for start := time.Now(); !strings.Contains(term.do("capture-pane", "-p"), words); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			term.t.Fatalf("%q never came:\n%s", words, term.do("capture-pane", "-p"))
		}
	}
}

// start runs keyfall as a job of the shell, and returns its process id.
func (term terminal) start(environment string) int {
	term.enter(`clear; ` + environment + ` sh -c 'echo $$ >pid; exec "$KEYFALL"'`)
	term.await("f1 help")
	written, _ := os.ReadFile(filepath.Join(term.state, "pid"))
	pid, err := strconv.Atoi(strings.TrimSpace(string(written)))
	if err != nil {
		term.t.Fatal(err)
	}
	return pid
}

// restored checks that the shell has its terminal back, and what it saw of keyfall's end.
func (term terminal) restored(status int) {
	term.t.Helper()
	term.await("shell$")
	term.enter(`echo "status $? $(stty -a | grep -o -e '.icanon')."`)
	term.await("status " + strconv.Itoa(status) + "  icanon.")
	if modes := term.do("display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"); modes != "0 0 1\n" {
		term.t.Errorf("alternate screen, mouse and cursor are %s", modes)
	}
}

func TestInARealTerminal(t *testing.T) {
	term := openTerminal(t)
	term.start("")
	term.enter("SET 验证码 1234 PX 300")
	term.await("验证码 gone   periodic")
	term.do("set-buffer", "RPUSH ids a b\nMSET w:a 2 w:b 1\nSORT ids BY w:*\n", ";", "paste-buffer", "-p")
	term.await("[SORT]")
	term.await(`2) "a"`)
	term.do("resize-window", "-x", "30", "-y", "10")
	term.await("This window is 30×10")
	term.do("resize-window", "-x", "120", "-y", "36")
	term.await("ctrl+d quit")

	term.enter(":repeat 10000000 SORT ids BY w:*")
	term.await("ctrl+c stops")
	term.do("send-keys", "C-c")
	term.await("Stopped")

	term.do("send-keys", "C-z")
	term.restored(128 + int(syscall.SIGTSTP))
	term.enter("clear; fg")
	term.await("f1 help")
	term.do("send-keys", "C-d")
	term.restored(0)

	pid := term.start("NO_COLOR=1")
	term.do("send-keys", "C-r", "PX")
	term.await("> SET 验证码 1234 PX 300")
	if ink := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|9[0-7])[;m]`); ink.MatchString(term.do("capture-pane", "-p", "-e")) {
		t.Error("there is colour in spite of NO_COLOR")
	}
	if err := syscall.Kill(pid, syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	term.restored(128 + int(syscall.SIGTERM))
}
