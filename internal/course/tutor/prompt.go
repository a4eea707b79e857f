package tutor

import (
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// Prompt is all that a tutor needs of the session, during one line.
type Prompt interface {
	World() *sim.World
	History() *sim.History
	// Run runs a line, and says what came of it. A :load also gives a Ran for each line of its file.
	Run(meter work.Meter, line string, visibility Visibility) []Ran
	// Echo shows a line that is no command, such as an answer. The problem may be nil.
	Echo(line string, problem text.Text)
	// Show puts text in the console at once, between the lines that are run.
	Show(words text.Block)
	// NewKeyspace gives the lesson empty keys. Calling undo brings back the keys from before.
	NewKeyspace() (undo func())
	// Leave closes the lesson, and returns the words that say where the learner is now.
	Leave() text.Text
	PauseClock()
}

// Visibility is how the learner sees a line.
type Visibility int

// The ways to see a line.
const (
	Typed   Visibility = iota // The learner typed the line.
	Offered                   // The lesson typed the line for the learner.
	Unseen                    // Neither the line nor its reply is shown.
)

// Ran is what came of a line.
type Ran struct {
	Line    string
	Problem text.Text // The problem says why the line could not be run, and is nil if it ran.
	Errors  int       // Errors counts the error replies, those inside a :repeat included.
	Replied bool      // The line showed replies, which a :repeat does not.
	Stopped bool      // Ctrl-C ended the line early.
	Rewound bool      // Another keyspace has taken the place of the old keyspace.
	Quit    bool      // The line ends the program.
}
