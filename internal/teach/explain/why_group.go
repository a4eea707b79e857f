package explain

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim/keylist"
	"keyfall/internal/sim/story"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
)

// A Group is the keys of one database that fit a pattern.
type Group struct {
	// Each stored key is in one of these three parts.
	NoTTL, Timed, Dead Part

	ShortestTTL, LongestTTL int64 // the milliseconds that the Timed keys have left
	GoWithFields            int   // the keys of NoTTL that are hashes whose fields all have a TTL
	DataBytes               int64 // the bytes of all the keys of all databases

	Gone      []Ending // The commonest cause is first.
	Forgotten bool     // Older removals have been forgotten, so more keys may have gone.
}

// A Part is some of the stored keys of a Group.
type Part struct {
	Keys   int
	Bytes  int64
	oldest engine.KeyInfo
}

// An Ending is the keys of a Group that went in one way.
type Ending struct {
	Cause  engine.Cause
	Keys   int
	latest engine.Subject
}

// Stored counts the keys that are in memory, alive or dead.
func (g *Group) Stored() int { return g.NoTTL.Keys + g.Timed.Keys + g.Dead.Keys }

// Bytes is the memory of the stored keys.
func (g *Group) Bytes() int64 { return g.NoTTL.Bytes + g.Timed.Bytes + g.Dead.Bytes }

// GoneKeys counts the keys that are remembered as gone.
func (g *Group) GoneKeys() (keys int) {
	for _, ending := range g.Gone {
		keys += ending.Keys
	}
	return keys
}

// IsEmpty says that no key fits, stored or gone.
func (g *Group) IsEmpty() bool { return g.Stored() == 0 && len(g.Gone) == 0 }

// Example is the key whose story is likeliest to be wanted: a victim, a key that will not go or
// one that should have. An empty Group has none.
func (g *Group) Example() (key string, ok bool) {
	for _, ending := range g.Gone {
		if ending.Cause == engine.Evicted {
			return ending.latest.Key, true
		}
	}
	for _, part := range []Part{g.NoTTL, g.Dead, g.Timed} {
		if part.Keys > 0 {
			return part.oldest.Name, true
		}
	}
	if len(g.Gone) > 0 {
		return g.Gone[0].latest.Key, true
	}
	return "", false
}

// TellOfGroup tells of the keys that a search finds, for a pattern that has never been a key. It
// changes nothing. If the search is stopped, the answer is not whole.
func TellOfGroup(e *engine.Engine, book *story.Book, db int, search *keylist.Search) Why {
	state := e.State()
	g := &Group{DataBytes: e.Memory().Keys(), Forgotten: book.HasForgottenGone()}
	for key := range search.Stored(e, db) {
		g.addStored(key, state.Now)
	}
	for removed := range book.Gone(db) {
		if search.Fits(removed.Key) {
			g.addGone(removed)
		}
	}
	slices.SortFunc(g.Gone, func(a, b Ending) int { return cmp.Or(b.Keys-a.Keys, cmp.Compare(a.Cause, b.Cause)) })

	t := whyWriter{Why{DB: db, Key: search.Pattern, State: Unknown, Group: g}, state}
	t.Headline = g.headline(text.Key(search.Pattern))
	if g.Forgotten {
		t.Outlook = append(t.Outlook, text.GroupForgotten.With(text.N(story.MaxGone)))
	}
	if g.Stored() > 0 {
		t.Outlook = append(t.Outlook, g.expiryOutlook(state.Config), g.evictionOutlook(state.Config))
	}
	if g.IsEmpty() {
		t.otherDatabase(e, search)
	}
	// An EXPIRE that was given the pattern looked for one key of that very name.
	if missed := book.MissedExpire(db, search.Pattern); missed != nil {
		t.MissedExpire = missed
		t.Outlook = append(t.Outlook, text.GroupMissedExpire.With(by(missed.Subject), t.clock(missed.At)))
	}
	return t.Why
}

