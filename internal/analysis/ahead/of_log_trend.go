package ahead

import (
	"cmp"
	"slices"

	"keyfall/internal/analysis/groups"
)

// This file reads a Trend out of what a walk has seen of one group.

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

// outgrowsItsTTL says that the keys with a TTL still grow at the end of the log, and that no TTL is about to
// stop that. Either the keys themselves grow, or more and more of them are being kept alive.
func (g *groupInLog) outgrowsItsTTL(t *Trend) bool {
	timed := changes(g.looks[looks/2:], Memory.timed)
	grown := sum(timed)
	expected := t.At(t.seen*3/2).timed() - g.later.timed()
	return grown > 0 && isSteady(timed) && (g.grownInPlace > grown/2 || expected < grown/2)
}

// followTimed chooses how the keys with a TTL go on.
func (w *walk) followTimed(t *Trend, g *groupInLog) {
	const manyKeys = 25
	t.compare(g.earlier, g.later, w.To)
	switch due := t.sharedDeadline(); {
	case g.renewals >= manyKeys && g.outgrowsItsTTL(t):
		t.growForEver((g.later.timed() - g.looks[looks/2].timed()) / float64(t.seen/2))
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
