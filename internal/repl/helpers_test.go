package repl

import (
	"context"
	"fmt"
	"strings"
)

// told runs lines, and returns what the console says of the last and what the lesson then shows.
func told(s *Session, lines ...string) string {
	var out strings.Builder
	for _, line := range lines {
		out.Reset()
		s.Run(context.Background(), line, func(r Result) { fmt.Fprintln(&out, shown(r, r.Lang)) })
	}
	if v := s.Look(0, 0); v.Caption != nil {
		fmt.Fprintf(&out, "step %d\n%s\noffer: %s\n", v.Caption.Step, shown(Result{Answer: v.Caption.Body}, v.Lang), v.Caption.Offer)
	}
	return out.String()
}
