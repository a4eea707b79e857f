package rediscli

import (
	"strings"

	"keyfall/internal/redis/escape"
)

// Quote is a string as redis-cli shows it: in quotes, with all but printable ASCII escaped.
func Quote(text string) string { return escape.Quoted(text) }

// Visible escapes whatever could act on a terminal or hide in it, and leaves the letters of any
// language readable. All text that comes from a user goes through Visible or Quote on its way out.
func Visible(text string) string { return escape.Text(text, "", true) }

// Word is text as one would type it: bare if possible, else in quotes. Split reads it back.
func Word(text string) string {
	escaped := escape.Text(text, `\"`, true)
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
