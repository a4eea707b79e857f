package lab

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/text/span"
)

// filler makes values. They are pieces of one string, so a value costs no memory of its own.
type filler struct{ text string }

func (f *filler) value(length int) string {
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

// valueBytes is the rest of a key's size.
func valueBytes(info engine.KeyInfo) int {
	return holding{int(info.Size), info.Deadline}.valueBytes(info.Name)
}

// A sizer asks an engine what a key would add to used_memory.
type sizer struct {
	filler
	server *server
	known  map[shape]int
}

type shape struct {
	name, value int
	timed       bool
}

func newSizer() *sizer {
	return &sizer{server: newServer(0, span.DefaultStart), known: map[shape]int{}}
}

func (s *sizer) sizeOf(name string, c content) int {
	if c.opaque {
		return headSize(name, c.ttl > 0) + c.length
	}
	form := shape{len(name), c.length, c.ttl > 0}
	size, known := s.known[form]
	if !known {
		s.server.do(0, "SET", name, s.value(c.length))
		if form.timed {
			s.server.do(0, "EXPIRE", name, "1")
		}
		size = int(s.server.State().Used)
		s.server.do(0, "DEL", name)
		s.known[form] = size
	}
	return size
}

// weights gives, for each step, the size of its key with its content.
func (t *traffic) weights() []int32 {
	sizer, weights := newSizer(), make([]int32, len(t.steps))
	for i, s := range t.steps {
		weights[i] = int32(sizer.sizeOf(t.keys[s.key].name, t.contents[s.content]))
	}
	return weights
}

// data adds up all keys, each at its largest, and also returns the largest of them.
func (t *traffic) data() (total, largest int) {
	sizes := make([]int, len(t.keys))
	for i, weight := range t.weights() {
		id := t.steps[i].key
		sizes[id] = max(sizes[id], int(weight))
	}
	for _, size := range sizes {
		total += size
	}
	return total, slices.Max(sizes)
}
