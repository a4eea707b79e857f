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
	// TypedOnly keeps a script that someone shared from writing files or changing the scene.
	TypedOnly bool
}

const many = math.MaxInt

var commands = []Command{
	{"skip", "duration", 1, 4, text.AboutSkip, ":skip 90s", false},
	{"pause", "", 0, 0, text.AboutPause, ":pause", false},
	{"resume", "", 0, 0, text.AboutResume, ":resume", false},
	{"speed", "factor", 1, 1, text.AboutSpeed, ":speed 10", false},
	{"tick", "", 0, 0, text.AboutTick, ":tick", false},
	{"repeat", "count [every duration] command", 2, many, text.AboutRepeat, ":repeat 100 SET k:{i} v EX {5..60}", false},
	{"every", "[duration [count times] command] | stop [number]", 0, many, text.AboutEvery, ":every 10s SET beat {now} EX 30", false},
	{"as", "[name [command]]", 0, many, text.AboutAs, ":as bob SET lock bob NX EX 30", false},
	{"traffic", "[start [flag ...] | set flag [flag ...] | stop]", 0, many, text.AboutTraffic, ":traffic start --rate 1000", false},
	{"replica", "[on [lag duration] [skew duration] | off]", 0, 5, text.AboutReplica, ":replica on lag 200ms", false},
	{"on", "replica command", 2, many, text.AboutOn, ":on replica DBSIZE", false},
	{"failover", "", 0, 0, text.AboutFailover, ":failover", false},
	{"restart", "[after duration]", 0, 5, text.AboutRestart, ":restart after 10m", false},
	{"overhead", "[size]", 0, 1, text.AboutOverhead, ":overhead 2mb", false},
	{"why", "key", 1, 1, text.AboutWhy, ":why user:1", false},
	{"keys", "[pattern]", 0, 1, text.AboutKeys, ":keys user:*", false},
	{"order", "[auto|ttl|policy|name|size]", 0, 1, text.AboutOrder, ":order size", false},
	{"trace", "[number]", 0, 1, text.AboutTrace, ":trace", false},
	{"motion", "[on|paused|off]", 0, 1, text.AboutMotion, ":motion paused", false},
	{"undo", "", 0, 0, text.AboutUndo, ":undo", false},
	{"redo", "", 0, 0, text.AboutRedo, ":redo", false},
	{"reset", "[seed number] [start date]", 0, 4, text.AboutReset, ":reset seed 7", false},
	{"save", "file", 1, 1, text.AboutSave, ":save demo.txt", true},
	{"save!", "file", 1, 1, text.AboutSaveOver, ":save! demo.txt", true},
	{"load", "file", 1, 1, text.AboutLoad, ":load demo.txt", false},
	{"play", "file", 1, 1, text.AboutPlay, ":play demo.txt", true},
	{"share", "[site]", 0, 1, text.AboutShare, ":share https://example.org/keyfall/", true},
	{"open", "[file] [--sample]", 1, 3, text.AboutOpen, ":open --sample", false},
	{"inspect", "[--maxmemory size] [--policy policy] [--json|--csv]", 0, many, text.AboutInspect, ":inspect --maxmemory 1kb", false},
	{"colour", "groups|off", 1, 1, text.AboutColour, ":colour groups", false},
	{"lab", "policies|lru|expiry [flag ...]", 0, many, text.AboutLab, ":lab policies --workload scan", false},

	{"demo", "[expiry|eviction|sort|avalanche]", 0, 1, text.AboutDemo, ":demo eviction", false},
	{"lesson", "[id [step]]", 0, 2, text.AboutLesson, ":lesson ttl", true},
	{"review", "", 0, 0, text.AboutReview, ":review", true},
	{"results", "[file]", 0, 1, text.AboutResults, ":results ann.json", true},
	{"hint", "", 0, 0, text.AboutHint, ":hint", true},
	{"solution", "", 0, 0, text.AboutSolution, ":solution", true},
	{"next", "", 0, 0, text.AboutNext, ":next", true},
	{"back", "", 0, 0, text.AboutBack, ":back", true},
	{"leave", "", 0, 0, text.AboutLeave, ":leave", true},

	{"help", "[topic ...]", 0, many, text.AboutHelp, "help eviction", false},
	{"lang", "en|zh", 1, 1, text.AboutLang, ":lang zh", false},
	{"clear", "", 0, 0, text.AboutClear, "clear", false},
	{"quit", "", 0, 0, text.AboutQuit, ":quit", false},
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
func (c Command) TakesFile() bool {
	return strings.Contains(c.Syntax, "file") || c.Name == "lesson" || c.Name == "lab"
}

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
