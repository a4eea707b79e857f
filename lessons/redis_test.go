package lessons_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/engine"
	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// TestCourseOnRedis sends each lesson's commands to a real Redis, and compares the replies that do
// not depend on chance, byte counts or the exact clock.
func TestCourseOnRedis(t *testing.T) {
	r := newStandIn(t)
	var total tally
	for _, b := range lesson.Course() {
		got := r.follow(b.In(text.English))
		if got.differences != nil { // a busy machine can let a short TTL run out, but a real difference stays
			t.Logf("%s, first try: %s", b.ID, got.differences[0])
			got = r.follow(b.In(text.English))
		}
		for _, difference := range got.differences[:min(len(got.differences), 5)] {
			t.Errorf("%s.en.md:%s", b.ID, difference)
		}
		if got.compared == 0 && !opensApart(b.In(text.English)) {
			t.Errorf("%s: no reply was compared", b.ID)
		}
		t.Logf("%s: compared %d of %d replies, and %d more inside :repeat", b.ID, got.compared, got.all, got.repeated)
		total = tally{all: total.all + got.all, compared: total.compared + got.compared, repeated: total.repeated + got.repeated}
	}
	t.Logf("in all: compared %d of %d replies, and %d more inside :repeat", total.compared, total.all, total.repeated)
}

func TestADifferenceFromRedisIsNoticed(t *testing.T) {
	r := newStandIn(t)
	l, _ := tutor.Read(strings.NewReader(string(lesson.Example(text.English))))
	if got := r.follow(l); got.differences != nil || got.compared != 4 {
		t.Errorf("with Redis as it is: %+v", got)
	}
	r.must("ACL", "SETUSER", "default", "-incr")
	if got := r.follow(l); len(got.differences) != 1 {
		t.Errorf("with INCR refused: %+v", got)
	}
}

type tally struct {
	all, compared int // outside :repeat
	repeated      int
	differences   []string
}

// A standIn is a real Redis that follows a lesson.
type standIn struct {
	t      *testing.T
	server *redis.Client
	conn   *redis.Conn // of the present client
	conns  map[string]*redis.Conn
	ids    map[string]string

	began   time.Time
	skipped bool
	steered bool // it was told which keys to lose, so asking which are left proves nothing
}

func newStandIn(t *testing.T) *standIn {
	client := redis.NewClient(&redis.Options{Network: "unix", Addr: testenv.Redis(t), Protocol: 2, MaxRetries: -1, PoolSize: 100, ReadTimeout: time.Minute})
	t.Cleanup(func() { _ = client.Close() })
	r := &standIn{t: t, server: client, conns: map[string]*redis.Conn{}, ids: map[string]string{}}
	r.become(sim.You)
	return r
}

func (r *standIn) become(client string) {
	if r.conns[client] == nil {
		r.conns[client] = r.server.Conn()
		r.ids[client] = fmt.Sprint(r.conns[client].ClientID(r.t.Context()).Val())
	}
	r.conn = r.conns[client]
}

// doAll sends commands as one pipeline.
func (r *standIn) doAll(commands ...[]string) (replies [][]string) {
	pipeline := r.conn.Pipeline()
	for _, words := range commands {
		args := make([]any, len(words))
		for i, word := range words {
			args[i] = word
		}
		pipeline.Do(r.t.Context(), args...)
	}
	done, _ := pipeline.Exec(r.t.Context()) // each command has its own error
	for _, command := range done {
		value, err := command.(*redis.Cmd).Result()
		if _, refused := errors.AsType[redis.Error](err); err != nil && !refused {
			r.t.Fatal(err)
		} else if err != nil && !errors.Is(err, redis.Nil) {
			value = err
		}
		replies = append(replies, flatRedis(value))
	}
	return replies
}

func (r *standIn) do(words ...string) []string { return r.doAll(words)[0] }

func (r *standIn) must(words ...string) {
	if reply := r.do(words...); len(reply) > 0 && strings.HasPrefix(reply[0], "(error)") {
		r.t.Fatalf("%.40q: %s", words, reply)
	}
}

