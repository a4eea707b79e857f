package repl

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"keyfall/internal/colon"
	"keyfall/internal/explain"
	"keyfall/internal/text"
)

// handlers has what runs each command of package colon, by name.
var handlers map[string]func(*turn, []string) error

// The map is built in init because :load refers back to it.
func init() {
	handlers = map[string]func(*turn, []string) error{
		"skip":   (*turn).skip,
		"pause":  (*turn).pause,
		"resume": (*turn).resume,
		"speed":  (*turn).speed,
		"tick":   (*turn).tick,
		"repeat": (*turn).repeat,
		"why":    (*turn).why,
		"keys":   (*turn).keys,
		"trace":  (*turn).trace,
		"undo":   (*turn).undo,
		"reset":  (*turn).reset,
		"save":   (*turn).save,
		"save!":  (*turn).saveOver,
		"load":   (*turn).load,
		"lab":    (*turn).lab,

		"lesson":   (*turn).lesson,
		"hint":     inLesson((*turn).hint),
		"solution": inLesson((*turn).solution),
		"next":     inLesson((*turn).next),
		"back":     inLesson((*turn).back),
		"leave":    inLesson((*turn).leave),

		"help":  (*turn).help,
		"lang":  (*turn).setLang,
		"clear": acts(Clear),
		"quit":  acts(Quit),
	}
}

// errUsage stands for a message that gives the command's syntax.
var errUsage = errors.New("usage")

func (t *turn) colon(name, rest string) error {
	c, ok := colon.Find(name)
	if !ok {
		if note, near := explain.Misspelt(":"+name, colon.Names()); near {
			t.Notes = append(t.Notes, note)
		}
		return text.UnknownColon.With(text.Key(":" + name))
	}
	if c.TypedOnly && len(t.loading) > 0 {
		return text.TypedOnly.With(text.Plain(":" + c.Name))
	}
	args, err := t.split(rest)
	if err != nil {
		return err
	}
	if err = errUsage; len(args) >= c.Min && len(args) <= c.Max {
		err = handlers[c.Name](t, args)
	}
	if errors.Is(err, errUsage) {
		return c.Usage()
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
