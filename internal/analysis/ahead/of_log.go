package ahead

import (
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
	renewals       int     // how often a deadline was put off
	grownInPlace   float64 // the bytes that keys with a TTL gained in the second half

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
	if had.Deadline != 0 && k.Deadline > had.Deadline {
		g.renewals += weight
	}
	if had.Deadline != 0 && k.Size > 0 && half == 1 {
		g.grownInPlace += float64(weight * (k.Size - had.Size))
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
