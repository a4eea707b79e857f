package groups

// A matcher finds the shape of a name. It is a tree with a branch for each fixed byte, and one for a star.
type matcher struct {
	root  node
	steps int // what is left for the present name, since stars can be tried in very many ways
}

type node struct {
	labels []byte
	next   []*node // the node after each label
	stars  []starBranch
	shape  *shape // the shape that ends here, or nil
}

// Stars in one place keep their own branches. If they shared one, a tenant's name and a hash would
// together stand for nearly any word.
type starBranch struct {
	star
	next *node
}

func (n *node) after(b byte) *node {
	for i, label := range n.labels { // Most nodes have one label, for which a loop is quicker than a call.
		if label == b {
			return n.next[i]
		}
	}
	return nil
}

func (n *node) addStar(s *star) *node {
	for i := range n.stars {
		if branch := &n.stars[i]; branch.star == *s {
			return branch.next
		}
	}
	n.stars = append(n.stars, starBranch{*s, new(node)})
	return n.stars[len(n.stars)-1].next
}

func (m *matcher) add(s *shape) {
	n := &m.root
	for _, p := range s.parts {
		if p.star != nil {
			n = n.addStar(p.star)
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
	for n != nil && n.stars == nil && len(rest) > 0 {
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
	var toTheEnd *shape
	for i := range n.stars {
		branch := &n.stars[i]
		longest := branch.reach(rest)
		if s := m.findAfterStar(branch, rest, longest); s != nil {
			return s
		}
		if toTheEnd == nil && longest == len(rest) && branch.fits(longest) {
			toTheEnd = branch.next.shape
		}
	}
	return toTheEnd
}

// findAfterStar tries each length of a star that leaves something of the name.
func (m *matcher) findAfterStar(branch *starBranch, rest []byte, longest int) *shape {
	if branch.next.labels == nil {
		return nil
	}
	for end := 1; end <= min(longest, len(rest)-1); end++ {
		if branch.next.after(rest[end]) == nil || !branch.fits(end) {
			continue
		}
		if s := m.findFrom(branch.next, rest[end:]); s != nil {
			return s
		}
	}
	return nil
}
