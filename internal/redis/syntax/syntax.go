// Package syntax follows typed words through a command's syntax, as the command tables write it:
//
//	key value [NX|XX] [EX seconds|KEEPTTL] [field value ...] LEFT|RIGHT
//
// Brackets that stand side by side are options, which may come in any order.
//
// Parse makes a Form of a syntax. Form.Next says what may be typed next, and Form.After is what
// remains after a word. Hints and completion are built on those two, in follow.go. keys.go finds
// the keys among a command's arguments.
package syntax

import (
	"regexp"
	"slices"
	"strings"
)

// Form is the part of a syntax that may still be typed.
type Form []part

// A part is a word, or a choice between forms.
type part struct {
	word    string
	keyword bool // The word is typed as it stands. Otherwise the word names a value.

	choices           []Form
	optional, repeats bool
}

var token = regexp.MustCompile(`[\[\]|]|[^\[\]| ]+`)

// Parse reads a syntax. Keywords are the words in capitals, the words of a choice such as en|zh,
// and the first of two words in brackets, such as [every duration].
func Parse(syntax string) Form {
	p := parser(token.FindAllString(syntax, -1))
	var form Form
	for len(p) > 0 {
		next := p.part()
		for p.accept("|") && len(p) > 0 {
			if next.choices == nil {
				next = part{choices: []Form{{{word: next.word, keyword: true}}}}
			}
			next.choices = append(next.choices, Form{{word: p.part().word, keyword: true}})
		}
		form = append(form, next)
	}
	return form
}

// A parser is the tokens not yet read.
type parser []string

func (p *parser) accept(token string) bool {
	if len(*p) == 0 || (*p)[0] != token {
		return false
	}
	*p = (*p)[1:]
	return true
}

func (p *parser) part() part {
	if p.accept("[") {
		return p.option()
	}
	word := (*p)[0]
	*p = (*p)[1:]
	return part{word: word, keyword: word == strings.ToUpper(word) || word[0] == '-'}
}

// option reads what stands in brackets, after the opening bracket.
func (p *parser) option() part {
	option := part{optional: true}
	var form Form
	for len(*p) > 0 && !p.accept("]") {
		switch {
		case p.accept("..."):
			option.repeats = true
		case !p.accept("|"):
			form = append(form, p.part())
		case len(*p) == 0: // The bar has nothing after it.
		case len(form) > 1 && form[len(form)-1].keyword, len(form) > 1 && form[len(form)-1].choices != nil:
			// In [AGGREGATE SUM|MIN] the bar is between the values, not between two options.
			last := &form[len(form)-1]
			if last.choices == nil {
				*last = part{choices: []Form{{*last}}}
			}
			last.choices = append(last.choices, Form{p.part()})
		default:
			option.choices = append(option.choices, form)
			form = nil
		}
	}
	option.choices = slices.DeleteFunc(append(option.choices, form), func(f Form) bool { return len(f) == 0 })
	for _, form := range option.choices {
		if len(option.choices) > 1 || !option.repeats && len(form) > 1 && form[1].choices == nil {
			form[0].keyword = true
		}
	}
	return option
}

// String writes the form as Parse reads it.
func (f Form) String() string {
	words := make([]string, len(f))
	for i, p := range f {
		words[i] = p.String()
	}
	return strings.Join(words, " ")
}

func (p part) String() string {
	words := make([]string, len(p.choices))
	for i, choice := range p.choices {
		words[i] = choice.String()
	}
	text := p.word + strings.Join(words, "|")
	if p.repeats {
		text += " ..."
	}
	if p.optional {
		return "[" + text + "]"
	}
	return text
}

// Keywords lists every keyword of the form, each once.
func (f Form) Keywords() []string {
	var all []string
	var visit func(Form)
	visit = func(f Form) {
		for _, p := range f {
			if p.keyword && !slices.Contains(all, p.word) {
				all = append(all, p.word)
			}
			for _, choice := range p.choices {
				visit(choice)
			}
		}
	}
	visit(f)
	return all
}
