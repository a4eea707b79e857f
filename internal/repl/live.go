package repl

import (
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/tabs"
)

// Live draws the tab with an id as things stand now, in one step, or is nil if there is nothing to
// draw. It changes nothing.
func (s *Session) Live(id string) diagram.Diagram {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.live(id)
}

func (s *Session) live(id string) diagram.Diagram {
	tab := tabs.Find(id)
	if tab.Live == nil {
		return nil
	}
	return tab.Live(tabs.Source{World: s.world, ChartSeconds: max(s.chartSeconds, leastChartSeconds)})
}

// liveChanges has each tab's count of changes, in the order of the tabs. It is nil in a quiet session.
func (s *Session) liveChanges() []int {
	if s.options.Quiet {
		return nil
	}
	counts := make([]int, len(tabs.All))
	for i, tab := range tabs.All {
		if tab.Changes != nil {
			counts[i] = tab.Changes(s.world)
		}
	}
	return counts
}

// showLiveChanges gives the live pictures that the line has changed, unless its handler has chosen them.
func (t *turn) showLiveChanges(before []int) {
	if !t.Stepped || t.Changed != nil {
		return
	}
	for i, count := range t.liveChanges() {
		if count == before[i] || count == 0 {
			continue
		}
		if picture := t.live(tabs.All[i].ID); picture != nil {
			t.Changed = append(t.Changed, picture)
		}
	}
}
