package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers go from the bottom up, as in docs/architecture.md. A package may import only those below.
var layers = [][]string{
	{"work", "backstop", "glob", "jsonbytes", "lua", "styled", "syntax", "terminal", "textfile", "lessons"},
	{"engine", "statedir"},
	{"keylist", "rediscli", "story"},
	{"monitor"},
	{"kind"},
	{"text", "secret"},
	{"history", "link", "results", "progress", "rdb", "redisconf", "span", "workload"},
	{"dump", "flagvalue"},
	{"inspect", "traffic"},
	{"colon", "diagram", "files"},
	{"explain", "lesson", "lab", "paste", "sim"},
	{"help", "tutor"},
	{"repl"},
	{"prompt", "jsonout"},
	{"console"},
	{"tui", "linemode", "batch", "server"},
	{"cli"},
	{"keyfall"},
}

func layerOf(path string) int {
	name := path[strings.LastIndex(path, "/")+1:]
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

func TestImportsGoOneWay(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	ours := func(path string) bool { return path == "keyfall" || strings.HasPrefix(path, "keyfall/") }
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		from := paths[0]
		if !ours(from) {
			continue
		}
		if layerOf(from) < 0 {
			t.Errorf("%s is in no layer", from)
		}
		for _, to := range paths[1:] {
			if ours(to) && layerOf(to) >= layerOf(from) {
				t.Errorf("%s imports %s, which is not below it", from, to)
			}
			// The engine does no I/O, starts no goroutine and reads no clock.
			if from == "keyfall/engine" && slices.Contains([]string{"os", "io", "net", "sync", "time"}, to) {
				t.Errorf("the engine imports %s", to)
			}
		}
	}
}
