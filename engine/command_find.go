package engine

// FindCommand returns the modelled command that args start with, in any letter case.
func FindCommand(args []string) (Command, bool) {
	if c := findCommand(args); c != nil {
		return c.Command, true
	}
	return Command{}, false
}

// Accepts says whether the command takes so many words, its name included.
func (c Command) Accepts(words int) bool {
	return words == c.Arity || c.Arity < 0 && words >= -c.Arity
}
