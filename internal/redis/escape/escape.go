// Package escape writes any bytes as printable text, in the one way that redis-cli and MONITOR share.
package escape

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Each of the Bytes is written as a backslash and the letter at the same place in Letters.
const (
	Bytes   = "\n\r\t\a\b"
	Letters = "nrtab"
)

// Quoted is a string in quotes, with all but printable ASCII escaped.
func Quoted(text string) string { return `"` + Text(text, `\"`, false) + `"` }

// Text writes unprintable bytes as redis-cli does. A backslash or a double quote is escaped only
// if special has it, and keepLetters spares printable characters beyond ASCII.
func Text(text, special string, keepLetters bool) string {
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
		if i := strings.IndexByte(Bytes, b); i >= 0 {
			out.Write([]byte{'\\', Letters[i]})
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

// Prose is Text for sentences, in which an emoji or a word keeps the unseen characters that join
// its parts. In the name of a key they are escaped, since two names could then look the same.
func Prose(text string) string {
	if Text(text, "", true) == text {
		return text
	}
	var out strings.Builder
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		cluster := clusters.Str()
		if first, _ := utf8.DecodeRuneInString(cluster); first >= utf8.RuneSelf && isJoined(cluster) {
			out.WriteString(cluster)
		} else {
			out.WriteString(Text(cluster, "", true))
		}
	}
	return out.String()
}

// isJoined says whether a cluster is printable but for its joiners, and the tags of a flag such as Scotland's.
func isJoined(cluster string) bool {
	for at, r := range cluster {
		joins := r == '\u200c' || r == '\u200d' || '\U000e0020' <= r && r <= '\U000e007f'
		if r == utf8.RuneError || !unicode.IsGraphic(r) && (at == 0 || !joins) {
			return false
		}
	}
	return true
}
