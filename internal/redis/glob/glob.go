// Package glob matches the patterns of KEYS and SCAN: *, ?, [abc], [^a-z] and \x, byte by byte.
// Start at Match, in glob.go. parallel.go has a second way, which keeps a hostile pattern quick.
package glob

import "strings"

// MaxPatternBytes is the longest pattern that a caller should accept, to keep Match quick.
const MaxPatternBytes = 4 << 10

// Match says whether all of text fits pattern. On a mismatch, Match backs up only to the last star.
// If it has had to read the text many times, it hands over to matchInParallel.
func Match(pattern, text string) bool {
	if text == "" {
		return pattern == "" || pattern == "*" // In Redis too, ** misses the empty name.
	}
	p, t := 0, 0    // the places in the pattern and in the text
	afterStar := -1 // the place in the pattern after the last star
	starText := 0   // the place in the text up to which that star has taken
	literal := ""   // the plain bytes after that star
	stepsLeft := 4*len(text) + 2*len(pattern) + 256
	for t < len(text) {
		width, ok := matchByte(pattern[p:], text[t])
		stepsLeft -= max(width, 1)
		if stepsLeft < 0 {
			return matchInParallel(pattern, text)
		}
		if p < len(pattern) && pattern[p] == '*' {
			afterStar = p + 1
			starText = t
			literal = leadingLiteral(pattern[afterStar:])
		} else if ok {
			p, t = p+width, t+1
			continue
		} else if afterStar >= 0 {
			starText++
		} else {
			return false
		}
		// The star takes all up to the next place where the plain bytes after it stand.
		taken := strings.Index(text[starText:], literal)
		if taken < 0 {
			return false
		}
		starText += taken
		stepsLeft -= len(literal)
		p = afterStar + len(literal)
		t = starText + len(literal)
	}
	for p < len(pattern) && pattern[p] == '*' {
		p++
	}
	return p == len(pattern)
}

func leadingLiteral(pattern string) string {
	if end := strings.IndexAny(pattern, `*?[\`); end >= 0 {
		return pattern[:end]
	}
	return pattern
}

// matchByte tries the first item of pattern on b, and says how long that item is.
func matchByte(pattern string, b byte) (width int, ok bool) {
	switch {
	case pattern == "":
		return 0, false
	case pattern[0] == '?':
		return 1, true
	case pattern[0] == '[':
		return matchClass(pattern, b)
	case pattern[0] == '\\' && len(pattern) > 1:
		return 2, pattern[1] == b
	}
	return 1, pattern[0] == b
}

// matchClass follows Redis in its leniency: a class may lack its bracket, and a range may run
// backwards.
func matchClass(pattern string, b byte) (width int, ok bool) {
	i := 1
	negated := i < len(pattern) && pattern[i] == '^'
	if negated {
		i++
	}
	for ; i < len(pattern) && pattern[i] != ']'; i++ {
		switch {
		case pattern[i] == '\\' && i+1 < len(pattern):
			i++
			ok = ok || pattern[i] == b
		case i+2 < len(pattern) && pattern[i+1] == '-':
			ok = ok || min(pattern[i], pattern[i+2]) <= b && b <= max(pattern[i], pattern[i+2])
			i += 2
		default:
			ok = ok || pattern[i] == b
		}
	}
	return min(i+1, len(pattern)), ok != negated
}
