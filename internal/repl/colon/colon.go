// Package colon describes keyfall's own commands, those that start with a colon. It runs none.
//
// Each Command has one row in table.go. Help, hints, completion, the checker of lessons and the
// prompt all read that row, and keep no list of commands of their own. The function that runs a
// command is its handler in package repl.
package colon

import (
	"math"
	"slices"
	"strings"

	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// A Command is one row of the table.
type Command struct {
	Name    string   // The name has no colon.
	Aliases []string // Other names that work too, and that help does not list.

	// Syntax is what may follow the name. Hints and completion follow it, as package syntax reads it.
	Syntax string
	// Min and Max are the fewest and the most arguments.
	Min, Max int
	// Subcommands are for a command whose first argument decides what may follow.
	Subcommands []Subcommand
	// Completes is what Tab offers for the first argument, beyond the words of Syntax.
	Completes Choices

	Summary text.Message
	Example string
	Page    *Page // Page is nil if the summary and the example are all the help that there is.

	Traits Traits
}

// many is the Max of a command that takes any number of arguments.
const many = math.MaxInt

// Traits say where a command may stand, and what it may do there.
type Traits uint

const (
	// OnlyLooks is a command that neither changes the keys nor hands them out, so a demo goes on.
	OnlyLooks Traits = 1 << iota
	// LooksWhenAlone is OnlyLooks for a command that has been given no arguments.
	LooksWhenAlone
	// Shown is a look that a saved script keeps, so that a talk or a recording shows it too. It is not
	// kept if it may name a file, which a reader would not have. The handler of :why adds its
	// own line to the script, since only that handler can tell a key from a question.
	Shown
	// TakesBack is a command that moves in the history of the keys on screen, even those of a demo.
	TakesBack
	// StartsActivity is a command that opens a lesson, a review, a talk or a demo.
	StartsActivity
	// InLessons is a command that a lesson's file may hold. No such command reaches a file or a port.
	InLessons
	// Replies is a command that runs a Redis command, whose reply a lesson may state.
	Replies
	// Slow is a command that takes a while and leaves the keys alone, so a lesson's replay skips it.
	Slow
	// TypedOnly keeps a script that someone shared from writing files or changing the activity.
	TypedOnly
	// TakesFile is a command that may be given a path, which is not read as redis-cli would read it.
	TakesFile
	// TakesWords is a command that may be given a sentence, in which an apostrophe opens no quote.
	TakesWords
	// NeedsNoColon is a command that people type bare, as they would in redis-cli.
	NeedsNoColon
)

// A Subcommand is a first argument, with the syntax or the flags that may follow it.
type Subcommand struct {
	Name   string
	Syntax string
	Flags  []traffic.Flag
}

// Choices are a kind of name that Tab can offer.
type Choices int

// The kinds of name.
const (
	NoChoices   Choices = iota
	KeysAndGone         // The stored keys, the keys that have just gone, and Patterns.
	Patterns            // A pattern for each large group of keys.
	Clients
	Lessons
	Demos
	Topics // All that help has a page on.
)

// A Page is the help of a command that needs more than its summary.
type Page struct {
	Text     text.Message
	Flags    []traffic.Flag
	Defaults []string // The flags that apply when none is given, as they would be typed.
	Example  []string
	SeeAlso  string // Topics of help, with spaces between them.
	Lesson   string
}

// A Group is the commands that help lists under one heading.
type Group struct {
	Title    text.Message
	Commands []Command
}

// Groups lists the groups, in the order that help shows them.
func Groups() []Group { return slices.Clone(groups) }

// All lists the commands of every group.
func All() []Command {
	var all []Command
	for _, group := range groups {
		all = append(all, group.Commands...)
	}
	return all
}

// Names lists the commands as they are typed, with the colon.
func Names() []string {
	var names []string
	for _, c := range All() {
		names = append(names, ":"+c.Name)
	}
	return names
}

// Find takes a name or an alias, as Cut gives it.
func Find(name string) (Command, bool) {
	for _, group := range groups {
		for _, c := range group.Commands {
			if c.Name == name || slices.Contains(c.Aliases, name) {
				return c, true
			}
		}
	}
	return Command{}, false
}

// Has says whether the command has any of the traits.
func (c Command) Has(traits Traits) bool { return c.Traits&traits != 0 }

// Accepts says whether the command takes so many arguments.
func (c Command) Accepts(args int) bool { return args >= c.Min && args <= c.Max }

// Usage is the error for arguments that do not fit. It gives the syntax and an example.
func (c Command) Usage() error {
	form := strings.TrimSpace(":" + c.Name + " " + c.Syntax)
	return text.Usage.With(text.Plain(form), text.Plain(c.Example))
}
