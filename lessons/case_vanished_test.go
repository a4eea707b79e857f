package lessons_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/text/span"
)

// The tests here hold the figures and the advice of the lesson case-vanished.

// loginsLost stores logins with the given SET options, then twice as many thumbnails within 400 s.
// It returns how many logins were evicted. Scale 1 is the lesson's rush: 200 logins in 16kb.
func loginsLost(t *testing.T, seed uint64, scale int, settings, options string) int {
	t.Helper()
	e := engine.New(seed, span.DefaultStart)
	client := new(engine.Client)
	do := func(format string, args ...any) engine.Reply {
		reply := e.Do(client, strings.Fields(fmt.Sprintf(format, args...)))
		if reply.Type == engine.ErrorReply {
			t.Fatal(reply.Text)
		}
		return reply
	}
	do("CONFIG SET maxmemory %dkb %s", 16*scale, settings)
	for i := 1; i <= 200*scale; i++ {
		do("SET login:%d tok42 %s", i, options)
	}
	for i := 1; i <= 400*scale; i++ {
		do("SET thumb:%d jpegjpegjpeg EX 600", i)
		e.Advance(int64(1000 / scale))
	}
	return 200*scale - len(do("KEYS login:*").Items)
}

func TestLessonFiguresOfLostLogins(t *testing.T) {
	const (
		seeds  = 20
		policy = "maxmemory-policy volatile-ttl"
		month  = "EX 2592000"
	)
	var usual, careful int
	for seed := range uint64(seeds) {
		usual += loginsLost(t, seed, 1, policy, month)
		careful += loginsLost(t, seed, 1, policy+" maxmemory-samples 64", month)
	}
	if mean := usual / seeds; mean < 45 || mean > 55 {
		t.Errorf("a rush loses %d logins, but the lesson says about 50", mean)
	}
	if careful == 0 || careful >= usual {
		t.Errorf("64 samples lose %d logins and 5 lose %d, but the lesson says fewer, and not none", careful, usual)
	}
	if lost := loginsLost(t, 1, 100, policy, month); lost < 4000 || lost > 6000 {
		t.Errorf("at 100 times the keys %d logins are lost, want about the same quarter", lost)
	}
	if lost := loginsLost(t, 1, 100, policy, ""); lost != 0 {
		t.Errorf("%d logins with no TTL are lost", lost)
	}
}

func TestLessonAdviceOnLoginsHoldsOnRedis(t *testing.T) {
	const logins = 2000
	r := startRedis(t)
	value := strings.Repeat("x", 500) // The keys must outweigh Redis's own memory.
	store := func(prefix string, count int, options ...string) {
		for first := 0; first < count; first += 10 { // A long pipeline's buffers would evict keys too.
			var batch [][]string
			for i := first; i < first+10; i++ {
				batch = append(batch, append([]string{"SET", prefix + strconv.Itoa(i), value}, options...))
			}
			r.doAll(batch...)
		}
	}
	for _, c := range []struct {
		policy      string
		options     []string
		least, most int
	}{
		{"volatile-ttl", []string{"EX", "2592000"}, logins / 10, logins / 2},
		{"volatile-ttl", nil, 0, 0},
		{"noeviction", []string{"EX", "2592000"}, 0, 0},
	} {
		r.reset()
		store("login:", logins, c.options...)
		store("early:", logins/10, "EX", "600")
		_, used, _ := strings.Cut(r.do("INFO", "memory")[0], "used_memory:")
		r.must("CONFIG", "SET", "maxmemory-policy", c.policy, "maxmemory", strings.Fields(used)[0])
		store("thumb:", 2*logins, "EX", "600")
		r.must("CONFIG", "SET", "maxmemory", "0")
		lost := logins - len(r.do("KEYS", "login:*"))
		t.Logf("%s, logins set with %q: %d of %d lost", c.policy, c.options, lost, logins)
		if lost < c.least || lost > c.most {
			t.Errorf("want %d to %d lost", c.least, c.most)
		}
	}
}
