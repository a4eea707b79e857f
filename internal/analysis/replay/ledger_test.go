package replay

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/analysis/trace/tracetest"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
)

// onSample plays a log on a thinned sample of the built-in dump.
func onSample(t *rapid.T, log string, oneIn int, setup Setup) (*Replay, Outcome) {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	scanned, err := trace.Scanner{}.Scan(trace.SourceIn("log", []byte(log)))
	check(err)
	sampling := scanned.Sampling(groups.NewFinder(nil), work.Meter{})
	sampling.Choice.OneIn = oneIn
	keys, err := snapshot.OfDump(dump.Sample(), sampling)
	check(err)
	traffic, _, err := scanned.Traffic(keys, sampling.Finder, work.Meter{})
	check(err)
	r := New(traffic, setup)
	outcome, err := r.Run(work.Meter{}.Count(0))
	check(err)
	return r, outcome
}

func TestTheLedgerAgreesWithTheEngineWhateverALogDoes(t *testing.T) {
	commands := []string{
		"GET K", "SET K v", "SET K v EX 2", "HSET K f v", "RPUSH K v", "LPOP K", "EXPIRE K 1", "PERSIST K", "DEL K J", "RENAME K J", "COPY K J",
		"MSET K v J v", "MGET K J", "LMOVE K J LEFT LEFT", "MOVE K 1", "XADD K * f v", "PFADD K a", "BRPOP K J 1", "SORT K STORE J", "EXISTS K",
	}
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"page:1", "page:2", "page:3", "order:1", "order:2", "bestsellers", "a", "b", "c", "d"})
		var lines []string
		for i, command := range rapid.SliceOfN(rapid.SampledFrom(commands), 1, 30).Draw(t, "commands") {
			names := strings.NewReplacer(" K", " "+name.Draw(t, "K"), " J", " "+name.Draw(t, "J"))
			lines = append(lines, fmt.Sprint(i, " 0 ", names.Replace(command)))
		}
		setup := Setup{
			Policy: rapid.SampledFrom(engine.Policies()).Draw(t, "policy"),
			Size:   Size{Bytes: rapid.IntRange(1, 6<<20).Draw(t, "limit")},
		}
		r, outcome := onSample(t, tracetest.Log(lines...), rapid.IntRange(1, 4).Draw(t, "one in"), setup)
		held := int64(0)
		for id, h := range r.ledger.held {
			if _, there := r.Inspect(r.Keys[id].DB, r.Keys[id].Name); there != (h.Size > 0) {
				t.Fatalf("%v is %+v in the ledger, and in the engine %v", r.Keys[id], h, there)
			}
			held += int64(r.Weight(int32(id)) * h.Size)
		}
		if tables := r.State().Used - held; tables < 0 || tables > 64<<10 {
			t.Fatalf("the engine has %d bytes, and the ledger %d", r.State().Used, held)
		}
		evictions := 0
		for _, g := range outcome.Groups {
			evictions += g.Evictions
		}
		if evictions != outcome.Evictions {
			t.Fatalf("the groups have %d of %d evictions", evictions, outcome.Evictions)
		}
	})
}
