package engine

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A trial is an engine that a property has put into some state.
type trial struct {
	*Engine
	client Client
}

func newTrial(seed uint64) *trial { return &trial{Engine: New(seed, 1_767_225_600_000)} }

func (tr *trial) twin() *trial { return &trial{tr.Clone(), tr.client} }

// play runs a command, "skip ms", or "fill n ms", which stores n keys that die around then.
func (tr *trial) play(line string) Reply {
	args := strings.Split(line, " ")
	number := func(at int) int64 {
		n, _ := strconv.ParseInt(args[min(at, len(args)-1)], 10, 32)
		return n
	}
	switch args[0] {
	case "skip":
		tr.Advance(number(1))
	case "fill":
		for i := range min(number(1), 200) {
			tr.play(fmt.Sprintf("SET f%d:%d v PX %d", number(2), i, number(2)+i*37%500))
		}
	default:
		return tr.Do(&tr.client, args)
	}
	return nilReply
}

// fingerprint is everything that could ever have an effect.
func (tr *trial) fingerprint() string {
	var out strings.Builder
	fmt.Fprintln(&out, tr.State(), tr.source, tr.lastID, tr.expiry.nextDB)
	fmt.Fprintln(&out, tr.eviction.pool, tr.eviction.round, tr.eviction.nextDB)
	for i := range tr.dbs {
		db := &tr.dbs[i]
		fmt.Fprintln(&out, db.cursor, len(db.keys.buckets), len(db.volatile.buckets))
		for k := range db.keys.all() {
			fmt.Fprintln(&out, k.name, k.id, k.deadline, k.usedAt, k.stamp, k.counter, k.counted, k.size)
			if k.items != nil || len(k.text) > 1 {
				fmt.Fprintln(&out, tr.Value(i, k.name, 1000))
			}
		}
		for k := range db.volatile.all() {
			out.WriteString(k.name)
		}
	}
	return out.String()
}

func requireAlike(t *rapid.T, a, b *trial) {
	if x, y := a.fingerprint(), b.fingerprint(); x != y {
		t.Fatalf("the states differ:\n%s\n%s", x, y)
	}
}

var (
	keyLines = []string{
		"SET K N", "SET K N PX MS", "SET K N KEEPTTL GET", "GET K", "GETEX K PX MS", "GETDEL K", "MGET K K", "INCR K",
		"APPEND K N", "MSETNX K N K N", "DEL K K", "EXISTS K", "TYPE K", "TOUCH K", "PEXPIRE K MS", "PERSIST K", "PTTL K",
		"RENAME K K", "RENAMENX K K", "COPY K K REPLACE", "MOVE K 1", "RPUSH K K K", "LPOP K", "LRANGE K 0 -1",
		"SADD K K K", "SPOP K", "ZADD K N K", "HSET K K N", "HPEXPIRE K MS FIELDS 1 K", "HGETALL K", "HGET K K",
		"SORT K BY * GET * ALPHA", "SORT K ALPHA STORE K", "SORT K ALPHA GET *->a", "OBJECT IDLETIME K",
	}
	serverLines = []string{
		"skip MS", "skip MS", "skip MS", "fill N MS", "fill N MS", "SELECT BIT", "DEBUG SET-ACTIVE-EXPIRE BIT",
		"CONFIG SET hz N", "CONFIG SET active-expire-effort 3", "RANDOMKEY", "SCAN N", "FLUSHDB",
	}
	memoryLines = []string{
		"CONFIG SET maxmemory-policy POLICY", "CONFIG SET maxmemory MS maxmemory-policy POLICY", "CONFIG SET maxmemory 0",
	}
	blanks = map[string]*rapid.Generator[string]{
		"K":      rapid.SampledFrom([]string{"a", "b", "c", "d"}),
		"BIT":    rapid.SampledFrom([]string{"0", "1"}),
		"N":      rapid.Map(rapid.IntRange(1, 120), strconv.Itoa),
		"MS":     rapid.SampledFrom([]string{"1", "50", "99", "100", "101", "450", "1000", "2500", "9000", "70000"}),
		"POLICY": rapid.Map(rapid.SampledFrom(Policies()), Policy.String),
	}
)

