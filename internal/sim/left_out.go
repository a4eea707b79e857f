package sim

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/secret"
)

const (
	leftOutComment  = "# not modelled: "
	notModelledName = "NOT-MODELLED" // the name of a stand-in command
)

// leftOut is a step that was refused as not modelled. A later release may run such a step, so a
// saved script has the step as a comment. Even a refusal can evict keys, fail a transaction, fill a
// stalled client's buffer or use up the random numbers of a Repeat. Then a stand-in follows, which does
// the same in every release.
type leftOut struct {
	Step
	standIn Step // nil if the refusal changed nothing
}

func (l leftOut) savedLine() string {
	if l.standIn == nil {
		return leftOutComment + l.Step.savedLine()
	}
	return leftOutComment + l.Step.savedLine() + "\n" + l.standIn.savedLine()
}

// unknownName stands in a saved script for words that are no command, since those words may be a
// password or a line of a private file. Redis will never have this name, so it fails as the words
// did.
const unknownName = "UNKNOWN-COMMAND"

func isUnknown(words []string) bool {
	_, modelled := engine.FindCommand(words)
	return !modelled && words[0] != notModelledName && !engine.IsRealCommand(words)
}

// counters are read before and after a step, to tell what the step's refusals did.
type counters struct {
	unmodelled int
	evicted    int64
}

func (w *World) counters() counters { return counters{w.unmodelled, w.Engine.State().Stats.Evicted} }

// refusedAll says whether each of some commands was refused as not modelled, and what can stand in
// for them: a command that evicts as they did, or else a command that Redis will never have.
func (w *World) refusedAll(before counters, ran Tally, words []string) (standIn []string, refused bool) {
	command, admitted := engine.FindCommand(words)
	// A Lua script may have done half of its work before the refusal.
	if command.Group == "scripting" || ran.Errors < ran.Commands || w.unmodelled-before.unmodelled < ran.Commands {
		return nil, false
	}
	switch {
	case !admitted:
		return standInFor(words, notModelledName), true
	case w.Engine.StalledClients() > 0:
		return silentStandIn(words), true
	}
	return standInFor(words, "ECHO"), true
}

func standInFor(words []string, command ...string) []string {
	return append(command, strings.Join(secret.Hide(words), " "))
}

// silentStandIn adds to the buffers just what a refusal does: one error, and no line for a monitor.
func silentStandIn(words []string) []string {
	return standInFor(words, "CONFIG", "SET", notModelledName)
}

func isUnmodelled(reply engine.Reply) bool {
	return reply.Type == engine.ErrorReply && strings.HasSuffix(reply.Text, "is not modelled by keyfall")
}
