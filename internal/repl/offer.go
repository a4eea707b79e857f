package repl

import (
	"slices"

	"keyfall/internal/text"
)

// An Offer is one thing that an activity lets the learner do now. A terminal names some under
// the caption, and a page has a button for each.
type Offer struct {
	Kind  OfferKind
	Line  string // The line that does it. An empty line is Enter.
	Label text.Text
}

// An OfferKind tells a front end where an offer belongs.
type OfferKind int

// The kinds of offer.
const (
	Onward   OfferKind = iota // Enter, or an answer to a question.
	TaskHelp                  // A hint or a solution.
	Other                     // Something that the learner may do at any time.
	Backward                  // A step back.
	Exit                      // The end of the activity.
)

var (
	offerBack  = Offer{Kind: Backward, Line: ":back", Label: text.OfferBack}
	offerLeave = Offer{Kind: Exit, Line: ":leave", Label: text.OfferLeave}
)

func offerEnter(label text.Text) Offer { return Offer{Kind: Onward, Label: label} }

// OfferedLines lists the lines of the offers that are of some kinds.
func (v View) OfferedLines(kinds ...OfferKind) (lines []string) {
	for _, offer := range v.Offers {
		if slices.Contains(kinds, offer.Kind) {
			lines = append(lines, offer.Line)
		}
	}
	return lines
}
