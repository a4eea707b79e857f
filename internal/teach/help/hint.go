package help

import "strings"

// Hint is the ghost text to show straight after the line, with any space that it needs in front.
func Hint(line string) string {
	t, ok := readPartial(line)
	if !ok || t.open {
		return ""
	}
	if t.start == len(line) {
		if here, fits := placeAfter(t.before); fits && len(t.before) > 0 {
			return here.String()
		}
		return ""
	}
	ending := ""
	here, fits := placeAfter(append(t.before, t.word))
	if !fits && line[t.start:] == t.word {
		ending = t.ending()
		here, fits = placeAfter(append(t.before, t.word+ending))
	}
	if !fits {
		return ""
	}
	return strings.TrimRight(ending+" "+here.String(), " ")
}

// ending finishes a half-typed option, or the name of a command if only one name starts that way.
func (t partialLine) ending() string {
	here, ok := placeAfter(t.before)
	if !ok {
		return ""
	}
	keywords, value := here.next()
	names := startingWith(keywords, t.word)
	if value == commandValue {
		names = append(names, t.commands()...)
		if len(names) > 1 {
			return ""
		}
	}
	if len(names) == 0 {
		return ""
	}
	ending := names[0][len(strings.Replace(t.word, "：", ":", 1)):]
	if t.word != strings.ToUpper(t.word) {
		return strings.ToLower(ending) // The ending then reads as one word with what is typed.
	}
	return ending
}
