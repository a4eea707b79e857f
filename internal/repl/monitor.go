package repl

import (
	"cmp"
	"errors"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// A logClock ties the times in a MONITOR log to the world's clock.
type logClock struct {
	engine *engine.Engine // The engine whose clock is tied. It is nil before the log's first line.
	shift  int64          // Adding the shift to the log's time gives the world's.
	last   int64          // The time of the log's latest line.
}

// logged runs a line of a MONITOR log: at its time, in its database and as its client.
func (t *turn) logged() error {
	line, err := monitor.Parse(t.line)
	if db, ok := errors.AsType[monitor.DatabaseError](err); ok {
		return text.LogNoDatabase.With(text.Key(db), text.N(engine.Databases-1))
	} else if err != nil {
		return text.LogBrokenLine.With()
	}
	name, err := sim.ParseName(line.Client)
	if err != nil {
		return err
	}
	before := t.history.Position()
	defer t.history.Join(before, text.Abridged(t.line))
	if err := t.followLog(line.Millis()); err != nil {
		return err
	}
	first := []sim.Step{sim.Skip(max(line.Millis()+t.source.log.shift-t.world.Engine.Now(), 0))}
	if len(line.Words) == 1 && strings.EqualFold(line.Words[0], "QUIT") {
		return t.changeClient(sim.Quit(name), first...)
	}
	if command, _ := engine.FindCommand(line.Words); strings.HasPrefix(command.Name, "EVAL") {
		t.say(text.LogScriptSkipped)
		_, _, err := t.take(first...)
		return err
	}
	// Inside a transaction SELECT would only be queued.
	if c := cmp.Or(t.world.Client(name), new(engine.Client)); c.DB() != line.DB && !c.InTransaction() {
		first = append(first, sim.Select(name, line.DB))
	}
	return t.command(sim.Command{Client: name, Times: 1, Words: line.Words}, first...)
}

// followLog sets the log's clock at its first line, or where another log seems to begin.
func (t *turn) followLog(at int64) error {
	const jitter = 1000 // A server's clock may be set back a little.
	log := &t.source.log
	if log.engine == t.world.Engine && at >= log.last-jitter {
		log.last = at
		return nil
	}
	if t.world.Fresh() && !t.teaches {
		if _, _, err := t.take(t.world.StartingAt(at)...); err != nil {
			return err
		}
		t.pictures = nil
		t.Action = Rewind
		t.restartClock(&t.clock)
		t.say(text.LogStartsClock.With(text.Date(at)))
	}
	*log = logClock{engine: t.world.Engine, shift: t.world.Engine.Now() - at, last: at}
	if log.shift != 0 {
		t.say(text.LogShifted.With(text.Span(max(log.shift, -log.shift))))
	}
	return nil
}
