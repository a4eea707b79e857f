package dump

import (
	"keyfall/engine"
	"keyfall/internal/redis/rdb"
)

// Sizes is a visitor that keeps no value. It gives each key to a function, with its size on the
// server that made the dump.
type Sizes struct {
	Take func(header *rdb.Header, k *rdb.Key, size Size) error

	header *rdb.Header
	server server
	sizer  sizer
	sum    Size
	memory Memory
}

// Begin implements rdb.Visitor.
func (s *Sizes) Begin(header *rdb.Header, k *rdb.Key) {
	if s.header == nil {
		s.header = header
		s.server = serverNamed(header.Server)
	}
	s.sizer = sizer{server: &s.server, typeName: k.Type}
}

// Block implements rdb.Visitor.
func (s *Sizes) Block(b rdb.Block) { s.sizer.addBlock(b) }

// Element implements rdb.Visitor.
func (s *Sizes) Element(e *rdb.Element) { s.sizer.addElement(e) }

// End implements rdb.Visitor.
func (s *Sizes) End(k *rdb.Key) error {
	size := s.sizer.size(k)
	s.sum.Add(&size)
	s.memory.count(k.DB, k.Deadline != 0)
	return s.Take(s.header, k, size)
}

// Shape describes the value that has just ended, in the form that it had on its server.
func (s *Sizes) Shape(k *rdb.Key, size Size) engine.Shape {
	isTable := s.sizer.blocks == 0 && !k.Opaque && k.Type != "string"
	return engine.Shape{Type: k.Type, Len: int(s.sizer.elements), Bytes: size.Bytes, Large: isTable}
}

// Memory settles the sizes, once the whole dump has been read.
func (s *Sizes) Memory(header rdb.Header) *Memory {
	m := s.memory
	m.Used = header.UsedMem
	m.server = serverNamed(header.Server)
	m.reconcile(s.sum)
	return &m
}
