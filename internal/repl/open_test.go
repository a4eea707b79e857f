package repl

import "testing"

func TestADumpIsAStartLikeAnyOther(t *testing.T) {
	s := New(testOptions())
	enter(s, "SET mine 1")
	before := snapshot(s)
	expectShown(t, enter(s, ":open --sample"), "Opened 2901 keys")
	opened := snapshot(s)
	if enter(s, ":inspect --maxmemory 1mb"); snapshot(s) != opened {
		t.Error(":inspect changed the keyspace")
	}
	expectShown(t, enter(s, ":skip 1d\n:why page:7"), "deleted by the periodic cycle")
	if enter(s, ":undo"); snapshot(s) != opened {
		t.Error(":undo did not lead back to the dump")
	}
	if enter(s, ":undo"); snapshot(s) != before {
		t.Error(":undo did not take :open back")
	}
}
