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
