// Package colon describes keyfall's own commands, those that start with a colon. It runs none.
package colon

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"keyfall/internal/text"
)

// A Command is one row of the table that dispatch, hints, completion and help all read.
type Command struct {
	Name     string // without the colon
	Syntax   string
	Min, Max int // arguments
	Summary  text.Message
	Example  string
	traits   traits
}

type traits uint8

const (
	plain     traits = 0
	typedOnly traits = 1
	takesFile traits = 2
)

const many = math.MaxInt

var commands = []Command{
	{"skip", "duration", 1, 4, text.AboutSkip, ":skip 90s", plain},
	{"pause", "", 0, 0, text.AboutPause, ":pause", plain},
	{"resume", "", 0, 0, text.AboutResume, ":resume", plain},
	{"speed", "factor", 1, 1, text.AboutSpeed, ":speed 10", plain},
	{"tick", "", 0, 0, text.AboutTick, ":tick", plain},
	{"repeat", "count [every duration] command", 2, many, text.AboutRepeat, ":repeat 100 SET k:{i} v EX {5..60}", plain},
	{"every", "[duration [count times] command] | stop [number]", 0, many, text.AboutEvery, ":every 10s SET beat {now} EX 30", plain},
	{"as", "[name [command]]", 0, many, text.AboutAs, ":as bob SET lock bob NX EX 30", plain},
	{"traffic", "[start [flag ...] | set flag [flag ...] | stop]", 0, many, text.AboutTraffic, ":traffic start --rate 1000", plain},
	{"replica", "[on [lag duration] [skew duration] | off]", 0, 5, text.AboutReplica, ":replica on lag 200ms", plain},
	{"on", "replica command", 2, many, text.AboutOn, ":on replica DBSIZE", plain},
	{"failover", "", 0, 0, text.AboutFailover, ":failover", plain},
	{"restart", "[after duration]", 0, 5, text.AboutRestart, ":restart after 10m", plain},
	{"overhead", "[size]", 0, 1, text.AboutOverhead, ":overhead 2mb", plain},
	{"why", "key", 1, 1, text.AboutWhy, ":why user:1", plain},
	{"keys", "[pattern]", 0, 1, text.AboutKeys, ":keys user:*", plain},
	{"order", "[auto|ttl|policy|name|size]", 0, 1, text.AboutOrder, ":order size", plain},
	{"trace", "[number]", 0, 1, text.AboutTrace, ":trace", plain},
	{"motion", "[on|paused|off]", 0, 1, text.AboutMotion, ":motion paused", plain},
	{"undo", "", 0, 0, text.AboutUndo, ":undo", plain},
	{"redo", "", 0, 0, text.AboutRedo, ":redo", plain},
	{"reset", "[seed number] [start date]", 0, 4, text.AboutReset, ":reset seed 7", plain},
	{"save", "file", 1, 1, text.AboutSave, ":save demo.txt", typedOnly | takesFile},
	{"save!", "file", 1, 1, text.AboutSaveOver, ":save! demo.txt", typedOnly | takesFile},
	{"load", "file", 1, 1, text.AboutLoad, ":load demo.txt", takesFile},
	{"play", "file", 1, 1, text.AboutPlay, ":play demo.txt", typedOnly | takesFile},
	{"share", "[site]", 0, 1, text.AboutShare, ":share https://example.org/keyfall/", typedOnly},
	{"open", "[file] [--sample]", 1, 3, text.AboutOpen, ":open --sample", takesFile},
	{"inspect", "[--maxmemory size] [--policy policy] [--json|--csv]", 0, many, text.AboutInspect, ":inspect --maxmemory 1kb", plain},
	{"colour", "groups|off", 1, 1, text.AboutColour, ":colour groups", plain},
	{"lab", "policies|lru|expiry [flag ...]", 0, many, text.AboutLab, ":lab policies --workload scan", takesFile},

	{"demo", "[expiry|eviction|sort|avalanche]", 0, 1, text.AboutDemo, ":demo eviction", plain},
	{"lesson", "[id [step]]", 0, 2, text.AboutLesson, ":lesson ttl", typedOnly | takesFile},
	{"review", "", 0, 0, text.AboutReview, ":review", typedOnly},
	{"results", "[file]", 0, 1, text.AboutResults, ":results ann.json", typedOnly | takesFile},
	{"hint", "", 0, 0, text.AboutHint, ":hint", typedOnly},
	{"solution", "", 0, 0, text.AboutSolution, ":solution", typedOnly},
	{"next", "", 0, 0, text.AboutNext, ":next", typedOnly},
	{"back", "", 0, 0, text.AboutBack, ":back", typedOnly},
	{"leave", "", 0, 0, text.AboutLeave, ":leave", typedOnly},

	{"help", "[topic ...]", 0, many, text.AboutHelp, "help eviction", plain},
	{"lang", "en|zh", 1, 1, text.AboutLang, ":lang zh", plain},
	{"clear", "", 0, 0, text.AboutClear, "clear", plain},
	{"quit", "", 0, 0, text.AboutQuit, ":quit", plain},
}

// All lists the commands, in the order that help shows them.
func All() []Command { return slices.Clone(commands) }

// Names lists the commands as they are typed, with the colon.
func Names() []string {
	names := make([]string, len(commands))
	for i, c := range commands {
		names[i] = ":" + c.Name
	}
	return names
}

// Find takes a name as Cut gives it.
func Find(name string) (Command, bool) {
	switch name {
	case "exit", "q":
		name = "quit"
	case "color":
		name = "colour"
	}
	at := slices.IndexFunc(commands, func(c Command) bool { return c.Name == name })
	if at < 0 {
		return Command{}, false
	}
	return commands[at], true
}

// TakesFile says whether an argument can be a path, which is not read as redis-cli would read it.
func (c Command) TakesFile() bool { return c.traits&takesFile != 0 }

// TypedOnly keeps a script that someone shared from writing files or changing the scene.
func (c Command) TypedOnly() bool { return c.traits&typedOnly != 0 }

// Usage is the error for arguments that do not fit. It gives the syntax and an example.
func (c Command) Usage() error {
	return text.Usage.With(text.Plain(strings.TrimSpace(":"+c.Name+" "+c.Syntax)), text.Plain(c.Example))
}

// Cut splits a colon command into its name, in lower case, and the rest. A Chinese input
// method types a full-width colon, and a few commands need no colon at all.
func Cut(line string) (name, rest string, ok bool) {
	name = line
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		name, rest = line[:end], strings.TrimLeftFunc(line[end:], unicode.IsSpace)
	}
	for _, colon := range []string{":", "："} {
		if bare, found := strings.CutPrefix(name, colon); found {
			return strings.ToLower(bare), rest, true
		}
	}
	for _, bare := range []string{"help", "clear", "exit", "quit"} {
		if strings.EqualFold(name, bare) {
			return bare, rest, true
		}
	}
	return "", "", false
}
