package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
)

func (r *rig) expiredFields() (n int64) {
	_, figure, _ := strings.Cut(r.do("INFO", "stats").Text, "expired_subkeys:")
	if _, err := fmt.Sscan(figure, &n); err != nil {
		r.t.Fatal(err)
	}
	return n
}

func TestFieldEvents(t *testing.T) {
	r := newRig(t, "DEBUG SET-ACTIVE-EXPIRE 0", "HSET h a 1 b 2", "HEXPIRE h 10 FIELDS 2 a b")
	given := theOne[engine.TimeGiven](r)
	if !given.Fields || given.Deadline != newYear+10_000 || len(raised[engine.FieldTTLChanged](r)) != 2 {
		t.Errorf("%+v", r.events)
	}
	r.must("HSET h b 3")
	changed := theOne[engine.FieldTTLChanged](r)
	if changed.Field != "b" || !changed.Overwritten || changed.OldDeadline != newYear+10_000 || changed.Deadline != 0 {
		t.Errorf("%+v", changed)
	}
	if k, _ := r.Inspect(0, "h"); k.TimedFields != 1 || k.FieldDeadline != newYear+10_000 || r.Census(0).TimedHashes != 1 {
		t.Errorf("%+v", k)
	}
	r.must("HPEXPIREAT h 1 FIELDS 1 b")
	if e := theOne[engine.FieldRemoved](r); e.Cause != engine.DeadlineInPast {
		t.Errorf("%+v", e)
	}
	r.must(":skip 10s")
	r.expect("HGET h a", `"1"`) // A field lives through the millisecond of its deadline.
	r.must(":skip 1ms", "RPUSH ids h", "SORT ids BY *->a")
	if e := theOne[engine.FieldRemoved](r); e.Cause != engine.Lazy || e.By != "SORT" || e.Field != "a" {
		t.Errorf("%+v", e)
	}
	if theOne[engine.Removed](r).Cause != engine.Emptied || theOne[engine.Sorted](r).Rows[0].By.Outcome != engine.DeadField {
		t.Errorf("%+v", r.events)
	}
	if r.Census(0).TimedHashes != 0 || r.expiredFields() != 2 {
		t.Errorf("%+v %+v", r.Census(0), r.State().Stats)
	}
}

func TestTheReaperGoesInDeadlineOrder(t *testing.T) {
	r := newRig(t, "HSETEX g PX 30 FIELDS 1 c v", "HSETEX h PX 20 FIELDS 1 b v", "HSETEX h PX 10 FIELDS 1 a v",
		"HSETEX h EX 86400 FIELDS 1 d v", ":skip 87600h")
	var got []string
	for _, e := range raised[engine.FieldRemoved](r) {
		got = append(got, fmt.Sprint(e.Field, " ", e.Cause, " ", e.At-newYear))
	}
	want := []string{"a periodic 100", "b periodic 100", "c periodic 100", "d periodic 86400000"}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	if gone := raised[engine.Removed](r); len(gone) != 2 || gone[1].Cause != engine.Emptied || r.State().Used != 0 {
		t.Errorf("%+v", gone)
	}
}

// Redis 8.8 works off a backlog in one database at 16,000 fields a tick.
func TestTheReaperHasABudget(t *testing.T) {
	r := newRig(t)
	r.fill(20_000, "HSETEX h PX 50 FIELDS 1 {i} v")
	r.must(":skip 100ms")
	r.expect("HLEN h", "(integer) 4000")
	r.must(":skip 100ms")
	r.expect("EXISTS h", "(integer) 0")
}

func TestFieldTTLsFollowTheirHash(t *testing.T) {
	for line, want := range map[string]int64{
		"RENAME h g": 1, "COPY h g": 2, "COPY h g DB 3": 2, "MOVE h 3": 1, "COPY plain h REPLACE": 0,
		"RENAME plain h": 0, "SET h v": 0, "DEL h": 0, "FLUSHDB": 0, "HDEL h a": 0, "HPERSIST h FIELDS 1 a": 0,
	} {
		r := newRig(t, "HSET plain a 1", "HSET h a 1 b 2", "HEXPIRE h 5 FIELDS 1 a", line)
		timed := r.Census(0).TimedHashes + r.Census(3).TimedHashes
		r.must(":skip 6s")
		if expired := r.expiredFields(); expired != want || int64(timed) != want {
			t.Errorf("%s: %d timed hashes and %d expired fields, want %d", line, timed, expired, want)
		}
	}
}

func TestReapingDoesNotDependOnHowTimeIsCut(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		whole := newRig(t, "CONFIG SET hz 500") // A batch is then only 20 fields.
		for i := range rapid.IntRange(1, 5).Draw(rt, "hashes") {
			whole.must(fmt.Sprint("SELECT ", rapid.IntRange(0, 15).Draw(rt, "db")))
			whole.fill(rapid.IntRange(1, 400).Draw(rt, "fields"),
				fmt.Sprintf("HSETEX h%d PX %d FIELDS 1 {i} v", i, rapid.IntRange(1, 30).Draw(rt, "ttl")))
		}
		cut := &rig{Engine: whole.Clone(), t: t}
		cut.Listen(func(event engine.Event) { cut.events = append(cut.events, event) })
		a := rapid.Int64Range(0, 30).Draw(rt, "a")
		b := rapid.Int64Range(0, 30).Draw(rt, "b")
		whole.must(fmt.Sprintf(":skip %dms", a+b))
		cut.Advance(a)
		cut.Advance(b)
		if !slices.Equal(raised[engine.FieldRemoved](whole), raised[engine.FieldRemoved](cut)) || whole.State() != cut.State() {
			rt.Fatalf("at once: %+v\nin two: %+v", whole.State(), cut.State())
		}
	})
}
