// Package text is the catalogue of everything that keyfall says, in English and Chinese.
//
// Code builds a Text and leaves the language to whoever shows it. A Message is an entry of the
// catalogue, and a Phrase is a Message with its arguments. What a user typed gets into a message
// only as a Key or a Plain, which escape it.
//
// The files named text*.go are the machinery: start at text.go. Every other file holds the messages
// of one subject and is named for that subject, such as undo.go, replica.go or files.go.
package text

import "strings"

// Lang is a language of the catalogue.
type Lang int

// The languages.
const (
	English Lang = iota
	Chinese
)

// ParseLang reads "en", "zh" or a locale such as "zh_CN.UTF-8".
func ParseLang(name string) (Lang, bool) {
	if end := strings.IndexAny(name, "_-.@"); end >= 0 {
		name = name[:end]
	}
	switch strings.ToLower(name) {
	case "en":
		return English, true
	case "zh":
		return Chinese, true
	}
	return English, false
}

func (l Lang) String() string { return Message{"en", "zh"}.In(l) }

// Text is anything that can be said in either language.
type Text interface {
	In(Lang) string
}

// Message is an entry of the catalogue, in English and Chinese. In a Message {1} stands for the
// first argument, and {1|key|keys} for one word or the other as that argument is 1 or not.
type Message struct{ en, zh string }

// In implements Text, for a message that takes no arguments.
func (m Message) In(lang Lang) string {
	if lang == Chinese {
		return m.zh
	}
	return m.en
}

// With gives a message its arguments.
func (m Message) With(args ...Text) Phrase { return Phrase{m, args} }

// Phrase is a message with its arguments. A Phrase can serve as an error.
type Phrase struct {
	message Message
	args    []Text
}

// In implements Text.
func (p Phrase) In(lang Lang) string {
	var out sentence
	p.write(&out, lang)
	return string(out.text)
}

// write adds the message to a sentence, piece by piece, with each placeholder filled in.
func (p Phrase) write(out *sentence, lang Lang) {
	rest := p.message.In(lang)
	for from := 0; ; {
		open := strings.IndexByte(rest[from:], '{')
		if open < 0 {
			out.add(rest, true, lang)
			return
		}
		open += from
		inside, tail, _ := strings.Cut(rest[open+1:], "}")
		arg, ok := p.fill(inside, lang)
		if !ok {
			from = open + 1 // This brace is no placeholder, as in the help for {i}.
			continue
		}
		out.add(rest[:open], true, lang)
		switch arg := arg.(type) {
		case Phrase:
			arg.write(out, lang)
		case Message, Span:
			out.add(arg.In(lang), true, lang)
		default:
			out.add(arg.In(lang), false, lang)
		}
		rest, from = tail, 0
	}
}

// fill returns what a placeholder such as 1 or 1|key|keys stands for, or false if it is no
// placeholder.
func (p Phrase) fill(placeholder string, lang Lang) (Text, bool) {
	number, forms, plural := strings.Cut(placeholder, "|")
	if len(number) != 1 || number[0] < '1' || int(number[0]-'0') > len(p.args) {
		return nil, false
	}
	arg := p.args[number[0]-'1']
	if !plural {
		return arg, true
	}
	form, many, _ := strings.Cut(forms, "|")
	if arg.In(lang) != "1" {
		form = many
	}
	return Message{form, form}, true
}

func (p Phrase) Error() string { return p.In(English) }
