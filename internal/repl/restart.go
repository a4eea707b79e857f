package repl

import (
	"keyfall/internal/sim/keylist"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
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
	for _, c := range t.port.connections {
		c.drop()
	}
	t.Action = Rewind
	if t.filter.matches != nil {
		t.filter.matches = keylist.New(t.filter.pattern)
	}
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

func init() { handle("overhead", (*turn).overhead) }

func (t *turn) overhead(args []string) error {
	if len(args) > 0 {
		if _, _, err := t.takeColon("overhead", args); err != nil {
			return err
		}
	}
	state := t.world.Engine.State()
	is := text.OverheadIs.With(text.Bytes(state.Overhead), text.Bytes(state.Used))
	if len(args) == 0 {
		t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, is)}
	} else if t.say(is); state.Config.MaxMemory != 0 && uint64(state.Used) > state.Config.MaxMemory {
		t.say(text.OverheadOver)
	}
	return nil
}
