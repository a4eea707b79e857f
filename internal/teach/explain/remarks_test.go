package explain_test

import (
	"strings"
	"testing"
)

func TestPeriodicDeletionOfFieldsIsTold(t *testing.T) {
	for script, want := range map[string]string{
		"HSET h a 1 b 2; HEXPIRE h 1 FIELDS 1 a; :skip 2s":               "Field a of h died at t+00:01, and the periodic cycle deleted it.",
		"HSETEX h PX 50 FIELDS 1 a 1; :tick":                             "h is empty, so the key itself is gone.",
		"HSET h b 1; :repeat 150 HSETEX h EX 1 FIELDS 1 {i} v; :skip 2s": "deleted 150 dead hash fields: h->1, h->10, h->100 and 147 more.",
		":repeat 2 HSETEX h{i} EX 1 FIELDS 1 a v; :skip 2s":              "That left 2 hashes empty, so their keys are gone: h1, h2.",
	} {
		if got := play(t, script).shown; !strings.HasSuffix(got, want) {
			t.Errorf("%q showed\n%s\nwant it to end with\n%s", script, got, want)
		}
	}
}

func TestASortThatOrdersOnlyItsWindowSaysSo(t *testing.T) {
	s := newWorld(t)
	s.play(":repeat 40 RPUSH l {i}")
	expectShown(t, s.play("SORT l BY w:* LIMIT 5 3"), "for 40 elements, but had to order only the 3 that")
	expectShown(t, s.play("SORT l BY w:* LIMIT 0 50"), "Ordered 40 elements")
	expectShown(t, s.play("SORT l LIMIT 5 3"), "Ordered 40 elements")
}

func TestANewLimitCountsTheOverhead(t *testing.T) {
	expectShown(t, play(t, ":overhead 1mb; CONFIG SET maxmemory 2mb"), "1 MB of 2 MB is in use, and 1 MB of it is not data.")
}

func TestASkippedSortOwnsUpToDESC(t *testing.T) {
	expectShown(t, play(t, "RPUSH l a b; SORT l BY nosort DESC"), "which DESC reversed")
}

func TestSaveSaysWhatARestartWouldRead(t *testing.T) {
	expectShown(t, play(t, "CONFIG SET appendonly yes; SAVE"), ":restart would load it")
	expectShown(t, play(t, "CONFIG SET appendonly yes; CONFIG REWRITE; SAVE"), "would read the AOF instead")
}

func TestACommandThatHasNoNXIsNotSaidToHaveOne(t *testing.T) {
	expectShown(t, play(t, "MSET a 1 b 2; COPY a b"), "Nothing was copied, because b exists.")
	expectShown(t, play(t, "SET a 1; COPY a a DB 2; MOVE a 2"), "Nothing was moved, because a exists in database 2.")
}