func (g *Group) addStored(key engine.KeyInfo, now int64) {
	switch {
	case key.Dead:
		g.Dead.add(key)
	case key.Deadline == 0:
		g.NoTTL.add(key)
		if key.TimedFields > 0 && key.TimedFields == key.Len {
			g.GoWithFields++
		}
	default:
		left := key.Deadline - now
		if g.Timed.Keys == 0 || left < g.ShortestTTL {
			g.ShortestTTL = left
		}
		g.LongestTTL = max(g.LongestTTL, left)
		g.Timed.add(key)
	}
}

func (p *Part) add(key engine.KeyInfo) {
	if p.Keys == 0 || key.Serial < p.oldest.Serial {
		p.oldest = key
	}
	p.Keys++
	p.Bytes += key.Size
}

func (g *Group) addGone(removed *engine.Removed) {
	at := slices.IndexFunc(g.Gone, func(e Ending) bool { return e.Cause == removed.Cause })
	if at < 0 {
		at = len(g.Gone)
		g.Gone = append(g.Gone, Ending{Cause: removed.Cause, latest: removed.Subject})
	}
	ending := &g.Gone[at]
	ending.Keys++
	if removed.At >= ending.latest.At {
		ending.latest = removed.Subject
	}
}

func (g *Group) headline(pattern text.Key) text.Text {
	gone := text.N(g.GoneKeys())
	switch {
	case g.IsEmpty():
		return pick(g.Forgotten, text.GroupNoneNow, text.GroupNone).With(pattern)
	case g.Stored() == 0:
		return text.GroupAllGone.With(pattern, gone)
	}
	share := chart.Percent(min(chart.Share(g.Bytes(), g.DataBytes), 1), chart.Whole)
	stored := text.GroupStored.With(pattern, text.N(g.Stored()), text.Bytes(g.Bytes()), share)
	if len(g.Gone) == 0 {
		return stored
	}
	return text.Sentences(stored, text.GroupMoreGone.With(gone))
}

// expiryOutlook says whether the stored keys will go by themselves.
func (g *Group) expiryOutlook(config engine.Config) text.Text {
	var said []text.Text
	switch permanent := g.NoTTL.Keys - g.GoWithFields; {
	case permanent == g.Stored():
		said = append(said, text.GroupNoneExpires)
	case permanent > 0:
		said = append(said, text.GroupSomeNeverExpire.With(text.N(permanent)))
	}
	if g.GoWithFields > 0 {
		said = append(said, text.GroupGoWithFields.With(text.N(g.GoWithFields)))
	}
	if g.Timed.Keys > 0 {
		said = append(said, pick(g.NoTTL.Keys == 0, text.GroupAllExpire, text.GroupRestExpire).With(text.Span(g.LongestTTL)))
	}
	if g.Dead.Keys > 0 {
		said = append(said, pick(config.ActiveExpire, text.GroupDeadGo, text.GroupDeadStay))
	}
	return text.Sentences(said...)
}

// evictionOutlook says which of the stored keys the policy may take.
func (g *Group) evictionOutlook(config engine.Config) text.Text {
	policy := text.Plain(config.Policy.String())
	withTTL := g.Timed.Keys + g.Dead.Keys
	switch {
	case config.Policy == engine.NoEviction:
		return pick(config.MaxMemory == 0, text.GroupNoEviction, text.GroupWritesFail)
	case config.Policy.Volatile() && withTTL == 0:
		return text.GroupSpared.With(policy)
	case config.MaxMemory == 0:
		return text.GroupNoLimit
	case config.Policy.Volatile() && g.NoTTL.Keys > 0:
		return text.GroupSomeEvictable.With(policy, text.Bytes(config.MaxMemory), text.N(withTTL))
	}
	return text.GroupEvictable.With(policy, text.Bytes(config.MaxMemory))
}

// otherDatabase points to the first database that has a key which the search finds.
func (t *whyWriter) otherDatabase(e *engine.Engine, search *keylist.Search) {
	for db := range engine.Databases {
		if db != t.DB && search.FindsAny(e, db) {
			t.Outlook = append(t.Outlook, text.GroupOtherDB.With(text.N(db)))
			return
		}
	}
}
