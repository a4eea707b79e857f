package repl

import (
	"errors"
	"strings"

	"keyfall/internal/host/files"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// A handler runs a colon command, whose row has already accepted the number of its arguments. It
// adds what there is to show to the turn's Result.
type handler func(t *turn, args []string) error

var handlers = map[string]handler{}

// handle names the handler of a colon command. Each call stands just above its handler.
func handle(name string, run handler) { handlers[name] = run }

// cutColon is colon.Cut, and takes a question mark for help, as redis-cli does. It does so only by
// hand, since in a saved script that line was a command that Redis refused.
func (s *Session) cutColon(line string) (name, rest string, isColon bool) {
	if first, topic, _ := strings.Cut(line, " "); s.source.byHand() && (first == "?" || first == "？") {
		return "help", strings.TrimSpace(topic), true
	}
	return colon.Cut(line)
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
	if c.Has(colon.TypedOnly) && t.source.isFile {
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
	mayNameFile := c.Has(colon.TakesFile) && len(args) > 0
	if err == nil && c.Has(colon.Shown) && !mayNameFile {
		t.keepInScript(rediscli.Join(append([]string{":" + c.Name}, args...)))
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

func init() { handle("clear", (*turn).clear) }

func (t *turn) clear([]string) error {
	t.Action = Clear
	return nil
}

func init() { handle("quit", (*turn).quit) }

// quit does nothing in a paste, since the keys would be lost on a stranger's word.
func (t *turn) quit([]string) error {
	if t.source.arrival == pasted {
		t.say(text.PastedQuit)
	} else {
		t.Action = Quit
	}
	return nil
}

func init() { handle("lang", (*turn).setLang) }

func (t *turn) setLang(args []string) error {
	lang, ok := text.ParseLang(args[0])
	if !ok {
		return errUsage
	}
	t.lang = lang
	t.say(text.LangSet)
	return nil
}
