package engine_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"keyfall/engine"
)

var updateReference = flag.Bool("update", false, "rewrite docs/commands.md")

func TestEveryExampleRuns(t *testing.T) {
	for _, command := range engine.Commands() {
		r := newRig(t)
		switch command.Name {
		case "EXEC", "DISCARD":
			r.must("MULTI")
		case "EVALSHA", "EVALSHA_RO":
			r.must(`SCRIPT LOAD "return 1"`)
		case "READONLY": // READONLY is always refused.
			continue
		case "RENAME", "RENAMENX", "LSET":
			r.must("RPUSH " + strings.Fields(command.Example)[1] + " a b c")
		}
		if !strings.HasPrefix(command.Example+" ", command.Name+" ") || !strings.HasSuffix(command.Summary, ".") {
			t.Errorf("%s has the example %q and the summary %q", command.Name, command.Example, command.Summary)
		}
		r.must(command.Example)
	}
}

const referenceHead = `# Commands

The Redis commands that keyfall models. Any other command of Redis 8.8 answers that it is not
modelled. [Fidelity](fidelity.md) lists the differences from a real server.

This page is made from the command table by ` + "`go test ./engine -run CommandReference -update`.\n"

func TestCommandReference(t *testing.T) {
	const file = "../docs/commands.md"
	commands := engine.Commands()
	slices.SortStableFunc(commands, func(a, b engine.Command) int { return cmp.Compare(a.Group, b.Group) })
	var page strings.Builder
	page.WriteString(referenceHead)
	cell := strings.NewReplacer("|", `\|`).Replace
	for i, c := range commands {
		if i == 0 || c.Group != commands[i-1].Group {
			title := strings.ToUpper(c.Group[:1]) + c.Group[1:]
			fmt.Fprintf(&page, "\n## %s\n\n| Command | What it does | Example |\n|---|---|---|\n", title)
		}
		usage := strings.TrimSpace(c.Name + " " + c.Syntax)
		fmt.Fprintf(&page, "| `%s` | %s | `%s` |\n", cell(usage), cell(c.Summary), cell(c.Example))
	}
	if *updateReference {
		if err := os.WriteFile(file, []byte(page.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	stored, err := os.ReadFile(file)
	if err != nil || strings.ReplaceAll(string(stored), "\r", "") != page.String() {
		t.Errorf("%s is out of date (%v): run this test with -update", file, err)
	}
}
