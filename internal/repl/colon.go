package repl

import (
	"errors"
	"strings"

	"keyfall/internal/course/tutor"
	"keyfall/internal/host/files"
	"keyfall/internal/repl/colon"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// handlers has what runs each command of package colon, by name.
var handlers map[string]func(*turn, []string) error

// The map is built in init because :load refers back to it.
func init() {
	handlers = map[string]func(*turn, []string) error{
		"skip":     (*turn).skip,
		"pause":    (*turn).pause,
		"resume":   (*turn).resume,
		"speed":    (*turn).speed,
		"tick":     (*turn).tick,
		"repeat":   (*turn).repeat,
		"every":    (*turn).every,
		"as":       (*turn).as,
		"traffic":  (*turn).traffic,
		"replica":  (*turn).replica,
		"on":       (*turn).on,
		"failover": (*turn).failover,
		"restart":  (*turn).restart,
		"overhead": (*turn).overhead,
		"why":      (*turn).why,
		"keys":     (*turn).keys,
		"order":    (*turn).order,
		"trace":    (*turn).trace,
		"motion":   (*turn).setMotion,
		"undo":     (*turn).undo,
		"redo":     (*turn).redo,
		"reset":    (*turn).reset,
		"save":     (*turn).save,
		"save!":    (*turn).saveOver,
		"load":     (*turn).load,
		"play":     (*turn).play,
		"share":    (*turn).share,
		"review":   (*turn).review,
		"results":  (*turn).results,
		"open":     (*turn).open,
		"inspect":  (*turn).inspect,
		"colour":   (*turn).colour,
		"lab":      (*turn).lab,

		"demo":     (*turn).demo,
		"lesson":   (*turn).lesson,
		"hint":     inLesson((*tutor.Turn).Hint),
		"solution": inLesson((*tutor.Turn).Solution),
		"next":     inLesson((*tutor.Turn).Next),
		"back":     inLesson((*tutor.Turn).Back),
		"leave":    inLesson((*tutor.Turn).Leave),

		"help":  (*turn).help,
		"lang":  (*turn).setLang,
		"clear": acts(Clear),
		"quit":  (*turn).quit,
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
	if c.Has(colon.TypedOnly) && (len(t.loading) > 0 || t.playing) {
		return text.TypedOnly.With(text.Plain(":" + c.Name))
	}
	args, err := t.splitFor(c, rest)
	if err != nil {
		return err
	}
	err = errUsage
	if c.Accepts(len(args)) {
		err = handlers[c.Name](t, args)
	}
	switch {
	case !errors.Is(err, errUsage):
		return err
	case c.Has(colon.TakesFile) && len(args) > 1 && strings.HasPrefix(rest, args[0]) && strings.ContainsAny(args[0], `/\`):
		return text.PathNeedsQuotes.With(text.Plain(":" + c.Name + " " + files.Word(rest)))
	}
	return c.Usage()
}

// say confirms what a colon command did.
func (t *turn) say(words text.Text) { t.Remarks = append(t.Remarks, words) }

func acts(action Action) func(*turn, []string) error {
	return func(t *turn, _ []string) error {
		t.Action = action
		return nil
	}
}

// quit does nothing in a paste, since the keys would be lost on a stranger's word.
func (t *turn) quit([]string) error {
	if t.source.arrival == pasted {
		t.say(text.PastedQuit)
	} else {
		t.Action = Quit
	}
	return nil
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
