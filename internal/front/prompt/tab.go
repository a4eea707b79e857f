package prompt

import (
	"keyfall/internal/repl"
	"keyfall/internal/teach/help"
)

// Tab completes the word before the cursor as far as its choices agree, and returns the new text
// before the cursor. If there is more than one choice it returns them too, to be shown.
func Tab(session *repl.Session, before, after string) (completed string, choices help.Completion) {
	choices = session.Complete(before)
	if len(choices.Words) == 0 {
		return before, help.Completion{}
	}
	completed = before[:choices.Start] + choices.Common()
	if len(choices.Words) > 1 || choices.More {
		return completed, choices
	}
	if after == "" {
		completed += " "
	}
	return completed, help.Completion{}
}
