// Package groups sorts the names of keys into the groups that a person would draw, such as
// user:*:cart. It learns which parts vary from the names themselves.
//
// A Finder holds new names back until it has a batch. It then splits the batch into shapes, from
// the left (split.go), and joins the shapes that differ in one place (join.go). Later names are
// looked up among those shapes (matcher.go), so that millions cost little. Start at groups.go.
package groups

import (
	"cmp"
	"slices"

	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/glob"
)

const (
	batchNames   = 30_000
	maxShapes    = 20_000 // Beyond so many shapes, a name that fits none goes into the group *.
	maxNameBytes = 200    // The rest of a longer name counts as varying.
)

// A Group is the keys of one type whose names have one pattern.
type Group struct {
	Pattern string // a glob, as KEYS takes it
	Type    string // empty for a group that the user has named, which takes keys of any type
	// Tallies has the group's keys in each of two dumps.
	Tallies [2]Tally

	names int    // how often a Finder has given this group
	into  *Group // the group that this group has been joined to, or nil
}

// A Tally adds keys up.
type Tally struct {
	Keys, NoTTL     int
	Size, NoTTLSize dump.Size
	Stray           string // one of the keys with no TTL
}

// Add counts a key.
func (t *Tally) Add(name []byte, size *dump.Size, expires bool) {
	t.Keys++
	t.Size.Add(size)
	if expires {
		return
	}
	t.NoTTL++
	t.NoTTLSize.Add(size)
	if t.Stray == "" {
		t.Stray = string(name[:min(len(name), maxNameBytes)])
	}
}

func (t *Tally) absorb(other Tally) {
	t.Keys += other.Keys
	t.NoTTL += other.NoTTL
	t.Size = t.Size.Plus(other.Size)
	t.NoTTLSize = t.NoTTLSize.Plus(other.NoTTLSize)
	t.Stray = cmp.Or(t.Stray, other.Stray)
}

func (g *Group) absorb(other *Group) {
	for i := range g.Tallies {
		g.Tallies[i].absorb(other.Tallies[i])
	}
	g.names += other.names
	other.into = g
}

// Final is the group that now holds this group's keys.
func (g *Group) Final() *Group {
	for g.into != nil {
		g = g.into
	}
	return g
}

// A Finder gives each name its group.
type Finder struct {
	own      []*Group
	types    []*ofType
	finished []*Group
}

// ofType is what a Finder knows of the keys of one type.
type ofType struct {
	name    string
	shapes  []*shape
	matcher matcher
	waiting map[string]*Group // the names that fit no shape yet, each in a group of its own
	rest    *Group            // the names for which there was no room, or nil
}

// NewFinder takes the patterns that the user has named. A name goes to the first of them that it fits.
func NewFinder(own []string) *Finder {
	f := new(Finder)
	for _, pattern := range own {
		f.own = append(f.own, &Group{Pattern: pattern})
	}
	return f
}

// Of gives the group of a key. That group may later be joined to another, and Final then leads there.
func (f *Finder) Of(name []byte, typeName string) *Group {
	g := f.find(name, typeName)
	g.names++
	return g
}

func (f *Finder) find(name []byte, typeName string) *Group {
	for _, g := range f.own {
		if glob.Match(g.Pattern, string(name)) {
			return g
		}
	}
	if len(name) > maxNameBytes {
		name = append(name[:maxNameBytes:maxNameBytes], 0) // What follows a byte that is not text varies.
	}
	t := f.ofType(typeName)
	if len(t.waiting) == batchNames {
		t.learnBatch()
	}
	if s := t.matcher.find(name); s != nil {
		return s.group
	}
	if len(t.shapes) > maxShapes {
		return t.theRest()
	}
	if t.waiting[string(name)] == nil {
		t.waiting[string(name)] = new(Group)
	}
	return t.waiting[string(name)]
}

func (f *Finder) ofType(name string) *ofType {
	for _, t := range f.types {
		if t.name == name {
			return t
		}
	}
	t := &ofType{name: name, waiting: map[string]*Group{}}
	f.types = append(f.types, t)
	return t
}

func (t *ofType) theRest() *Group {
	if t.rest == nil {
		t.rest = &Group{Pattern: "*", Type: t.name}
	}
	return t.rest
}

// learnBatch keeps the shapes that several names have. The other names go on waiting for more of their kind.
func (t *ofType) learnBatch() {
	var settled []*shape
	for _, s := range joinSiblings(append(split(t.waiting), t.shapes...), false) {
		if s.group != nil || len(s.names) > fewNames {
			settled = append(settled, s)
		}
	}
	t.settle(settled)
	if len(t.waiting) > batchNames/2 {
		for _, name := range sortedNames(t.waiting) {
			t.theRest().absorb(t.waiting[name])
		}
		clear(t.waiting)
	}
}

// settle makes the matcher anew. A shape whose first few names fit a more common shape is a chance variant of
// it, such as an id that happens to start with a hyphen.
func (t *ofType) settle(shapes []*shape) {
	slices.SortStableFunc(shapes, func(a, b *shape) int { return b.count() - a.count() })
	t.shapes = nil
	t.matcher = matcher{}
	for _, s := range shapes {
		s.gather(t.waiting)
		if wider := t.matcher.findAll(s.names); wider != nil {
			wider.group.absorb(s.group)
			continue
		}
		t.shapes = append(t.shapes, s)
		t.matcher.add(s)
	}
}

// Finish returns the groups, by pattern and type. It may be called again, but no name may be added afterwards.
func (f *Finder) Finish() []*Group {
	if f.finished == nil {
		f.finished = f.settleAll()
	}
	return f.finished
}

func (f *Finder) settleAll() []*Group {
	all := slices.Clone(f.own)
	for _, t := range f.types {
		t.settle(joinSiblings(append(split(t.waiting), t.shapes...), false))
		t.shapes = joinSiblings(t.shapes, true)
		for _, s := range t.shapes {
			s.group.Pattern = s.pattern()
			s.group.Type = t.name
			all = append(all, s.group)
		}
		all = t.addTheRest(all)
	}
	slices.SortFunc(all, func(a, b *Group) int { return cmp.Or(cmp.Compare(a.Pattern, b.Pattern), cmp.Compare(a.Type, b.Type)) })
	return all
}

func (t *ofType) addTheRest(all []*Group) []*Group {
	if t.rest == nil {
		return all
	}
	at := slices.IndexFunc(all, func(g *Group) bool { return g.Pattern == "*" && g.Type == t.name })
	if at < 0 {
		return append(all, t.rest)
	}
	all[at].absorb(t.rest)
	return all
}
