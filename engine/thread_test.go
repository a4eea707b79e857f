package engine_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
)

// blocksOf runs some lines, and returns the blocks that are at least so long.
func (r *rig) blocksOf(shortest engine.Cost, lines ...string) (blocks []engine.Block) {
	r.SetShortestBlock(shortest)
	r.FollowThread(func(b engine.Block) { blocks = append(blocks, b) })
	r.must(lines...)
	r.FollowThread(nil)
	return blocks
}

func (r *rig) blockOf(line string) engine.Block { return r.blocksOf(0, line)[0] }

func TestLimitSavesWhatTheSameSortCostsMoreWithoutIt(t *testing.T) {
	r := newRig(t)
	for i := range 2000 {
		id := i * 7919 % 2000
		r.must(fmt.Sprint("RPUSH l ", id), fmt.Sprint("SADD s ", id), fmt.Sprintf("SET w:%d %d", i, i*31%2000))
	}
	for _, sort := range []string{
		"SORT l", "SORT l ALPHA", "SORT l BY w:*", "SORT l BY w:* GET w:* GET #", "SORT s BY w:* STORE d", "SORT l BY nosort", "SORT s BY nosort",
	} {
		r.must("DEL d")
		whole, limited := r.blockOf(sort), r.blockOf(sort+" LIMIT 0 10")
		for _, part := range whole.Parts {
			got := limited.Part(part.Kind)
			if gap := got.Cost + got.Saved - part.Cost; max(gap, -gap) > whole.Cost()/50 {
				t.Errorf("%s: with LIMIT, %+v; without, %+v", sort, got, part)
			}
		}
		if by := limited.Part(engine.ByPart); by != whole.Part(engine.ByPart) {
			t.Errorf("%s: LIMIT changed the lookups of BY to %+v", sort, by)
		}
	}
}

func TestAListIsCheapToFreeAndASetIsNot(t *testing.T) {
	r := newRig(t)
	r.fill(20_000, "RPUSH l m{i}")
	r.fill(20_000, "SADD s m{i}")
	r.must("COPY s s2")
	list, set := r.blockOf("DEL l"), r.blockOf("DEL s")
	unlinked := r.blockOf("UNLINK s2")
	if list.Cost()*100 > set.Cost() || set.Largest.Key != "s" {
		t.Errorf("the list: %+v; the set: %+v", list, set)
	}
	if unlinked.Cost()*50 > set.Cost() || unlinked.LazyFree != set.Part(engine.FreePart).Cost {
		t.Errorf("UNLINK: %+v", unlinked)
	}
}

func TestTheSlowLogHasALazyDeletionButNotTheCycleOrAnEviction(t *testing.T) {
	r := newRig(t)
	r.fill(20_000, "SADD big m{i}")
	r.must("COPY big b2", "COPY big b3", "CONFIG SET slowlog-log-slower-than 1000")
	blocks := r.blocksOf(engine.Millisecond, "PEXPIRE b2 1", ":skip 1s", "PEXPIRE b3 100000",
		"CONFIG SET maxmemory 1200kb maxmemory-policy volatile-ttl")
	if len(blocks) != 2 || blocks[0].Task != engine.CycleTask || blocks[1].Task != engine.EvictionTask {
		t.Fatalf("%+v", blocks)
	}
	r.expect("SLOWLOG LEN", "(integer) 0")
	r.must("PEXPIRE big 1", ":skip 2ms", "EXISTS big")
	r.expect("SLOWLOG LEN", "(integer) 1")
}

func TestAMassExpiryIsARowOfQuarterTicks(t *testing.T) {
	for name, fill := range map[string]func(*rig){
		"small keys":    func(r *rig) { r.fill(80_000, "SET k{i} v PX 50") },
		"larger values": func(r *rig) { r.fill(60_000, "SET k{i} "+strings.Repeat("v", 3000)+" PX 50") },
		"sets": func(r *rig) {
			r.fill(130, "SADD set m{i}")
			r.must("PEXPIRE set 50")
			r.fill(12_000, "COPY set k{i}")
		},
	} {
		r := newRig(t)
		fill(r)
		blocks := r.blocksOf(engine.Millisecond, ":skip 1s")
		if len(blocks) < 3 {
			t.Fatalf("%s: %d blocks", name, len(blocks))
		}
		for i, b := range blocks[:len(blocks)-1] {
			if ms := b.Cost() / engine.Millisecond; ms < 25 || ms > 27 || blocks[i+1].At-b.At != 100 {
				t.Errorf("%s: block %d takes %d ms, and the next comes %d ms later", name, i, ms, blocks[i+1].At-b.At)
			}
		}
	}
}

