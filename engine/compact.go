package engine

import "strconv"

// A keyspace may hold millions of tiny collections, and in Go each takes many times the room of
// its members. So a tiny one that is not in use is a single string, in which each word follows a
// byte with its length. This saves keyfall's own memory. Commands see only the expanded form, and
// the size model knows nothing of it.

// compact stands in a value's items, and says what the words in its text are.
type compact uint8

const (
	compactList compact = iota
	compactSet
	compactHash      // field, value, field, value...
	compactSortedSet // member, score...
)

// maxCompact is low because a command must expand the whole collection.
const maxCompact = 4

func (kind compact) typeName() string { return [...]string{"list", "set", "hash", "zset"}[kind] }

// expand gives a compact collection its full form, since the command is about to use it.
func (c *call) expand(k *key) {
	if kind, isCompact := k.items.(compact); isCompact {
		k.value = value{items: kind.expand(k.text)}
	}
	c.compactLater(k)
}

func (c *call) compactLater(k *key) {
	if items, ok := k.items.(collection); ok && items.len() <= maxCompact {
		c.expanded = append(c.expanded, k)
	}
}

// compactUsed comes after each command, when nothing points into the collections any more.
// The last collection waits for another command, which often uses the same key.
func (c *call) compactUsed() {
	var last *key
	if n := len(c.expanded); n > 0 {
		last = c.expanded[n-1]
	}
	if c.leftExpanded != nil && c.leftExpanded != last {
		c.leftExpanded.compact()
	}
	for _, k := range c.expanded {
		if k != last {
			k.compact()
		}
	}
	c.expanded = nil
	c.leftExpanded = last
}

// compact leaves alone a collection that adding its members anew would not bring back exactly.
func (v *value) compact() {
	if items, ok := v.items.(collection); !ok || items.len() > maxCompact {
		return
	}
	words := make([]byte, 0, 128)
	switch items := v.items.(type) {
	case *list:
		if items.packed > 255 { // A length might not fit in its byte.
			return
		}
		for i := range items.len() {
			words = appendWord(words, *items.at(i))
		}
		*v = value{string(words), compactList}
	case *memberSet:
		if items.large || items.hasLostMembers() {
			return
		}
		for s := range items.all() {
			words = appendWord(words, s.name)
		}
		*v = value{string(words), compactSet}
	case *hash:
		if items.large || items.hasLostMembers() || items.timed != nil {
			return
		}
		for s := range items.all() {
			words = appendWord(appendWord(words, s.name), s.value.text)
		}
		*v = value{string(words), compactHash}
	case *sortedSet:
		if items.large || items.hasLostMembers() {
			return
		}
		for s := range items.all() {
			words = appendWord(appendWord(words, s.name), formatScore(s.value))
		}
		*v = value{string(words), compactSortedSet}
	}
}

func (kind compact) expand(words string) collection {
	switch kind {
	case compactList:
		l := emptyList()
		for words != "" {
			l.push(rightSide, takeWord(&words))
		}
		return l
	case compactSet:
		s := newSet()
		for words != "" {
			s.add(takeWord(&words))
		}
		return s
	case compactHash:
		h := newHash()
		for words != "" {
			h.put(takeWord(&words), takeWord(&words))
		}
		return h
	}
	z := newSortedSet()
	for words != "" {
		member := takeWord(&words)
		score, _ := strconv.ParseFloat(takeWord(&words), 64)
		z.put(member, score)
	}
	return z
}

// compactField lets SORT read a field from each of a million hashes without expanding them.
func compactField(words, name string) found {
	for words != "" {
		field := takeWord(&words)
		text := takeWord(&words)
		if field == name {
			return found{text, Found}
		}
	}
	return found{outcome: NoField}
}

func appendWord(words []byte, word string) []byte {
	return append(append(words, byte(len(word))), word...)
}

func takeWord(words *string) string {
	end := 1 + int((*words)[0])
	word := (*words)[1:end]
	*words = (*words)[end:]
	return word
}