func flatRedis(value any) (values []string) {
	switch v := value.(type) {
	case nil:
		return []string{"(nil)"}
	case error:
		return []string{"(error) " + v.Error()}
	case []any:
		for _, item := range v {
			values = append(values, flatRedis(item)...)
		}
		return values
	}
	return []string{fmt.Sprint(value)}
}

// shiftDeadlines moves every deadline of the database earlier by ARGV[1] ms. One that this would
// put in the past is set just ahead, since Redis would delete the key rather than leave it dead.
const shiftDeadlines = `
local clock = redis.call('TIME')
local soonest = clock[1] * 1000 + math.floor(clock[2] / 1000) + 1
local function moved(at) return string.format('%d', math.max(at - ARGV[1], soonest)) end
for _, key in ipairs(redis.call('KEYS', '*')) do
  if ARGV[2] ~= '0' and redis.call('TYPE', key).ok == 'hash' then
    for _, field in ipairs(redis.call('HKEYS', key)) do
      local at = redis.call('HPEXPIRETIME', key, 'FIELDS', 1, field)[1]
      if at > 0 then redis.call('HPEXPIREAT', key, moved(at), 'FIELDS', 1, field) end
    end
  end
  local at = redis.call('PEXPIRETIME', key)
  if at > 0 then redis.call('PEXPIREAT', key, moved(at)) end
end
return 0`

func (r *standIn) follow(l *lesson.Lesson) (got tally) {
	moves := movesOf(l, 1)
	chance := make([]bool, len(moves))
	for seed := uint64(2); seed <= tutor.CheckSeeds; seed++ {
		for i, m := range movesOf(l, seed) {
			chance[i] = chance[i] || !slices.Equal(inAnyOrder(m.words, m.reply), inAnyOrder(m.words, moves[i].reply))
		}
	}
	var ahead [][]string // the replies to a :repeat, which goes as one pipeline
	for i, m := range moves {
		if m.reset {
			r.reset()
			continue
		} else if m.quits {
			r.quit(m.client)
			continue
		} else if m.words == nil {
			r.skip(m)
			continue
		}
		if len(ahead) == 0 {
			ahead = r.send(moves[i:])
		}
		reply := ahead[0]
		ahead = ahead[1:]
		if !m.repeated {
			got.all++
		}
		if chance[i] || !r.comparable(m) {
			continue
		}
		if m.repeated {
			got.repeated++
		} else {
			got.compared++
		}
		if !r.agrees(m, reply) {
			got.differences = append(got.differences, fmt.Sprintf("%d: %q gives %.20q, but on Redis %.20q", m.line, m.words, m.reply, reply))
		}
	}
	return got
}

func (r *standIn) quit(client string) {
	r.must("CLIENT", "KILL", "ID", r.ids[client])
	delete(r.conns, client)
}

func (r *standIn) reset() {
	for client := range r.conns {
		if client != sim.You {
			r.quit(client)
		}
	}
	fresh := engine.New(0, 0)
	for _, name := range engine.Settings() {
		r.must("CONFIG", "SET", name, flatReply(fresh.Do(new(engine.Client), []string{"CONFIG", "GET", name}))[1])
	}
	r.must("DEBUG", "SET-ACTIVE-EXPIRE", "1")
	r.must("FLUSHALL")
	r.must("CONFIG", "RESETSTAT")
	r.must("SELECT", "0")
	*r = standIn{t: r.t, server: r.server, conn: r.conn, conns: r.conns, ids: r.ids, began: time.Now()}
}

