package lessons_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// TestCourseOnRedis sends each lesson's commands to a real Redis, and compares the replies that do
// not depend on chance, byte counts or the exact clock.
func TestCourseOnRedis(t *testing.T) {
	r := startRedis(t)
	var total tally
	for _, b := range lesson.Course() {
		l := b.In(text.English)
		got := r.follow(l)
		if got.differences != nil { // A busy machine can let a short TTL run out, but a real difference stays.
			t.Logf("%s, first try: %s", b.ID, got.differences[0])
			got = r.follow(l)
		}
		for _, difference := range got.differences[:min(len(got.differences), 5)] {
			t.Errorf("%s.en.md:%s", b.ID, difference)
		}
		if got.compared == 0 && !opensApart(l) {
			t.Errorf("%s: no reply was compared", b.ID)
		}
		t.Logf("%s: %s", b.ID, got)
		total.all += got.all
		total.compared += got.compared
		total.repeated += got.repeated
	}
	t.Logf("in all: %s", total)
}

func TestADifferenceFromRedisIsNoticed(t *testing.T) {
	r := startRedis(t)
	l, _ := tutor.Read(strings.NewReader(string(lesson.Example(text.English))))
	if got := r.follow(l); got.differences != nil || got.compared != 4 {
		t.Errorf("with Redis as it is: %s: %q", got, got.differences)
	}
	r.must("ACL", "SETUSER", "default", "-incr")
	if got := r.follow(l); len(got.differences) != 1 {
		t.Errorf("with INCR refused: %s: %q", got, got.differences)
	}
}

// A tally counts the replies of a lesson, and has those in which Redis differed.
type tally struct {
	all, compared int // These count the replies outside :repeat.
	repeated      int // So many more replies were compared inside :repeat.
	differences   []string
}

func (t *tally) count(m move, compared bool) {
	if !m.repeated {
		t.all++
	}
	switch {
	case !compared:
	case m.repeated:
		t.repeated++
	default:
		t.compared++
	}
}

func (t tally) String() string {
	return fmt.Sprintf("compared %d of %d replies, and %d more inside :repeat", t.compared, t.all, t.repeated)
}

// follow makes each of a lesson's moves on Redis, and compares the replies with the engine's.
func (r *realRedis) follow(l *lesson.Lesson) (got tally) {
	moves := movesOf(l, 1)
	byChance := dependsOnSeed(l, moves)
	var replies [][]string // A :repeat goes as one pipeline, so its replies come ahead of their moves.
	for i, m := range moves {
		switch m.kind {
		case resetMove:
			r.reset()
		case quitMove:
			r.quit(m.client)
		case skipMove:
			r.skip(m)
		case commandMove:
			if len(replies) == 0 {
				replies = r.send(moves[i:])
			}
			reply := replies[0]
			replies = replies[1:]
			compared := !byChance[i] && r.canCompare(m)
			got.count(m, compared)
			if compared && !r.agrees(m, reply) {
				difference := fmt.Sprintf("%d: %q gives %.20q, but on Redis %.20q", m.line, m.words, m.reply, reply)
				got.differences = append(got.differences, difference)
			}
		}
	}
	return got
}

// dependsOnSeed says of each move whether another seed gives it another reply.
func dependsOnSeed(l *lesson.Lesson, moves []move) []bool {
	differs := make([]bool, len(moves))
	for seed := uint64(2); seed <= tutor.CheckSeeds; seed++ {
		for i, m := range movesOf(l, seed) {
			if !slices.Equal(inAnyOrder(m.words, m.reply), inAnyOrder(m.words, moves[i].reply)) {
				differs[i] = true
			}
		}
	}
	return differs
}

// shiftDeadlines moves every deadline of the database earlier by ARGV[1] ms. A deadline that this
// would put in the past is set just ahead, since Redis would delete the key rather than leave it dead.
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

// skip has Redis look as though the time of a move had passed.
func (r *realRedis) skip(m move) {
	r.skipped = true
	r.loseKeys(m)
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
	r.awaitCycle(m)
}

