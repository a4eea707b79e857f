package findings_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"pgregory.net/rapid"

	"keyfall/internal/analysis/findings"
	"keyfall/internal/teach/scenes"
	"keyfall/internal/teach/symptoms"
	"keyfall/internal/teach/versions"
	"keyfall/internal/text"
)

// examples has the findings of each file in testdata. Those of INFO are from real servers.
var examples = map[string]string{
	"config-get":                   "few-samples",
	"errors":                       "oom-error invalid-expire-time sort-not-numbers",
	"vanished":                     "key-vanished",
	"info-backlog":                 "backlog",
	"info-client-buffers":          "client-buffers evicting",
	"info-client-buffers-6.2":      "client-buffers evicting",
	"info-evicting":                "evicting",
	"info-flushed":                 "flushed",
	"info-fragmentation":           "fragmentation",
	"info-full-noeviction":         "full-noeviction",
	"info-healthy":                 "",
	"info-nearly-empty":            "",
	"info-no-limit":                "no-limit few-ttls",
	"info-nothing-to-evict":        "nothing-to-evict evicting few-ttls",
	"info-nothing-to-evict-valkey": "nothing-to-evict few-ttls",
	"info-script-cache":            "script-cache",
	"info-slow-commands":           "slow-commands",
}

func example(t testing.TB, name string) string {
	content, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r", "")
}

// with is an INFO with other values in some fields.
func with(info string, fields ...string) string {
	for _, field := range fields {
		name, _, _ := strings.Cut(field, ":")
		info = regexp.MustCompile(`(?m)^`+name+`:.*$`).ReplaceAllLiteralString(info, field)
	}
	return info
}

func drawn(r *findings.Report, width int, lang text.Lang) string {
	var out strings.Builder
	for _, line := range r.Lines(width, lang) {
		fmt.Fprintln(&out, line)
	}
	return out.String()
}

func TestTheExamples(t *testing.T) {
	for name, want := range examples {
		expectFindings(t, want, example(t, name))
	}
}

func TestReports(t *testing.T) {
	var out string
	for _, name := range []string{"info-client-buffers-6.2", "info-nearly-empty", "vanished"} {
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			out += drawn(report(t, example(t, name)), 76, lang) + "\n\n"
		}
	}
	golden.RequireEqual(t, out)
}

// asDictionary prints the fields of an INFO as a client library would.
func asDictionary(info, pair, between string) string {
	var pairs []string
	for line := range strings.SplitSeq(info, "\n") {
		name, value, isField := strings.Cut(line, ":")
		if strings.Contains(value, "=") {
			value = asDictionary(strings.NewReplacer("=", ":", ",", "\n").Replace(value), pair, between)
		}
		if isField {
			pairs = append(pairs, fmt.Sprintf(pair, name, value))
		}
	}
	return "{" + strings.Join(pairs, between) + "}"
}

var printings = map[string]func(string) string{
	"as it is":   func(s string) string { return s },
	"Python":     func(s string) string { return asDictionary(s, "'%s': %s", ", ") },
	"JSON":       func(s string) string { return asDictionary(s, "\n  \"%s\": \"%s\"", ",") },
	"Ruby":       func(s string) string { return asDictionary(s, `"%s"=>"%s"`, ", ") },
	"PHP":        func(s string) string { return asDictionary(s, "[%s] => %s", "\n") },
	"Java":       func(s string) string { return asDictionary(s, "%s=%s", ", ") },
	"a table":    func(s string) string { return asDictionary(s, "| %s | %s |", "\n") },
	"spelt out":  func(s string) string { return `"` + strings.ReplaceAll(s, "\n", `\r\n`) + `"` },
	"one line":   func(s string) string { return strings.ReplaceAll(s, "\n", " ") },
	"Markdown":   func(s string) string { return strings.ReplaceAll(s, "_", `\_`) },
	"full width": func(s string) string { return strings.ReplaceAll(s, ":", "：") },
}

var wrappings = []func(string) string{
	func(s string) string { return "10.0.0.5:6379> info all\n" + s },
	func(s string) string { return "$ redis-cli -a hunter2 INFO ALL\n" + s },
	func(s string) string { return "```text\n" + s + "\n```" },
	func(s string) string { return "> " + strings.ReplaceAll(s, "\n", "\n> ") },
	func(s string) string { return "Here is what it prints:\n\n" + s + "\n\nThank you for any help." },
	func(s string) string { return strings.ReplaceAll(s, "\n", "\n\n    ") },
	func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
}

