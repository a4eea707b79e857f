package dump

// Size is the memory of a key on the server that made the dump, or the sum over some keys. A dump does
// not tell all, so some parts are in doubt until Memory has held the total against the server's own figure.
type Size struct {
	Bytes int64 // what deleting the key gives back

	// These are parts of Bytes.
	Unreported   int64 // what MEMORY USAGE leaves out
	Spare        int64 // room to grow and chain nodes between entries, which the key may not have
	Compressible int64 // what list-compress-depth may have saved

	Shareable int64 // counts the keys that may share a small number, and with it their record of use
}

// Plus is the sum of two sizes.
func (s Size) Plus(other Size) Size {
	s.Add(&other)
	return s
}

// Add is Plus for a sum over millions of keys, where the copies would take a tenth of the time.
func (s *Size) Add(other *Size) {
	s.Bytes += other.Bytes
	s.Unreported += other.Unreported
	s.Spare += other.Spare
	s.Compressible += other.Compressible
	s.Shareable += other.Shareable
}
