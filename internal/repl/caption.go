package repl

import "keyfall/internal/text"

// A Caption is the words that an activity puts in front of the learner. A front end draws any
// activity from these fields and from the View's Offers, and never asks which kind it is.
type Caption struct {
	// Subject names the lesson, the talk or the demo.
	Subject string
	// Page changes when the learner comes to new matter, and Revision whenever Body changes.
	Page     string
	Revision int

	Title, Heading text.Text
	Step, Steps    int // Step counts from 1.
	Body           []text.Block

	Offer    string    // The line that Enter runs, if any.
	Next     text.Text // What to do now, in a few words. It is nil if the View's Invitation says that.
	Task     bool      // The learner has a task to solve.
	Question bool      // The learner is to predict a reply.

	// Panel is what should be in sight: a tab's id, tabs.Keys or tabs.None. If it is empty, the
	// panels follow what happens, as they do on the learner's own keys.
	Panel string
	// StepsApart asks for the results of each step to be set apart from those of the step before.
	StepsApart bool
	// InResult says that a Result has brought this caption already, ahead of the lines that it explains.
	InResult bool
}
