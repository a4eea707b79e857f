package repl

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"keyfall/internal/explain"
	"keyfall/internal/text"
)

// A colonCommand is one row of the table that dispatch, hints, completion and help all read.
type colonCommand struct {
	name     string
	syntax   string
	min, max int // arguments
	summary  text.Message
	example  string
	run      func(*turn, []string) error
	// typedOnly keeps a script that someone shared from writing files or changing the scene.
	typedOnly bool
}

const many = MaxLineBytes

var colonCommands []colonCommand

// The table is built in init because :load and :help refer back to it.
func init() {
	colonCommands = []colonCommand{
		{"skip", "duration", 1, 4, text.AboutSkip, ":skip 90s", (*turn).skip, false},
		{"pause", "", 0, 0, text.AboutPause, ":pause", (*turn).pause, false},
		{"resume", "", 0, 0, text.AboutResume, ":resume", (*turn).resume, false},
		{"speed", "factor", 1, 1, text.AboutSpeed, ":speed 10", (*turn).speed, false},
		{"tick", "", 0, 0, text.AboutTick, ":tick", (*turn).tick, false},
		{"repeat", "count [every duration] command", 2, many, text.AboutRepeat, ":repeat 100 SET k:{i} v EX {5..60}", (*turn).repeat, false},
		{"why", "key", 1, 1, text.AboutWhy, ":why user:1", (*turn).why, false},
		{"keys", "[pattern]", 0, 1, text.AboutKeys, ":keys user:*", (*turn).keys, false},
		{"trace", "[number]", 0, 1, text.AboutTrace, ":trace", (*turn).trace, false},
		{"undo", "", 0, 0, text.AboutUndo, ":undo", (*turn).undo, false},
		{"reset", "[seed number] [start date]", 0, 4, text.AboutReset, ":reset seed 7", (*turn).reset, false},
		{"save", "file", 1, 1, text.AboutSave, ":save demo.txt", (*turn).save, true},
		{"save!", "file", 1, 1, text.AboutSaveOver, ":save! demo.txt", (*turn).saveOver, true},
		{"load", "file", 1, 1, text.AboutLoad, ":load demo.txt", (*turn).load, false},
		{"lab", "policies|lru|expiry [flag ...]", 0, many, text.AboutLab, ":lab policies --workload scan", (*turn).lab, false},

		{"lesson", "[id [step]]", 0, 2, text.AboutLesson, ":lesson ttl", (*turn).lesson, true},
		{"hint", "", 0, 0, text.AboutHint, ":hint", inLesson((*turn).hint), true},
		{"solution", "", 0, 0, text.AboutSolution, ":solution", inLesson((*turn).solution), true},
		{"next", "", 0, 0, text.AboutNext, ":next", inLesson((*turn).next), true},
		{"back", "", 0, 0, text.AboutBack, ":back", inLesson((*turn).back), true},
		{"leave", "", 0, 0, text.AboutLeave, ":leave", inLesson((*turn).leave), true},

		{"help", "[topic ...]", 0, many, text.AboutHelp, "help eviction", (*turn).help, false},
		{"lang", "en|zh", 1, 1, text.AboutLang, ":lang zh", (*turn).setLang, false},
		{"clear", "", 0, 0, text.AboutClear, "clear", acts(Clear), false},
		{"quit", "", 0, 0, text.AboutQuit, ":quit", acts(Quit), false},
	}
}

// errUsage stands for a message that gives the command's syntax.
var errUsage = errors.New("usage")

func findColon(name string) (colonCommand, bool) {
	if name == "exit" || name == "q" {
		name = "quit"
	}
	at := slices.IndexFunc(colonCommands, func(c colonCommand) bool { return c.name == name })
	if at < 0 {
		return colonCommand{}, false
	}
	return colonCommands[at], true
}

func (t *turn) colon(name, rest string) error {
	c, ok := findColon(name)
	if !ok {
		var known []string
		for _, c := range colonCommands {
			known = append(known, ":"+c.name)
		}
		if note, near := explain.Misspelt(":"+name, known); near {
			t.Notes = append(t.Notes, note)
		}
		return text.UnknownColon.With(text.Key(":" + name))
	}
	if c.typedOnly && len(t.loading) > 0 {
		return text.TypedOnly.With(text.Plain(":" + c.name))
	}
	args, err := t.split(rest)
	if err != nil {
		return err
	}
	if err = errUsage; len(args) >= c.min && len(args) <= c.max {
		err = c.run(t, args)
	}
	if errors.Is(err, errUsage) {
		return text.Usage.With(text.Plain(strings.TrimSpace(":"+c.name+" "+c.syntax)), text.Plain(c.example))
	}
	return err
}

// say confirms what a colon command did.
func (t *turn) say(words text.Text) { t.Remarks = append(t.Remarks, words) }

func acts(action Action) func(*turn, []string) error {
	return func(t *turn, _ []string) error {
		t.Action = action
		return nil
	}
}

func (t *turn) setLang(args []string) error {
	lang, ok := text.ParseLang(args[0])
	if !ok {
		return errUsage
	}
	t.lang = lang
	t.say(text.LangSet)
	return nil
}

func (t *turn) reset(args []string) error {
	origin := t.origin()
	for pair := range slices.Chunk(args, 2) {
		var err error
		switch name := strings.ToLower(pair[0]); {
		case len(pair) == 2 && name == "seed":
			if origin.seed, err = strconv.ParseUint(pair[1], 10, 64); err != nil {
				return text.BadSeed.With(text.Key(pair[1]))
			}
		case len(pair) == 2 && name == "start":
			if origin.start, err = ParseDate(pair[1]); err != nil {
				return err
			}
		default:
			return errUsage
		}
	}
	t.take(origin)
	t.traces, t.filter, t.Action = nil, filter{}, Rewind
	t.restartClock(&t.clock)
	t.say(text.WasReset.With(text.Plain(strconv.FormatUint(origin.seed, 10)), text.Date(origin.start)))
	if len(origin.settings) > 0 {
		t.say(text.ConfigAgain.With())
	}
	return nil
}
