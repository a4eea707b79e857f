package lab

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/analysis/trace/tracetest"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/host/work"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// envWith has one file, whatever name it is asked for by.
func envWith(trace string) Env {
	files := fstest.MapFS{"trace": {Data: []byte(trace)}}
	return Env{Seed: 1, Open: func(string) (fs.File, error) { return files.Open("trace") }}
}

func try(line string, env Env) (Report, error) {
	x, err := Parse(strings.Fields(line))
	if err != nil {
		return Report{}, err
	}
	return x.Run(env)
}

func run(t testing.TB, line, trace string) Report {
	t.Helper()
	report, err := try(line, envWith(trace))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return report
}

func printed(r Report, width int, lang text.Lang) string { return joined(r.Lines(width, lang)) }

func joined(lines []styled.Line) string {
	var out strings.Builder
	for _, line := range lines {
		out.WriteString(line.String() + "\n")
	}
	return out.String()
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}

const (
	smallPolicies = "policies --keys 500 --rate 50 --warmup 1000 --requests 3000"
	smallLRU      = "lru --keys 2000"
	smallExpiry   = "expiry --long 20000 --short 1000 --mass 30000 --duration 12s"
)

// quickExpiry is for the tests that do not depend on the figures.
var quickExpiry = fmt.Sprint(smallExpiry, " --long ", testenv.Size(2000, 20_000), " --mass ", testenv.Size(3000, 30_000))

var charts = map[string]string{
	"bars":   smallPolicies,
	"curves": smallPolicies + " --maxmemory 4kb,8kb,16kb,32kb --ttl 20s",
	"trace":  "policies --trace monitor.log",
	"lru":    smallLRU,
	"expiry": smallExpiry,
}

func TestCharts(t *testing.T) {
	for name, line := range charts {
		t.Run(name, func(t *testing.T) {
			report := run(t, line, sample(t, "monitor.log"))
			golden.RequireEqual(t, printed(report, 80, text.English)+"\n"+printed(report, 80, text.Chinese)+
				"\n"+joined(report.Draw(38, 10, text.English))+"\n"+joined(report.Draw(129, 26, text.English)))
			for _, width := range []int{1, 2, 9, 24, 28, 38, 40, 59, 60, 69, 70, 76, 120} {
				for _, lang := range []text.Lang{text.English, text.Chinese} {
					least := report.Lines(width, lang)
					grown := report.Draw(width, 40, lang)
					if len(grown) > max(len(least), 40) {
						t.Fatalf("%d rows grew to %d in %d columns", len(least), len(grown), width)
					}
					for _, row := range append(least, grown...) {
						if cut := width >= 28 && strings.Contains(row.String(), "…"); cut || row.Width() > width {
							t.Fatalf("%q does not fit %d columns", row, width)
						}
					}
				}
			}
		})
	}
}

func TestJSONAndCSVHoldTheResults(t *testing.T) {
	for line, want := range map[string]struct {
		results, rows int
		field         string
	}{
		smallPolicies + " --capacity 20,50": {24, 24, "hit_ratio"},
		smallLRU:                            {5, 5 * ageGroups, "accuracy"},
		quickExpiry:                         {6, 6 * 61, "effort"},
	} {
		var parsed struct{ Results []map[string]json.RawMessage }
		if err := json.Unmarshal([]byte(printed(run(t, line+" --json", ""), 10, text.English)), &parsed); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(printed(run(t, line+" --csv", ""), 10, text.English))).ReadAll()
		if err != nil || len(parsed.Results) != want.results || len(rows) != 1+want.rows {
			t.Fatalf("%s: %d results, %d rows, %v", line, len(parsed.Results), len(rows), err)
		}
		for i, heading := range rows[0] {
			if inJSON := string(parsed.Results[0][want.field]); heading == want.field && rows[1][i] != inJSON {
				t.Errorf("%s: %s is %s in CSV and %s in JSON", line, heading, rows[1][i], inJSON)
			}
		}
	}
}

func TestNothingOfATraceActsOnATerminalOrASpreadsheet(t *testing.T) {
	log := tracetest.Log(`0 0 GET =1+1`, `1 0 "=cmd\x1b[2J\xc2\x9b"`)
	for _, form := range []string{"", " --json", " --csv"} {
		report := run(t, "policies --trace t"+form, log)
		out := printed(report, 80, text.English)
		if form == " --csv" && strings.ContainsAny(out, "=+@") {
			t.Errorf("a formula in\n%s", out)
		}
		out += text.Sentences(report.Remarks()...).In(text.English)
		if strings.ContainsAny(out, "\x1b\u009b") || !strings.Contains(out, "=CMD") {
			t.Errorf("%q should name the command, escaped", out)
		}
	}
}

func TestASeedRepeatsOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, line := range []string{smallPolicies + " --ttl-share 0.9", smallLRU, quickExpiry} {
		with := func(cores int, seed string) string {
			runtime.GOMAXPROCS(cores)
			return printed(run(t, line+" --csv --seed "+seed, ""), 80, text.English)
		}
		if first := with(1, "7"); first != with(4, "7") || first == with(4, "8") {
			t.Errorf("%s does not follow its seed", line)
		}
	}
}

func TestProgressAndStopping(t *testing.T) {
	for _, line := range []string{"policies", "policies --trace t", "lru", "expiry"} {
		ctx, cancel := context.WithCancel(t.Context())
		env := envWith(strings.Repeat("key\n", 20*work.Stride))
		furthest := 0.0
		env.Meter.Context = ctx
		env.Meter.Progress = func(done, total int64) {
			furthest = max(furthest, float64(done)/float64(total))
			cancel()
		}
		if _, err := try(line, env); !errors.Is(err, context.Canceled) || furthest == 0 || furthest > 0.5 {
			t.Errorf("%s: got to %.2f and returned %v", line, furthest, err)
		}
		cancel()
	}
}

func TestBadFlagsAreRefusedBeforeAnyWork(t *testing.T) {
	for line, want := range map[string]string{
		"polices":                              "no experiment polices",
		"policies 5":                           "belongs to no flag",
		"policies --nope":                      "--nope",
		"policies --keys":                      "--keys",
		"policies --keys 0":                    "from 1 to",
		"policies --keys 99999999999999999999": "limit of 2,000,000",
		"policies --requests 10000000":         "limit of 10,000,000",
		"policies --requests 9000000 --capacity 1,2,3,4,5": "limit of 40,000,000",
		"policies --capacity 1,,2":                         "not a whole number",
		"policies --maxmemory 2000gb":                      "limit of 1 TB",
		"policies --maxmemory 1gb --value-size 2mb":        "limit of 1 MB",
		"policies --maxmemory 1gb --value-size 1.5kb":      "not a size",
		"policies --maxmemory 0":                           "from 1 B",
		"policies --maxmemory 18014398509481985kb":         "limit of 1 TB",
		"policies --maxmemory lots":                        "not a size",
		"policies --capacity 5 --maxmemory 1kb":            "do not go together",
		"policies --trace t --workload loop":               "do not go together",
		"policies --trace=":                                "name is empty",
		"policies --json --csv":                            "do not go together",
		"policies --value-size 5":                          "only with --maxmemory",
		"policies --workload zip":                          "zipf, uniform",
		"policies --ttl-share NaN":                         "not a share",
		"policies --ttl-share 50":                          "not a share",
		"policies --ttl 9999999999999999999999d":           "limit of 1y",
		"lru --samples 65":                                 "limit of 64",
		"lru --samples 1,2,3,4,5,6,7,8,9,10":               "limit of 9",
		"expiry --hz 1,2,3,4,5":                            "limit of 9",
		"expiry --duration 2h":                             "limit of 1h",
		"expiry --duration 5s --jitter 6s":                 "longer than --duration",
		"expiry --short 0 --mass 0":                        "no key dies",
	} {
		t.Run(line, func(t *testing.T) {
			_, err := Parse(strings.Fields(line))
			wantError(t, err, want)
		})
	}
}

func TestTheSmallestExperimentsDraw(t *testing.T) {
	for _, line := range []string{
		"policies --keys 1 --warmup 0 --requests 1", "policies --keys 1 --requests 1 --workload scan --maxmemory 1,2",
		"policies --keys 9 --warmup 0 --requests 99 --policy optimal --capacity 1,2,3,4,5,6,7,8",
		"lru --keys 101 --samples 64", "expiry --long 0 --short 1 --mass 0 --duration 1s --hz 1 --effort 1", "expiry --short 0 --mass 1",
	} {
		if out := printed(run(t, line, ""), 80, text.English); !strings.HasSuffix(out, ".\n") || strings.ContainsAny(out, "{}") {
			t.Errorf("%s does not end in a sentence:\n%s", line, out)
		}
	}
}

// sample reads a file of package trace's testdata.
func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("../trace/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
