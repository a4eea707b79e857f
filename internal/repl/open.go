package repl

import (
	"context"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/files"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/text"
)

// Open starts a new session from a dump. What there is to say of it comes with the first Tick,
// except in a batch.
func (s *Session) Open(ctx context.Context, name string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := &turn{Session: s, meter: work.Meter{Context: ctx}, line: ":open " + name}
	if err := t.open([]string{name}); err != nil {
		return err
	}
	if s.options.NoHistory { // A server has nobody to start its clock.
		s.clock.paused = s.options.ManualClock
		s.leaveUnattended()
	} else if !s.options.Batch {
		s.port.pending = append(s.port.pending, Result{Background: true, Remarks: t.Remarks})
	}
	return ctx.Err()
}

func init() { handle("open", (*turn).open) }

// open takes a name, and in a saved script "sha256" and the hash.
func (t *turn) open(args []string) error {
	saved := len(args) == 3 && strings.EqualFold(args[1], "sha256")
	if len(args) > 1 && !saved {
		return errUsage
	}
	source := dump.Sample()
	if args[0] != dump.SampleName {
		host := t.readable()
		if saved { // Whoever knows a dump's hash has the dump.
			host = t.options.Files
		}
		file, err := files.Open(host, args[0])
		if err != nil {
			return err
		}
		defer file.Close()
		source, err = dump.Of(args[0], file)
		if err != nil {
			return err
		}
	}
	origin := t.origin()
	origin.Seed = t.world.Seed()
	if saved { // The saved script's :reset has set the time already.
		source.At = t.world.Engine.Now()
	}
	loaded, err := dump.Load(t.meter, source, origin.Seed)
	t.Stopped = t.meter.Cancelled()
	if t.Stopped {
		return nil
	} else if err != nil {
		return err
	} else if saved && !strings.EqualFold(loaded.Hash, args[2]) {
		return text.DumpIsAnother.With(text.Plain(args[0]))
	}
	origin.Start = loaded.Engine.Now()
	origin.Dump = loaded
	if err := t.startFrom(origin); err != nil {
		return err
	}
	t.clock.paused = true
	t.Remarks = append(t.Remarks, openingRemarks(loaded)...)
	return nil
}

func openingRemarks(d *dump.Dump) []text.Text {
	state := d.Engine.State()
	remarks := []text.Text{text.Opened.With(text.N(state.Keys), text.Plain(d.Server), text.Date(state.Now))}
	add := func(applies bool, remark text.Text) {
		if applies {
			remarks = append(remarks, remark)
		}
	}
	remarks = append(remarks, dump.Warnings(d.Header)...)
	elsewhere := keysElsewhere(d.Engine, 0)
	add(elsewhere != nil, elsewhere)
	add(d.HasCounters, text.OpenedLFU)
	add(!d.HasCounters && !d.HasIdle && state.Keys > 0, text.OpenedNoUse)
	add(state.Overhead > 0, text.OpenedOverhead.With(text.Bytes(state.Overhead)))
	add(d.Unexplained > 0, text.OpenedUnexplained.With(text.Bytes(d.Unexplained), text.Plain(strconv.FormatInt(state.Overhead-d.Unexplained, 10))))
	return remarks
}

// keysElsewhere names the databases that have keys, if the given one has none. Otherwise it is nil.
func keysElsewhere(e *engine.Engine, db int) text.Text {
	if e.Census(db).Keys > 0 {
		return nil
	}
	var others []text.Text
	for other := range engine.Databases {
		if e.Census(other).Keys > 0 {
			others = append(others, text.N(other))
		}
	}
	if others == nil {
		return nil
	}
	return text.KeysElsewhere.With(text.N(db), text.List(others...), others[0])
}
