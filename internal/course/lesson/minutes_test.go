package lesson

import (
	"strings"
	"testing"
	"time"

	"keyfall/internal/text"
)

func TestTheEstimateCountsWhatALearnerSeesAndDoes(t *testing.T) {
	const word = 300 * time.Millisecond
	for body, want := range map[string]time.Duration{
		strings.Repeat("word ", 200):                  time.Minute,
		strings.Repeat("过期，", 150):                    time.Minute,
		"用TTL看":                                       word + 400*time.Millisecond,
		"Go.\n´´´setup\nPING\n´´´":                    word,
		"Go.\n´´´run\nPING\n@alive * => 0\nPING\n´´´": word + 10*time.Second,
		"So?\n´´´predict\nPING\n´´´\n- [x] ´PONG´\n- [ ] ´OK´\n  No.\n": 3*word + 25*time.Second,

		"Do.\n´´´task\n# No.\nGET k => v\n´´´\n´´´hint\nSet it.\n´´´\n´´´solution\nSET k v\n´´´": word + 90*time.Second,
	} {
		if got := parsed(t, body).estimate(); got != want {
			t.Errorf("%.40q takes %v, want %v", body, got, want)
		}
	}
	if got := Only(parsed(t, "Short.")).Minutes(); got != 1 {
		t.Errorf("the shortest lesson takes %d minutes, want 1", got)
	}
}

func TestAnAuthorMayStateTheMinutes(t *testing.T) {
	with := func(line string) *Lesson {
		source := strings.Replace(string(Example(text.English)), "format: 1\n", "format: 1\n"+line+"\n", 1)
		l, mistakes := Parse(strings.NewReader(source))
		if l == nil {
			t.Fatalf("with %q the lesson does not open: %s", line, mistakes[0].In("f").In(text.English))
		}
		return l
	}
	for _, line := range []string{"minutes: 25", "Minutes: '25'"} {
		if got := Pair(Listing{}, with(""), with(line)).Minutes(); got != 25 {
			t.Errorf("%q gives %d minutes", line, got)
		}
	}
	// Each of these opened before keyfall read the minutes, so it still has to.
	for _, line := range []string{"minutes: about ten", "minutes: [5, 10]", "minutes: 0", "minutes: 1e9", "minutes:"} {
		l := with(line)
		if Only(l).Minutes() != Only(with("")).Minutes() || len(l.Warnings) != 1 || l.Warnings[0].Line != 3 {
			t.Errorf("%q gives %d minutes and the warnings %v", line, Only(l).Minutes(), l.Warnings)
		}
	}
}