func anyLine(templates ...[]string) *rapid.Generator[string] {
	all := slices.Concat(templates...)
	return rapid.Custom(func(t *rapid.T) string {
		// rapid favours small numbers, and the later templates should have the same chance.
		words := strings.Fields(all[rapid.Uint32().Draw(t, "")*2654435761%uint32(len(all))])
		for i, word := range words {
			if blank := blanks[word]; blank != nil {
				words[i] = blank.Draw(t, word)
			}
		}
		return strings.Join(words, " ")
	})
}

func anyScript(t *rapid.T) []string {
	return rapid.SliceOfN(anyLine(keyLines, serverLines, memoryLines), 20, 60).Draw(t, "script")
}

func anyTrial(t *rapid.T) *trial {
	tr := newTrial(rapid.Uint64().Draw(t, "seed"))
	for _, line := range anyScript(t) {
		tr.play(line)
	}
	return tr
}

// inLockstep plays a script on both, and calls meddle with the second before each line.
func inLockstep(t *rapid.T, a, b *trial, meddle func(*trial)) {
	for _, line := range anyScript(t) {
		meddle(b)
		if x, y := a.play(line), b.play(line); !reflect.DeepEqual(x, y) {
			t.Fatalf("%s: %v and %v", line, x, y)
		}
	}
	requireAlike(t, a, b)
}

func checkHarmless(t *testing.T, meddle func(*trial)) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		inLockstep(t, newTrial(seed), newTrial(seed), meddle)
	})
}

func TestSameSeedAndInputGiveSameState(t *testing.T) { checkHarmless(t, func(*trial) {}) }

func TestListeningChangesNothing(t *testing.T) {
	checkHarmless(t, func(tr *trial) { tr.Listen(func(Event) { tr.Census(0) }) })
}

func TestLookingChangesNothing(t *testing.T) {
	checkHarmless(t, func(tr *trial) {
		for db := range 2 {
			tr.Census(db)
			tr.ReadAhead(&Client{db: db}, [][]string{{"GET", "a"}, {"PING"}, {"GET", "k:1"}})
			for info := range tr.KeysWithPrefix(db, "") {
				tr.Inspect(db, info.Name)
				tr.Value(db, info.Name, 5)
			}
			if listed := slices.Collect(tr.Keys(db, 0)); len(listed) != tr.dbs[db].keys.len {
				t.Errorf("%d of %d keys are listed", len(listed), tr.dbs[db].keys.len)
			}
		}
	})
}

func TestCloneBehavesAlikeAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := anyTrial(t)
		bystander := tr.twin()
		before := tr.fingerprint()
		inLockstep(t, tr, tr.twin(), func(*trial) {})
		if bystander.fingerprint() != before {
			t.Fatal("a clone changed with its original")
		}
	})
}

func TestAdvancingAddsUp(t *testing.T) {
	span := rapid.OneOf(rapid.Int64Range(0, 3000), rapid.Int64Range(0, 1e11))
	rapid.Check(t, func(t *rapid.T) {
		once := anyTrial(t)
		once.play("fill 150 2000000000")
		twice := once.twin()
		a := span.Draw(t, "a")
		b := span.Draw(t, "b")
		once.Advance(a + b)
		twice.Advance(a)
		twice.Advance(b)
		requireAlike(t, once, twice)
	})
}

func TestLongSkipEqualsEveryTick(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		skipped := anyTrial(t)
		skipped.play("fill 150 20000")
		stepped := skipped.twin()
		period := skipped.config.period()
		ticks := rapid.Int64Range(0, 400).Draw(t, "ticks")
		skipped.Advance(ticks * period)
		for range ticks {
			stepped.Advance(period)
		}
		requireAlike(t, skipped, stepped)
	})
}

