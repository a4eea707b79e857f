package explain

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// compareInEnglish orders two texts as the GNU C library does under en_US.UTF-8, or returns 0
// where it cannot be sure. That order is not Unicode's own, so a collation library would give
// answers that no Redis gives.
func compareInEnglish(a, b string) int {
	lettersA, wholeA := baseLetters(a)
	lettersB, wholeB := baseLetters(b)
	shared := min(len(lettersA), len(lettersB))
	switch order := strings.Compare(lettersA[:shared], lettersB[:shared]); {
	case order != 0:
		return order
	case !wholeA || !wholeB:
		return 0
	case lettersA != lettersB:
		return cmp.Compare(len(lettersA), len(lettersB))
	case strings.EqualFold(a, b) && isASCII(a+b):
		return strings.Compare(b, a) // Small letters come first.
	}
	return 0
}

// baseLetters is what the locale compares first: digits and letters, with no case, accents or
// punctuation. It stops at the first character whose place it does not know.
func baseLetters(s string) (found string, whole bool) {
	var kept []rune
	for _, r := range s {
		if 'À' <= r && r <= 'ÿ' {
			r = []rune(norm.NFD.String(string(r)))[0]
		}
		switch {
		case r < ' ' || r > '~' || r == '$':
			return string(kept), false
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			kept = append(kept, unicode.ToLower(r))
		}
	}
	return string(kept), true
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII })
}
