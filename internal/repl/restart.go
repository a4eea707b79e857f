package repl

import (
	"keyfall/internal/text"
)

func init() { handle("failover", (*turn).failover) }

func (t *turn) failover(args []string) error { return t.replaceServer("failover", args) }

func init() { handle("restart", (*turn).restart) }

func (t *turn) restart(args []string) error {
	err := t.replaceServer("restart", args)
	if err == nil && t.world.Replica != nil {
		t.say(text.ReplicaCopiedAgain)
	}
	return err
}

func (t *turn) replaceServer(name string, args []string) error {
	attached := len(t.world.Clients()) > 1 || t.world.DB() != 0 || t.world.Client("").Subscribed()
	done, report, err := t.takeColon(name, args)
	if err != nil {
		return err
	}
	t.Action = Rewind
	t.filter.forgetMatches()
	t.restartClock(&t.clock)
	if report != nil {
		t.Remarks = append(t.Remarks, report.Replacement()...)
		t.noteAll(report)
	}
	if attached {
		t.say(text.ConnectionsLost)
	}
	if done.Background.Requests > 0 {
		t.showTrafficSince(t.trafficBefore)
	}
	return nil
}
