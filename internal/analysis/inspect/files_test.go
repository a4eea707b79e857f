package inspect

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/evidence"
	"keyfall/internal/text"
)

func fileOf(content []byte) File {
	return File{Name: "f", File: must(fstest.MapFS{"f": {Data: content}}.Open("f"))}
}

func TestOnlyAMonitorLogMayPassTheLimit(t *testing.T) {
	over := func(line string) []File {
		return []File{fileOf(bytes.Repeat([]byte(line), evidence.MaxBytes/len(line)+1))}
	}
	if _, err := OfFiles(over("evicted_keys:1\n"), Options{}, testEnv); err == nil || !strings.Contains(err.Error(), "over 16 MB") {
		t.Errorf("INFO gave %v", err)
	}
	logged := `1770000000.000001 [0 10.0.0.1:5] "set" "k" "` + strings.Repeat("v", 4000) + "\"\n"
	if _, err := OfFiles(over(logged), Options{}, testEnv); err != nil {
		t.Errorf("a log gave %v", err)
	}
}

func TestADumpTakesItsLimitFromAnINFOInEitherOrder(t *testing.T) {
	sample := must(io.ReadAll(dump.Sample()))
	info := []byte("maxmemory:1500000\nmaxmemory_policy:volatile-ttl\n")
	for _, files := range [][]File{{fileOf(sample), fileOf(info)}, {fileOf(info), fileOf(sample)}} {
		r := must(OfFiles(files, flags("--json"), testEnv))
		var got struct {
			Keys      int
			Forecasts []Forecast
			Findings  []struct{ ID string }
		}
		if err := json.Unmarshal([]byte(drawn(r)), &got); err != nil {
			t.Fatal(err)
		}
		if got.Keys == 0 || len(got.Forecasts) != 1 || got.Forecasts[0].Policy != "volatile-ttl" {
			t.Errorf("got %+v", got)
		}
		found := map[string]bool{}
		for _, f := range got.Findings {
			found[f.ID] = true
		}
		if !found["leak"] || !found["lost-ttls"] || !found["mass-expiry"] || !found["at-limit"] {
			t.Errorf("the findings are %v", got.Findings)
		}
	}
	if _, err := OfFiles([]File{fileOf(sample), fileOf(sample), fileOf(sample)}, Options{}, testEnv); err == nil || !strings.Contains(text.Error(err).In(text.English), "third dump") {
		t.Errorf("three dumps gave %v", err)
	}
}
