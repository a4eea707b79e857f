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
	wasLasting bool  // at the earlier moment
	uses       uint8 // the uses of a key that was there, up to 3
}

type groupInLog struct {
	looks          [looks + 1]Memory
	earlier, later moment
	turnover       turnover
	newKeys        int
	deleted        int // keys that had a TTL
	ttls           trace.TTLs

	// By half of the log: the new keys, and all steps.
	came, uses   [2]float64
	cameVariance float64
	// used has the bytes of the keys with a TTL that were used never, once, twice, and more often.
	used [4]float64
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
	for _, s := range w.Steps[:len(w.Warm)] {
		w.take(s, 0)
	}
	w.measure(0)
	rest := w.Steps[len(w.Warm):]
	for look := 1; look <= looks; look++ {
		for len(rest) > 0 && rest[0].At <= w.timeOf(look) {
			w.take(rest[0], look)
			rest = rest[1:]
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
	if look == 0 {
		return
	}
	g := w.groups[w.Groups[s.Key]]
	weight := w.Weight(s.Key)
	half := (look - 1) / (looks / 2)
	g.uses[half] += float64(weight)
	if isNew {
		g.came[half] += float64(weight)
		g.cameVariance += float64(weight * weight)
	}
	if isNew && look > w.firstLook {
		g.newKeys += weight
	}
	if had.Deadline != 0 && s.Op == trace.Remove && look > w.firstLook {
		g.deleted += weight
	}
	if k.Deadline != 0 && k.Deadline != had.Deadline {
		g.ttls.Add(k.Deadline - s.At)
	}
	if had.Size > 0 {
		k.uses = min(k.uses+1, 3)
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
			g.used[k.uses] += float64(weight) * w.Footprint.OnServer(h.Size)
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
	if g.later.timed() > g.later.Lasting-g.earlier.Lasting { // Else most of what is new has no TTL.
		t.TTL = g.ttls.Usual()
	}
	t.store(g.later, w.To)
	t.inUse = g.inUse(float64(cmp.Or(t.TTL, t.longestLife())) / float64(t.seen))
	if share := g.slowing(); share < slowEnough(w.Caches[of]) && !g.growsInPlace() {
		t.Slowing = true
		t.inUse = max(t.inUse, min(g.later.timed(), t.bytesOf(g.came[1])/float64(t.seen/2)*float64(t.TTL)))
		t.inflow = []inflow{g.fading(share, t)}
		return t
	}
	w.followTimed(t, g)
	lasting := changes(g.looks[w.firstLook:], func(m Memory) float64 { return m.Lasting })
	if g.turnover.isOneWay() || isSteady(lasting) {
		t.lastingRate = max(sum(lasting), 0) / length
	}
	return t
}

// growsInPlace says that the same keys went on growing through the second half, in which no new key came.
func (g *groupInLog) growsInPlace() bool {
	all := changes(g.looks[looks/2:], func(m Memory) float64 { return m.All })
	return g.came[1] == 0 && sum(all) > 0 && isSteady(all)
}

// followTimed chooses how the keys with a TTL go on.
func (w *walk) followTimed(t *Trend, g *groupInLog) {
	const manyKeys = 25
	t.compare(g.earlier, g.later, w.To)
	switch due := t.sharedDeadline(); {
	case g.growsInPlace() && len(g.ttls) > 0:
		t.growForEver(max(g.later.timed()-g.looks[looks/2].timed(), 0) / float64(t.seen/2))
	case due > 0 && min(g.came[0], g.came[1]) >= manyKeys: // The keys of one burst share a deadline too.
		t.dieTogether(due, w.To, t.bytesOf(g.came[0]+g.came[1])/float64(t.seen))
	case g.newKeys == 0:
		t.most = g.later.timed()
	case g.newKeys >= manyKeys && !beyondChance(float64(g.newKeys-g.deleted), g.cameVariance):
		// Keys are deleted as fast as they come. A long TTL would make much of the few that chance leaves over.
		t.most = g.later.timed()
		t.inUse = t.most
	}
}

// inUse is the bytes of the keys that would be used within a TTL of so many logs. Chao's estimate tells, from
// those that were seen once and twice, how many more the log has missed.
func (g *groupInLog) inUse(logs float64) float64 {
	once, twice := g.used[1], g.used[2]
	missed := min(once*max(logs-1, 0), g.used[0])
	if twice > 0 {
		missed = min(missed, once*once/(2*twice))
	}
	return once + twice + g.used[3] + missed
}

// slowing is the second half's rate of new keys, as a share of the first half's. It is 1
// unless the rate has clearly fallen, and by more than the group's traffic has.
func (g *groupInLog) slowing() float64 {
	if g.came[1] >= g.came[0] || g.uses[1] == 0 || !beyondChance(g.came[0]-g.came[1], g.cameVariance) {
		return 1
	}
	return g.came[1] / g.came[0] * max(g.uses[0]/g.uses[1], 1)
}

// slowEnough is the slowing below which a group's growth is taken to fade. A cache has only so many keys to
// fill. Any other group may be a leak in a quiet moment, unless its new keys have all but stopped.
func slowEnough(isCache bool) float64 {
	if isCache {
		return 0.9
	}
	return 0.1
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

// changes are those of a figure from each look to the next.
func changes(all []Memory, figure func(Memory) float64) (steps []float64) {
	for i, m := range all[1:] {
		steps = append(steps, figure(m)-figure(all[i]))
	}
	return steps
}

func sum(figures []float64) (total float64) {
	for _, figure := range figures {
		total += figure
	}
	return total
}

// isSteady says that some changes go one way, as those of a list which is never trimmed do.
func isSteady(changes []float64) bool {
	rises := slices.DeleteFunc(slices.Clone(changes), func(c float64) bool { return c <= 0 })
	if slices.Min(changes) >= 0 { // A collection may grow in a few large steps.
		return len(rises) > 2
	}
	mean := sum(changes) / float64(len(changes))
	variance := 0.0
	for _, change := range changes {
		variance += (change - mean) * (change - mean)
	}
	return beyondChance(sum(changes), 2*variance) // So few looks need a wider margin.
}
