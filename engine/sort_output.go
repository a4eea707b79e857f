package engine

// The last steps of a SORT: GET, and then the reply or STORE.

func (s *sorting) replyWithOutput(items []sortItem) Reply {
	output := make([]Reply, 0, s.outputLength(items))
	s.fetch(items, func(f found) {
		if f.outcome == Found || f.outcome == Itself {
			output = append(output, Bulk(f.text))
		} else {
			output = append(output, nilReply)
		}
	})
	return Array(output...)
}

// storeOutput writes a list, in which nil becomes the empty string. No output means no key.
func (s *sorting) storeOutput(items []sortItem) Reply {
	length := s.outputLength(items)
	output := listWithRoom(length)
	bytes := 0
	s.fetch(items, func(f found) {
		output.push(rightSide, f.text)
		bytes += len(f.text)
	})
	s.work.read(bytes)
	s.store(s.destination, output)
	s.work.pay(length, 2*perElementMade)
	s.assign(StorePart, length)
	return Integer(length)
}

func (s *sorting) outputLength(items []sortItem) int { return len(items) * max(len(s.gets), 1) }

// fetch hands over, for each item, the element itself or what each GET finds for it. That ends the report.
func (s *sorting) fetch(items []sortItem, take func(found)) {
	if len(s.gets) == 0 {
		s.fetchElements(items, take)
	} else {
		s.fetchByPatterns(items, take)
	}
	s.payForOutput(len(items))
	s.endReport(s.outputLength(items))
}

func (s *sorting) fetchElements(items []sortItem, take func(found)) {
	for rank, item := range items {
		if rank%aheadBy == 0 {
			s.readElementsAhead(items[rank:])
		}
		take(found{s.elements[item.index], Itself})
	}
}

func (s *sorting) fetchByPatterns(items []sortItem, take func(found)) {
	var bytes int64
	for rank, item := range items {
		s.abortIfScriptStopped()
		element := s.elements[item.index]
		for _, get := range s.gets {
			if rank%aheadBy == 0 {
				s.readAhead(get, items[rank:])
			}
			f := s.lookUp(get, element)
			s.reportGet(rank, get, element, f)
			take(f)
			bytes += int64(len(f.text))
			s.checkReply(0, bytes)
		}
	}
}
