package engine

import (
	"slices"
	"strings"
	"testing"
)

// The events are those that Redis 8.8 sent.
func TestSortAnnouncesOnlyTheEndOfAHashWhoseLastFieldIsDead(t *testing.T) {
	e := New(1, 0)
	client := new(Client)
	for _, line := range []string{
		"DEBUG SET-ACTIVE-EXPIRE 0", "CONFIG SET notify-keyspace-events KAm", "RPUSH l 1 2", "HSETEX h1 PX 5 FIELDS 1 a 1",
	} {
		e.Do(client, strings.Fields(line))
	}
	var events []string
	e.Do(new(Client), []string{"PSUBSCRIBE", "*"})
	e.Listen(func(event Event) {
		if push, ok := event.(Push); ok {
			events = append(events, push.Reply.Items[3].Text)
		}
	})
	e.Advance(20)
	e.Do(client, strings.Fields("SORT l BY h*->a"))
	if !slices.Equal(events, []string{"del", "keymiss"}) {
		t.Errorf("it sent %q", events)
	}
}
