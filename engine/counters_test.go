package engine_test

import (
	"strings"
	"testing"
	"time"
)

// Random commands found these. They show only in INFO, which a transcript cannot hold.
func TestCountersAtTheEdges(t *testing.T) {
	onBoth(t, func(t *testing.T, s subject) {
		s.ask("DEBUG SET-ACTIVE-EXPIRE 0")
		for _, c := range []struct{ setUp, line, counter string }{
			{"SET out v PX 1", "SINTERSTORE out none", "expired_keys:0"},
			{"SADD s a", "SPOP s 1", "keyspace_hits:1"},
			{"HSET h keep 1", "HSETEX h PXAT 1 FIELDS 2 a 1 a 2", "expired_subkeys:2"},
		} {
			s.ask(c.setUp)
			s.ask("CONFIG RESETSTAT")
			s.wait(3 * time.Millisecond)
			s.ask(c.line)
			if info := s.ask("INFO stats"); !strings.Contains(info, c.counter) {
				t.Errorf("after %s, no %s in\n%s", c.line, c.counter, info)
			}
		}
	})
}
