package findings_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
)

// healthyShapes each return the server to look at.
var healthyShapes = map[string]func(s *realServer) *realServer{
	"empty": func(s *realServer) *realServer { return s },
	"sessions with no limit": func(s *realServer) *realServer {
		s.fillSpread("session", 60_000, 1000)
		return s
	},
	"a small database": func(s *realServer) *realServer {
		s.each(20_000, func(p redis.Pipeliner, i int) { p.HSet(s.t.Context(), keyOf("user", i), "name", "ann", "age", i) })
		return s
	},
	"a database with room": func(s *realServer) *realServer {
		s.set("maxmemory", "200mb")
		s.fill("doc", 60_000, 1000, 0)
		return s
	},
	"a cache at its limit": func(s *realServer) *realServer {
		s.set("maxmemory", "12mb", "maxmemory-policy", "allkeys-lru")
		random := rand.New(rand.NewPCG(1, 2))
		for range 300 {
			wanted := make([]string, 400)
			for i := range wanted {
				wanted[i] = keyOf("page", int(math.Pow(40_000, random.Float64())))
			}
			values := s.MGet(s.t.Context(), wanted...).Val()
			s.each(len(wanted), func(p redis.Pipeliner, i int) {
				if values[i] == nil {
					p.Set(s.t.Context(), wanted[i], strings.Repeat("x", 1000), 0)
				}
			})
		}
		s.expect("it evicts", s.figure("evicted_keys") > 1000)
		return s
	},
	"a drained queue": func(s *realServer) *realServer {
		s.each(20_000, func(p redis.Pipeliner, _ int) { p.RPush(s.t.Context(), "jobs", strings.Repeat("j", 1000)) })
		s.each(20_000, func(p redis.Pipeliner, _ int) { p.LPop(s.t.Context(), "jobs") })
		return s
	},
	"a rate limiter in Lua": func(s *realServer) *realServer {
		s.each(30_000, func(p redis.Pipeliner, i int) {
			p.Eval(s.t.Context(), "redis.call('INCR', KEYS[1]) return redis.call('PEXPIRE', KEYS[1], 300)", []string{keyOf("rate", i)})
		})
		return s
	},
	"subscribers that read": func(s *realServer) *realServer {
		for range 20 {
			events := s.Subscribe(s.t.Context(), "news")
			s.t.Cleanup(func() { _ = events.Close() })
			events.Channel(redis.WithChannelSize(2000))
		}
		publish(s, 1000)
		return s
	},
	"a primary": func(s *realServer) *realServer {
		primary, _ := s.withReplica()
		primary.fillSpread("page", 15_000, 1000)
		return primary
	},
	"a replica": func(s *realServer) *realServer {
		primary, replica := s.withReplica()
		primary.fillSpread("page", 15_000, 1000)
		return replica
	},
	"restarted with its keys": func(s *realServer) *realServer {
		s.fillSpread("page", 5000, 100)
		s.fill("code", 500, 10, 50*time.Millisecond)
		s.Send("SAVE")
		_ = s.Shutdown(s.t.Context()) // The server closes the connection in place of a reply.
		s.await("the goodbye", func() bool { return strings.Contains(s.log(), "bye bye") })
		s.restart()
		return s
	},
	"tiny keys in many databases": func(s *realServer) *realServer {
		s.set("maxmemory", "100mb", "maxmemory-policy", "volatile-lfu", "appendonly", "yes")
		for _, db := range []string{"1", "2", "7"} {
			s.Send("SELECT " + db)
			s.fill("n", 50_000, 1, 24*time.Hour)
		}
		return s
	},
}

func TestHealthyServersGetNoFinding(t *testing.T) {
	for name, shape := range healthyShapes {
		onEveryServer(t, name, func(s *realServer) {
			s.logNoStalls()
			s = shape(s)
			first := s.settled()
			all := []string{first, s.info(), s.cli("CONFIG GET *"), s.cli("CLIENT LIST"), s.log()}
			for _, brought := range [][]string{{first}, all} {
				if found := diagnose(s.t, brought...); len(found) > 0 {
					s.t.Errorf("from %d texts: %v", len(brought), found)
				}
			}
		})
	}
}
