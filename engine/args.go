package engine

import (
	"math"
	"strconv"
	"strings"
)

// upper capitalises ASCII letters only, as Redis does when it compares names and options.
func upper(word string) string { return switchCase(word, 'a', 'z') }

// lower is the reverse of upper.
func lower(word string) string { return switchCase(word, 'A', 'Z') }

func switchCase(word string, first, last byte) string {
	for i := range len(word) {
		if first <= word[i] && word[i] <= last {
			b := []byte(word)
			for ; i < len(b); i++ {
				if first <= b[i] && b[i] <= last {
					b[i] ^= 'a' - 'A'
				}
			}
			return string(b)
		}
	}
	return word
}

// isWord returns a test for an option's name, in any letter case.
func isWord(word string) func(arg string) bool {
	return func(arg string) bool { return upper(arg) == word }
}

// parseInt reads an integer only as Redis would write it: no plus sign, space or leading zero.
func parseInt(text string) (int64, bool) {
	if text == "0" {
		return 0, true
	}
	digits := strings.TrimPrefix(text, "-")
	if digits == "" || len(digits) > 19 || digits[0] < '1' || digits[0] > '9' {
		return 0, false
	}
	n, err := strconv.ParseInt(text, 10, 64)
	return n, err == nil
}

// mustInt is parseInt for an argument.
func mustInt(text string) int64 {
	n, ok := parseInt(text)
	if !ok {
		refuse(errNotInteger)
	}
	return n
}

// parseFloat reads a number as Redis does, which is C's syntax: hexadecimal needs no exponent and
// there are no underscores. NaN, and numbers too large or too small for a double, are refused.
func parseFloat(text string) (float64, bool) {
	if n, ok := parseInt(text); ok {
		return float64(n), true
	}
	if strings.Contains(text, "_") {
		return 0, false
	}
	mantissa := text
	exponent := "eE"
	if strings.ContainsAny(text, "xX") {
		exponent = "pP"
		if !strings.ContainsAny(text, exponent) {
			text += "p0"
		}
	}
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(f) {
		return 0, false
	}
	if f == 0 {
		if at := strings.IndexAny(mantissa, exponent); at >= 0 {
			mantissa = mantissa[:at]
		}
		return f, strings.Trim(mantissa, "+-0.xX") == ""
	}
	return f, true
}
