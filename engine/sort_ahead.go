package engine

// In a large keyspace a lookup is nearly all waiting for memory: for the bucket, then the key,
// then its name. SORT knows its next lookups, so it lets the processor wait for many at once.
// Nothing here changes what SORT does.

const aheadBy = 64

// readAhead brings into the processor's cache what the pattern will find for these items.
func (s *sorting) readAhead(p pattern, items []sortItem) {
	if !p.hasStar || len(items) < aheadBy {
		return
	}
	var (
		elements [aheadBy]string
		hashes   [aheadBy]uint32
		keys     [aheadBy]*key
	)
	// Each loop has loads that do not depend on one another, and little else.
	for i := range elements {
		elements[i] = s.elements[items[i].index]
	}
	for _, element := range elements {
		s.touch(element)
	}
	for i, element := range elements {
		hashes[i] = hashName(p.prefix+element+p.suffix, s.db.salt)
	}
	table := &s.db.keys
	for i, hash := range hashes {
		keys[i] = table.buckets[uint64(hash)&table.mask()]
	}
	for range 3 { // few chains are longer
		for _, k := range keys {
			if k != nil {
				s.touched += k.hash + k.stamp // both ends of the key
			}
		}
		for i, k := range keys {
			if k != nil && k.hash != hashes[i] {
				keys[i] = k.next[allKeys]
			}
		}
	}
	for _, k := range keys {
		if k != nil {
			s.touch(k.name)
			s.touch(k.text)
		}
	}
}

// touch reads a byte, into a sum so that the compiler keeps the read.
func (s *sorting) touch(text string) {
	if text != "" {
		s.touched += uint32(text[0])
	}
}
