package repl

import "keyfall/internal/teach/diagram"

// Live pictures a mechanism as things stand now, in one step, or is nil if there is nothing to
// draw. It changes nothing.
func (s *Session) Live(m diagram.Mechanism) diagram.Diagram {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch m {
	case diagram.Expiry:
		return diagram.LiveExpiry(s.world.Engine, s.world.DB(), s.world.Cycle)
	case diagram.Eviction:
		return diagram.LiveEviction(s.world.Engine)
	case diagram.Replica:
		return s.liveReplica()
	case diagram.Traffic:
		return s.liveTraffic()
	}
	return nil
}
