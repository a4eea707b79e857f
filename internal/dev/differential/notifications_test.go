package differential

import (
	"regexp"
	"slices"
)

var (
	subscribeToAll = words("PSUBSCRIBE __key*")
	endMarker      = words("PUBLISH __keyfall end")
)

// notifications reads what the subscriber has got, up to endMarker.
func (s *server) notifications() (all []string) {
	for {
		message := s.subscriber.read().items
		if message[2].text == endMarker[1] {
			return all
		}
		all = append(all, message[2].text+" "+message[3].text)
	}
}

// byChance matches the events whose order depends on a hash table's.
var byChance = regexp.MustCompile(`[: ](expired|evicted|keymiss)( |$)`)

func inFixedOrder(events []string) []string {
	for from, i := 0, 0; i <= len(events); i++ {
		if i == len(events) || !byChance.MatchString(events[i]) {
			slices.Sort(events[from:i])
			from = i + 1
		}
	}
	return events
}

func (t *trial) compareNotifications() {
	got := inFixedOrder(slices.Clone(t.notified))
	if t.over() {
		return
	}
	t.engine.Do(&t.client, endMarker)
	t.redis.do(endMarker)
	if t.redis.announced != nil {
		t.redis.announced()
	}
	t.difference = firstDifference("notification", got, inFixedOrder(t.redis.notifications()))
}
