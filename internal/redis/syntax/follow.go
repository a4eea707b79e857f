package syntax

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A way is one thing that may come next: a choice of the part at an index of the form.
type way struct {
	at   int
	form Form
}

// ways yields the options at the front of the form, and then the first part that is required.
func (f Form) ways() iter.Seq[way] {
	return func(yield func(way) bool) {
		for at, p := range f {
			choices := p.choices
			if p.word != "" {
				choices = []Form{{p}}
			}
			for _, choice := range choices {
				if !yield(way{at, choice}) {
					return
				}
			}
			if !p.optional {
				return
			}
		}
	}
}

// Next lists the keywords that may come next, and names the value that any other word would be. If
// value is empty, no other word fits.
func (f Form) Next() (keywords []string, value string) {
	for w := range f.ways() {
		if first := w.form[0]; first.keyword {
			keywords = append(keywords, first.word)
		} else if value == "" {
			value = first.word
		}
	}
	return keywords, value
}

// After is what remains once word has been typed, if the word fits.
func (f Form) After(word string) (Form, bool) {
	for w := range f.ways() {
		if first := w.form[0]; first.keyword && strings.EqualFold(first.word, word) {
			return f.take(w), true
		}
	}
	for w := range f.ways() {
		if first := w.form[0]; first.word == "numkeys" || first.word == "numfields" {
			return f.take(w).counted(word), true
		} else if !first.keyword {
			return f.take(w), true
		}
	}
	return nil, false
}

// take is what remains of the form once the first word of a way has been typed.
func (f Form) take(w way) Form {
	first := w.form[0]
	rest := slices.Clone(w.form[1:])
	if !f[w.at].optional {
		return append(rest, f[w.at+1:]...)
	}
	// EXPIRE takes XX together with GT or LT, but HEXPIRE takes only one condition.
	onFields := slices.ContainsFunc(f, func(p part) bool { return p.word == "FIELDS" })
	for at, p := range f {
		if p.optional {
			p.choices = slices.DeleteFunc(slices.Clone(p.choices), func(choice Form) bool {
				other := choice[0]
				switch {
				case at < w.at && (!first.keyword || !other.keyword): // Values keep their order.
					return true
				case at == w.at:
					return !p.repeats && (onFields || !paired(allowed, first, other))
				}
				return paired(refused, first, other)
			})
		}
		if p.word != "" || len(p.choices) > 0 {
			rest = append(rest, p)
		}
	}
	return rest
}

// These pairs are what brackets cannot say: options of one choice that go together, and options of
// two choices that do not.
var (
	allowed = [][2]string{{"XX", "GT"}, {"XX", "LT"}}
	refused = [][2]string{{"NX", "GT"}, {"NX", "LT"}, {"BYLEX", "WITHSCORES"}}
)

func paired(pairs [][2]string, a, b part) bool {
	return slices.Contains(pairs, [2]string{a.word, b.word}) || slices.Contains(pairs, [2]string{b.word, a.word})
}

// maxSpeltOut is the largest count for which "key [key ...]" becomes so many keys.
const maxSpeltOut = 16

// counted spells out the repeated part of the form as often as a count such as numkeys says.
func (f Form) counted(count string) Form {
	n, _ := strconv.Atoi(count)
	at := slices.IndexFunc(f, func(p part) bool { return p.repeats && len(p.choices) > 0 })
	if at < 0 || n < 1 || n > maxSpeltOut {
		return f
	}
	return slices.Concat(f[:at], slices.Repeat(f[at].choices[0], n-1), f[at+1:])
}

// Complete says whether nothing more has to be typed.
func (f Form) Complete() bool {
	return !slices.ContainsFunc(f, func(p part) bool { return !p.optional })
}
