package repl

import (
	"strings"
	"testing"

	"keyfall/internal/redis/dump"
	"keyfall/internal/text"
)

func TestADumpIsAStartLikeAnyOther(t *testing.T) {
	s := New(testOptions())
	enter(s, "SET mine 1")
	before := snapshot(s)
	expectShown(t, enter(s, ":open --sample"), "Opened 2901 keys")
	opened := snapshot(s)
	enter(s, ":inspect --maxmemory 1mb")
	if snapshot(s) != opened {
		t.Error(":inspect changed the keyspace")
	}
	expectShown(t, enter(s, ":skip 1d\n:why page:7"), "deleted by the periodic cycle")
	enter(s, ":undo")
	if snapshot(s) != opened {
		t.Error(":undo did not lead back to the dump")
	}
	enter(s, ":undo")
	if snapshot(s) != before {
		t.Error(":undo did not take :open back")
	}
}

func TestARestartLoadsTheDumpAgain(t *testing.T) {
	s := New(testOptions())
	enter(s, ":open --sample\nSET mine 1\nDEL bestsellers")
	expectShown(t, enter(s, ":restart"), "2901 keys")
	expectShown(t, enter(s, "EXISTS bestsellers mine"), "(integer) 1")
	expectShown(t, enter(s, "SET mine 1\nSAVE\n:restart"), "2902 keys")
}

func TestAnEmptyDatabasePointsToTheOthers(t *testing.T) {
	s := New(testOptions())
	enter(s, "SELECT 2\nSET a 1\nSELECT 0")
	if words := s.Look(0, 10).Elsewhere; words == nil || !strings.Contains(words.In(text.English), "SELECT 2") {
		t.Errorf("the view says %v", words)
	}
	enter(s, "SET b 1")
	if words := s.Look(0, 10).Elsewhere; words != nil {
		t.Errorf("the view says %s", words.In(text.English))
	}
}

func TestInspectForecastsTheLimitThatIsSet(t *testing.T) {
	s := New(testOptions())
	expectShown(t, enter(s, ":open --sample\n:inspect --policy allkeys-lru"), "--policy needs --maxmemory")
	expectShown(t, enter(s, "CONFIG SET maxmemory-policy allkeys-lru maxmemory 5mb\n:inspect"), "It is full")
}

func TestLoadingALogOnADumpEndsWithTheSummary(t *testing.T) {
	options := testOptions()
	options.Files = oneFile(strings.Join(strings.SplitAfter(string(dump.SampleLog()), "\n")[:500], ""))
	last := enter(New(options), ":open --sample\nCONFIG SET maxmemory 5mb maxmemory-policy allkeys-lru\n:load f")
	for _, want := range []string{"Who is lost in the log's", "The dump does not fit", "evicts keys that have no TTL"} {
		expectShown(t, last, want)
	}
	if enter(New(options), ":load f").Answer != nil {
		t.Error("a log on an empty server with no limit has a summary")
	}
}