func TestEvictionTakesTurnsOfHalfAMillisecond(t *testing.T) {
	r := newRig(t)
	r.fill(5000, "SET k{i} v")
	keys := 0
	for _, b := range r.blocksOf(0, "CONFIG SET maxmemory 10kb maxmemory-policy allkeys-lru") {
		keys += b.Keys
		if b.Cost() > 550*engine.Microsecond {
			t.Errorf("%+v", b)
		}
	}
	if evicted := r.State().Stats.Evicted; int64(keys) != evicted || evicted < 4000 {
		t.Errorf("the turns have %d keys of %d", keys, evicted)
	}
}

func TestWorkThatRedisSparesItselfCostsLittle(t *testing.T) {
	r := newRig(t)
	r.fill(50_000, "RPUSH l {i}")
	whole := r.blockOf("LRANGE l 0 -1").Cost()
	if copied := r.blockOf("COPY l l2"); copied.Part(engine.CopyPart).Cost < copied.Cost()*9/10 {
		t.Errorf("a list is copied by its bytes, and not by its elements: %+v", copied)
	}
	for _, line := range []string{"SORT l BY nosort LIMIT 0 10", "LTRIM l2 0 0", "BGSAVE", "RENAME l l3", "FLUSHALL ASYNC"} {
		if cost := r.blockOf(line).Cost(); cost <= 0 || cost > whole/100 {
			t.Errorf("%s costs %d, and the whole list %d", line, cost, whole)
		}
	}
}

// A SORT of as many elements, or of one for each 500 bytes, takes Redis 8.8 about as long as these.
func TestTimingFieldsAndPaddingAStringCostAboutAsMuchAsASort(t *testing.T) {
	const n = 20_000
	r := newRig(t)
	names := make([]string, n)
	for i := range n {
		names[i] = fmt.Sprint(i * 7919 % n)
		r.must("RPUSH l "+names[i], "HSET h "+names[i]+" v")
	}
	fields := fmt.Sprint("FIELDS ", n, " ", strings.Join(names, " "))
	sort := r.blockOf("SORT l STORE d").Cost()
	for _, line := range []string{"HEXPIRE h 600 " + fields, "HPERSIST h " + fields, fmt.Sprint("SETRANGE s ", 500*n, " x")} {
		if cost := r.blockOf(line).Cost(); cost < sort/2 || cost > 2*sort {
			t.Errorf("%.20s costs %d, and the SORT %d", line, cost, sort)
		}
	}
}

func TestTheSlowLogKeepsNoPassword(t *testing.T) {
	r := newRig(t, "CONFIG SET slowlog-log-slower-than 0")
	for _, line := range []string{"CONFIG SET requirepass hunter2", "CONFIG SET nope 1 masterauth hunter2", "AUTH me hunter2"} {
		r.run(line)
	}
	if log := r.run("SLOWLOG GET"); strings.Contains(log, "hunter2") || !strings.Contains(log, "masterauth") {
		t.Error(log)
	}
}

// Quiet cycles are jumped over in a long skip, and must cost the same as when they run.
func TestBlocksAddUpHoweverTimeIsSliced(t *testing.T) {
	lines := rapid.SampledFrom([]string{
		"SET a v EX 40", "SET b v EX 9000", "SADD s a b", "EXPIRE s 3", "HSETEX h EX 7 FIELDS 1 f v", "SELECT 1", "SORT s ALPHA STORE d",
		"KEYS *", "EVAL \"return redis.call('del','a')\" 0", "MULTI", "EXEC", "CONFIG SET hz 37", "CONFIG SET maxmemory 300 maxmemory-policy allkeys-lru",
	})
	rapid.Check(t, func(rt *rapid.T) {
		whole, sliced := newRig(t), newRig(t)
		var sum engine.Cost
		sliced.FollowThread(func(b engine.Block) {
			sum += b.Cost()
			if slices.ContainsFunc(b.Parts, func(p engine.Part) bool { return p.Cost < 0 || p.Saved < 0 }) {
				rt.Fatalf("%+v", b)
			}
		})
		for _, line := range rapid.SliceOfN(lines, 1, 12).Draw(rt, "lines") {
			whole.run(line)
			sliced.run(line)
			seconds := rapid.Int64Range(0, 30).Draw(rt, "seconds")
			whole.Advance(1000 * seconds)
			for range seconds {
				sliced.Advance(1000)
			}
		}
		if spent := sliced.Spent(); whole.Spent() != spent || sum != spent {
			rt.Fatalf("%d in one piece, %d in slices, and %d in their blocks", whole.Spent(), spent, sum)
		}
	})
}

func TestALongSkipStillJumpsWhenTheCycleStopsInAMassExpiry(t *testing.T) {
	r := newRig(t)
	r.fill(30_000, "SET k{i} "+strings.Repeat("v", 600)+" PX 1")
	r.must(":skip 100ms", "DEBUG SET-ACTIVE-EXPIRE 0")
	asked := 0
	r.AdvanceWhile(365*86_400_000, func() bool { asked++; return asked < 100 })
	if asked > 2 {
		t.Errorf("%d ticks were run", asked)
	}
}

