package tui

import (
	"strings"
	"testing"

	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// "超出 600 B" would say that memory is 600 B over the limit.
func TestTheChineseStatusNamesTheLimitThatWasPassed(t *testing.T) {
	var v repl.View
	v.Lang, v.Used, v.Config.MaxMemory = text.Chinese, 616, 600
	if got := statusLine(v, 80).String(); !strings.Contains(got, "616 B > 上限 600 B") {
		t.Errorf("the status line is %q", got)
	}
}
