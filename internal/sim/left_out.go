package sim

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/secret"
)

const (
	leftOutComment  = "# not modelled: "
	notModelledName = "NOT-MODELLED" // of a stand-in
)

// leftOut is a step that was refused as not modelled. A later release may run it, so a script has
// it as a comment. Even a refusal can evict keys, fail a transaction or use up the dice of a
// Repeat. Then a stand-in follows, which does the same in every release.
type leftOut struct {
	Step
	standIn Step // or nil
}

func (l leftOut) script() string {
	if l.standIn == nil {
		return leftOutComment + l.Step.script()
	}
	return leftOutComment + l.Step.script() + "\n" + l.standIn.script()
}

// unknownName stands in a script for words that are no command, since those may be a password or a
// line of a private file. Redis will never have it, so it fails as they did.
const unknownName = "UNKNOWN-COMMAND"

func isUnknown(words []string) bool {
	_, modelled := engine.FindCommand(words)
	return !modelled && words[0] != notModelledName && !engine.IsRealCommand(words)
}

type counters struct {
	unmodelled int
	evicted    int64
}

func (w *World) counters() counters { return counters{w.unmodelled, w.Engine.State().Stats.Evicted} }

// refusedAll says whether each of some commands was refused as not modelled, and what can stand in
// for them: a command that evicts as they did, or else one that Redis will never have.
func (w *World) refusedAll(before counters, ran Tally, words []string) (standIn []string, refused bool) {
	command, admitted := engine.FindCommand(words)
	// A script may have done half of its work by then.
	if command.Group == "scripting" || ran.Errors < ran.Commands || w.unmodelled-before.unmodelled < ran.Commands {
		return nil, false
	}
	name := notModelledName
	if admitted {
		name = "ECHO"
	}
	return []string{name, strings.Join(secret.Hide(words), " ")}, true
}

func isUnmodelled(reply engine.Reply) bool {
	return reply.Type == engine.ErrorReply && strings.HasSuffix(reply.Text, "is not modelled by keyfall")
}