func TestTheBlocksHaveEveryKeyWhenTheCycleStopsInAMassExpiry(t *testing.T) {
	r := newRig(t)
	r.fill(30_000, "SET k{i} "+strings.Repeat("v", 600)+" PX 1")
	keys := 0
	for _, line := range []string{":skip 100ms", "DEBUG SET-ACTIVE-EXPIRE 0", ":skip 1s"} {
		for _, b := range r.blocksOf(0, line) {
			keys += b.Keys
		}
	}
	if expired := r.State().Stats.Expired; int64(keys) != expired || expired == 30_000 {
		t.Errorf("the blocks have %d keys of %d", keys, expired)
	}
}

func TestATransactionCostsLittleMoreThanItsCommands(t *testing.T) {
	r := newRig(t)
	r.fill(5000, "RPUSH l {i}")
	alone := r.blockOf("LRANGE l 0 -1")
	r.must("MULTI", "LRANGE l 0 -1")
	if exec := r.blockOf("EXEC"); exec.Cost() > alone.Cost()*101/100 || exec.Part(engine.ReplyPart).Count != 5000 {
		t.Errorf("%+v, and alone %+v", exec, alone)
	}
}

// Redis 8.8 has these counts.
func TestABlockingPopIsCountedWhenItsWaitEnds(t *testing.T) {
	r := newRig(t)
	for _, timeout := range []string{"0", "1"} {
		r.Do(new(engine.Client), []string{"BLPOP", "l" + timeout, timeout})
	}
	for calls, line := range []string{"PING", "RPUSH l0 x", ":skip 2s"} {
		r.must(line)
		info := r.run("INFO commandstats")
		_, after, _ := strings.Cut(info, "cmdstat_blpop:calls=")
		if count, _, _ := strings.Cut(after, ","); cmp.Or(count, "0") != fmt.Sprint(calls) {
			t.Errorf("after %s: %s", line, info)
		}
	}
}

func TestTheSlowLogNamesAClientThatHasWaited(t *testing.T) {
	for _, end := range []string{"RPUSH l x", ":skip 2s"} {
		r := newRig(t, "CONFIG SET slowlog-log-slower-than 0")
		worker := new(engine.Client)
		r.Do(worker, []string{"CLIENT", "SETNAME", "worker"})
		r.Do(worker, []string{"BLPOP", "l", "1"})
		r.must("SLOWLOG RESET", end)
		if log := r.run("SLOWLOG GET 1"); !strings.Contains(log, "BLPOP") || !strings.Contains(log, "worker") {
			t.Errorf("after %s: %s", end, log)
		}
	}
}

func TestEachKindOfSlowWorkIsNamedAndCounted(t *testing.T) {
	r := newRig(t)
	r.fill(3000, "SADD s m{i}")
	r.fill(3000, "RPUSH l {i}")
	r.fill(3000, "SET k{i} v")
	for _, c := range []struct {
		line  string
		kind  engine.PartKind
		count int
	}{
		{"KEYS none*", engine.WalkPart, 3000},
		{"SCAN 0 MATCH none* COUNT 9000", engine.WalkPart, 3000},
		{"COPY s s2", engine.AddPart, 3000},
		{"LPOS l none", engine.RunPart, 3000},
		{`EVAL "for i=1,3000 do redis.call('GET','k') end" 0`, engine.CallPart, 3000},
		{`EVAL "local s='' for i=1,3000 do s=s..'xxxxx' end" 0`, engine.LuaPart, 0},
		{"DEL l s2", engine.FreePart, 3000},
	} {
		b := r.blockOf(c.line)
		if part := b.Part(c.kind); part.Cost < b.Cost()*2/3 || part.Count < c.count || part.Count > c.count+10 {
			t.Errorf("%s: %+v", c.line, b)
		}
	}
	if b := r.blockOf(`EVAL "local s='' for i=1,5000 do s=s..'xxxxx' end" 0`); b.Cost() < 10*engine.Millisecond {
		t.Errorf("joining strings, which takes Redis 59 ms, costs %d", b.Cost())
	}
}

func TestAScriptCountsEveryMemberThatItAddsOrFlushes(t *testing.T) {
	r := newRig(t)
	b := r.blockOf(`EVAL "for i=1,3000 do redis.call('SADD','s',i) end redis.call('FLUSHALL')" 0`)
	if b.Part(engine.AddPart).Count != 3000 || b.Part(engine.FreePart).Count != 3000 || b.Part(engine.DeletePart).Cost > engine.Microsecond {
		t.Errorf("%+v", b)
	}
}
