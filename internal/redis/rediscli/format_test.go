package rediscli

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

func TestRepliesLookAsInRedisCLI(t *testing.T) {
	script := []string{
		`SET k "a\x00\xff \"b\""`, "GET k", "GET none", "INCR k", "STRLEN k", "KEYS none", "RPUSH l 0 1 2 3 4 5 6 7 8 9 10",
		"LRANGE l 0 -1", "MULTI", "MGET k none", "LRANGE l 0 -1", "SCAN 0 MATCH l", "KEYS none", "EXEC",
	}
	for mode, show := range map[string]func(engine.Reply) string{
		"--no-raw": Format,
		"--raw":    func(r engine.Reply) string { return strings.Join(slices.Collect(RawLines(r)), "\n") },
	} {
		cli := exec.Command(testenv.Need(t, "redis-cli"), mode, "-s", testenv.Redis(t))
		cli.Stdin = strings.NewReader(strings.Join(script, "\n") + "\n")
		want, err := cli.Output()
		if err != nil {
			t.Fatal(err)
		}
		e := engine.New(1, 1)
		client := &engine.Client{}
		got := ""
		for _, line := range script {
			args, _ := Split(line)
			got += show(e.Do(client, args)) + "\n"
		}
		if got != string(want) {
			t.Errorf("%s:\n%s\nwant\n%s", mode, got, want)
		}
	}
}

func TestFormatEscapesWhatRedisCLIWouldNot(t *testing.T) {
	for want, reply := range map[string]engine.Reply{
		`(error) ERR '\x1b[2J'`: {Type: engine.ErrorReply, Text: "ERR '\x1b[2J'"},
		`\a`:                    {Type: engine.StatusReply, Text: "\a"},
		"# Stats\n\\x1b:1":      {Type: engine.VerbatimReply, Text: "# Stats\r\n\x1b:1\r\n"},
	} {
		if got := Format(reply); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
