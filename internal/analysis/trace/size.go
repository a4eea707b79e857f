package trace

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/text/span"
)

// A Filler makes values. They are pieces of one string, so a value costs no memory of its own.
type Filler struct{ text string }

// Value is a string of that length.
func (f *Filler) Value(length int) string {
	if length > len(f.text) {
		f.text = strings.Repeat("x", 2*length)
	}
	return f.text[:length]
}

// headSize is what a key adds to used_memory without its value. An integer takes no room of its own.
func headSize(name string, timed bool) int {
	sizer := engine.NewSizer("string")
	sizer.Add([]byte("0"), nil, 0, false)
	return int(engine.Room(sizer.Usage(len(name), timed), timed))
}

// valueBytes is what a key's value adds to headSize.
func valueBytes(info engine.KeyInfo) int {
	return Holding{Size: int(info.Size), Deadline: info.Deadline}.ValueBytes(info.Name)
}

// A sizer asks an engine what a key would add to used_memory.
type sizer struct {
	Filler
	server *Server
	known  map[shape]int
}

// A shape is all that the size of a string key depends on: two lengths, and whether it has a TTL.
type shape struct {
	name, value int
	timed       bool
}

func newSizer() *sizer {
	return &sizer{server: NewServer(0, span.DefaultStart), known: map[shape]int{}}
}

func (s *sizer) sizeOf(name string, c Content) int {
	if c.Opaque {
		return headSize(name, c.TTL > 0) + c.Length
	}
	form := shape{len(name), c.Length, c.TTL > 0}
	size, known := s.known[form]
	if !known {
		s.server.Send(0, "SET", name, s.Value(c.Length))
		if form.timed {
			s.server.Send(0, "EXPIRE", name, "1")
		}
		size = int(s.server.State().Used)
		s.server.Send(0, "DEL", name)
		s.known[form] = size
	}
	return size
}

// Weights gives, for each step, the size of its key with its content.
func (t *Traffic) Weights() []int32 {
	sizer := newSizer()
	weights := make([]int32, len(t.Steps))
	for i, s := range t.Steps {
		weights[i] = int32(sizer.sizeOf(t.Keys[s.Key].Name, t.Contents[s.Content]))
	}
	return weights
}

// DataBytes adds up all keys, each at its largest, and also returns the size of the largest key.
func (t *Traffic) DataBytes() (total, largest int) {
	sizes := make([]int, len(t.Keys))
	for i, weight := range t.Weights() {
		id := t.Steps[i].Key
		sizes[id] = max(sizes[id], int(weight))
	}
	for _, size := range sizes {
		total += size
	}
	return total, slices.Max(sizes)
}
