package text

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A sentence is a phrase as it is put together. A Chinese message cannot know whether an argument
// starts or ends in Chinese, as "5 秒" and "5 kB" show, so the space at each joint is settled here.
type sentence struct {
	text  []byte
	prose bool // The text ends in the catalogue's words, and not in something that may be a user's.
}

// add appends a piece. In Chinese there is one space between Chinese and a number or a Latin word,
// and none within Chinese prose or beside full-width punctuation.
func (s *sentence) add(piece string, prose bool, lang Lang) {
	if piece == "" {
		return
	}
	if lang == Chinese {
		piece = s.space(piece, prose)
	}
	s.text = append(s.text, piece...)
	s.prose = prose
}

// space settles the space between the text so far and a piece, and returns the piece to append.
func (s *sentence) space(piece string, prose bool) string {
	left, right := s.text, piece
	if s.prose {
		left = bytes.TrimSuffix(left, []byte(" "))
	}
	if prose {
		right = strings.TrimPrefix(right, " ")
	}
	last, _ := utf8.DecodeLastRune(left)
	first, _ := utf8.DecodeRuneInString(right)
	switch {
	case len(left) == 0 || right == "" || unicode.IsSpace(last) || unicode.IsSpace(first):
		return piece // A wider gap is layout.
	case s.prose && fullWidth(last), prose && fullWidth(first), s.prose && prose && isHan(last) && isHan(first):
		s.text = left
		return right
	case isHan(last) && startsWord(first), endsWord(last) && isHan(first):
		s.text = left
		return " " + right
	}
	return piece
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }
func fullWidth(r rune) bool {
	return strings.ContainsRune("，。、：；！？（）“”《》", r)
}
func startsWord(r rune) bool { return r < utf8.RuneSelf && !strings.ContainsRune(")]>,/", r) }
func endsWord(r rune) bool   { return r < utf8.RuneSelf && !strings.ContainsRune("([</", r) }
