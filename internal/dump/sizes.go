package dump

import (
	"keyfall/engine"
	"keyfall/internal/rdb"
)

// Sizes is a visitor that keeps no value. It gives each key to a function, with what MEMORY USAGE
// would say of it.
type Sizes struct {
	Take  func(header *rdb.Header, k *rdb.Key, usage int64) error
	sizer engine.Sizer

	header *rdb.Header
}

// Begin implements rdb.Visitor.
func (s *Sizes) Begin(header *rdb.Header, k *rdb.Key) {
	s.header, s.sizer = header, engine.NewSizer(k.Type)
}

// Element implements rdb.Visitor.
func (s *Sizes) Element(e *rdb.Element) { s.sizer.Add(e.Text, e.Value, e.Score, e.Deadline != 0) }

// End implements rdb.Visitor.
func (s *Sizes) End(k *rdb.Key) error {
	return s.Take(s.header, k, s.sizer.Usage(len(k.Name), k.Deadline != 0)+k.Bytes)
}
