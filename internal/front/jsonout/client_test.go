package jsonout

import (
	"encoding/json"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/repl"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

func TestOnlyANamedClientIsGiven(t *testing.T) {
	for client, want := range map[string]int{"": 0, "bob": 3} {
		removed := engine.Removed{Subject: engine.Subject{Key: "k", By: "DEL", Client: client}}
		why := &explain.Why{Client: client, Earlier: &removed, Headline: text.Plain("gone")}
		out, err := json.Marshal(detailsOf(repl.Result{Events: []engine.Event{removed}, Why: why}))
		if err != nil || strings.Count(string(out), `"client":"`+client+`"`) != want {
			t.Errorf("for %q: %s, %v", client, out, err)
		}
	}
}
