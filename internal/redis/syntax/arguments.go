package syntax

// Argument is a part of a syntax in the terms of COMMAND DOCS, from which redis-cli makes its hints.
type Argument struct {
	Name              string
	Type              string // string, pure-token, oneof or block
	Optional, Repeats bool
	Inside            []Argument // the parts of a oneof or a block
}

// Arguments describes the form part by part.
func (f Form) Arguments() []Argument {
	all := make([]Argument, len(f))
	for i, p := range f {
		all[i] = p.argument()
	}
	return all
}

func (p part) argument() Argument {
	a := Argument{Name: p.word, Type: "string", Optional: p.optional, Repeats: p.repeats}
	switch {
	case p.keyword:
		a.Type = "pure-token"
	case len(p.choices) == 1:
		a.Name = "option"
		a.Type = "block"
		a.Inside = p.choices[0].Arguments()
	case len(p.choices) > 1:
		a.Name = "choice"
		a.Type = "oneof"
		for _, choice := range p.choices {
			a.Inside = append(a.Inside, part{choices: []Form{choice}}.argument())
		}
	}
	return a
}
