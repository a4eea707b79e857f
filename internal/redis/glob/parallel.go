package glob

// Cost bounds the steps that Match takes, up to a small factor, for a caller that shares out work.
func Cost(pattern, text string) int {
	return min(len(text), 256)*len(pattern) + len(text)*(len(pattern)/64+1)
}

// matchInParallel never backs up, but follows every way through the pattern at once, 64 to a word.
// Bit i of reached says that the first i items fit the text so far.
func matchInParallel(pattern, text string) bool {
	var items []string // the parts of the pattern that take one byte each
	words := len(pattern)/64 + 1
	stars := make([]uint64, words) // Bit i says that a star stands before item i.
	for pattern != "" {
		width := 1
		if pattern[0] == '*' {
			stars[len(items)/64] |= 1 << (len(items) % 64)
		} else {
			width, _ = matchByte(pattern, 0)
			items = append(items, pattern[:width])
		}
		pattern = pattern[width:]
	}
	var takes [256][]uint64 // for each byte that has come up, the items that take it
	reached := make([]uint64, words)
	reached[0] = 1
	for _, b := range []byte(text) {
		if takes[b] == nil {
			takes[b] = make([]uint64, words)
			for i, item := range items {
				if _, ok := matchByte(item, b); ok {
					takes[b][i/64] |= 1 << (i % 64)
				}
			}
		}
		var carry uint64
		for w, taking := range takes[b] {
			moved := reached[w] & taking
			reached[w] = moved<<1 | carry | reached[w]&stars[w]
			carry = moved >> 63
		}
	}
	return reached[len(items)/64]>>(len(items)%64)&1 == 1
}
