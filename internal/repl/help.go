package repl

import (
	"strings"

	"keyfall/internal/teach/explain"
	"keyfall/internal/teach/help"
	"keyfall/internal/text"
)

// Complete lists the choices for a line, given up to the cursor. It changes nothing.
func (s *Session) Complete(line string) help.Completion {
	s.mu.Lock()
	defer s.mu.Unlock()
	keys := help.Keyspace{Engine: s.world.Engine, DB: s.world.DB(), Clients: map[string]int{}}
	for _, name := range s.world.Clients() {
		keys.Clients[name] = s.world.Client(name).DB()
	}
	for _, removed := range s.world.JustGone("") {
		keys.Gone = append(keys.Gone, removed.Key)
	}
	keys.Lessons = s.courses.Names()
	return help.Complete(line, keys)
}

// Hint is the ghost text to show straight after the line, with any space that it needs in front.
// It reads only the command tables, so it does not wait for its turn.
func (s *Session) Hint(line string) string { return help.Hint(line) }

func init() { handle("help", (*turn).help) }

func (t *turn) help(args []string) error {
	t.Answer = help.Page(args)
	if t.Answer != nil {
		return nil
	}
	name := strings.Join(args, " ")
	if note, near := explain.Misspelt(name, help.Names()); near {
		t.Notes = append(t.Notes, note)
	}
	return text.HelpNoTopic.With(text.Key(name))
}
