package groups

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A name is words with separators between them. An id may hold some separators, as a UUID or a path does.

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }
func inWord(b byte) bool   { return isDigit(b) || isLetter(b) || b >= utf8.RuneSelf || b < ' ' }

// isWall says that a separator is never a part of an id.
func isWall(b byte) bool { return b == ':' || b == '|' }

func isText(s string) bool { return utf8.ValidString(s) && !strings.ContainsFunc(s, unicode.IsControl) }

// untilWall is the text before the first wall.
func untilWall(text string) string {
	if end := strings.IndexAny(text, ":|"); end >= 0 {
		return text[:end]
	}
	return text
}

var emailAddress = regexp.MustCompile(`^[\w.+-]+@[\w-]+(\.[\w-]+)+$`)

// startsWithEmail tells an id whose last words many names share, though they are no part of a pattern.
func startsWithEmail(text string) bool {
	field := untilWall(text)
	return strings.Contains(field, "@") && emailAddress.MatchString(field)
}

// nextWord is the word or the separator that a text starts with. The number in user42 is a word of its own.
func nextWord(text string) string {
	if text == "" || !inWord(text[0]) {
		return text[:min(len(text), 1)]
	}
	end := 0
	for end < len(text) && inWord(text[end]) {
		end++
	}
	word := text[:end]
	stem := strings.TrimRight(word, "0123456789")
	switch {
	case !isText(word): // Any byte of a binary id may look like a separator.
		return text
	case stem != "" && !isVersion(word) && !looksLikeID(stem) && !isHex(word):
		return stem
	}
	return word
}

// isVersion says that a word is like v2 or s3.
func isVersion(word string) bool { return len(word) == 2 && isLetter(word[0]) && isDigit(word[1]) }

func isHex(word string) bool {
	const shortest = 8
	return len(word) >= shortest && strings.Trim(word, "0123456789abcdefABCDEF") == ""
}

// looksLikeID says that one word alone shows that it varies. Most ids show it only by their number.
func looksLikeID(word string) bool {
	return strings.ContainsAny(word, "0123456789") && !isVersion(word) || isHex(word) || !isText(word)
}

// firstID is the least that a star stands for at the start of a text.
func firstID(text string) string {
	if startsWithEmail(text) {
		return untilWall(text)
	}
	return wholeWord(text)
}

// wholeWord is nextWord with any number at its end.
func wholeWord(text string) string {
	end := len(nextWord(text))
	for end < len(text) && inWord(text[0]) && inWord(text[end]) {
		end++
	}
	return text[:end]
}

// laterWords yields the words after firstID and their places, up to a wall.
func laterWords(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := len(firstID(text)); at < len(text) && !isWall(text[at]); {
			word := wholeWord(text[at:])
			if inWord(word[0]) && !yield(at, word) {
				return
			}
			at += len(word)
		}
	}
}
