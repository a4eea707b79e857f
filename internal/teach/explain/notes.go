package explain

import (
	"fmt"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/sim/story"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// Note points out a known trap that the learner has just met.
type Note struct {
	ID     string // part of `run --json`, so it never changes
	Text   text.Text
	Lesson string // the id of the one that goes into the trap, if any
}

// lessonFor names the lesson that each note points to. Notes on typing have none.
var lessonFor = map[string]string{
	"ttl-cleared":           "keep-or-clear",
	"reborn-without-ttl":    "case-rate-limiter",
	"touch-keeps-ttl":       "keep-or-clear",
	"deadline-in-past":      "deadlines",
	"wrong-time-unit":       "deadlines",
	"expire-takes-no-field": "field-ttl",
	"dead-keys-counted":     "lazy",
	"scan-not-finished":     "scan-cleanup",
	"oom-noeviction":        "maxmemory",
	"oom-no-volatile-keys":  "volatile",
	"oversized-write":       "maxmemory",
	"lru-tie":               "lru",
	"stale-pool-entry":      "lru",
	"sort-needs-alpha":      "sort",
	"sort-missing-weight":   "sort-by",
	"sort-no-star":          "sort-get",
	"sort-star-in-field":    "sort-get",
	"sort-several-by":       "sort-by",
	"sort-text-tie":         "sort-by",
	"sort-ignores-scores":   "sort",
	"expire-came-early":     "ttl",
	"evicted-other-db":      "maxmemory",
	"policy-switch":         "lfu",
	"field-revived":         "field-ttl",
	"sort-wrong-type":       "sort",
	"sort-empty-window":     "sort",
	"sort-locale":           "sort",
	"events-off":            "expiry-events",
	"expired-event-late":    "expiry-events",
	"replica-keeps-dead":    "replicas",
	"dropped-on-load":       "restart",
	"oom-nothing-left":      "case-buffers",
	"lock-not-yours":        "locks",
	"unit-in-number":        "ttl",
	"oom-overhead":          "case-buffers",
	"ttl-not-positive":      "deadlines",
	"expire-never-came":     "case-rate-limiter",
	"expire-or-expired":     "expiry-events",
}

// PolicyLesson names the lesson that shows how a policy chooses its victim.
func PolicyLesson(policy engine.Policy) string {
	switch policy.Rule() {
	case engine.ByIdleTime:
		return "lru"
	case engine.ByCounter, engine.ByChange:
		return "lfu"
	case engine.ByDeadline, engine.ByChance:
		return "volatile"
	default:
		return "maxmemory"
	}
}

// WithPointer is the note's text, and where to learn more.
func (n Note) WithPointer() text.Text {
	if n.Lesson == "" {
		return n.Text
	}
	return text.Sentences(n.Text, text.SeeLesson.With(text.Plain(n.Lesson)))
}

// Notes returns the traps met, each kind once.
func (r *Report) Notes() []Note {
	for _, event := range r.suspects {
		r.judgeLostTTL(event)
	}
	return r.notes
}

func (r *Report) note(id string, words text.Text) {
	if !r.noted(id) {
		r.notes = append(r.notes, Note{id, words, lessonFor[id]})
	}
}

func (r *Report) noted(id string) bool {
	return slices.ContainsFunc(r.notes, func(n Note) bool { return n.ID == id })
}

func (r *Report) spotTraps(event engine.Event) {
	switch e := event.(type) {
	case engine.Created:
		if e.Implicit && r.expiredBefore(e.Subject) || e.Deadline == 0 && r.earlyExpire(e.Subject) != nil {
			r.checkLater(event)
		}
	case engine.Replaced:
		if e.OldDeadline != 0 && e.Deadline == 0 && e.Client != traffic.Client {
			r.checkLater(event)
		}
	case engine.Touched:
		if e.Deadline != 0 {
			r.note("touch-keeps-ttl", text.NoteTouch.With(text.Key(e.Key), text.Span(e.Deadline-e.At)))
		}
	case engine.TimeGiven:
		r.spotTimeTraps(e)
	case engine.FieldGivenToExpire:
		r.note("expire-takes-no-field", text.NoteNoField.With(text.Plain(e.By), text.Command("H"+e.By, e.Key, e.Time, "FIELDS", "1", e.Field)))
	case engine.BadTime:
		r.spotUnit(e)
	case engine.TimeRefused:
		r.note("ttl-not-positive", refusedTime(e))
	case engine.FieldTTLChanged:
		// HSETEX brings a new value too, so it revives nothing.
		if e.OldDeadline != 0 && e.OldDeadline < e.At && e.Deadline != 0 && e.By != "HSETEX" {
			r.note("field-revived", text.NoteFieldRevived.With(text.Key(e.Field), text.Key(e.Key), text.Span(e.At-e.OldDeadline), text.Plain(e.By)))
		}
	case engine.PolicySwitched:
		r.note("policy-switch", text.NotePolicySwitch.With(text.N(e.Keys), r.misreading(e.New)))
	case engine.SettingAsCommand:
		r.note("setting-not-command", settingAsCommand(e))
	case engine.Unsortable:
		r.note("sort-wrong-type", pick(e.Type == "hash", text.NoteSortHash, text.NoteSortString).With(text.Key(e.Key)))
	case engine.Counted:
		if e.Dead > 0 && e.Replica {
			r.note("replica-keeps-dead", text.NoteReplicaKeepsDead.With(text.N(e.Dead), text.N(e.Keys)))
		} else if e.Dead > 0 {
			why := pick(r.engine.State().Config.ActiveExpire, text.CycleNotThereYet, text.CycleIsOff)
			r.note("dead-keys-counted", text.NoteDeadCounted.With(text.N(e.Dead), text.N(e.Keys), why))
		}
	case engine.Scanned:
		if e.Returned == 0 && e.Next != 0 {
			r.note("scan-not-finished", text.NoteScan.With(digits(e.Next)))
		}
	case engine.OutOfMemory:
		r.spotOOM(e)
	case engine.Overshot:
		if size := max(e.Largest, e.Grew); uint64(size) > e.Limit {
			r.note("oversized-write", pick(e.CanEvict, text.NoteOversized, text.NoteOversizedStuck).
				With(text.Key(e.Key), text.Bytes(size), text.Bytes(e.Limit)))
		}
	case engine.Removed:
		r.spotEvictionTraps(e)
		r.spotStolenLock(e)
	case engine.Restarted:
		if e.Dropped > 0 {
			r.note("dropped-on-load", text.NoteDroppedOnLoad.With(text.N(e.Dropped)))
		}
	case engine.ExpireSubscribed:
		r.spotExpireChannel(e)
	case engine.EventsOff:
		r.spotEventsOff(e)
	case engine.Push:
		if e.Expired && e.At-e.Deadline >= 1000 && !r.noted("expired-event-late") {
			r.note("expired-event-late", text.NoteEventLate.With(text.Key(e.Key), text.Span(e.At-e.Deadline)))
		}
	case engine.Sorted:
		r.spotSortTraps(e)
	case engine.Unknown:
		if meant := closest(e.Name, known(e.What)); meant != nil && !r.noted("setting-not-command") {
			r.note("did-you-mean", text.DidYouMean.With(meant))
		}
	case engine.NotModelled:
		r.note("not-modelled", text.NoteNotModelled.With(text.Plain(e.Name)))
	}
}

// digits is a number as it was typed, or is to be.
func digits[T int64 | uint64](n T) text.Text { return text.Plain(fmt.Sprint(n)) }

func (r *Report) expiredBefore(about engine.Subject) bool {
	s := r.book.Find(about.DB, about.Key)
	return s != nil && s.Earlier != nil && (s.Earlier.Cause == engine.Lazy || s.Earlier.Cause == engine.Periodic)
}

// earlyExpire returns the EXPIRE that failed to find a key just before it was created, or nil.
func (r *Report) earlyExpire(created engine.Subject) *engine.Missed {
	const justBefore = 60_000 // long enough to type the next command
	if s := r.book.Find(created.DB, created.Key); s != nil && s.MissedExpire != nil && created.At-s.MissedExpire.At <= justBefore {
		return s.MissedExpire
	}
	return nil
}

// checkLater puts off the verdict until the line is over: in a transaction an EXPIRE may follow.
func (r *Report) checkLater(event engine.Event) {
	if len(r.suspects) < 10*maxOfKind {
		r.suspects = append(r.suspects, event)
	}
}

// permanent says whether a key is stored, and neither its own TTL nor those of its fields will end it.
func (r *Report) permanent(about engine.Subject) bool {
	info, stored := r.engine.Inspect(about.DB, about.Key)
	return stored && info.Deadline == 0 && r.engine.LastFieldDeadline(about.DB, about.Key) == 0
}

// ClientLeft takes the last write of a client that has gone before it sent the EXPIRE.
func (r *Report) ClientLeft(client string, write story.Unfinished) {
	if !r.permanent(write.Subject) {
		return
	}
	cure := text.CureInOneStep
	switch write.By {
	case "SET", "GETSET":
		cure = text.CureSetEx
	case "SETNX":
		cure = text.CureSetNxEx
	}
	r.note("expire-never-came", text.NoteNeverCame.With(
		text.Plain(client), text.Command(write.By, write.Key), text.Plain(write.Expire), text.Key(write.Like), cure))
}

func (r *Report) judgeLostTTL(event engine.Event) {
	switch e := event.(type) {
	case engine.Created:
		if !r.permanent(e.Subject) {
			return
		}
		if early := r.earlyExpire(e.Subject); early != nil {
			r.note("expire-came-early", text.NoteCameEarly.With(text.Key(e.Key), text.Plain(early.By), text.Plain(e.By)))
		} else if e.Implicit {
			r.note("reborn-without-ttl", text.NoteReborn.With(text.Key(e.Key), text.Plain(e.By)))
		}
	case engine.Replaced:
		if r.permanent(e.Subject) {
			r.note("ttl-cleared", text.NoteTTLCleared.With(text.Key(e.Key), text.Plain(e.By),
				text.Span(e.OldDeadline-e.At), pick(e.By == "SET", text.UseKeepTTL, text.ExpireAgain)))
		}
	}
}

func (r *Report) spotOOM(e engine.OutOfMemory) {
	overhead := r.engine.State().Overhead
	policy, notData := text.Plain(e.Policy.String()), text.Bytes(overhead)
	if e.Policy != engine.NoEviction && !e.Policy.Volatile() {
		r.note("oom-nothing-left", text.Sentences(text.NoteNothingLeft.With(policy, notData), text.FindOverhead))
		return
	}
	if uint64(overhead) >= e.Limit {
		r.note("oom-overhead", text.Sentences(text.NoteOverhead.With(notData, text.Bytes(e.Limit)), text.FindOverhead))
		return
	}
	id, cause := "oom-no-volatile-keys", text.NoteNoVolatile.With(policy, text.N(e.Keys))
	cure := text.CureNoVolatile
	if e.Policy == engine.NoEviction {
		id, cause = "oom-noeviction", text.NoteNoEviction.With(text.Bytes(e.Used), text.Bytes(e.Limit))
		cure = text.CureNoEviction
	}
	if uint64(e.Used-overhead) <= e.Limit {
		r.note(id, text.Sentences(cause, text.DataWouldFit.With(notData), cure))
	} else {
		r.note(id, text.Sentences(cause, cure))
	}
}

// misreading is what a policy makes of the keys that were last used on the other side of LFU.
func (r *Report) misreading(p engine.Policy) text.Text {
	if p.Rule() == engine.ByCounter {
		return pick(r.engine.State().Config.LFUDecayTime == 1, text.MisreadAsZero, text.MisreadAsCounter)
	}
	return pick(p.Rule() == engine.ByChange, text.MisreadUntilChanged, text.MisreadUntilUsed)
}

func settingAsCommand(e engine.SettingAsCommand) text.Text {
	name := text.Plain(e.Name)
	switch {
	case !e.Modelled:
		return text.NoteSettingLeftOut.With(name)
	case e.Value == "":
		return text.NoteSetting.With(name, text.Command("CONFIG", "GET", e.Name))
	}
	command := text.Command("CONFIG", "SET", e.Name, e.Value)
	if cost := costOfSetting(strings.ToLower(e.Name), strings.ToLower(e.Value)); cost != nil {
		return text.NoteCostlySetting.With(name, command, cost)
	}
	return text.NoteSetting.With(name, command)
}

// costOfSetting is what a server with data can lose by a setting, or nil.
func costOfSetting(name, value string) text.Text {
	switch {
	case name == "maxmemory" && value != "0":
		return text.CostOfLimit
	case name == "maxmemory-policy" && value != "noeviction":
		return text.CostOfPolicy
	case name == "appendonly" && value == "yes":
		return text.CostOfAOF
	}
	return nil
}

func (r *Report) spotEvictionTraps(e engine.Removed) {
	if e.Eviction == nil || e.Client == traffic.Client { // among its thousands, every trap is met
		return
	}
	if e.DB != e.Eviction.FromDB {
		r.note("evicted-other-db", text.NoteOtherDB.With(text.Key(e.Key), text.N(e.DB), text.N(e.Eviction.FromDB)))
	}
	if e.Eviction.Stale {
		r.note("stale-pool-entry", text.NoteStale.With(text.Key(e.Key), r.clock(e.Last.UsedAt)))
	} else if e.Eviction.Ties > 0 {
		r.note("lru-tie", text.NoteTie.With(text.Key(e.Key), text.N(e.Eviction.Ties)))
	}
}
