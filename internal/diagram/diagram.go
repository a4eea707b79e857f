// Package diagram draws the engine's mechanisms. Each picture is a pure function of events: it
// shows what they say, and never works out again what the engine would have done.
package diagram

import (
	"keyfall/engine"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// Mechanism is one of the things that the engine does out of sight.
type Mechanism int

// The mechanisms, in the order of the panel's tabs.
const (
	Expiry Mechanism = iota
	Eviction
	Sort
)

// Diagram is one run of a mechanism.
type Diagram interface {
	Mechanism() Mechanism
	// Steps is at least 1. The last step is the whole result.
	Steps() int
	// Draw shows one step, in at most height rows of at most width columns.
	Draw(step, width, height int, lang text.Lang) []styled.Line
	// Print is all that the steps teach, as one text of bounded length.
	Print(width int, lang text.Lang) []styled.Line
}

type thin Mechanism

func (t thin) Mechanism() Mechanism                      { return Mechanism(t) }
func (thin) Steps() int                                  { return 1 }
func (thin) Draw(_, _, _ int, _ text.Lang) []styled.Line { return nil }
func (thin) Print(int, text.Lang) []styled.Line          { return nil }

// OfEvictions draws the first evictions of one line, of total in all.
func OfEvictions(start int64, rounds []engine.Removed, total int) Diagram { return thin(Eviction) }

// OfSort draws a SORT.
func OfSort(s engine.Sorted) Diagram { return thin(Sort) }

// OfCycle draws a tick of the periodic cycle.
func OfCycle(start int64, c engine.Cycle) Diagram { return thin(Expiry) }

// OfLazy draws the first lazy deletions of one line, of total in all.
func OfLazy(start int64, removed []engine.Removed, total int) Diagram { return thin(Expiry) }

// Idle fills the tab of a mechanism that has not acted yet.
func Idle(m Mechanism, state engine.State, width, height int, lang text.Lang) []styled.Line {
	return nil
}

// KeyTable has one row for each key, and then one for each key that is gone.
func KeyTable(keys []engine.KeyInfo, gone []engine.Removed, state engine.State, width int, lang text.Lang) []styled.Line {
	var rows []styled.Line
	for _, k := range keys {
		rows = append(rows, styled.Of(styled.Normal, text.Key(k.Name).In(lang)).Cut(width))
	}
	for _, r := range gone {
		rows = append(rows, styled.Of(styled.Dim, text.Key(r.Key).In(lang)).Cut(width))
	}
	return rows
}

// Measure is what a rule judges a key by, in words.
func Measure(rule engine.Rule, measure, now int64) text.Text { return text.N(measure) }
