package engine

import "strings"

// A pattern is the argument of BY or GET: prefix*suffix, or prefix*suffix->field.
type pattern struct {
	text           string
	hasStar        bool
	prefix, suffix string
	field          string
}

// parsePattern splits at the first star, and then at the first arrow after it. Any other star
// or arrow is an ordinary part of the name.
func parsePattern(text string) pattern {
	p := pattern{text: text}
	p.prefix, p.suffix, p.hasStar = strings.Cut(text, "*")
	if suffix, field, _ := strings.Cut(p.suffix, "->"); field != "" {
		p.suffix = suffix
		p.field = field
	}
	return p
}

// Outcome is how a lookup by SORT went. Only Found and Itself give a value; none is an error.
type Outcome string

// The outcomes.
const (
	Found     Outcome = "found"
	Itself    Outcome = "itself" // GET #
	NoStar    Outcome = "no-star"
	NoKey     Outcome = "no-key"
	DeadKey   Outcome = "dead-key" // The lookup deleted the key.
	WrongType Outcome = "wrong-type"
	NoField   Outcome = "no-field"
	DeadField Outcome = "dead-field"
)

// found is the result of one lookup.
type found struct {
	text    string
	outcome Outcome
}

// lookUp puts the element in place of the star and reads that key, as any command would: it
// counts as an access, and deletes a dead key.
func (s *sorting) lookUp(p pattern, element string) found {
	if p.text == "#" {
		return found{element, Itself}
	}
	if !p.hasStar {
		return found{outcome: NoStar}
	}
	expired := s.stats.Expired
	k := s.alive(s.db, p.prefix+element+p.suffix) // Nothing keeps this name, so it needs no allocation.
	if k == nil {
		s.countHitOrMiss(p.prefix+element+p.suffix, nil)
		if s.stats.Expired > expired {
			return found{outcome: DeadKey}
		}
		return found{outcome: NoKey}
	}
	s.countHitOrMiss(k.name, k)
	s.access(k)
	if p.field != "" {
		return s.lookUpField(k, p.field)
	}
	if !k.isString() {
		return found{outcome: WrongType}
	}
	return found{k.wholeString(), Found}
}

func (s *sorting) lookUpField(k *key, field string) found {
	if k.items == compactHash {
		return compactField(k.text, field)
	}
	h, isHash := k.items.(*hash)
	if !isHash {
		return found{outcome: WrongType}
	}
	if h.find(field) == nil {
		return found{outcome: NoField}
	}
	if f := s.readField(k, field); f != nil {
		return found{f.text, Found}
	}
	s.announceFields() // The next lookup is in another hash.
	return found{outcome: DeadField}
}
