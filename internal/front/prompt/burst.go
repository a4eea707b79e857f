package prompt

import (
	"strings"
	"time"
	"unicode/utf8"
)

// A terminal without bracketed paste sends a paste as keys. They come in a burst, faster than
// anyone types. A front end holds text, Tab and Enter back until there is a pause or another key,
// and then asks Unbracketed what they were.
const (
	// A burst that is shorter than this is quick typing.
	fewestPasted = len("DEL k")
	// A slow connection or an input method delivers a typed line at once, but no line as long as this.
	longestTyped = 500
)

// Pause is how long a silence ends a burst of so many bytes. The pause is too short to feel after a
// key, and longer in what looks like a paste, which may come in pieces.
func Pause(bytes int) time.Duration {
	if bytes < fewestPasted {
		return 8 * time.Millisecond
	}
	return 40 * time.Millisecond
}

// Unbracketed divides a burst into a paste, and the keys after it that are to be taken as pressed.
// Either may be empty. A last line with no line break is not run, as its end may be on its way.
func Unbracketed(burst string) (p Paste, keys string) {
	inner := strings.TrimSpace(burst)
	switch {
	case strings.ContainsAny(inner, "\t\r\n"):
		return cutLines(burst).ended(), ""
	case utf8.RuneCountInString(inner) >= longestTyped:
		text := strings.TrimRight(burst, "\t") // On a slow connection, Tab arrives with the words before it.
		return cutLines(text).ended(), burst[len(text):]
	}
	return Paste{}, burst
}
