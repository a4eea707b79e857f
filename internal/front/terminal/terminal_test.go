//go:build unix

package terminal_test

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	"keyfall/internal/dev/testenv"
)

// inBothModes runs a test on the UI and on line mode. ready is on the screen when the mode is up.
func inBothModes(t *testing.T, test func(t *testing.T, term testenv.Terminal, args, ready string)) {
	for name, mode := range map[string][2]string{"ui": {"", "f1 help"}, "plain": {"--plain", "keyfall>"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, testenv.OpenTerminal(t), mode[0], mode[1])
		})
	}
}

func kill(t *testing.T, pid int, signal syscall.Signal) {
	t.Helper()
	if err := syscall.Kill(pid, signal); err != nil {
		t.Fatal(err)
	}
}

func TestAStopFromOutside(t *testing.T) {
	inBothModes(t, func(t *testing.T, term testenv.Terminal, args, ready string) {
		pid := term.Start("", args, ready)
		for i, stop := range []syscall.Signal{syscall.SIGTSTP, syscall.SIGSTOP} {
			kill(t, pid, stop)
			term.Await("Stopped")
			term.Enter("clear; fg")
			term.AwaitGone("Stopped")
			term.Await(ready)
			term.Do("send-keys", "incrbyf", "Tab") // Tab completes only in raw mode.
			term.Await("> INCRBYFLOAT key")
			term.Enter("n 1000")
			term.Await(fmt.Sprint(i+1, "000\""))
		}
		kill(t, pid, syscall.SIGQUIT)
		term.Restored(128 + int(syscall.SIGQUIT))
	})
}

func TestASuspendedJobCanBeKilled(t *testing.T) {
	inBothModes(t, func(_ *testing.T, term testenv.Terminal, args, ready string) {
		pid := term.Start("", args, ready)
		term.Do("send-keys", "C-z")
		term.Restored(128 + int(syscall.SIGTSTP))
		// An idle bash can miss the end of a job that it has just woken. It looks again after each sleep.
		term.Enter(fmt.Sprintf("kill %%1; while kill -0 %d 2>/dev/null; do sleep 0.1; done", pid))
		term.Await("Terminated")
	})
}

func TestCtrlZWithNoShell(t *testing.T) {
	inBothModes(t, func(_ *testing.T, term testenv.Terminal, args, ready string) {
		term.Enter(`exec "$KEYFALL" ` + args)
		term.Await(ready)
		term.Do("send-keys", "C-z")
		term.Await("no shell to go back to")
		term.Enter("PING")
		term.Await("PONG")
	})
}

func TestPastedTabsStayTabs(t *testing.T) {
	inBothModes(t, func(_ *testing.T, term testenv.Terminal, args, ready string) {
		term.Start("", args, ready)
		for i, bracketed := range []bool{true, false} {
			term.Paste(fmt.Sprintf("ECHO \"a\tb%d\"", i), bracketed)
			term.Await(fmt.Sprint("b", i))
			term.Do("send-keys", "Enter", "End")
			term.Await(fmt.Sprintf(`"a\tb%d"`, i))
			term.Paste(strings.Repeat("INCRBY\tn\t2\n", 250), bracketed)
			term.Await(fmt.Sprint("(integer) ", 500*(i+1)))
		}
	})
}

func TestOnlyATypedLineReplacesAFile(t *testing.T) {
	inBothModes(t, func(t *testing.T, term testenv.Terminal, args, ready string) {
		const mine = "my notes\n"
		if err := os.WriteFile(term.Path("n"), []byte(mine), 0o600); err != nil {
			t.Fatal(err)
		}
		kept := func() bool {
			content, _ := os.ReadFile(term.Path("n"))
			return string(content) == mine
		}
		clear := func() {
			term.Do("send-keys", "C-l")
			term.AwaitGone("save")
		}
		term.Start("", args, ready)
		for _, bracketed := range []bool{true, false} {
			term.Paste("PING\n:save! n\n", bracketed)
			term.Await("allow-write")
			clear()
		}
		term.Paste(":save! n", true) // Unbracketed, one line would look like typing over a slow connection.
		term.Await("> :save! n")
		term.Do("send-keys", "Enter")
		term.Await("allow-write")
		clear()
		if !kept() {
			t.Fatal("a paste replaced the file")
		}
		term.Paste("GET k", true) // Once this paste is rubbed out, the line is the learner's again.
		term.Do("send-keys", "C-u")
		term.Type(":save! n")
		term.Do("send-keys", "C-d")
		term.Restored(0)
		if kept() {
			t.Error("the typed line did not replace the file")
		}
	})
}

func TestAnArticlesReplyIsNotEchoed(t *testing.T) {
	inBothModes(t, func(t *testing.T, term testenv.Terminal, args, ready string) {
		term.Start("", args, ready)
		for i, bracketed := range []bool{true, false} {
			term.Paste(fmt.Sprintf("redis> INCR n\n(integer) %d\n\nredis> INCRBY m 700\n", i+1), bracketed)
			term.Await(fmt.Sprint("(integer) ", 700*(i+1)))
		}
		past, _ := os.ReadFile(term.Path("keyfall/history"))
		if screen := term.Do("capture-pane", "-p"); strings.Contains(screen, "> (integer)") || strings.Contains(string(past), "(integer)") {
			t.Errorf("the screen is\n%s\nand the history\n%s", screen, past)
		}
	})
}