func TestAnINFOMeansTheSameHoweverItIsPrinted(t *testing.T) {
	for name, want := range examples {
		for printing, print := range printings {
			if !strings.HasPrefix(name, "info") {
				continue
			}
			t.Run(name+"/"+printing, func(t *testing.T) { expectFindings(t, want, print(example(t, name))) })
		}
	}
}

func TestWhatStandsAroundATextChangesNothing(t *testing.T) {
	names := []string{"info-client-buffers-6.2", "info-healthy", "info-slow-commands", "info-nothing-to-evict", "errors", "config-get"}
	rapid.Check(t, func(r *rapid.T) {
		clean := example(t, rapid.SampledFrom(names).Draw(r, "name"))
		wrapped := clean
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(wrappings)-1), 1, 3).Draw(r, "wrappings") {
			wrapped = wrappings[i](wrapped)
		}
		if got, want := diagnose(t, "\ufeff"+wrapped), diagnose(t, clean); !reflect.DeepEqual(got, want) {
			r.Fatalf("%v, want %v", got, want)
		}
	})
}

func TestAnyPartOfAHealthyINFOGetsNoFinding(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		lines := strings.Split(example(t, rapid.SampledFrom([]string{"info-healthy", "info-nearly-empty"}).Draw(r, "name")), "\n")
		kept := rapid.SliceOfN(rapid.Bool(), len(lines), len(lines)).Draw(r, "kept")
		part := "cluster_enabled:0\n"
		for i, line := range lines {
			if kept[i] {
				part += line + "\n"
			}
		}
		if found := diagnose(t, part); len(found) > 0 {
			r.Fatalf("%v", found)
		}
	})
}

func TestTheEvidenceHasTheInputsOwnNames(t *testing.T) {
	got, _ := json.Marshal(diagnose(t, "used_memory_human:1.00G\nmaxmemory_human:1.00G\nerrorstat_OOM:count=7\nmaxmemory-policy noeviction")[0].Evidence)
	want := `{"errorstat_OOM":"count=7","maxmemory-policy":"noeviction","maxmemory_human":"1.00G","used_memory_human":"1.00G"}`
	if string(got) != want {
		t.Errorf("got %s", got)
	}
	if got, _ := json.Marshal(diagnose(t, "evicted_keys:12")[0].Evidence); string(got) != `{"evicted_keys":12}` {
		t.Errorf("got %s", got)
	}
}

func TestASceneTakesTheUsersPolicyAndProportions(t *testing.T) {
	for name, want := range map[string]scenes.Model{
		"client-buffers": {Policy: "allkeys-lru", Share: 77},
		"evicting":       {Policy: "volatile-lru", Share: 64},
		"backlog":        {Policy: scenes.NoLimit, Share: 97},
	} {
		got := report(t, example(t, "info-"+name)).ModelFor(name)
		if scene, _ := scenes.Find(name, got.Policy); got != want || !slices.Contains(scene.Policies, want.Policy) {
			t.Errorf("%s: %+v, and the scene is for %v", name, got, scene.Policies)
		}
	}
}

func TestEveryFindingAndSuspectHasItsScene(t *testing.T) {
	wordsOnly := []string{"swapping", "version-differs"}
	used := findings.IDs()
	for _, symptom := range symptoms.All {
		for _, suspect := range symptom.Suspects {
			used = append(used, suspect.ID)
		}
	}
	for _, id := range used {
		if scenes.Has(id) == slices.Contains(wordsOnly, id) {
			t.Errorf("%s: has a scene: %v", id, scenes.Has(id))
		}
	}
	for _, id := range scenes.IDs() {
		if !slices.Contains(used, id) {
			t.Errorf("nothing leads to the scene %s", id)
		}
	}
	for _, difference := range versions.Differences() {
		for _, id := range difference.Findings {
			if !slices.Contains(findings.IDs(), id) {
				t.Errorf("a difference of versions bears on %s, which is no finding", id)
			}
		}
	}
}

func FuzzDiagnose(f *testing.F) {
	for name := range examples {
		f.Add(example(f, name), uint8(80))
	}
	for _, c := range writtenTexts {
		f.Add(c.text, uint8(20))
	}
	f.Fuzz(func(t *testing.T, brought string, width uint8) {
		var c findings.Case
		c.Read(brought)
		r := findings.Diagnose(&c)
		if _, err := json.Marshal(r.JSON(text.Chinese)); err != nil {
			t.Fatal(err)
		}
		for _, line := range r.Lines(20+int(width), text.English) {
			if line.Width() > 20+int(width) || strings.ContainsFunc(line.String(), func(r rune) bool { return r < ' ' }) {
				t.Fatalf("%q", line)
			}
		}
	})
}
