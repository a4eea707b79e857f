// Package text is the catalogue of everything that keyfall says, in English and Chinese.
//
// Each file holds the messages of one area. Code builds a Text and leaves the language to whoever
// shows it. What a user typed gets into a message only as a Key or a Plain, which escape it.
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

// Message is an entry of the catalogue. In it {1} stands for the first argument, and
// {1|key|keys} for one word or the other as that argument is 1 or not.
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

// Phrase is a message with its arguments. It can serve as an error.
type Phrase struct {
	message Message
	args    []Text
}

// In implements Text.
func (p Phrase) In(lang Lang) string {
	var out strings.Builder
	rest := p.message.In(lang)
	for {
		before, after, found := strings.Cut(rest, "{")
		if out.WriteString(before); !found {
			return out.String()
		}
		inside, tail, _ := strings.Cut(after, "}")
		if word, ok := p.fill(inside, lang); ok {
			out.WriteString(word)
			rest = tail
		} else {
			out.WriteByte('{') // a brace of its own, as in the help for {i}
			rest = after
		}
	}
}

func (p Phrase) fill(placeholder string, lang Lang) (string, bool) {
	number, forms, plural := strings.Cut(placeholder, "|")
	if len(number) != 1 || number[0] < '1' || int(number[0]-'0') > len(p.args) {
		return "", false
	}
	word := p.args[number[0]-'1'].In(lang)
	if !plural {
		return word, true
	}
	one, many, _ := strings.Cut(forms, "|")
	if word == "1" {
		return one, true
	}
	return many, true
}

func (p Phrase) Error() string { return p.In(English) }
