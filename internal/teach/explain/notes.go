package explain

import (
	"fmt"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// Note points out a known trap that the learner has just met.
type Note struct {
	ID     string // The id is part of `run --json`, so it never changes.
	Text   text.Text
	Lesson string // the id of the lesson that goes into the trap, if any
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
	"holes-not-followed":    "fragmentation",
	KilledByMachine:         "where-memory-goes",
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

// note raises a note, unless the report has a note with that id already.
func (r *Report) note(id string, words text.Text) {
	if !r.noted(id) {
		r.notes = append(r.notes, Note{ID: id, Text: words, Lesson: lessonFor[id]})
	}
}

func (r *Report) noted(id string) bool {
	return slices.ContainsFunc(r.notes, func(n Note) bool { return n.ID == id })
}

// spotTraps raises the notes for an event.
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
	case engine.Changed:
		if e.HidesHoles {
			r.note("holes-not-followed", text.NoteHolesInside.With(text.Key(e.Key)))
		}
	case engine.Touched:
		if e.Deadline != 0 {
			r.note("touch-keeps-ttl", text.NoteTouch.With(text.Key(e.Key), text.Span(e.Deadline-e.At)))
		}
	case engine.TimeGiven:
		r.spotTimeTraps(e)
	case engine.FieldGivenToExpire:
		meant := text.Command("H"+e.By, e.Key, e.Time, "FIELDS", "1", e.Field)
		r.note("expire-takes-no-field", text.NoteNoField.With(text.Plain(e.By), meant))
	case engine.BadTime:
		r.spotUnit(e)
	case engine.TimeRefused:
		r.note("ttl-not-positive", refusedTime(e))
	case engine.FieldTTLChanged:
		r.spotRevivedField(e)
	case engine.PolicySwitched:
		r.note("policy-switch", text.NotePolicySwitch.With(text.N(e.Keys), r.misreading(e.New)))
	case engine.SettingAsCommand:
		r.note("setting-not-command", settingAsCommand(e))
	case engine.Unsortable:
		r.note("sort-wrong-type", pick(e.Type == "hash", text.NoteSortHash, text.NoteSortString).With(text.Key(e.Key)))
	case engine.Counted:
		r.spotDeadCounted(e)
	case engine.Scanned:
		if e.Returned == 0 && e.Next != 0 {
			r.note("scan-not-finished", text.NoteScan.With(digits(e.Next)))
		}
	case engine.OutOfMemory:
		r.spotOOM(e)
	case engine.Killed:
		r.spotKill(e)
	case engine.Overshot:
		r.spotOversized(e)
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
		r.spotLateEvent(e)
	case engine.Sorted:
		r.spotSortTraps(e)
	case engine.Unknown:
		if meant := closest(e.Name, known(e.What)); meant != nil && !r.noted("setting-not-command") {
			r.note("did-you-mean", text.DidYouMean.With(meant))
		}
	case engine.NotModelled:
		words := pick(strings.HasPrefix(e.Name, "MEMORY "), text.NoteMemoryNotModelled, text.NoteNotModelled)
		if strings.HasPrefix(e.Name, "LATENCY ") {
			words = text.NoteLatencyNotModelled
		}
		r.note("not-modelled", words.With(text.Plain(e.Name)))
	}
}

// digits writes a number as it is typed, with no commas.
func digits[T int64 | uint64](n T) text.Text { return text.Plain(fmt.Sprint(n)) }
