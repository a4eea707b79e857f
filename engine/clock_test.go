package engine

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"testing"

	"keyfall/internal/dev/testenv"

	"pgregory.net/rapid"
)

// deletions records all that a skip reports, but for the cycles that deleted nothing.
func deletions(tr *trial) *[]Event {
	var events []Event
	tr.Listen(func(event Event) {
		if cycle, ok := event.(Cycle); !ok || cycle.TotalDeleted > 0 {
			events = append(events, event)
		}
	})
	return &events
}

func TestASkipDeletesWhatTickingDoes(t *testing.T) {
	for seed := range uint64(testenv.Size(4, 40)) {
		random := rand.New(rand.NewPCG(seed, 0))
		skipped := newTrial(seed)
		skipped.play(fmt.Sprintf("CONFIG SET hz %d active-expire-effort %d", 1+random.IntN(30), 1+seed%2*random.Uint64N(10)))
		period := skipped.config.period()
		span := 6000 * period
		for db := range 1 + random.IntN(3) {
			skipped.play(fmt.Sprint("SELECT ", db))
			// Some die one by one, some all at once, and the rest outlive the skip.
			spread := span << random.IntN(6)
			burst := 1 + random.Int64N(span)
			for i := range 1 + random.IntN(4000>>random.IntN(8)) {
				ttl := 1 + random.Int64N(spread)
				if seed%3 == 0 && i%10 > 0 {
					ttl = burst
				} else if i%4 == 0 {
					ttl = ttl/period*period + period // The key dies exactly on a tick.
				}
				skipped.play(fmt.Sprintf("HSET k%d f v", i))
				skipped.play(fmt.Sprintf("PEXPIRE k%d %d", i, ttl))
				if i%40 == 0 {
					skipped.play(fmt.Sprintf("HPEXPIRE k%d %d FIELDS 1 f", i, ttl+random.Int64N(20*period)-10*period))
				}
			}
		}
		ticked := skipped.twin()
		got, want := deletions(skipped), deletions(ticked)
		for range 2 {
			ms := span/4 + random.Int64N(span/2)
			skipped.Advance(ms)
			for ; ms > 0; ms -= period {
				ticked.Advance(min(ms, period))
			}
			if !reflect.DeepEqual(*got, *want) || skipped.fingerprint() != ticked.fingerprint() {
				t.Fatalf("seed %d: a skip and ticking differ, with %d and %d events", seed, len(*got), len(*want))
			}
			skipped.play("SET late v PX 70000")
			ticked.play("SET late v PX 70000")
		}
	}
}

func TestALongSkipRunsAboutOneCycleForEachKey(t *testing.T) {
	const keys = 5000
	tr := newTrial(1)
	cycles := 0
	for i := range keys {
		tr.play(fmt.Sprintf("SET k%d v EX %d", i, 1+i*6000))
	}
	tr.AdvanceWhile(365*24*3600*1000, func() bool { cycles++; return true })
	if left := tr.State().Keys; left != 0 || cycles > 2*keys {
		t.Errorf("%d cycles left %d keys", cycles, left)
	}
}

func TestMeanTTLIsThatOfTheLivingKeys(t *testing.T) {
	checkHarmless(t, func(tr *trial) { tr.dbs[0].meanTTL(tr.now) })
	rapid.Check(t, func(t *rapid.T) {
		tr := anyTrial(t)
		for i := range rapid.IntRange(0, 4).Draw(t, "far deadlines") {
			tr.play(fmt.Sprintf("SET far%d v PXAT %d", i, int64(math.MaxInt64)))
		}
		inLockstep(t, tr, tr.twin(), func(tr *trial) {
			db := &tr.dbs[tr.client.db]
			sum := new(big.Int)
			count := 0.0
			for k := range db.volatile.all() {
				if k.deadline > tr.now {
					sum = sum.Add(sum, big.NewInt(k.deadline-tr.now))
					count++
				}
			}
			total, _ := sum.Float64()
			if got, want := db.meanTTL(tr.now), total/max(count, 1); math.Abs(got-want) > want*1e-15 {
				t.Fatalf("the mean is %f, not %f", got, want)
			}
		})
	})
}
