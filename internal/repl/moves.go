package repl

import (
	"keyfall/internal/text"
)

// The colon commands that move about in an activity.

func init() { handle("next", (*turn).next) }

func (t *turn) next(args []string) error {
	if len(args) > 0 {
		return t.guide.goTo(t, args[0])
	}
	return t.guide.next(t)
}

func init() { handle("back", (*turn).back) }

func (t *turn) back(args []string) error {
	if len(args) > 0 {
		return t.guide.goTo(t, args[0])
	}
	return t.guide.back(t)
}

func init() { handle("leave", (*turn).leave) }

func (t *turn) leave([]string) error {
	if t.onOwnKeys() {
		return text.NotInLesson.With()
	}
	t.say(t.pop())
	t.Action = Rewind
	return nil
}
