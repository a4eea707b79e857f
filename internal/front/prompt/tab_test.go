package prompt

import (
	"testing"

	"keyfall/internal/repl"
)

func TestTab(t *testing.T) {
	session := repl.New(repl.Options{Start: func() int64 { return 1e12 }})
	session.Run(t.Context(), "MSET user:1 a user:2 b cart c", func(repl.Result) {})
	for _, c := range []struct {
		before, after, want string
		choices             int
	}{
		{"GET c", "", "GET cart ", 0},
		{"MGET c", " user:1", "MGET cart", 0},
		{"GET u", "", "GET user:", 2},
		{"GET x", "", "GET x", 0},
	} {
		if got, choices := Tab(session, c.before, c.after); got != c.want || len(choices.Words) != c.choices {
			t.Errorf("%q becomes %q with the choices %q", c.before, got, choices.Words)
		}
	}
}
