package repl

import (
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func init() { handle("as", (*turn).as) }

func (t *turn) as(args []string) error {
	if len(args) == 0 {
		t.listClients()
		return nil
	}
	step, err := sim.ParseColon("as", args)
	if err != nil {
		return err
	}
	// A saved script may use the name of a connection that has not yet joined this keyspace.
	if c := t.port.connections[args[0]]; c != nil && (c.engine == t.world.Engine || t.source.byHand()) {
		return text.ClientIsReal.With(text.Plain(args[0]))
	}
	if command, ok := step.(sim.Command); ok {
		return t.command(command)
	}
	return t.changeClient(step)
}

// changeClient takes a step that is a sim.Become or a sim.Quit, after any that must come first.
func (t *turn) changeClient(step sim.Step, first ...sim.Step) error {
	was := t.world.Present()
	done, _, err := t.take(append(first, step)...)
	if err != nil {
		return err
	}
	quit, quits := step.(sim.Quit)
	t.ClientName = string(quit)
	t.Replies = done.Replies
	t.Notes = append(t.Notes, t.notesOnLeaving(string(quit), done)...)
	switch now := t.world.Present(); {
	case quits && now == was:
	case now == sim.You:
		t.say(text.NowYou)
	default:
		t.say(text.NowClient.With(text.Plain(now)))
	}
	return nil
}

// notesOnLeaving points out what a client that has quit left half done.
func (s *Session) notesOnLeaving(client string, done sim.Outcome) []explain.Note {
	if done.Unfinished == nil || s.options.Quiet {
		return nil
	}
	report := s.newReport()
	report.ClientLeft(client, *done.Unfinished)
	return s.notesOf(report)
}

func (t *turn) listClients() {
	names := t.world.Clients()
	shown := names[:min(len(names), maxListedClients)]
	width := 0
	for _, name := range shown {
		width = max(width, styled.Of(styled.Code, name).Width())
	}
	for _, name := range shown {
		client, mark := t.world.Client(name), "  "
		if name == t.world.Present() {
			mark = "> "
		}
		facts := []text.Text{text.ClientInDB.With(text.N(client.DB()))}
		if client.InTransaction() {
			facts = append(facts, text.ClientInTX)
		}
		if client.Watching() > 0 {
			facts = append(facts, text.ClientWatch.With(text.N(client.Watching())))
		}
		if client.Subscribed() {
			channels, patterns := client.Subscriptions()
			facts = append(facts, text.ClientSubscribed.With(text.Keys(append(channels, patterns...), len(channels)+len(patterns))))
		}
		if client.Monitoring() {
			facts = append(facts, text.ClientMonitors)
		}
		if unread, stalled := t.world.Engine.Unread(name); stalled {
			facts = append(facts, text.ClientStalled.With(text.Bytes(unread)))
		}
		for _, wait := range t.world.Engine.Waits(client) {
			facts = append(facts, text.ClientWaits.With(text.Plain(rediscli.Abridge(wait.Args))))
		}
		label := styled.Of(styled.Code, mark+name).Fit(width + 4).String()
		t.Answer = append(t.Answer, text.Paragraph(styled.Normal, text.Plain(label), text.Clauses(facts...)))
	}
	if more := len(names) - len(shown); more > 0 {
		t.Answer = append(t.Answer, text.Paragraph(styled.Dim, text.Indent, text.MoreClients.With(text.N(more))))
	} else if len(names) == 1 {
		t.say(text.OnlyYou)
	}
}
