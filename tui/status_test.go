package tui

import (
	"strings"
	"testing"
	"time"

	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// "超出 600 B" would say that memory is 600 B over the limit.
func TestTheChineseStatusNamesTheLimitThatWasPassed(t *testing.T) {
	var v repl.View
	v.Lang = text.Chinese
	v.Used = 616
	v.Config.MaxMemory = 600
	if got := statusLine(v, nil, 80).String(); !strings.Contains(got, "616 B > 上限 600 B") {
		t.Errorf("the status line is %q", got)
	}
}

func TestTheStatusCountsJobs(t *testing.T) {
	d := open(t, 80, 24, text.English)
	status := func() string {
		line, _, _ := strings.Cut(d.screen(), "\n")
		return line
	}
	d.run(":every 1s 1 times PING", ":every 1s 3 times PING")
	for _, want := range []string{"t+00:00  2 jobs", "t+00:02  1 job "} {
		if !strings.Contains(status(), want) {
			t.Errorf("%q is not in %q", want, status())
		}
		d.wait(2 * time.Second)
	}
	if strings.Contains(status(), "job") {
		t.Errorf("no job is left, but the status is %q", status())
	}
}
