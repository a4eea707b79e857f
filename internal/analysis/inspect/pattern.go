package inspect

import (
	"bytes"
	"slices"
)

var (
	digit    = members("0-9")
	hexDigit = members("0-9a-fA-F")
	inWord   = members("0-9a-zA-Z")
)

// members is the set of the bytes in ranges such as "0-9a-f".
func members(ranges string) (in [256]bool) {
	for span := range slices.Chunk([]byte(ranges), 3) {
		for b := span[0]; b <= span[2]; b++ {
			in[b] = true
		}
	}
	return in
}

// appendPattern turns the numbers, UUIDs and hashes in a name into stars.
func appendPattern(pattern, name []byte) []byte {
	for len(name) > 0 && len(pattern) < maxPatternBytes {
		end := 0
		digits := 0
		hex := true
		for ; end < len(name) && inWord[name[end]]; end++ {
			hex = hex && hexDigit[name[end]]
			if digit[name[end]] {
				digits++
			}
		}
		word := name[:end]
		switch stem := bytes.TrimRight(word, "0123456789"); {
		case end == 0:
			pattern = append(pattern, name[0])
			end = 1
		case end == 8 && isUUID(name):
			pattern = append(pattern, '*')
			end = uuidLength
		case digits == end, hex && end >= 8 && (digits > 0 || end >= 16), end >= 16 && digits > 1:
			pattern = append(pattern, '*')
		case len(stem) < end && (len(stem) != 1 || end != 2): // user42, but not v2
			pattern = append(append(pattern, stem...), '*')
		default:
			pattern = append(pattern, word...)
		}
		name = name[end:]
	}
	if len(name) > 0 || len(pattern) > maxPatternBytes {
		pattern = append(pattern[:min(len(pattern), maxPatternBytes)], '*')
	}
	return pattern
}

const uuidLength = 36

// isUUID says whether a name starts with a UUID.
func isUUID(name []byte) bool {
	if len(name) < uuidLength {
		return false
	}
	for i, b := range name[:uuidLength] {
		wantsDash := i == 8 || i == 13 || i == 18 || i == 23
		if wantsDash && b != '-' || !wantsDash && !hexDigit[b] {
			return false
		}
	}
	return true
}
