package engine_test

import (
	"slices"
	"strings"
	"testing"

	"keyfall/engine"
)

// tokensIn collects the option names from a reply of COMMAND DOCS, at any depth.
func tokensIn(docs []any) (tokens []string) {
	for i, item := range docs {
		if nested, ok := item.([]any); ok {
			tokens = append(tokens, tokensIn(nested)...)
		} else if item == "token" && i%2 == 0 {
			tokens = append(tokens, docs[i+1].(string))
		}
	}
	return tokens
}

// The differential test takes its options from the engine's own table, so it cannot notice one
// that the table lacks.
func TestEveryRealOptionIsModelledOrSaysSo(t *testing.T) {
	client := dialRealRedis(t)
	options := 0
	for _, command := range engine.Commands() {
		if command.Name == "COMMAND" {
			continue // The docs of COMMAND hold those of its subcommands.
		}
		docs, err := client.Do(t.Context(), "COMMAND", "DOCS", strings.ReplaceAll(command.Name, " ", "|")).Slice()
		if err != nil {
			t.Fatal(err)
		}
		modelled := strings.FieldsFunc(command.Syntax, func(r rune) bool { return strings.ContainsRune(" []|", r) })
		for _, token := range tokensIn(docs) {
			options++
			if slices.Contains(modelled, token) {
				continue
			}
			if reply := newRig(t).run(command.Example + " " + token + " 1"); !strings.Contains(reply, "is not modelled") {
				t.Errorf("%s %s: %s", command.Name, token, reply)
			}
		}
	}
	if options < 100 {
		t.Errorf("Redis named only %d options", options)
	}
}
