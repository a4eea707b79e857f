package engine

// In a large keyspace a lookup is nearly all waiting for memory: for the bucket, then the key,
// then its name. SORT, a pipeline and a skip know their next keys, so they let the processor wait
// for many at once. Each loop here has loads that do not depend on one another, and little else.
// None of it changes anything.

const aheadBy = 64

// ReadAhead is a hint that a client is about to run these commands. It makes a pipeline faster,
// and has no other effect.
func (e *Engine) ReadAhead(client *Client, commands [][]string) {
	db := &e.dbs[client.db]
	hashes := make([]uint32, 0, aheadBy)
	for _, args := range commands[:min(len(commands), aheadBy)] {
		if len(args) > 1 {
			hashes = append(hashes, hashName(args[1], db.salt)) // The first argument is most often a key.
		}
	}
	e.readKeysAhead(&db.keys, hashes)
}

// readAhead loads the keys that the pattern will find for the first of these items.
func (s *sorting) readAhead(p pattern, items []sortItem) {
	if !p.hasStar || len(items) < aheadBy {
		return
	}
	s.readElementsAhead(items)
	var hashes [aheadBy]uint32
	for i := range hashes {
		hashes[i] = hashName(p.prefix+s.elements[items[i].index]+p.suffix, s.db.salt)
	}
	s.readKeysAhead(&s.db.keys, hashes[:])
}

// readElementsAhead loads the texts of the first of these items.
func (s *sorting) readElementsAhead(items []sortItem) {
	if len(items) < aheadBy {
		return
	}
	var elements [aheadBy]string
	for i := range elements {
		elements[i] = s.elements[items[i].index]
	}
	for _, element := range elements {
		s.readByte(element)
	}
}

func (e *Engine) readKeysAhead(t *table, hashes []uint32) {
	keys := make([]*key, 0, aheadBy)
	for _, hash := range hashes {
		keys = append(keys, t.buckets[uint64(hash)&t.mask()])
	}
	for range 3 { // Few chains are longer.
		for _, k := range keys {
			if k != nil {
				e.sink += k.hash + k.stamp // both ends of the key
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
			e.readByte(k.name)
			e.readByte(k.text)
		}
	}
}

// readRoundAhead loads the keys of the round that a skip has jumped to.
func (e *Engine) readRoundAhead(db *database) {
	keys := make([]*key, 0, aheadBy)
	from := db.lap.bucket(db.cursor)
	end, _ := db.lap.roundEnd(from)
	for at := from; at < end; at++ {
		keys = append(keys, db.volatile.buckets[db.lap.cursor(at)])
	}
	for range 3 { // Few chains are longer.
		for i, k := range keys {
			if k != nil {
				e.sink += uint32(k.deadline)
				keys[i] = k.next[ttlKeys]
			}
		}
	}
}

func (e *Engine) readByte(text string) {
	if text != "" {
		e.sink += uint32(text[0])
	}
}
