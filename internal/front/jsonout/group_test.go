package jsonout

import (
	"encoding/json"
	"testing"

	"keyfall/internal/repl"
)

func TestTheGroupOfAPattern(t *testing.T) {
	s := repl.New(repl.Options{Seed: 1, Start: func() int64 { return 1_767_225_600_000 }})
	var last repl.Result
	run := func(line string) { s.Run(t.Context(), line, func(r repl.Result) { last = r }) }
	for _, line := range []string{`SET "k\xff" v`, "SET k2 v EX 5", "SET k3 v EX 9", "MSET k4 v other v", "DEL k4"} {
		run(line)
	}
	for pattern, want := range map[string]string{
		"k*": `{"keys":3,"bytes":192,"data_bytes":240,"no_ttl":1,"dead":0,"ttl_ms":{"min":5000,"max":9000},` +
			`"gone":{"deleted":1},"forgotten":false,"example":{"base64":"a/8="}}`,
		"x*": `{"keys":0,"bytes":0,"data_bytes":240,"no_ttl":0,"dead":0,"ttl_ms":null,"gone":{},"forgotten":false,"example":null}`,
	} {
		run(":why " + pattern)
		got, err := json.Marshal(detailsOf(last).Why.Group)
		if err != nil || string(got) != want {
			t.Errorf("%s gave %s, %v", pattern, got, err)
		}
	}
}
