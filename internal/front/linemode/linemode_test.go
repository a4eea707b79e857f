//go:build unix

package linemode

import (
	"strings"
	"syscall"
	"testing"

	"keyfall/internal/dev/testenv"
)

func TestEditingInARealTerminal(t *testing.T) {
	t.Parallel()
	term := testenv.OpenTerminal(t)
	press := func(keys ...string) { term.Do(append([]string{"send-keys"}, keys...)...) }
	term.Start("", "--plain", "keyfall>")

	press("set 用户 汤姆 ")
	term.Await("keyfall> set 用户 汤姆 [NX|XX]")
	press("Home")
	term.AwaitFrom("(9)", "display", "-p", "(#{cursor_x})")
	press("End", "Left", "Left")
	term.AwaitFrom("(20)", "display", "-p", "(#{cursor_x})")
	press("和", "End", "Enter")
	term.Await("\nOK\n")
	press("get 用", "Tab")
	term.Await("keyfall> get 用户")
	press("Enter")
	term.Await("  汤和姆\n")

	press("pexp", "Tab", "Tab")
	term.Await("PEXPIREAT    PEXPIRETIME")
	press("C-c")
	term.Await("keyfall> PEXPIRE^C")

	term.Do("set-buffer", "127.0.0.1:6379> RPUSH l b\r\n\r\nredis> RPUSH l\ta", ";", "paste-buffer", "-p", "-r")
	term.Do("set-buffer", "LLEN", ";", "paste-buffer", "-p")
	term.Await("(integer) 2\nkeyfall> LLEN key")
	press("C-c", "C-l")
	term.AwaitFrom("(9,0)", "display", "-p", "(#{cursor_x},#{cursor_y})")

	// The news goes above the line that is being typed.
	term.Enter("SET soon v PX 1500")
	press("GET half")
	term.Await("DEBUG SET-ACTIVE-EXPIRE 0\nkeyfall> GET half")
	press("C-u", "DC", "PING", "Enter")
	term.Await("PONG")
	press("C-d")
	term.Restored(0)

	term.Start("", "--plain --lang zh", "keyfall>")
	press("C-r", "和")
	term.Await("(搜索：和) set 用户 汤和姆")
	press("无")
	term.Await("(未找到：和无)")
	press("Down")
	term.Await("keyfall> get 用户")
	press("C-r", "set", "C-r")
	term.Await("(搜索：set) set 用户 汤和姆")
	press("C-c")
	term.Await("keyfall> get 用户")
	press("C-u", "C-r")
	term.Do("set-buffer", "pin", ";", "paste-buffer", "-p")
	term.Await("(搜索：pin) PING")
	press("Enter")
	term.Await("PONG")
}

func TestStoppingInARealTerminal(t *testing.T) {
	t.Parallel()
	term := testenv.OpenTerminal(t)
	pid := term.Start("", "--plain", "keyfall>")
	term.Enter(":repeat 10000 RPUSH l {i}")
	term.Enter(":repeat 10000000 SORT l LIMIT 0 1")
	term.Await("LIMIT 0 1\nWorking")
	term.Do("send-keys", "C-c")
	term.Await("Stopped before the end")

	term.Do("send-keys", "LLEN l", "C-z")
	term.Restored(128 + int(syscall.SIGTSTP))
	term.Enter("clear; fg")
	term.Await("keyfall> LLEN l\n")
	term.Do("send-keys", "Enter")
	term.Await("(integer) 10000")
	term.Do("send-keys", "C-l")
	term.AwaitFrom("(0)", "display", "-p", "(#{cursor_y})")
	if err := syscall.Kill(pid, syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	term.Restored(128 + int(syscall.SIGTERM))
}

func TestALessonOnADumbTerminal(t *testing.T) {
	t.Parallel()
	term := testenv.OpenTerminal(t)
	term.Start("TERM=dumb", "learn ttl", "Enter runs: SET")
	term.Enter("")
	term.Await("\nOK\n")
	if screen := term.Do("capture-pane", "-p", "-e"); strings.Contains(screen, "\x1b") {
		t.Errorf("a dumb terminal got styles: %q", screen)
	}
}
