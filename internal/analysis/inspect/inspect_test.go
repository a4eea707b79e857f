package inspect

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/analysis/findings"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/text"
)

var testEnv = Env{Seed: 1}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func flags(line string) Options {
	options, _, err := Parse(strings.Fields(line))
	return must(options, err)
}

func ofDumpAlone(source dump.Source, o Options, env Env) (*Report, error) {
	s := newStudy(o, env)
	texts := new(findings.Case)
	if err := s.read(&input{texts: texts, dumps: []dump.Source{source}}); err != nil {
		return nil, err
	}
	return s.finish(texts)
}

func ofFile(t testing.TB, path, line string) *Report {
	t.Helper()
	file := must(os.Open(path))
	defer file.Close()
	return must(ofDumpAlone(must(dump.Of(path, file)), flags(line), testEnv))
}

func drawn(r *Report) string {
	var out strings.Builder
	for _, line := range r.Lines(80, text.English) {
		fmt.Fprintln(&out, line)
	}
	return out.String()
}

func engineWith(names ...string) *engine.Engine {
	e := engine.New(1, 0)
	for _, name := range names {
		e.Do(new(engine.Client), []string{"SET", name, "secret"})
	}
	return e
}

func TestEveryKeyIsCountedOnceAndStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOfN(rapid.RuneFrom([]rune("=+@ \t\x1b\n\u009b\",:a7键")), 0, 6, -1)
		e := engineWith(rapid.SliceOfN(name, 1, 80).Draw(t, "names")...)
		report := func(line string) string {
			return drawn(must(OfEngine(e, 0, flags("--maxmemory 500 --policy allkeys-random "+line), testEnv)))
		}
		all := report("") + report("--csv") + report("--json")
		if strings.ContainsAny(all, "\x1b\t\u009b") || strings.Contains(all, "secret") {
			t.Fatalf("it printed %q", all)
		}
		for _, row := range must(csv.NewReader(strings.NewReader(report("--csv"))).ReadAll()) {
			if strings.IndexAny(strings.TrimSpace(row[1]), "=+-@") == 0 {
				t.Fatalf("%q is a formula", row[1])
			}
		}
		var got struct{ Groups []struct{ Keys int } }
		err := json.Unmarshal([]byte(report("--json")), &got)
		keys := 0
		for _, g := range got.Groups {
			keys += g.Keys
		}
		if err != nil || keys != e.State().Keys {
			t.Fatalf("the groups have %d of %d keys: %v", keys, e.State().Keys, err)
		}
	})
}

func TestTheSampleShowsItsFaultsInADumpAndWhenOpen(t *testing.T) {
	options := flags("--maxmemory 5mb,2mb --policy volatile-ttl")
	opened := must(dump.Load(work.Meter{}, dump.Sample(), 1))
	for _, r := range []*Report{must(ofDumpAlone(dump.Sample(), options, testEnv)), must(OfEngine(opened.Engine, 0, options, testEnv))} {
		said := strings.Join(strings.Fields(drawn(r)), " ")
		wants := []string{"user:*:cart takes 47% of the data", "500 keys die 2h after the dump"} // A dump has these as findings.
		if r.header == nil {
			wants = []string{"user:*:cart never expires", "500 keys die together in 2h"}
		}
		for _, want := range append(wants, "2901 keys take 4.8 MB", "12 of the 1200 keys in sess:*", "OOM") {
			if !strings.Contains(said, want) {
				t.Errorf("%q is not in\n%s", want, drawn(r))
			}
		}
		if r.Forecasts[0].OOM || !r.Forecasts[1].OOM || r.Biggest[0].Key != "bestsellers" {
			t.Errorf("forecasts %+v, biggest %+v", r.Forecasts, r.Biggest)
		}
	}
}
