package main

import (
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers go from the bottom up. A package may import only from the layers before its own. Each
// name is a pattern of paths, without "keyfall/" and "internal/".
var layers = []string{
	"engine/lua redis/escape redis/glob redis/syntax text/styled text/jsonbytes host/textfile host/work",
	"sim/backstop sim/workload repl/demos teach/scenes front/terminal text/recording lessons dev/testenv",
	"engine host/statedir",
	"redis/rediscli redis/info sim/keylist sim/story sim/thread",
	"redis/monitor redis/evidence",
	"redis/kind redis/secret",
	"text",
	"text/chart text/span teach/versions host/files redis/rdb redis/redisconf repl/link course/progress course/results front/history",
	"text/flagvalue redis/dump teach/diagram teach/symptoms",
	"analysis/groups",
	"analysis/snapshot",
	"sim/traffic analysis/trace",
	"analysis/replay analysis/ahead",
	"repl/colon analysis/lab teach/diagram/*",
	"sim repl/paste teach/diagram/keytable",
	"teach/tabs repl/slides analysis/transcript",
	"teach/explain course/lesson analysis/findings",
	"analysis/inspect",
	"teach/help course/tutor",
	"repl",
	"front/prompt front/jsonout front/server",
	"front/console",
	"tui front/linemode front/batch",
	"front/cli front/web",
	"keyfall course/coursetest front/web/serve front/web/pack dev/* dev/testenv/peer analysis/trace/tracetest teach/diagram/diagramtest",
}

// layerOf prefers a package's own name to a pattern. It is -1 for a package that is in no layer.
func layerOf(name string) int {
	byPattern := -1
	for layer, patterns := range layers {
		for pattern := range strings.FieldsSeq(patterns) {
			if pattern == name {
				return layer
			}
			if fits, _ := path.Match(pattern, name); fits {
				byPattern = layer
			}
		}
	}
	return byPattern
}

// importsOf has the imports of each package, on this system and in a browser, by their short names.
func importsOf(t *testing.T) map[string][]string {
	t.Helper()
	shorten := strings.NewReplacer("keyfall/internal/", "./", "keyfall/engine/internal/", "./engine/", "keyfall/", "./")
	imports := map[string][]string{}
	for _, system := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
		list.Env = append(os.Environ(), system...)
		out, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(shorten.Replace(string(out))) {
			paths := strings.Fields(line)
			name := strings.TrimPrefix(paths[0], "./")
			imports[name] = append(imports[name], paths[1:]...)
		}
	}
	return imports
}

func TestImportsGoOneWay(t *testing.T) {
	imports := importsOf(t)
	if imports["front/web"] == nil {
		t.Error("the program for a browser was not listed")
	}
	for from, paths := range imports {
		if layerOf(from) < 0 {
			t.Errorf("%s is in no layer", from)
		}
		for _, imported := range paths {
			if to, ours := strings.CutPrefix(imported, "./"); ours && layerOf(to) >= layerOf(from) {
				t.Errorf("%s imports %s, which is not below it", from, to)
			}
			// The engine does no I/O, starts no goroutine and reads no clock.
			if from == "engine" && slices.Contains([]string{"os", "io", "net", "sync", "time"}, imported) {
				t.Errorf("the engine imports %s", imported)
			}
		}
	}
}

func TestTheArchitecturePageNamesEveryFolder(t *testing.T) {
	const mostSubjects = 14
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	for name := range importsOf(t) {
		if strings.Count(name, "/") == 1 && !strings.Contains(string(page), "`"+path.Base(name)+"`") {
			t.Errorf("the page does not name %s", name)
		}
	}
	if subjects, _ := os.ReadDir("internal"); len(subjects) > mostSubjects {
		t.Errorf("internal has %d folders, which is more than a reader takes in", len(subjects))
	}
}
