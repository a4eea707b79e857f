package trace

import (
	"errors"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/textfile"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/text"
)

// A loggedCommand is one line of MONITOR.
type loggedCommand struct {
	at     int64
	db     int
	client string
	name   string // in upper case
	words  []string
}

func parseLogLine(line string) (loggedCommand, error) {
	l, err := monitor.Parse(line)
	if db, ok := errors.AsType[monitor.DatabaseError](err); ok {
		return loggedCommand{}, text.LabBadDatabase.With(text.Key(db), text.N(engine.Databases-1))
	}
	if errors.Is(err, monitor.ErrQuotes) {
		return loggedCommand{}, text.LabBadQuotes.With()
	}
	if err != nil {
		return loggedCommand{}, text.LabNotLogLine.With()
	}
	return commandOf(l), nil
}

func commandOf(l monitor.Line) loggedCommand {
	return loggedCommand{
		at:     l.Millis(),
		db:     l.DB,
		client: l.Client,
		name:   strings.ToUpper(l.Words[0]),
		words:  l.Words,
	}
}

// maxAroundLog is how many lines a shell, ssh or telnet may have put above a log, and below it.
const maxAroundLog = 100

// maxPassedNames bounds the summary of a log whose commands are all different.
const maxPassedNames = 500

func (r *reader) takeLogLine(line textfile.Line) error {
	if monitor.IsOK(line.Text) {
		return nil // OK comes further down too, where one log was added to another.
	}
	command, err := parseLogLine(line.Text)
	switch {
	case err != nil && line.Unended:
		r.Lines++
		r.CutOff = true
		return nil
	case err != nil && !monitor.Begins(line.Text) && len(r.below) < maxAroundLog:
		r.OtherLines++
		r.below = append(r.below, r.at(line, err))
		return nil
	case r.below != nil: // The other lines were inside the log, where a command may have been lost.
		return r.below[0]
	case err != nil:
		return r.at(line, err)
	}
	r.Lines++
	if command.at < r.notBefore {
		r.BeforeDump++
		return nil
	}
	r.log.arrive(command)
	if !r.log.inSample(command) {
		r.NotSampled++
		return nil
	}
	used, err := r.log.take(command)
	if used {
		r.Used++
		return r.at(line, err)
	}
	name := text.Key(command.name).In(text.English)
	if r.PassedOver[name] == 0 && len(r.PassedOver) >= maxPassedNames {
		name = "…"
	}
	r.PassedOver[name]++
	return r.at(line, err)
}