// audit returns what is wrong with the engine's books, if anything.
func (tr *trial) audit() error {
	var used int64
	for i := range tr.dbs {
		db := &tr.dbs[i]
		timed := 0
		for k := range db.keys.all() {
			used += k.usedMemory()
			if !k.isString() && k.length() == 0 {
				return fmt.Errorf("%q is empty", k.name)
			}
			if k.deadline != 0 && db.volatile.find(k.name, k.hash) == k {
				timed++
			}
		}
		if timed != db.volatile.len || timed != db.byDeadline().Len() {
			return fmt.Errorf("%d keys with a TTL, but %d in their table and %d in the index",
				timed, db.volatile.len, db.byDeadline().Len())
		}
	}
	if used != tr.used {
		return fmt.Errorf("used_memory is %d, but the keys take %d", tr.used, used)
	}
	return nil
}

func TestUsedMemoryIsTheSumOverTheKeys(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := anyTrial(t)
		for _, line := range anyScript(t) {
			tr.play(line)
			if err := tr.audit(); err != nil {
				t.Fatalf("after %s: %v", line, err)
			}
		}
	})
}

func TestFullScanMissesNoKeyAcrossResizes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := newTrial(rapid.Uint64().Draw(t, "seed"))
		unseen := map[string]bool{}
		for i := range rapid.IntRange(1, 30).Draw(t, "lasting") {
			unseen[strconv.Itoa(i)] = true
			tr.play(fmt.Sprintf("SET %d v", i))
		}
		anyChurn := rapid.SampledFrom([]string{"fill 200 1", "fill 40 2", "skip 1000", "PING"})
		churn := rapid.SliceOfN(anyChurn, 12, 12).Draw(t, "churn")
		for step, cursor := 0, "0"; step == 0 || cursor != "0"; step++ {
			tr.play(churn[min(step, len(churn)-1)])
			reply := tr.play("SCAN " + cursor + " COUNT 5")
			cursor = reply.Items[0].Text
			for _, name := range reply.Items[1].Items {
				delete(unseen, name.Text)
			}
			if step == len(churn) {
				churn = []string{"PING"}
			}
		}
		if len(unseen) > 0 {
			t.Fatalf("missed %v", unseen)
		}
	})
}

func TestDeadKeyIsNeverServed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := newTrial(rapid.Uint64().Draw(t, "seed"))
		tr.play("DEBUG SET-ACTIVE-EXPIRE 0")
		lines := anyLine(keyLines, []string{"KEYS *", "SCAN 0", "RANDOMKEY"})
		for range 30 {
			tr.play(anyLine([]string{"SET K N PX MS", "PEXPIRE K 1", "RPUSH K K K"}).Draw(t, "set-up"))
			tr.play("skip 60")
			swept := tr.twin()
			swept.play("EXISTS a b c d")
			line := lines.Draw(t, "line")
			if line == "RANDOMKEY" {
				if name := tr.play(line); name.Type != NilReply && swept.dbs[0].find(name.Text) == nil {
					t.Fatalf("RANDOMKEY gave the dead %s", name.Text)
				}
			} else if got, want := tr.play(line), swept.play(line); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: %v, but %v once the dead keys are gone", line, got, want)
			}
		}
	})
}

// No input may panic or upset the books.
func FuzzDo(f *testing.F) {
	const setUp = "SET a 1 PX 50\nRPUSH b 2 1\nHSET c a 1\nZADD d 1 a\n"
	for _, command := range Commands() {
		f.Add(setUp + command.Example + "\nskip 100\n" + command.Name + " a -1 9223372036854775807")
	}
	f.Add(setUp + "WATCH a\nMULTI\nCONFIG SET maxmemory 1 maxmemory-policy allkeys-lfu\nSELECT 1\nFLUSHALL\nEXEC")
	f.Fuzz(func(t *testing.T, script string) {
		tr := newTrial(1)
		tr.Listen(func(Event) {})
		for line := range strings.SplitSeq(script, "\n") {
			if reply := tr.play(line); reply.Type == ErrorReply && strings.ContainsAny(reply.Text, "\r\n") {
				t.Fatalf("%q: an error of several lines, %q", line, reply.Text)
			}
			if err := tr.audit(); err != nil {
				t.Fatalf("after %q: %v", line, err)
			}
		}
	})
}
