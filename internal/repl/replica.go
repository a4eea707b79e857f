package repl

import (
	"keyfall/internal/sim"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/replica"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// takeColon takes the step that a colon command stands for.
func (t *turn) takeColon(name string, args []string) (sim.Outcome, *explain.Report, error) {
	step, err := sim.ParseColon(name, args)
	if err != nil {
		return sim.Outcome{}, nil, err
	}
	return t.take(step)
}

func init() { handle("replica", (*turn).replica) }

func (t *turn) replica(args []string) error {
	before := t.world.Replica
	if len(args) == 0 && before == nil {
		return text.NoReplica.With()
	} else if len(args) == 0 {
		t.Answer = []text.Block{t.live(replica.Tab).Print}
		return nil
	}
	if _, _, err := t.takeColon("replica", args); err != nil {
		return err
	}
	switch r := t.world.Replica; r {
	case nil:
		t.say(text.ReplicaStopped)
		if backlog := t.world.Engine.Memory().Backlog; backlog > 0 {
			t.say(text.BacklogStays.With(text.Bytes(backlog)))
		}
	case before:
		t.say(text.ReplicaLag.With(text.Span(r.Lag)))
	default:
		t.say(text.ReplicaStarted.With(text.N(r.Engine.State().Keys)))
	}
	return nil
}

func init() { handle("on", (*turn).on) }

func (t *turn) on(args []string) error {
	t.onReplica = t.world.Replica != nil
	done, report, err := t.takeColon("on", args)
	if err != nil {
		return err
	}
	t.ClientName = t.world.Present()
	t.Replies = done.Replies
	if report != nil {
		t.Remarks = append(t.Remarks, report.Remarks()...)
		t.noteAll(report)
		t.Changed = []diagram.Diagram{t.live(replica.Tab)} // Even a read shows what the replica hides.
	}
	return nil
}
