package engine_test

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
)

// The replies of the collections' commands are checked in the transcripts and, against a running
// Redis, in internal/dev/differential. These tests are for what those must leave open.

var unorderedTypes = []struct{ add, remove, scan, draw string }{
	{"SADD k m{i}", "SREM", "SSCAN", "SRANDMEMBER"},
	{"HSET k m{i} v", "HDEL", "HSCAN", "HRANDFIELD"},
	{"ZADD k 1 m{i}", "ZREM", "ZSCAN", "ZRANDMEMBER"},
}

func textsOf(reply engine.Reply) []string {
	texts := make([]string, len(reply.Items))
	for i, item := range reply.Items {
		texts[i] = item.Text
	}
	return texts
}

func TestSmallCollectionsScanInOnePage(t *testing.T) {
	for _, kind := range unorderedTypes {
		r := newRig(t)
		r.fill(100, kind.add)
		r.do(kind.scan, "k", "0", "COUNT", "1")
		if step := theOne[engine.Scanned](r); step.Next != 0 || step.Returned != 100 {
			t.Errorf("%+v", step)
		}
	}
}

func TestMemberScansMissNothingThatStays(t *testing.T) {
	const size = 600
	rapid.Check(t, func(rt *rapid.T) {
		kind := rapid.SampledFrom(unorderedTypes).Draw(rt, "type")
		r := newRig(t)
		r.fill(size, kind.add)
		accounted := map[string]bool{}
		pages := 0
		for cursor := "0"; pages == 0 || cursor != "0"; pages++ {
			page := r.do(kind.scan, "k", cursor, "COUNT", "40")
			cursor = page.Items[0].Text
			for _, text := range textsOf(page.Items[1]) {
				accounted[text] = true
			}
			from := rapid.IntRange(0, size).Draw(rt, "from")
			for i := range rapid.IntRange(0, 150).Draw(rt, "removed") {
				member := "m" + strconv.Itoa(from+i)
				r.do(kind.remove, "k", member)
				accounted[member] = true
			}
			r.fill(rapid.IntRange(0, 50).Draw(rt, "added"), strings.Replace(kind.add, " m", fmt.Sprintf(" new%d:", pages), 1))
		}
		if pages < 2 || pages > size/40 {
			rt.Fatalf("%d pages", pages)
		}
		for i := range size {
			if !accounted["m"+strconv.Itoa(i)] {
				rt.Fatalf("m%d was missed", i)
			}
		}
	})
}

func TestDrawsAreFairAndDistinct(t *testing.T) {
	for _, kind := range unorderedTypes {
		r := newRig(t)
		r.fill(14, kind.add)
		r.must(kind.remove + " k m0 m1 m2 m7")
		for _, count := range []int{-5, 2, 8} {
			drawn := map[string]int{}
			each := max(count, -count) * 200
			for range 2000 {
				members := textsOf(r.do(kind.draw, "k", strconv.Itoa(count)))
				for _, member := range members {
					drawn[member]++
				}
				slices.Sort(members)
				if count > 0 && len(slices.Compact(members)) != count {
					t.Fatalf("%s k %d gave %q", kind.draw, count, members)
				}
			}
			for _, member := range r.Value(0, "k", 10) {
				if n := drawn[member.Text]; n < each*8/10 || n > each*12/10 || len(drawn) != 10 {
					t.Fatalf("%s k %d: want about %d of each of 10, got %v", kind.draw, count, each, drawn)
				}
			}
		}
	}
}

func TestSpopTakesWhatItReplies(t *testing.T) {
	r := newRig(t)
	r.fill(50, "SADD k m{i}")
	all := textsOf(r.do("SMEMBERS", "k"))
	parts := slices.Concat(textsOf(r.do("SPOP", "k", "5")), textsOf(r.do("SPOP", "k", "30")),
		[]string{r.do("SPOP", "k").Text}, textsOf(r.do("SMEMBERS", "k")))
	slices.Sort(all)
	slices.Sort(parts)
	if !slices.Equal(parts, all) {
		t.Errorf("popped and left: %q", parts)
	}
}

func TestHugeRepliesAreRefused(t *testing.T) {
	r := newRig(t, "SADD s a", "ZADD z 1 a")
	huge := strings.Repeat("x", 1<<20)
	r.do("HSET", "h", "f", huge)
	r.do("SADD", "wide", huge)
	for _, line := range []string{
		"SRANDMEMBER s -9223372036854775807", "ZRANDMEMBER z -4000000000 WITHSCORES", "HRANDFIELD h -6000000",
		"SRANDMEMBER wide -300", "HRANDFIELD h -300 WITHVALUES",
		"HMGET h" + strings.Repeat(" f", 300), "HGETEX h EX 9 FIELDS 300" + strings.Repeat(" f", 300),
	} {
		if reply := r.do(strings.Fields(line)...); reply.Type != engine.ErrorReply || len(raised[engine.LimitReached](r)) != 1 {
			t.Errorf("%.40s was not refused", line)
		}
	}
	r.expect("HTTL h FIELDS 1 f", "1) (integer) -1")
}

func TestClonedCollectionsAreAlikeAndApart(t *testing.T) {
	r := newRig(t)
	for _, line := range []string{"RPUSH l {i}", "SADD s m{i}", "ZADD z {i} m{i}", "HSETEX h PX 1{i} FIELDS 1 m{i} v"} {
		r.fill(600, line)
	}
	twin := &rig{Engine: r.Clone(), t: t}
	play := func(r *rig) (replies []string) {
		for _, line := range []string{
			"LPOP l 9", "SPOP s 400", "SSCAN s 0", "ZPOPMAX z 9", "ZRANDMEMBER z 9", "ZRANGE z -5 -1",
			"HLEN h", ":skip 1200ms", "HLEN h", "HRANDFIELD h 9", "INFO memory",
		} {
			replies = append(replies, r.run(line))
		}
		return replies
	}
	if first, second := play(r), play(twin); !slices.Equal(first, second) {
		t.Errorf("the engine gave\n%q\nand its clone\n%q", first, second)
	}
}

func TestValueShowsScoresAndFields(t *testing.T) {
	r := newRig(t, "ZADD z 2.5 b 1 a 3 c", "HSET h b 1 a 2 c 3", "HEXPIRE h 1 FIELDS 1 a", "SADD s 10 -1 9")
	for name, want := range map[string][]engine.Element{
		"z": {{Text: "a", Value: "1"}, {Text: "b", Value: "2.5"}},
		"h": {{Text: "b", Value: "1"}, {Text: "a", Value: "2", Deadline: newYear + 1000}},
		"s": {{Text: "-1"}, {Text: "9"}},
	} {
		if got := r.Value(0, name, 2); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
