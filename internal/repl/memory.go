package repl

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim"
	"keyfall/internal/teach/diagram/memory"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// The colon commands about the memory that is not keys.

func init() { handle("memory", (*turn).memory) }

func (t *turn) memory([]string) error {
	t.Asked = t.live(memory.Tab)
	return nil
}

func init() { handle("stall", (*turn).stall) }

func (t *turn) stall(args []string) error {
	step, err := sim.ParseColon("stall", args)
	if err != nil {
		return err
	}
	stall, _ := step.(sim.Stall)
	remark := t.remarkOnStall(stall)
	_, report, err := t.take(stall)
	if err != nil {
		return err
	}
	t.say(remark)
	t.showDepartures(report)
	return nil
}

// remarkOnStall looks at the world before the step.
func (t *turn) remarkOnStall(stall sim.Stall) text.Text {
	if r := t.world.Replica; r != nil && stall.OfReplica(t.world) {
		return remarkOnReplicaStall(stall, r)
	}
	name := text.Plain(stall.Name)
	unread, stalled := t.world.Engine.Unread(stall.Name)
	client := t.world.Client(stall.Name)
	isItsJob := func(job sim.Job) bool { return job.Client == stall.Name }
	switch {
	case stall.Off && stalled:
		return text.ReadsAgain.With(name, text.Bytes(unread))
	case stall.Off:
		return text.WasNotStalled.With(name)
	case client != nil && (client.Subscribed() || client.Monitoring()), slices.ContainsFunc(t.world.Jobs(), isItsJob):
		return text.StalledListener.With(name)
	}
	return text.Stalled.With(name)
}

func remarkOnReplicaStall(stall sim.Stall, r *sim.Replica) text.Text {
	switch {
	case !stall.Off:
		return text.ReplicaStalled
	case !r.Stalled:
		return text.WasNotStalled.With(text.TheReplica)
	case r.NeedsCopy:
		return text.ReplicaNeedsCopy
	}
	return text.ReplicaCaughtUp
}

// withholdReplies takes the replies of a stalled client out of the Result, since that client has not read them.
func (t *turn) withholdReplies() {
	t.Replies = nil
	var words text.Text = text.ReplyLost
	if unread, stalled := t.world.Engine.Unread(t.ClientName); stalled {
		words = text.ReplyUnread.With(text.Plain(t.ClientName), text.Bytes(unread))
	}
	t.Answer = []text.Block{text.Paragraph(styled.Dim, text.Flush, words)}
}

func init() { handle("machine", (*turn).machine) }

func (t *turn) machine(args []string) error {
	if len(args) == 0 {
		t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, aboutMachine(t.world.Engine.Memory()))}
		return nil
	}
	_, report, err := t.takeColon("machine", args)
	if err != nil {
		return err
	}
	m := t.world.Engine.Memory()
	t.say(aboutMachine(m))
	if m.Machine != 0 && m.MaxMemory+m.Program > m.Machine {
		t.say(text.MachineBelowMaxMemory.With(text.Bytes(m.MaxMemory), text.Bytes(m.Program)))
	}
	t.showDepartures(report)
	return nil
}

func aboutMachine(m engine.Memory) text.Text {
	if m.Machine == 0 {
		return text.NoMachine
	}
	return text.MachineIs.With(text.Bytes(m.Machine), text.Bytes(m.Process()), text.Bytes(m.Program))
}

func init() { handle("overhead", (*turn).overhead) }

func (t *turn) overhead(args []string) error {
	if len(args) == 0 {
		t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, t.aboutOverhead())}
		return nil
	}
	_, report, err := t.takeColon("overhead", args)
	if err != nil {
		return err
	}
	t.say(t.aboutOverhead())
	if state := t.world.Engine.State(); state.Config.MaxMemory != 0 && uint64(state.Used) > state.Config.MaxMemory {
		t.say(text.OverheadOver)
	}
	t.showDepartures(report)
	return nil
}

func (t *turn) aboutOverhead() text.Text {
	state := t.world.Engine.State()
	return text.OverheadIs.With(text.Bytes(state.Overhead), text.Bytes(state.Used))
}
