package ahead

import (
	"maps"
	"slices"

	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/snapshot"
)

// TTLOf gives the TTL that a key is to have instead of its own, or 0.
type TTLOf func(name string) int64

type groupInDumps struct {
	earlier, later moment // without the keys that get another TTL
	stored         moment // the later keys, with the TTLs that they are to have
	turnover       turnover
	grownInPlace   float64 // the bytes gained by keys whose TTL was renewed
	goneEarly      float64 // the keys that went before their deadline

	fresh    freshKeys
	freshFor map[int64]*freshKeys // those that are to have each other TTL
}

// freshKeys are the keys that only the later dump has.
type freshKeys struct {
	timedKeys, timedBytes float64
	longest               int64 // The newest key has nearly all of its TTL left.
	lastingKeys           float64
	lastingBytes          float64 // less those that have gone
}

func (f *freshKeys) add(bytes float64, weight int, left int64) {
	if left == 0 {
		f.lastingKeys += float64(weight)
		return
	}
	f.timedKeys += float64(weight)
	f.timedBytes += bytes
	f.longest = max(f.longest, left)
}

// lived is how long the keys with a TTL have been piling up. Those that came earlier are gone again.
func (f *freshKeys) lived(length int64) float64 { return float64(max(min(f.longest, length), 1)) }

// A pair is two dumps of one server.
type pair struct {
	earlier, later *snapshot.Snapshot
	ttlOf          TTLOf
	tableShare     float64
	stored         float64 // the bytes of all the later keys
	order          []*groups.Group
	groups         map[*groups.Group]*groupInDumps
}

// OfDumps looks ahead from the later dump. Without an earlier one, it follows only the keys that are stored.
func OfDumps(earlier, later *snapshot.Snapshot, ttlOf TTLOf) *Outlook {
	p := &pair{earlier: earlier, later: later, ttlOf: ttlOf, groups: map[*groups.Group]*groupInDumps{}}
	p.tableShare = float64(later.InTablesPerKey())
	oneIn := later.Choice.OneIn
	length := int64(0)
	if earlier != nil {
		oneIn = max(oneIn, earlier.Choice.OneIn)
		length = later.At - earlier.At
		for k, weight := range earlier.Thinned(oneIn) {
			p.addEarlier(k, weight)
		}
	}
	for k, weight := range later.Thinned(oneIn) {
		p.addLater(k, weight)
	}
	var trends []*Trend
	for _, g := range p.order {
		trends = append(trends, p.trend(g, length))
	}
	o := &Outlook{Trends: trends, Base: float64(later.Used) - p.stored, Length: length, buckets: later.Buckets()}
	return o.measure()
}

func (p *pair) groupOf(k *snapshot.Key) *groupInDumps {
	if p.groups[k.Group()] == nil {
		p.groups[k.Group()] = &groupInDumps{freshFor: map[int64]*freshKeys{}}
		p.order = append(p.order, k.Group())
	}
	return p.groups[k.Group()]
}

func (g *groupInDumps) freshWith(ttl int64) *freshKeys {
	if g.freshFor[ttl] == nil {
		g.freshFor[ttl] = new(freshKeys)
	}
	return g.freshFor[ttl]
}

// bytesOf sizes the keys of both dumps as in the later one. A key that has
// not changed is then the same in both.
func (p *pair) bytesOf(k *snapshot.Key, weight int) float64 {
	return float64(weight) * (float64(p.later.Memory.Freed(k.Size)) + p.tableShare)
}

func (p *pair) addEarlier(k *snapshot.Key, weight int) {
	g := p.groupOf(k)
	bytes := p.bytesOf(k, weight)
	if ttl := p.ttlOf(k.Name.Name); ttl == 0 {
		g.earlier.add(weight, bytes, k.End)
	} else if k.End == 0 {
		g.freshWith(ttl).lastingBytes -= bytes
	}
	if now := p.later.Find(k.Name); now != nil && k.End != 0 && now.End > k.End {
		g.grownInPlace += p.bytesOf(now, weight) - bytes
	}
	switch {
	case !p.later.Lacks(k.Name):
	case k.End == 0:
		g.turnover.count(-weight)
	case k.End > p.later.At:
		g.goneEarly += float64(weight)
	}
}

func (p *pair) addLater(k *snapshot.Key, weight int) {
	g := p.groupOf(k)
	bytes := p.bytesOf(k, weight)
	p.stored += bytes
	if k.End != 0 && k.End <= p.later.At {
		return
	}
	ttl := p.ttlOf(k.Name.Name)
	if ttl == 0 {
		g.later.add(weight, bytes, k.End)
		g.stored.add(weight, bytes, k.End)
	} else {
		g.stored.add(weight, bytes, p.later.At+ttl)
	}
	if ttl != 0 && k.End == 0 {
		g.freshWith(ttl).lastingBytes += bytes
	}
	if p.earlier == nil || !p.earlier.Lacks(k.Name) {
		return
	}
	left := max(k.End-p.later.At, 0)
	g.fresh.add(bytes, weight, left)
	if ttl != 0 {
		g.freshWith(ttl).add(bytes, weight, left)
	}
	if k.End == 0 {
		g.turnover.count(weight)
	}
}

func (p *pair) trend(of *groups.Group, length int64) *Trend {
	g := p.groups[of]
	t := &Trend{Group: of, length: length}
	t.store(g.stored, p.later.At)
	if length == 0 {
		return t
	}
	t.compare(g.earlier, g.later, p.later.At)
	t.NewKeysPerHour = (g.fresh.lastingKeys/float64(length) + g.fresh.timedKeys/g.fresh.lived(length)) * Hour
	if g.fresh.timedKeys > g.fresh.lastingKeys {
		t.TTL = g.fresh.longest
	}
	change := g.later.Lasting - g.earlier.Lasting
	if g.turnover.isOneWay() || !g.turnover.isBusy() && isMuch(change, g.earlier.Lasting) {
		t.lastingRate = max(change, 0) / float64(length)
	}
	if 10*g.goneEarly > g.fresh.timedKeys && g.fresh.timedKeys > 0 { // Their TTLs do not tell how long such keys stay.
		t.inUse = g.later.timed()
	}
	if grown := g.later.timed() - g.earlier.timed(); g.grownInPlace > grown/2 && isMuch(grown, g.earlier.timed()) {
		t.growForEver(grown / float64(length))
	}
	for _, ttl := range slices.Sorted(maps.Keys(g.freshFor)) {
		f := g.freshFor[ttl]
		rate := max(f.lastingBytes, 0)/float64(length) + f.timedBytes/f.lived(length)
		t.inflow = append(t.inflow, inflow{rate: rate, time: ttl})
		t.TTL = ttl
	}
	return t
}

// isMuch is for the same keys that have grown. Two looks cannot tell a little growth from a queue's ups and downs.
func isMuch(growth, of float64) bool { return growth > max(of/100, snapshot.LargeBytes) }
