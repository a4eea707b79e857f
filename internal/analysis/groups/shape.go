package groups

import (
	"maps"
	"slices"
	"strings"
)

// A shape is a pattern that some names have.
type shape struct {
	parts []part
	// names has all the shape's names until it has a group, and then a few.
	names []string
	group *Group
}

// A part is a fixed word, a separator or a star.
type part struct {
	text string
	star *star
}

func (p part) isWord() bool { return p.star == nil && inWord(p.text[0]) }

// isWall says that the part is a separator that no star reaches across.
func (p part) isWall() bool { return p.star == nil && isWall(p.text[0]) }

var globEscaper = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `?`, `\?`, `[`, `\[`)

func patternOf(parts []part) string {
	var pattern strings.Builder
	for _, p := range parts {
		if p.star != nil {
			pattern.WriteByte('*')
		} else {
			pattern.WriteString(globEscaper.Replace(p.text))
		}
	}
	return pattern.String()
}

func (s *shape) pattern() string { return patternOf(s.parts) }

// count is about how many keys the shape has.
func (s *shape) count() int {
	if s.group == nil {
		return len(s.names)
	}
	return s.group.names
}

// gather puts the shape's names that were waiting into its group.
func (s *shape) gather(waiting map[string]*Group) {
	const examples = 8
	if s.group == nil {
		s.group = new(Group)
	}
	for _, name := range s.names {
		if alone := waiting[name]; alone != nil {
			s.group.absorb(alone)
			delete(waiting, name)
		}
	}
	s.names = slices.Clone(s.names[:min(len(s.names), examples)])
}

// take makes another shape's keys its own.
func (s *shape) take(other *shape) {
	s.names = append(s.names, other.names...)
	switch {
	case s.group == nil:
		s.group = other.group
	case other.group != nil:
		s.group.absorb(other.group)
	}
}

func sortedNames(names map[string]*Group) []string { return slices.Sorted(maps.Keys(names)) }

// A star knows what it has stood for, so that user:* for numbers does not take user:settings.
type star struct {
	bytes             [256]bool
	shortest, longest int
}

// alike are the ranges of bytes of which one stands for all.
var alike = [][2]byte{{'0', '9'}, {'a', 'f'}, {'g', 'z'}, {'A', 'F'}, {'G', 'Z'}, {0x80, 0xff}}

// reach is how many bytes at the start of a text the star may stand for.
func (s *star) reach(text []byte) int {
	for i, b := range text {
		if !s.bytes[b] {
			return i
		}
	}
	return len(text)
}

func (s *star) addRange(first, last byte) {
	for b := int(first); b <= int(last); b++ {
		s.bytes[b] = true
	}
}

// add has the star stand for a text too.
func (s *star) add(text string) {
	s.addLengths(len(text), len(text))
	if !isText(text) {
		s.addRange(0, 0xff)
	}
	for _, b := range []byte(text) {
		if s.bytes[b] {
			continue
		}
		s.addRange(b, b)
		for _, span := range alike {
			if span[0] <= b && b <= span[1] {
				s.addRange(span[0], span[1])
			}
		}
	}
}

func (s *star) merge(other *star) {
	for b, has := range other.bytes {
		s.bytes[b] = s.bytes[b] || has
	}
	s.addLengths(other.shortest, other.longest)
}

func (s *star) addLengths(shortest, longest int) {
	if s.longest == 0 || shortest < s.shortest {
		s.shortest = shortest
	}
	s.longest = max(s.longest, longest)
}

// fits says whether the star may stand for so many bytes. Long ids of one length tell that length.
func (s *star) fits(length int) bool {
	const longID = 8
	if s.shortest == s.longest && s.shortest >= longID {
		return length == s.shortest
	}
	return 2*length > s.shortest
}
