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

// Sizes gives, for each step, the size of its key with its content.
func (t *Traffic) Sizes() []int {
	sizer := newSizer()
	sizes := make([]int, len(t.Steps))
	for i, s := range t.Steps {
		sizes[i] = sizer.sizeOf(t.Keys[s.Key].Name, t.Contents[s.Content])
	}
	return sizes
}

// sizeByBytes makes every content opaque, so that a value of any size costs a replay the same.
func (t *Traffic) sizeByBytes() {
	sizer := newSizer()
	for i, s := range t.Steps {
		if c := t.Contents[s.Content]; !c.Opaque {
			name := t.Keys[s.Key].Name
			c.Length = sizer.sizeOf(name, c) - headSize(name, c.TTL > 0)
			c.Opaque = true
			t.Steps[i].Content = t.contentID(c)
		}
	}
}

// DataBytes adds up all keys, each at its largest, and also returns the size of the largest key.
func (t *Traffic) DataBytes() (total, largest int) {
	sizes := make([]int, len(t.Keys))
	for i, size := range t.Sizes() {
		id := t.Steps[i].Key
		sizes[id] = max(sizes[id], size)
	}
	for _, size := range sizes {
		total += size
	}
	return total, slices.Max(sizes)
}
