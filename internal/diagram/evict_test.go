package diagram

import (
	"fmt"
	"testing"
)

func TestEviction(t *testing.T) {
	// Fourteen keys just fit, so that each one more evicts one.
	full := func(policy, pause, options string) string {
		return fmt.Sprintf("CONFIG SET maxmemory-policy %s; 14x%s SET page:{i} x %s; ", policy, pause, options)
	}
	const one = "CONFIG SET maxmemory 680; SET new:1 x; GET page:9"
	const oneTimed = "CONFIG SET maxmemory 1020; SET new:1 x; GET page:9"
	checkExamples(t, (*recording).evictions, []example{
		{"lru", true, full("allkeys-lru", "2s", "") + one},
		{"several", true, full("allkeys-lru", "2s", "") + "CONFIG SET maxmemory 680; SETRANGE big 60 x; GET page:9"},
		{"many", false, full("allkeys-lru", "2s", "") + "CONFIG SET maxmemory 680; 30x1s SET new:{i} x"},
		{"ties", false, full("allkeys-lru", "0s", "") + one},
		{"stale", false, full("allkeys-lru", "2s", "") + one + "; 14x GET page:{i}; watch; SET new:2 x; PING"},
		{"ghosts", false, full("allkeys-lru", "2s", "") + one + "; 14x DEL page:{i}; 14x1s SET next:{i} x; watch; PING"},
		{"policy-changed", false, full("allkeys-lru", "2s", "") + one + "; CONFIG SET maxmemory-policy allkeys-lfu; watch; SET new:2 x; PING"},
		{"lfu", false, full("allkeys-lfu", "1s", "") + "7x GET page:{i}; " + one},
		{"lrm", false, full("allkeys-lrm", "1s", "") + "7x GET page:{i}; " + one},
		{"ttl", false, full("volatile-ttl", "1s", "EX 60") + oneTimed},
		{"random", false, full("allkeys-random", "1s", "") + one},
		{"chinese", false, "CONFIG SET maxmemory-policy allkeys-lru; 14x1s SET 用户:{i} x; " + one},
	})
}
