//go:build unix

package tui

import (
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"keyfall/internal/dev/testenv"
)

func TestInARealTerminal(t *testing.T) {
	t.Parallel()
	term := testenv.OpenTerminal(t)
	term.Start("", "", "f1 help")
	term.Enter("SET 验证码 1234 PX 300")
	term.Await("验证码  gone  periodic")
	term.Do("set-buffer", "RPUSH ids a b\nMSET w:a 2 w:b 1\nSORT ids BY w:*\n", ";", "paste-buffer", "-p")
	term.Await("[SORT]")
	term.Await(`2) "a"`)
	term.Do("resize-window", "-x", "30", "-y", "10")
	term.Await("This window is 30×10")
	term.Do("resize-window", "-x", "120", "-y", "36")
	term.Await("ctrl+d quit")

	term.Enter(":repeat 10000000 SORT ids BY w:*")
	term.Await("ctrl+c stops")
	term.Do("send-keys", "C-c")
	term.Await("Stopped")

	term.Do("send-keys", "C-z")
	term.Restored(128 + int(syscall.SIGTSTP))
	term.Enter("clear; fg")
	term.Await("f1 help")
	term.Do("send-keys", "C-d")
	term.Restored(0)

	pid := term.Start("NO_COLOR=1", "", "f1 help")
	term.Do("send-keys", "C-r", "PX")
	term.Await("> SET 验证码 1234 PX 300")
	ink := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|9[0-7])[;m]`)
	if ink.MatchString(term.Do("capture-pane", "-p", "-e")) {
		t.Error("there is colour in spite of NO_COLOR")
	}
	if err := syscall.Kill(pid, syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	term.Restored(128 + int(syscall.SIGTERM))
}

func TestBordersStayInLine(t *testing.T) {
	t.Parallel()
	term := testenv.OpenTerminal(t)
	term.Start("", "", "f1 help")
	term.Enter("MSET ｶﾞｷﾞｸﾞ 1 हिन्दी 2 " + strings.Repeat("ｶﾞ", 30) + " 3")
	term.Await("3 keys")
	term.Await("│ OK")
	for row := range strings.Lines(term.Do("capture-pane", "-p")) {
		row = strings.TrimSuffix(row, "\n")
		closed := strings.HasSuffix(row, "│") || strings.HasSuffix(row, "┤")
		if strings.HasPrefix(row, "│") && (ansi.StringWidthWc(row) != 80 || !closed) {
			t.Errorf("the border is out of line in %q", row)
		}
	}
}