// awaitCycle hurries Redis's own periodic cycle, until it has deleted as much as the engine's did.
func (r *realRedis) awaitCycle(m move) {
	hz := r.do("CONFIG", "GET", "hz")[1]
	defer r.must("CONFIG", "SET", "hz", hz)
	r.must("CONFIG", "SET", "hz", "500")
	start := time.Now()
	for time.Since(start) < 10*time.Second {
		var fields int64
		_, stats, _ := strings.Cut(r.do("INFO", "stats")[0], "expired_subkeys:")
		_, _ = fmt.Sscan(stats, &fields)
		keys, _ := strconv.Atoi(r.do("DBSIZE")[0])
		if keys <= m.after.Keys && fields >= m.expiredFields {
			return
		}
		time.Sleep(2 * time.Millisecond)
	}
}

// send runs the first move on Redis, and any that can go with it. Redis's memory is of another
// size and its tables in another order, so it gets no limit, and loses the keys that the engine
// evicted or met in a part of a SCAN.
func (r *realRedis) send(moves []move) [][]string {
	m := moves[0]
	r.become(m.client)
	defer r.become(sim.You)
	r.loseKeys(m)
	if m.partOfScan() {
		return [][]string{nil}
	}
	if client := m.killedClient(); client != "" {
		return [][]string{r.quit(client)}
	}
	if m.outOfMemory() {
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

// loseKeys deletes the keys that Redis would not lose in a move by itself.
func (r *realRedis) loseKeys(m move) {
	for _, gone := range m.removed {
		if gone.Cause == engine.Evicted || m.partOfScan() {
			r.steered = true
			r.must("DEL", gone.Key)
		}
	}
}

var ttlCommands = []string{"TTL", "PTTL", "HTTL", "HPTTL"}

// canCompare is false for a reply that may rightly differ. docs/lessons.md lists the reasons.
func (r *realRedis) canCompare(m move) bool {
	switch {
	case startsWith(m.words, "INFO", "MEMORY", "TIME", "OBJECT IDLETIME", "CLIENT LIST"),
		startsWith(m.words, "CONFIG SET") && containsFold(m.words, "activedefrag"), // It needs jemalloc.
		startsWith(m.words, "EXPIRETIME", "PEXPIRETIME", "HEXPIRETIME", "HPEXPIRETIME"),
		startsWith(m.words, "CONFIG") && (containsFold(m.words, "maxmemory") || slices.Contains(m.reply, "maxmemory")),
		m.partOfScan(), m.nearDeadline, m.fromJob:
		return false
	case startsWith(m.words, ttlCommands...):
		return len(m.reply[0]) < 11 // A longer TTL is a date that was taken for seconds, and depends on today.
	case startsWith(m.words, "OBJECT FREQ"):
		return !r.skipped
	case startsWith(m.words, "DBSIZE"):
		return !r.steered && !m.reaping
	case startsWith(m.words, "KEYS", "SCAN", "EXISTS"):
		return !r.steered
	}
	return true
}

// inAnyOrder sorts a reply whose order is that of a hash table.
func inAnyOrder(words, reply []string) []string {
	if startsWith(words, "KEYS", "SCAN", "SMEMBERS", "CONFIG GET", "HGETALL", "HKEYS") {
		return slices.Sorted(slices.Values(reply))
	}
	return reply
}

// agrees allows a TTL to be shorter by the real time that has passed, and no more.
func (r *realRedis) agrees(m move, reply []string) bool {
	if !startsWith(m.words, ttlCommands...) {
		return slices.Equal(inAnyOrder(m.words, m.reply), inAnyOrder(m.words, reply))
	}
	passed := time.Since(r.began).Milliseconds() + 1
	if startsWith(m.words, "TTL", "HTTL") {
		passed = passed/1000 + 1
	}
	return slices.EqualFunc(m.reply, reply, func(ours, theirs string) bool {
		want, _ := strconv.ParseInt(ours, 10, 64)
		got, _ := strconv.ParseInt(theirs, 10, 64)
		return ours == theirs || want > 0 && got > 0 && got <= want && got >= want-passed
	})
}
