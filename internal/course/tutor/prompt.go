package tutor

import (
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// Prompt is what a tutor needs of the line that is being run.
type Prompt interface {
	World() *sim.World
	History() *sim.History
	// Run runs a line, and says what came of it. A :load gives one for each line of its file too.
	Run(meter work.Meter, line string, visibility Visibility) []Ran
	// Echo shows a line that is no command, such as an answer, with its problem if it has one.
	Echo(line string, problem text.Text)
	// Show puts text in the console at once, between the lines that are run.
	Show(words text.Block)
	// NewKeyspace gives the lesson empty keys, until undo is called.
	NewKeyspace() (undo func())
	// Leave closes the lesson, and returns the words that say where the learner is now.
	Leave() text.Text
	PauseClock()
}

// Visibility is how the learner sees a line.
type Visibility int

// The ways to see a line.
const (
	Typed   Visibility = iota
	Offered            // the lesson typed it for them
	Unseen
)

// Ran is what came of a line.
type Ran struct {
	Line    string
	Problem text.Text
	Errors  int
	Replied bool
	Stopped bool
	Rewound bool // the keyspace is another now
	Quit    bool
}
