package rediscli

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Quote is a string as redis-cli shows it: in quotes, with all but printable ASCII escaped.
func Quote(text string) string {
	return `"` + escape(text, `\"`, false) + `"`
}

// Visible escapes whatever could act on a terminal or hide in it, and leaves the letters of any
// language readable. All text that comes from a user goes through Visible or Quote on its way out.
func Visible(text string) string { return escape(text, "", true) }

// Word is text as one would type it: bare if possible, else in quotes. Split reads it back.
func Word(text string) string {
	escaped := escape(text, `\"`, true)
	if text != "" && escaped == text && !strings.ContainsAny(text, " '") {
		return text
	}
	return `"` + escaped + `"`
}

// Join is the line that Split would cut into these words.
func Join(words []string) string {
	typed := make([]string, len(words))
	for i, word := range words {
		typed[i] = Word(word)
	}
	return strings.Join(typed, " ")
}

// escape writes unprintable bytes as redis-cli does. A backslash or a double quote is escaped only
// if special has it, and keepLetters spares printable characters beyond ASCII.
func escape(text, special string, keepLetters bool) string {
	const hex = "0123456789abcdef"
	var out strings.Builder
	done := 0
	for at := 0; at < len(text); {
		b := text[at]
		if ' ' <= b && b <= '~' && (b != '\\' && b != '"' || strings.IndexByte(special, b) < 0) {
			at++
			continue
		}
		if keepLetters && b >= utf8.RuneSelf {
			if r, width := utf8.DecodeRuneInString(text[at:]); width > 1 && unicode.IsGraphic(r) {
				at += width
				continue
			}
		}
		out.WriteString(text[done:at])
		if i := strings.IndexByte(escapedBytes, b); i >= 0 {
			out.Write([]byte{'\\', escapeLetters[i]})
		} else if b == '\\' || b == '"' {
			out.Write([]byte{'\\', b})
		} else {
			out.Write([]byte{'\\', 'x', hex[b>>4], hex[b&15]})
		}
		at++
		done = at
	}
	if done == 0 {
		return text
	}
	out.WriteString(text[done:])
	return out.String()
}

// Abridge is a command as it could be typed, cut short if it is long.
func Abridge(words []string) string {
	const mostWords, mostBytes = 40, 200
	var shown []string
	for _, word := range words[:min(len(words), mostWords)] {
		if len(word) > mostBytes {
			word = word[:mostBytes] + "…"
		}
		shown = append(shown, word)
	}
	if len(words) > mostWords {
		shown = append(shown, "…")
	}
	return Join(shown)
}

// Cell keeps text in a CSV from being a formula in a spreadsheet, and its control bytes from the terminal.
func Cell(text string) string {
	text = Visible(text)
	if start := strings.TrimLeft(text, " "); start != "" && strings.Contains("=+-@", start[:1]) {
		return "'" + text
	}
	return text
}
