package ahead

import (
	"cmp"
	"slices"

	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/trace"
)

// looks is how often the groups are measured after the start of a log.
const looks = 16

// A walk goes through the traffic of a log with no limit on memory.
type walk struct {
	*trace.Traffic
	// firstLook is the look that is the earlier moment. With no dump, the first half of the log stands in for one.
	firstLook int
	keys      []keyInLog
	groups    map[*groups.Group]*groupInLog
}

type keyInLog struct {
	trace.Holding
	wasStored  bool
	wasLasting bool  // at the earlier moment
	renewals   uint8 // up to 3
}

type groupInLog struct {
	looks          [looks + 1]Memory
	earlier, later moment
	turnover       turnover
	newKeys        int
	ttls           []int64 // those of the first keys that were written

	// By half of the log: the keys that were never there before, and all steps.
	firsts, uses   [2]float64
	firstsVariance float64
	// renewed has the bytes of the stored keys that were kept alive once, twice, and more often.
	renewed [4]float64
}

// OfLog takes traffic that is sorted into groups.
func OfLog(t *trace.Traffic) *Outlook {
	w := &walk{Traffic: t, keys: make([]keyInLog, len(t.Keys)), groups: map[*groups.Group]*groupInLog{}}
	if t.Warm == nil {
		w.firstLook = looks / 2
	}
	var order []*groups.Group
	for _, g := range t.Groups {
		if w.groups[g] == nil {
			w.groups[g] = new(groupInLog)
			order = append(order, g)
		}
	}
	w.run()
	var trends []*Trend
	for _, g := range order {
		trends = append(trends, w.trend(g))
	}
	o := &Outlook{Trends: trends, Base: float64(t.BesideKeys()), Length: t.To - t.From, buckets: t.Footprint.Buckets}
	return o.measure()
}

func (w *walk) timeOf(look int) int64 { return w.From + (w.To-w.From)*int64(look)/looks }

func (w *walk) run() {
	next := 0
	for look := 0; look <= looks; look++ {
		for ; next < len(w.Warm) || look > 0 && next < len(w.Steps) && w.Steps[next].At <= w.timeOf(look); next++ {
			w.take(w.Steps[next], look)
		}
		w.measure(look)
	}
}

// alive is what the server has of a key at a time.
func (w *walk) alive(key int32, at int64) trace.Holding {
	if h := w.keys[key].Holding; h.Deadline == 0 || h.Deadline >= at {
		return h
	}
	return trace.Holding{}
}

// take does a step that comes before the given look.
func (w *walk) take(s trace.Step, look int) {
	k := &w.keys[s.Key]
	had := w.alive(s.Key, s.At)
	k.Holding = w.Unlimited(s, func(key int32) trace.Holding { return w.alive(key, s.At) })
	isNew := had.Size == 0 && k.Size > 0
	isFirst := isNew && !k.wasStored
	k.wasStored = k.wasStored || isNew
	if look == 0 {
		return
	}
	g := w.groups[w.Groups[s.Key]]
	weight := w.Weight(s.Key)
	half := (look - 1) / (looks / 2)
	g.uses[half] += float64(weight)
	if isFirst {
		g.firsts[half] += float64(weight)
		g.firstsVariance += float64(weight * weight)
	}
	if isNew && look > w.firstLook {
		g.newKeys += weight
	}
	setsTTL := k.Deadline != 0 && k.Deadline != had.Deadline
	const enoughTTLs = 1000
	if setsTTL && len(g.ttls) < enoughTTLs {
		g.ttls = append(g.ttls, k.Deadline-s.At)
	}
	if had.Size > 0 && (setsTTL || s.Op == trace.Read) { // Only a cache has a Read, which refills.
		k.renewals = min(k.renewals+1, 3)
	}
}

func (w *walk) measure(look int) {
	for id := range w.keys {
		k := &w.keys[id]
		g := w.groups[w.Groups[id]]
		h := w.alive(int32(id), w.timeOf(look))
		weight := w.Weight(int32(id))
		isLasting := h.Size > 0 && h.Deadline == 0
		switch {
		case look == w.firstLook:
			k.wasLasting = isLasting
		case look == looks && isLasting && !k.wasLasting:
			g.turnover.count(weight)
		case look == looks && k.wasLasting && !isLasting:
			g.turnover.count(-weight)
		}
		if h.Size > 0 {
			g.see(look, look == w.firstLook, weight, float64(weight)*w.Footprint.OnServer(h.Size), h.Deadline)
		}
		if look == looks && h.Deadline != 0 {
			g.renewed[k.renewals] += float64(weight) * w.Footprint.OnServer(h.Size)
		}
	}
}

