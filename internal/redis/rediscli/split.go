// Package rediscli reads lines and prints replies as redis-cli does. Split cuts a line into words,
// Join and Word write them back, and Format prints a reply.
//
// Start at split.go. prompt.go and transcript.go recognise what redis-cli leaves in an article: its
// prompts, its replies and the commands that were typed.
package rediscli

import (
	"strconv"
	"strings"

	"keyfall/internal/redis/escape"
)

// QuoteError is a line that cannot be split into words.
type QuoteError struct {
	At   int  // the byte offset of the quote at fault
	Open bool // The quote is never closed. Otherwise the quote closes a word, and no space follows.
}

func (e *QuoteError) Error() string {
	if e.Open {
		return "unclosed quote at byte " + strconv.Itoa(e.At)
	}
	return "no space after the quote at byte " + strconv.Itoa(e.At)
}

// Split cuts a line into words. Double quotes allow escapes such as \n and \x41, and single
// quotes only \'. With a *QuoteError it still returns the words so far, the broken one last.
// The words are copies, so that a stored key does not keep its whole line alive.
func Split(line string) ([]string, error) {
	words := make([]string, 0, 6)
	for at := 0; ; {
		for at < len(line) && isSpace(line[at]) {
			at++
		}
		if at == len(line) {
			return words, nil
		}
		start := at
		for at < len(line) && !isSpace(line[at]) && line[at] != '"' && line[at] != '\'' {
			at++
		}
		if at == len(line) || isSpace(line[at]) {
			words = append(words, strings.Clone(line[start:at]))
			continue
		}
		word, end, err := unquote(line, at)
		words = append(words, line[start:at]+word)
		if err != nil {
			return words, err
		}
		at = end
	}
}

// unquote reads the quoted text that opens at line[open], and says where it ends.
func unquote(line string, open int) (string, int, error) {
	var word strings.Builder
	quote := line[open]
	word.Grow(max(strings.IndexByte(line[open+1:], quote), 0))
	for at := open + 1; at < len(line); at++ {
		b := line[at]
		if b == quote {
			if at+1 < len(line) && !isSpace(line[at+1]) {
				return word.String(), 0, &QuoteError{At: at}
			}
			return word.String(), at + 1, nil
		}
		if b == '\\' && at+1 < len(line) && (quote == '"' || line[at+1] == '\'') {
			var width int
			b, width = unescape(line[at+1:])
			at += width
		}
		word.WriteByte(b)
	}
	return word.String(), 0, &QuoteError{At: open, Open: true}
}

// unescape reads what follows a backslash.
func unescape(rest string) (b byte, width int) {
	if rest[0] == 'x' && len(rest) >= 3 {
		if n, err := strconv.ParseUint(rest[1:3], 16, 8); err == nil {
			return byte(n), 3
		}
	}
	if i := strings.IndexByte(escape.Letters, rest[0]); i >= 0 {
		return escape.Bytes[i], 1
	}
	return rest[0], 1
}

func isSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }
