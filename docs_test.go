package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"keyfall/internal/dev/testenv"
)

// example matches a fenced block marked keyfall. The words after that are flags of `keyfall run`,
// without their dashes, or zh for --lang zh.
var example = regexp.MustCompile("(?ms)^```keyfall\\b([^\\n]*)\\n(.*?)^```$")

func TestExamplesInTheDocs(t *testing.T) {
	readmes, _ := filepath.Glob("README*.md")
	pages, _ := filepath.Glob("docs/*.md")
	found := 0
	for _, page := range append(readmes, pages...) {
		content, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range example.FindAllStringSubmatch(strings.ReplaceAll(string(content), "\r", ""), -1) {
			found++
			t.Run(filepath.Base(page), func(t *testing.T) {
				t.Parallel()
				checkExample(t, strings.Contains(page, ".zh"), strings.Fields(match[1]), match[2])
			})
		}
	}
	if found == 0 {
		t.Error("found no examples")
	}
}

func checkExample(t *testing.T, chinese bool, flags []string, block string) {
	args := []string{"run", "-", "--lang", "en"}
	if chinese {
		flags = append(flags, "zh")
	}
	for _, flag := range flags {
		args = append(args, strings.Replace("--"+flag, "--zh", "--lang=zh", 1))
	}
	var script, want string
	for line := range strings.Lines(block) {
		typed, isTyped := strings.CutPrefix(line, "> ")
		if isTyped {
			script += typed
		}
		if !isTyped || strings.Contains(strings.Join(flags, " "), "explain") { // which echoes each line
			want += line
		}
	}
	run := exec.Command(testenv.Binary(t), args...)
	run.Stdin, run.Dir = strings.NewReader(script), t.TempDir()
	run.Env = append(os.Environ(), "XDG_STATE_HOME="+run.Dir)
	got, _ := run.CombinedOutput() // an example may show a line that fails
	if tidy(string(got)) != tidy(want) {
		t.Errorf("the page has\n%s\nbut keyfall %s prints\n%s", block, strings.Join(args, " "), got)
	}
}

var trailingSpace = regexp.MustCompile(`(?m) +$|\s+\z`)

func tidy(output string) string {
	return trailingSpace.ReplaceAllString(strings.TrimRight(output, " \n"), "")
}
