package colon

import (
	"strings"

	"keyfall/internal/repl/demos"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// groups is the table: a row for each command, under the heading that help lists it by.
var groups = []Group{
	{text.ColonTime, timeCommands},
	{text.ColonLook, lookingCommands},
	{text.ColonLoad, loadCommands},
	{text.ColonServers, serverCommands},
	{text.ColonUndo, undoCommands},
	{text.ColonFiles, fileCommands},
	{text.ColonLearn, learningCommands},
	{text.ColonLesson, movingCommands},
	{text.ColonOther, otherCommands},
}

var timeCommands = []Command{
	{
		Name: "skip", Syntax: "duration", Min: 1, Max: 4,
		Summary: text.AboutSkip, Example: ":skip 90s",
		Traits: InLessons,
	},
	{
		Name:    "pause",
		Summary: text.AboutPause, Example: ":pause",
		Traits: OnlyLooks | InLessons,
	},
	{
		Name:    "resume",
		Summary: text.AboutResume, Example: ":resume",
		Traits: OnlyLooks | InLessons,
	},
	{
		Name: "speed", Syntax: "factor", Min: 1, Max: 1,
		Summary: text.AboutSpeed, Example: ":speed 10",
		Traits: OnlyLooks | InLessons,
	},
	{
		Name:    "tick",
		Summary: text.AboutTick, Example: ":tick",
		Traits: InLessons,
	},
}

var lookingCommands = []Command{
	{
		Name: "why", Syntax: "[key|pattern|words]", Max: many,
		Summary: text.AboutWhy, Example: ":why user:1",
		Traits:    OnlyLooks | InLessons | TakesWords,
		Completes: KeysAndGone,
		Page:      &Page{Text: text.HelpWhy, Example: []string{":why user:*", ":why my keys disappear early"}, SeeAlso: ":inspect :demo versions", Lesson: "reading-info"},
	},
	{
		Name: "keys", Syntax: "[pattern]", Max: 1,
		Summary: text.AboutKeys, Example: ":keys user:*",
		Traits: OnlyLooks | Shown | InLessons,
	},
	{
		Name: "order", Syntax: "[auto|ttl|policy|name|size]", Max: 1,
		Summary: text.AboutOrder, Example: ":order size",
		Traits: OnlyLooks | Shown | InLessons,
	},
	{
		Name: "trace", Syntax: "[number]", Max: 1,
		Summary: text.AboutTrace, Example: ":trace",
		Traits: OnlyLooks | InLessons,
	},
	{
		Name:    "memory",
		Summary: text.AboutMemory, Example: ":memory",
		Traits: OnlyLooks | Shown | InLessons,
		Page: &Page{
			Text:    text.HelpMemoryPicture,
			Example: []string{":machine 16mb", ":repeat 2000 SETRANGE k:{i} 399 x", ":memory"},
			SeeAlso: ":stall :machine memory",
			Lesson:  "where-memory-goes",
		},
	},
	{
		Name:    "latency",
		Summary: text.AboutLatency, Example: ":latency",
		Traits: OnlyLooks | Shown | InLessons,
		Page: &Page{
			Text:    text.HelpLatencyPicture,
			Example: []string{":repeat 20000 SADD big m:{i}", "DEL big", ":latency"},
			SeeAlso: "bigkey SLOWLOG :traffic",
			Lesson:  "one-thread",
		},
	},
	{
		Name: "inspect", Syntax: "[file ...] [--maxmemory size] [--policy policy] [--keep pattern] [--ttl pattern=time] [--group pattern] [--top n] [--sample] [--json|--csv]", Max: many,
		Summary: text.AboutInspect, Example: ":inspect --maxmemory 1kb",
		Traits: OnlyLooks | Shown | InLessons | TakesFile,
		Page: &Page{
			Text: text.HelpInspect, Example: []string{":inspect --sample --maxmemory 8mb --ttl user:*:cart=1h"},
			SeeAlso: ":open :why :lab", Lesson: "your-own-keys",
		},
	},
	{
		Name: "colour", Syntax: "groups | off | pattern [pattern ...]", Min: 1, Max: many,
		Summary: text.AboutColour, Example: ":colour groups",
		Traits:    OnlyLooks | Shown | InLessons,
		Aliases:   []string{"color"},
		Completes: Patterns,
		Page: &Page{
			Text:    text.HelpColour,
			Example: []string{":repeat 20 SET sess:{i} v EX 60", ":repeat 20 SET user:{i}:cart v EX 90", ":colour sess:* user:*:cart"},
			SeeAlso: ":inspect :why",
		},
	},
	{
		Name: "motion", Syntax: "[on|paused|off]", Max: 1,
		Summary: text.AboutMotion, Example: ":motion paused",
		Traits: OnlyLooks,
	},
}

var loadCommands = []Command{
	{
		Name: "repeat", Syntax: "count [every duration] command", Min: 2, Max: many,
		Summary: text.AboutRepeat, Example: ":repeat 100 SET k:{i} v EX {5..60}",
		Traits: InLessons,
	},
	{
		Name: "every", Syntax: "[duration [count times] command] | stop [number]", Max: many,
		Summary: text.AboutEvery, Example: ":every 10s SET beat {now} EX 30",
		Traits: LooksWhenAlone | InLessons,
		Page: &Page{
			Text:    text.HelpEvery,
			Example: []string{":every 10s 3 times SET beat {now} EX 15", ":skip 40s", "TTL beat"},
			SeeAlso: ":as :repeat",
		},
	},
	{
		Name: "as", Syntax: "[name [command]]", Max: many,
		Summary: text.AboutAs, Example: ":as bob SET lock bob NX EX 30",
		Traits:    LooksWhenAlone | InLessons | Replies,
		Completes: Clients,
		Page: &Page{
			Text:    text.HelpAs,
			Example: []string{":as bob SET lock bob NX EX 30", "SET lock me NX EX 30", ":why lock"},
			SeeAlso: ":every WATCH",
			Lesson:  "zset-sweeper",
		},
	},
	{
		Name: "traffic", Syntax: "[start [flag ...] | set flag [flag ...] | stop]", Max: many,
		Summary: text.AboutTraffic, Example: ":traffic start --rate 1000",
		Traits:      LooksWhenAlone | InLessons,
		Subcommands: []Subcommand{{Name: "start", Flags: traffic.Flags}, {Name: "set", Flags: traffic.Flags}, {Name: "stop"}},
		Page: &Page{
			Text:     text.HelpTraffic,
			Flags:    traffic.Flags,
			Defaults: traffic.Defaults.Words(),
			Example:  []string{":traffic start --preload --db-limit 100", ":skip 90s", ":traffic"},
			SeeAlso:  "avalanche stampede penetration",
		},
	},
	{
		Name: "lab", Syntax: "policies|lru|expiry [flag ...]", Max: many,
		Summary: text.AboutLab, Example: ":lab policies --workload scan",
		Traits: OnlyLooks | InLessons | Slow | TakesFile,
	},
}

var serverCommands = []Command{
	{
		Name: "replica", Syntax: "[on [lag duration] [skew duration] | off]", Max: 5,
		Summary: text.AboutReplica, Example: ":replica on lag 200ms",
		Traits:      LooksWhenAlone | InLessons,
		Subcommands: []Subcommand{{Name: "on", Syntax: "[lag duration] [skew duration]"}, {Name: "off"}},
	},
	{
		Name: "on", Syntax: "replica command", Min: 2, Max: many,
		Summary: text.AboutOn, Example: ":on replica DBSIZE",
		Traits:      InLessons | Replies,
		Subcommands: []Subcommand{{Name: "replica", Syntax: "command"}},
	},
	{
		Name:    "failover",
		Summary: text.AboutFailover, Example: ":failover",
		Traits: InLessons,
	},
	{
		Name: "restart", Syntax: "[after duration]", Max: 5,
		Summary: text.AboutRestart, Example: ":restart after 10m",
		Traits: InLessons,
	},
	{
		Name: "stall", Syntax: "name [off]", Min: 1, Max: 2,
		Summary: text.AboutStall, Example: ":stall worker",
		Traits:    InLessons,
		Completes: Clients,
		Page: &Page{
			Text:    text.HelpStall,
			Example: []string{":as worker MONITOR", ":stall worker", ":repeat 5000 INCR n", "CLIENT LIST"},
			SeeAlso: "buffers backlog :memory",
			Lesson:  "where-memory-goes",
		},
	},
	{
		Name: "machine", Syntax: "[size|off]", Max: 1,
		Summary: text.AboutMachine, Example: ":machine 64mb",
		Traits: LooksWhenAlone | InLessons,
		Page: &Page{
			Text:    text.HelpMachine,
			Example: []string{":machine 16mb", ":repeat 20000 SETRANGE k:{i} 399 x"},
			SeeAlso: "container fragmentation :memory",
			Lesson:  "fragmentation",
		},
	},
	{
		Name: "overhead", Syntax: "[size]", Max: 1,
		Summary: text.AboutOverhead, Example: ":overhead 2mb",
		Traits: LooksWhenAlone | InLessons,
	},
}

var undoCommands = []Command{
	{
		Name:    "undo",
		Summary: text.AboutUndo, Example: ":undo",
		Traits: TakesBack,
	},
	{
		Name:    "redo",
		Summary: text.AboutRedo, Example: ":redo",
		Traits: TakesBack,
		Page:   &Page{Text: text.HelpRedo, Example: []string{"SET k v", ":undo", ":redo"}, SeeAlso: ":undo"},
	},
	{
		Name: "reset", Syntax: "[seed number] [start date]", Max: 4,
		Summary: text.AboutReset, Example: ":reset seed 7",
		Traits: InLessons,
	},
}

var fileCommands = []Command{
	{
		Name: "save", Syntax: "file", Min: 1, Max: 1,
		Summary: text.AboutSave, Example: ":save demo.txt",
		Traits: TypedOnly | TakesFile,
	},
	{
		Name: "save!", Syntax: "file", Min: 1, Max: 1,
		Summary: text.AboutSaveOver, Example: ":save! demo.txt",
		Traits: TypedOnly | TakesFile,
	},
	{
		Name: "load", Syntax: "file", Min: 1, Max: 1,
		Summary: text.AboutLoad, Example: ":load demo.txt",
		Traits: TakesFile,
	},
	{
		Name: "play", Syntax: "file", Min: 1, Max: 1,
		Summary: text.AboutPlay, Example: ":play demo.txt",
		Traits: StartsActivity | TypedOnly | TakesFile,
	},
	{
		Name: "share", Syntax: "[site] [--html]", Max: 2,
		Summary: text.AboutShare, Example: ":share https://example.org/keyfall/",
		Traits: TypedOnly,
	},
	{
		Name: "open", Syntax: "[file] [--sample]", Min: 1, Max: 3,
		Summary: text.AboutOpen, Example: ":open --sample",
		Traits: InLessons | TakesFile,
	},
}

var learningCommands = []Command{
	{
		Name: "demo", Syntax: "[" + strings.Join(demos.Names(), "|") + "]", Max: 1,
		Summary: text.AboutDemo, Example: ":demo eviction",
		Traits:    StartsActivity,
		Completes: Demos,
		Page:      &Page{Text: text.HelpDemo, Example: []string{":demo eviction"}, SeeAlso: ":lesson :why"},
	},
	{
		Name: "lesson", Syntax: "[id [step]]", Max: 2,
		Summary: text.AboutLesson, Example: ":lesson ttl",
		Traits:    StartsActivity | TypedOnly | TakesFile,
		Completes: Lessons,
	},
	{
		Name:    "review",
		Summary: text.AboutReview, Example: ":review",
		Traits: StartsActivity | TypedOnly,
	},
	{
		Name: "results", Syntax: "[file]", Max: 1,
		Summary: text.AboutResults, Example: ":results ann.json",
		Traits: OnlyLooks | TypedOnly | TakesFile,
	},
}

var movingCommands = []Command{
	{
		Name:    "hint",
		Summary: text.AboutHint, Example: ":hint",
		Traits: OnlyLooks | TypedOnly,
	},
	{
		Name:    "solution",
		Summary: text.AboutSolution, Example: ":solution",
		Traits: OnlyLooks | TypedOnly,
	},
	{
		Name: "next", Syntax: "[number|end]", Max: 1,
		Subcommands: []Subcommand{{Name: "end"}},
		Summary:     text.AboutNext, Example: ":next",
		Traits: OnlyLooks | TypedOnly,
	},
	{
		Name: "back", Syntax: "[number]", Max: 1,
		Summary: text.AboutBack, Example: ":back",
		Traits: OnlyLooks | TypedOnly,
	},
	{
		Name:    "leave",
		Summary: text.AboutLeave, Example: ":leave",
		Traits: OnlyLooks | TypedOnly,
	},
}

var otherCommands = []Command{
	{
		Name: "help", Syntax: "[topic ...]", Max: many,
		Summary: text.AboutHelp, Example: "help eviction",
		Traits:    OnlyLooks | InLessons | NeedsNoColon,
		Completes: Topics,
	},
	{
		Name: "lang", Syntax: "en|zh", Min: 1, Max: 1,
		Summary: text.AboutLang, Example: ":lang zh",
		Traits: OnlyLooks,
	},
	{
		Name:    "clear",
		Summary: text.AboutClear, Example: "clear",
		Traits: OnlyLooks | NeedsNoColon,
	},
	{
		Name:    "quit",
		Summary: text.AboutQuit, Example: ":quit",
		Traits:  OnlyLooks | NeedsNoColon,
		Aliases: []string{"exit", "q"},
	},
}
