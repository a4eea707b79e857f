package traffic_test

import (
	"errors"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/sim/traffic"
)

func realRedis(t *testing.T) *redis.Client {
	client := redis.NewClient(&redis.Options{Network: "unix", Addr: testenv.Redis(t), PoolSize: 50, ReadTimeout: time.Minute})
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// agrees measures in real time, so a stall of the machine earns another try.
func agrees(t *testing.T, what string, ours int64, share float64, measure func() int64) {
	t.Helper()
	for range 5 {
		theirs := measure()
		t.Logf("%s: Redis %d, keyfall %d", what, theirs, ours)
		if math.Abs(float64(theirs-ours)) <= share*float64(ours) {
			return
		}
	}
	t.Errorf("%s: never within %.0f%%", what, 100*share)
}

// realStampede is an application of its own, with a goroutine for each of 500 requests a second.
func realStampede(t *testing.T, client *redis.Client, locked bool) int64 {
	ctx := t.Context()
	cached := func() bool { return client.Get(ctx, "page").Err() == nil }
	var rebuilds atomic.Int64
	request := func() {
		for !cached() && ctx.Err() == nil {
			if locked && !client.SetNX(ctx, "lock", 1, time.Minute).Val() {
				time.Sleep(100 * time.Millisecond)
				continue
			}
			if !locked || !cached() { // The last owner may have finished since the miss.
				rebuilds.Add(1)
				time.Sleep(400 * time.Millisecond)
				client.Set(ctx, "page", "new", time.Minute)
			}
			client.Del(ctx, "lock")
		}
	}
	client.Set(ctx, "page", "old", 300*time.Millisecond)
	var requests sync.WaitGroup
	for i, start := 0, time.Now(); i < 500; i++ {
		time.Sleep(time.Until(start.Add(time.Duration(i) * 2 * time.Millisecond)))
		requests.Go(request)
	}
	requests.Wait()
	return rebuilds.Load()
}

func TestAStampedeOnRedis(t *testing.T) {
	client := realRedis(t)
	const start = ":traffic start --keys 1 --rate 500 --ttl 1s --db-time 400ms --preload"
	agrees(t, "rebuilds", figures(t, start+"; :skip 2s").Queries, 0.1, func() int64 {
		return realStampede(t, client, false)
	})
	agrees(t, "under a lock", figures(t, start+" --refill lock; :skip 2s").Queries, 0, func() int64 {
		return realStampede(t, client, true)
	})
}

// onRedis lets keyfall's own application talk to a real server.
type onRedis struct {
	*testing.T
	client *redis.Client
}

func (onRedis) State() engine.State   { return engine.State{} }
func (onRedis) Wait() engine.Cost     { return 0 }
func (onRedis) Census() engine.Census { return engine.Census{} }

func (r onRedis) Do(words []string) engine.Reply {
	args := make([]any, len(words))
	for i, word := range words {
		args[i] = word
	}
	value, err := r.client.Do(r.Context(), args...).Text()
	if errors.Is(err, redis.Nil) {
		return engine.Reply{}
	} else if err != nil {
		r.Fatal(err)
	}
	return engine.Bulk(value)
}

func TestAvalancheAndPenetrationOnRedis(t *testing.T) {
	for _, flags := range []string{"--ttl 1s", "--ttl 1s --jitter 10s", "--missing 50%", "--missing 50% --cache-misses 1m"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			flags := "--workload uniform --keys 100 --rate 300 --db-time 0ms --preload " + flags
			server := onRedis{t, realRedis(t)}
			change, _ := traffic.Parse(strings.Fields(flags))
			agrees(t, "queries", figures(t, ":traffic start "+flags+"; :skip 1900ms").Queries, 0.15, func() int64 {
				server.Do([]string{"FLUSHALL"})
				start := time.Now()
				app := traffic.Start(server, 0, 1, change)
				for now := app.Next(); now <= 1900; now = app.Next() {
					time.Sleep(time.Until(start.Add(time.Duration(now) * time.Millisecond)))
					app.Run(server, now)
				}
				return total(app).Queries
			})
		})
	}
}