func (g *groupInLog) see(look int, isEarlier bool, keys int, bytes float64, deadline int64) {
	g.looks[look].All += bytes
	if deadline == 0 {
		g.looks[look].Lasting += bytes
	}
	if isEarlier {
		g.earlier.add(keys, bytes, deadline)
	} else if look == looks {
		g.later.add(keys, bytes, deadline)
	}
}

func (w *walk) trend(of *groups.Group) *Trend {
	g := w.groups[of]
	t := &Trend{Group: of, seen: w.To - w.From, length: w.To - w.timeOf(w.firstLook), start: g.looks[0]}
	length := float64(t.length)
	t.BytesPerHour = (g.later.All - g.earlier.All) / length * Hour
	t.NewKeysPerHour = float64(g.newKeys) / length * Hour
	if g.later.All-g.later.Lasting > g.later.Lasting-g.earlier.Lasting { // Else most of what is new has no TTL.
		t.TTL = usual(g.ttls)
	}
	t.store(g.later, w.To)
	t.inUse = g.inUse(float64(t.TTL) / float64(t.seen))
	if share := g.slowing(); share < 1 {
		t.Slowing = true
		t.inflow = []inflow{g.fading(share, t)}
		return t
	}
	t.compare(g.earlier, g.later, w.To)
	if g.turnover.isOneWay() || isSteady(g.looks[w.firstLook:]) {
		t.lastingRate = (g.later.Lasting - g.earlier.Lasting) / length
	}
	return t
}

// inUse is the bytes of the keys that would be renewed within a TTL of so many logs. Chao's estimate tells, from
// those that were seen once and twice, how many more the log has missed.
func (g *groupInLog) inUse(logs float64) float64 {
	once, twice := g.renewed[1], g.renewed[2]
	missed := min(once*max(logs-1, 0), g.renewed[0])
	if twice > 0 {
		missed = min(missed, once*once/(2*twice))
	}
	return once + twice + g.renewed[3] + missed
}

// slowing is the second half's rate of keys that were never there before, as a share of the first half's. It is 1
// unless the rate has clearly fallen, and by more than the group's traffic has.
func (g *groupInLog) slowing() float64 {
	const clearly = 0.9
	if g.firsts[1] >= g.firsts[0] || g.uses[1] == 0 || !beyondChance(g.firsts[0]-g.firsts[1], g.firstsVariance) {
		return 1
	}
	share := g.firsts[1] / g.firsts[0] * max(g.uses[0]/g.uses[1], 1)
	if share > clearly {
		return 1
	}
	return share
}

// fading goes on from the second half of the log, and slows as the log did from one half to the next.
func (g *groupInLog) fading(share float64, t *Trend) inflow {
	const longest = 100 // logs, after which a cache with no TTL counts as full
	half := float64(t.seen) / 2
	fading := (1 - share) / half
	sinceMiddle := 1 + fading*half/2 // The rate was measured around the middle of the second half.
	return inflow{
		rate:    max(g.later.All-g.looks[looks/2].All, 0) / half / sinceMiddle,
		time:    cmp.Or(t.TTL, longest*t.seen),
		fading:  fading / sinceMiddle,
		lasting: t.TTL == 0,
	}
}

// isSteady says that the memory with no TTL moves one way, as that of a list which is never trimmed does.
func isSteady(all []Memory) bool {
	var changes []float64
	for i, m := range all[1:] {
		changes = append(changes, m.Lasting-all[i].Lasting)
	}
	if slices.Min(changes) >= 0 && slices.Max(changes) > 0 { // A collection may grow in a few large steps.
		return len(slices.DeleteFunc(changes, func(c float64) bool { return c == 0 })) > 2
	}
	net := all[len(all)-1].Lasting - all[0].Lasting
	variance := 0.0
	for _, change := range changes {
		fromMean := change - net/float64(len(changes))
		variance += fromMean * fromMean
	}
	return beyondChance(net, 2*variance) // So few looks need a wider margin.
}
