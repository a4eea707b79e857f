package lab

import (
	"math"
	"testing"
)

// The figures in these tests were measured on Redis 8.8.0.

func TestLRUAccuracyIsThatOfRedis(t *testing.T) {
	redis := map[int]float64{10: 0.901, 5: 0.816, 3: 0.712, 1: 0.382}
	bands := run(t, "lru", "").outcome.(*survivors).Results
	for group, survived := range bands[0].Survived {
		if survived != float64(group/(ageGroups/2)) {
			t.Errorf("exact LRU leaves %v of age group %d", survived, group)
		}
	}
	for _, b := range bands[1:] {
		// The engine's own test takes the mean of three seeds. This is one.
		if math.Abs(b.Accuracy-redis[b.Samples]) > 0.03 || b.Evictions != 5000 {
			t.Errorf("%d samples: %v of %d evictions, want %v", b.Samples, b.Accuracy, b.Evictions, redis[b.Samples])
		}
	}
}

func TestDeadKeysGoAsInRedis(t *testing.T) {
	runs := run(t, "expiry --duration 30s", "").outcome.(*backlogs).Results
	for i, left := range []float64{4700, 1875, 90} { // hz 10, hz 100 and effort 10
		gone := float64(5000 - runs[i].deadAtEnd())
		redis := 5000 - left
		if runs[i].Points[0].Dead != 5000 || math.Abs(gone-redis) > 0.25*redis {
			t.Errorf("hz %d, effort %d: %v gone, want %v", runs[i].Hz, runs[i].Effort, gone, redis)
		}
	}
	together, spread := runs[4], runs[5]
	if at := together.ClearedAt; at == nil || *at < 400 || *at > 750 || together.PeakDead != 100_000 || together.TimeCapped == 0 {
		t.Errorf("with no jitter: %+v", together)
	}
	if spread.TimeCapped > 0 || spread.PeakDead > together.PeakDead/2 || spread.MostDeleted > together.MostDeleted/2 {
		t.Errorf("with jitter: %+v", spread)
	}
}
