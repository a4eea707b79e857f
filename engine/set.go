package engine

import (
	"slices"
	"strconv"
)

// A memberSet is a set. While it is small and holds only integers, Redis keeps it as a sorted
// array, which is why SMEMBERS so often seems to sort.
type memberSet struct {
	memberTable[struct{}]
	encoding
	mixed bool  // The set has held something other than an integer.
	width int64 // the bytes of the widest integer that the set has held, which matter only while it is sorted
}

func newSet() *memberSet { return &memberSet{} }

func setOf(members []string) *memberSet {
	s := newSet()
	for _, member := range members {
		s.add(member)
	}
	return s
}

func (s *memberSet) typeName() string { return "set" }
func (s *memberSet) sorted() bool     { return !s.mixed && !s.large }

func (s *memberSet) bytes() int64 {
	if s.sorted() {
		return 8 + s.width*int64(s.len())
	}
	return s.setBytes(s.len())
}

func (s *memberSet) clone() collection {
	return &memberSet{memberTable: s.copy(), encoding: s.encoding, mixed: s.mixed, width: s.width}
}

func (s *memberSet) elements(n int) []string {
	if !s.sorted() {
		return s.memberTable.elements(n)
	}
	numbers := make([]int64, 0, s.len())
	for member := range s.all() {
		numbers = append(numbers, mustInt(member.name))
	}
	slices.Sort(numbers)
	members := make([]string, min(n, len(numbers)))
	for i := range members {
		members[i] = strconv.FormatInt(numbers[i], 10)
	}
	return members
}

// members, has and cardinality take nil, a key that is not there, as the empty set.
func (s *memberSet) members() []string {
	if s == nil {
		return nil
	}
	return s.elements(s.len())
}

func (s *memberSet) has(member string) bool { return s != nil && s.find(member) != nil }

func (s *memberSet) cardinality() int {
	if s == nil {
		return 0
	}
	return s.len()
}

func (s *memberSet) add(member string) bool {
	if s.has(member) {
		return false
	}
	if n, isInteger := parseInt(member); isInteger {
		s.width = max(s.width, integerWidth(n))
	} else if s.sorted() {
		// The integers stay in their order, and from now on newcomers go to the end.
		s.memberTable = setOf(s.members()).memberTable
		s.mixed = true
		s.width = 0
	}
	s.insert(member, struct{}{})
	s.count(member)
	if s.mixed {
		s.growPast(maxPackedMembers, s.len())
	}
	s.growPast(maxPackedIntegers, s.len())
	return true
}

func (s *memberSet) remove(member string) bool {
	if !s.has(member) {
		return false
	}
	s.delete(member)
	s.discount(member)
	return true
}
