package groups

// A matcher finds the shape of a name. It is a tree with a branch for each fixed byte, and one for a star.
type matcher struct {
	root  node
	steps int // what is left for the present name, since stars can be tried in very many ways
}

type node struct {
	labels    []byte
	next      []*node // the node after each label
	star      *star   // nil if no shape has a star here, and so is afterStar
	afterStar *node
	shape     *shape // the shape that ends here, or nil
}

func (n *node) after(b byte) *node {
	for i, label := range n.labels { // Most nodes have one label, for which a loop is quicker than a call.
		if label == b {
			return n.next[i]
		}
	}
	return nil
}

func (m *matcher) add(s *shape) {
	n := &m.root
	for _, p := range s.parts {
		if p.star != nil {
			if n.star == nil {
				n.star = new(star)
				n.afterStar = new(node)
			}
			n.star.merge(p.star)
			n = n.afterStar
		}
		for _, b := range []byte(p.text) {
			if n.after(b) == nil {
				n.labels = append(n.labels, b)
				n.next = append(n.next, new(node))
			}
			n = n.after(b)
		}
	}
	n.shape = s
}

// find returns nil if no shape fits.
func (m *matcher) find(name []byte) *shape {
	const mostSteps = 200
	m.steps = mostSteps
	return m.findFrom(&m.root, name)
}

// findAll returns the shape that all the names fit, or nil.
func (m *matcher) findAll(names []string) *shape {
	first := m.find([]byte(names[0]))
	for _, name := range names[1:] {
		if m.find([]byte(name)) != first {
			return nil
		}
	}
	return first
}

// findFrom prefers a fixed byte to a star, and a short star to a long one, since such a shape says more.
func (m *matcher) findFrom(n *node, rest []byte) *shape {
	for n != nil && n.afterStar == nil && len(rest) > 0 {
		n = n.after(rest[0])
		rest = rest[1:]
	}
	m.steps--
	switch {
	case n == nil || m.steps < 0:
		return nil
	case len(rest) == 0:
		return n.shape
	}
	if s := m.findFrom(n.after(rest[0]), rest[1:]); s != nil {
		return s
	}
	longest := n.star.reach(rest)
	shortest := 1
	if n.afterStar.labels == nil {
		shortest = len(rest)
	}
	for end := shortest; end <= longest; end++ {
		mayEnd := end == len(rest) || n.afterStar.after(rest[end]) != nil
		if !mayEnd || !n.star.fits(end) {
			continue
		}
		if s := m.findFrom(n.afterStar, rest[end:]); s != nil {
			return s
		}
	}
	return nil
}
