package story

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"keyfall/engine"
)

func play(e *engine.Engine, lines ...string) {
	for _, line := range lines {
		e.Do(new(engine.Client), strings.Fields(line))
	}
}

func TestTheOldestStoryMakesWayAndLeavesNothingOnItsPage(t *testing.T) {
	book := NewBook(func(string) bool { return false })
	book.usual.living.room = 2
	e := engine.New(1, 1000)
	e.Listen(book.Record)
	play(e, "SET a 1 NX EX 9", "DEL a", "EXPIRE a 5", "SET a 1", "SET b 1", "SET c 1", "SET b 2", "SET d 1")
	var keys []string
	for p := range book.usual.living.all() {
		keys = append(keys, p.name.key)
	}
	if !slices.Equal(keys, []string{"b", "d"}) || !book.HasForgotten("a") {
		t.Errorf("the stories are those of %v", keys)
	}
	s := book.Find(0, "d")
	if len(s.Events) != 1 || s.Earlier != nil || s.EarlierTTL != nil || s.EarlierMaker != nil || s.MissedExpire != nil {
		t.Errorf("the new story has something of an old one: %+v", s)
	}
}

func TestWritingOverAPageLeavesACloneAlone(t *testing.T) {
	book := NewBook(func(string) bool { return false })
	e := engine.New(1, 1000)
	e.Listen(book.Record)
	play(e, "SET a 1", "DEL a", "SET a 2", "UNLINK a")
	twin := book.Clone()
	told := func() string {
		s := twin.Find(0, "a")
		return fmt.Sprint(s.Events, *s.Earlier, *s.End)
	}
	want := told()
	play(e, "RPUSH a 1", "LPOP a", "SADD a 1", "SPOP a", "HSET a b c", "HDEL a b")
	if got := told(); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}