func (r *standIn) skip(m move) {
	r.skipped = true
	if m.before.WithTTL+m.before.TimedHashes == 0 {
		return
	}
	r.must("EVAL", shiftDeadlines, "0", fmt.Sprint(m.skip), fmt.Sprint(m.before.TimedHashes))
	if m.after.Dead > 0 || m.removed != nil || m.before.TimedHashes > 0 {
		time.Sleep(3 * time.Millisecond)
	}
	if m.reaping || m.removed == nil && m.before.TimedHashes == 0 {
		return
	}
	// Redis's own periodic cycle, hurried, does what the engine's has finished.
	defer r.must("CONFIG", "SET", "hz", r.do("CONFIG", "GET", "hz")[1])
	r.must("CONFIG", "SET", "hz", "500")
	for start := time.Now(); time.Since(start) < 10*time.Second; time.Sleep(2 * time.Millisecond) {
		var fields int64
		_, stats, _ := strings.Cut(r.do("INFO", "stats")[0], "expired_subkeys:")
		_, _ = fmt.Sscan(stats, &fields)
		if keys, _ := strconv.Atoi(r.do("DBSIZE")[0]); keys <= m.after.Keys && fields >= m.fields {
			return
		}
	}
}

// send runs the first move on Redis, and any that can go with it. Redis's memory is of another
// size and its tables in another order, so it gets no limit, and loses the keys that the engine
// evicted or met in a part of a SCAN.
func (r *standIn) send(moves []move) [][]string {
	m := moves[0]
	r.become(m.client)
	defer r.become(sim.You)
	for _, gone := range m.removed {
		if gone.Cause == engine.Evicted || m.partOfScan() {
			r.steered = true
			r.must("DEL", gone.Key)
		}
	}
	if m.partOfScan() {
		return [][]string{nil}
	} else if m.outOfMemory() {
		policy := r.do("CONFIG", "GET", "maxmemory-policy")[1]
		r.must("CONFIG", "SET", "maxmemory-policy", "noeviction", "maxmemory", "1")
		defer r.must("CONFIG", "SET", "maxmemory", "0", "maxmemory-policy", policy)
		return r.doAll(m.forRedis())
	}
	commands := [][]string{m.forRedis()}
	for _, next := range moves[1:] {
		if !next.repeated || next.client != m.client || next.removed != nil || next.partOfScan() || next.outOfMemory() {
			break
		}
		commands = append(commands, next.forRedis())
	}
	return r.doAll(commands...)
}

var ttlCommands = []string{"TTL", "PTTL", "HTTL", "HPTTL"}

func (r *standIn) comparable(m move) bool {
	switch {
	case is(m.words, "INFO", "MEMORY", "TIME", "OBJECT IDLETIME", "EXPIRETIME", "PEXPIRETIME", "HEXPIRETIME", "HPEXPIRETIME"),
		is(m.words, "CONFIG") && (containsFold(m.words, "maxmemory") || slices.Contains(m.reply, "maxmemory")),
		m.partOfScan(), m.onEdge, m.unchecked:
		return false
	case is(m.words, ttlCommands...):
		return len(m.reply[0]) < 11 // or else it is a date taken for seconds, and counts from today's
	case is(m.words, "OBJECT FREQ"):
		return !r.skipped
	case is(m.words, "DBSIZE"):
		return !r.steered && !m.reaping
	case is(m.words, "KEYS", "SCAN", "EXISTS"):
		return !r.steered
	}
	return true
}

func inAnyOrder(words, reply []string) []string {
	if is(words, "KEYS", "SCAN", "SMEMBERS", "CONFIG GET", "HGETALL", "HKEYS") {
		return slices.Sorted(slices.Values(reply))
	}
	return reply
}

// agrees allows a TTL to be shorter by the real time that has passed, and no more.
func (r *standIn) agrees(m move, reply []string) bool {
	if !is(m.words, ttlCommands...) {
		return slices.Equal(inAnyOrder(m.words, m.reply), inAnyOrder(m.words, reply))
	}
	passed := time.Since(r.began).Milliseconds() + 1
	if is(m.words, "TTL", "HTTL") {
		passed = passed/1000 + 1
	}
	return slices.EqualFunc(m.reply, reply, func(ours, theirs string) bool {
		want, _ := strconv.ParseInt(ours, 10, 64)
		got, _ := strconv.ParseInt(theirs, 10, 64)
		return ours == theirs || want > 0 && got > 0 && got <= want && got >= want-passed
	})
}

func opensApart(l *lesson.Lesson) bool {
	first := l.Steps[0].Screens[0]
	return slices.ContainsFunc(slices.Concat(first.Setup, first.Run), testedApart)
}
