package engine

import (
	"errors"
	"fmt"
	"strconv"
)

// This file takes in the keys that come from a dump, and not from a command.

// Stored is a whole key.
type Stored struct {
	Name     string
	Type     string
	Deadline int64
	Use      Use
	// Elements has a string's value, or a collection's elements as Value gives them.
	Elements []Element
	// Bytes, if it is not 0, stands for a value that is not modelled, such as a stream's. It is what
	// MEMORY USAGE says of the key. Such a key can expire and be evicted, and its value cannot be read.
	Bytes int64
}

// Restore adds a key as it is, even a dead one. It raises no event and evicts nothing. The error
// is a name that is taken, or one of keyfall's limits.
func (e *Engine) Restore(db int, k Stored) (err error) {
	c := &call{Engine: e}
	problem := c.try(func(c *call) {
		c.checkLimit("databases", int64(db)+1, Databases)
		c.checkName(k.Name)
		if db < 0 || e.dbs[db].find(k.Name) != nil {
			refuse(fmt.Sprintf("ERR the key %s is there twice", strconv.Quote(clip(k.Name))))
		}
		c.checkGrowth(k.Bytes)
		c.checkLimit("keys and elements", e.items+int64(len(k.Elements)), maxItems)
		if v := c.storedValue(k); v.isString() || v.length() > 0 {
			e.restore(&e.dbs[db], k.Name, v, k.Deadline, k.Use)
		}
	})
	if problem != "" {
		return errors.New(problem)
	}
	return nil
}

func (c *call) storedValue(k Stored) value {
	var items collection
	switch {
	case k.Bytes != 0:
		items = &opaque{k.Type, max(k.Bytes-Allocation(headBytes(int64(len(k.Name)), k.Deadline != 0)), 0)}
	case k.Type == "string" && len(k.Elements) == 1:
		return c.stringValue(k.Elements[0].Text)
	case k.Type == "list":
		l := emptyList()
		for _, element := range k.Elements {
			l.push(rightSide, element.Text)
		}
		items = l
	case k.Type == "set":
		s := newSet()
		for _, member := range k.Elements {
			s.add(member.Text)
		}
		items = s
	case k.Type == "zset":
		entries := make([]scored, len(k.Elements))
		for i, member := range k.Elements {
			entries[i] = scored{lenientScore(member.Value), member.Text}
		}
		items = sortedSetOf(entries)
	case k.Type == "hash":
		h := newHash()
		for _, field := range k.Elements {
			h.put(field.Text, field.Value)
			if field.Deadline > 0 {
				h.setDeadline(field.Text, field.Deadline)
			}
		}
		items = h
	default:
		refuse("ERR a value of the type " + strconv.Quote(k.Type) + " needs Bytes")
	}
	return value{items: items}
}

// Room is what a key adds to used_memory, given what MEMORY USAGE says of it.
func Room(usage int64, timed bool) int64 {
	if timed {
		return usage + 2*tableSlot
	}
	return usage + tableSlot
}

// An opaque value has a type and a size, and nothing to read.
type opaque struct {
	name string
	size int64
}

func (o *opaque) typeName() string      { return o.name }
func (o *opaque) len() int              { return 1 }
func (o *opaque) bytes() int64          { return o.size }
func (o *opaque) clone() collection     { return o }
func (o *opaque) elements(int) []string { return nil }

// A Sizer works out what MEMORY USAGE would say of a key, from one element after another, and
// keeps none of them.
type Sizer struct {
	typeName string
	encoding
	count, timed int
	width        int64 // the bytes of a set's widest integer, or -1 if the set has other members
	isInteger    bool  // The value is a string that holds an integer.
}

// NewSizer returns a Sizer for a value of the given type.
func NewSizer(typeName string) Sizer { return Sizer{typeName: typeName} }

// Add takes a string's value or an element, with the value or score that goes with it.
func (s *Sizer) Add(text, value []byte, score float64, timed bool) {
	s.count++
	if timed {
		s.timed++
	}
	const longestInteger = 20
	n, isInteger := parseInt(string(text[:min(len(text), longestInteger+1)]))
	switch s.typeName {
	case "string":
		s.plain = int64(len(text))
		s.isInteger = isInteger
		return
	case "set":
		if !isInteger {
			s.width = -1
		} else if s.width >= 0 {
			s.width = max(s.width, integerWidth(n))
		}
	case "hash":
		s.countBytes(value)
	case "zset":
		s.packed += packedSize(formatScore(score))
	}
	s.countBytes(text)
}

func (s *Sizer) countBytes(text []byte) {
	if len(text) > maxPackedText {
		s.packed = s.packed + int64(len(text)) + 4
		s.plain += int64(len(text))
		s.large = true
	} else {
		s.encoding.count(string(text))
	}
}

// Usage is the bytes of the key, for the length of its name and whether it has a TTL.
func (s *Sizer) Usage(name int, timed bool) int64 {
	head := headBytes(int64(name), timed)
	switch s.typeName {
	case "string":
		return stringUsage(head, int64(name), s.plain, s.isInteger)
	case "list":
		return Allocation(head) + packedHeader + s.packed
	case "set":
		if s.width >= 0 && s.count <= maxPackedIntegers {
			return Allocation(head) + 8 + s.width*int64(s.count)
		}
		s.growPast(maxPackedMembers, s.count)
		return Allocation(head) + s.setBytes(s.count)
	case "zset":
		s.growPast(maxPackedMembers, s.count)
		return Allocation(head) + s.sortedSetBytes(s.count)
	case "hash":
		s.growPast(maxPackedFields, s.count)
		return Allocation(head) + s.hashBytes(s.count, s.timed, s.timed > 0)
	}
	return Allocation(head)
}
