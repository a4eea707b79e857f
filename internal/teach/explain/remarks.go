package explain

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/text"
)

// maxRemarks keeps a command on many keys from burying its reply.
const maxRemarks = 3

// Remarks says what happened inside, where there is something to learn.
func (r *Report) Remarks() []text.Text {
	remarks := append(r.luaCalls(), r.Departures()...)
	most := len(remarks) + maxRemarks
	for _, event := range r.Events {
		remark := r.remarkOn(event)
		// Going over the limit is raised last, and matters most.
		if _, overshot := event.(engine.Overshot); remark != nil && (overshot || len(remarks) < most) {
			remarks = append(remarks, remark)
		}
	}
	return remarks
}

func (r *Report) clock(at int64) text.Text { return moment(r.engine.State().Start, at) }

// moment names a time by the clock on the screen or, if it is far from that, by its date.
func moment(start, at int64) text.Text {
	if at < start || at-start > 2*year*1000 {
		return text.Date(at)
	}
	return text.Clock(at - start)
}

// remarkOn is the remark for an event, or nil.
func (r *Report) remarkOn(event engine.Event) text.Text {
	switch e := event.(type) {
	case engine.Created:
		return r.willDie(e.Subject, e.Deadline)
	case engine.Replaced:
		if e.Deadline == e.OldDeadline && e.Deadline != 0 && e.From == "" && r.kinds["time-given"] == 0 {
			return text.TTLKept.With(text.Key(e.Key), text.Span(e.Deadline-e.At))
		}
		return r.willDie(e.Subject, e.Deadline)
	case engine.Changed:
		if e.Deadline != 0 {
			return text.ChangedInPlace.With(text.Key(e.Key), text.Plain(e.By), text.Span(e.Deadline-e.At))
		}
	case engine.TTLChanged:
		if e.Deadline == 0 {
			return r.persisted(e.Subject)
		}
		return r.willDie(e.Subject, e.Deadline)
	case engine.Removed:
		if e.Cause == engine.Emptied && e.By != "" {
			return emptied(e)
		}
	case engine.Hidden:
		return text.HiddenOnReplica.With(text.Key(e.Key), text.Span(e.At-e.Deadline))
	case engine.Saved:
		if e.Ignored {
			return text.SavedIgnored.With(text.N(e.Keys))
		}
		return pick(e.Log, text.SavedLog, text.SavedSnapshot).With(text.N(e.Keys))
	case engine.Blocked:
		if e.Until == 0 {
			return text.WaitsForEver.With(text.Key(e.Key))
		}
		return text.WaitsUntil.With(text.Key(e.Key), r.clock(e.Until))
	case engine.Declined:
		if strings.HasPrefix(e.Condition, "IF") {
			_, stored := r.engine.Inspect(e.DB, e.Key)
			return pick(stored, text.NotCompared, text.NotThere).With(text.Key(e.Key), text.Plain(e.Condition))
		}
		return declined(e)
	case engine.Missed:
		return r.missed(e)
	case engine.CounterDrawn:
		if e.After > e.Before && e.Odds == 1 {
			return text.CounterRoseSurely.With(text.Key(e.Key), text.N(e.After), text.N(e.Before))
		} else if e.After > e.Before {
			return text.CounterRose.With(text.Key(e.Key), text.N(e.After), text.N(e.Odds))
		}
		return text.CounterStayed.With(text.Key(e.Key), text.N(e.After), text.N(e.Odds))
	case engine.FieldTTLChanged:
		return r.fieldTTL(e)
	case engine.FieldRemoved:
		if e.Cause == engine.Lazy {
			return text.FieldLazy.With(text.Key(e.Field), text.Key(e.Key), r.clock(e.Deadline))
		}
	case engine.Scanned:
		if e.Next == 0 {
			return text.ScanDone
		}
		if e.Returned > 0 { // An empty page gets a note.
			return text.ScanGoesOn.With(text.N(e.Seen), text.N(e.Returned), digits(e.Next))
		}
	case engine.Overshot:
		return pick(e.CanEvict, text.NextCommandPays, text.NextWriteFails).With(text.Bytes(uint64(e.Used) - e.Limit))
	case engine.SettingChanged:
		return r.setting(e)
	case engine.Sorted:
		return sorted(e)
	case engine.LimitReached:
		return pick(r.kinds[engine.ScriptCalled{}.Kind()] > 0, text.OwnLimitInScript, text.OwnLimit)
	}
	return nil
}

// pick is a if the condition holds, and otherwise b.
func pick(first bool, a, b text.Message) text.Message {
	if first {
		return a
	}
	return b
}

func (r *Report) willDie(about engine.Subject, deadline int64) text.Text {
	if deadline == 0 {
		return nil
	}
	key := text.Key(about.Key)
	left := text.Span(deadline - about.At)
	if last := r.engine.LastFieldDeadline(about.DB, about.Key); last != 0 && last < deadline {
		return text.FieldsDieFirst.With(key, left, r.clock(last))
	}
	return text.WillDie.With(key, left, r.clock(deadline))
}

func (r *Report) persisted(about engine.Subject) text.Text {
	if last := r.engine.LastFieldDeadline(about.DB, about.Key); last != 0 {
		return text.PersistedHash.With(text.Key(about.Key), r.clock(last))
	}
	return text.Persisted.With(text.Key(about.Key))
}

var declinedOnTTL = map[string]text.Message{
	"NX": text.DeclinedHasTTL,
	"GT": text.DeclinedNotLater,
	"LT": text.DeclinedNotSooner,
}

// declined says why a condition such as NX kept a command from acting.
func declined(e engine.Declined) text.Text {
	key := text.Key(e.Key)
	switch {
	case !e.OnTTL && e.Condition == "XX":
		return text.DeclinedMissing.With(key)
	case e.By == "COPY":
		return text.DeclinedCopy.With(key)
	case e.By == "MOVE":
		return text.DeclinedMove.With(key, text.N(e.DB))
	case !e.OnTTL && e.Deadline != 0:
		return text.DeclinedExistsFor.With(key, text.Span(e.Deadline-e.At))
	case !e.OnTTL:
		return text.DeclinedExists.With(key)
	case e.Deadline == 0:
		return pick(e.Condition == "GT", text.DeclinedForEver, text.DeclinedNoTTL).With(key)
	}
	return declinedOnTTL[e.Condition].With(key, text.Span(e.Deadline-e.At))
}

// missed says where a key went, unless this very line has just said so.
func (r *Report) missed(e engine.Missed) text.Text {
	s := r.book.Find(e.DB, e.Key)
	if s == nil || s.End == nil {
		return nil
	}
	if slices.ContainsFunc(r.removed(s.End.Cause), func(gone engine.Removed) bool { return gone.Key == e.Key }) {
		return nil
	}
	switch s.End.Cause {
	case engine.Lazy, engine.Periodic:
		return text.MissedExpired.With(text.Key(e.Key), text.Span(e.At-s.End.Last.Deadline))
	case engine.Evicted:
		return text.MissedEvicted.With(text.Key(e.Key), r.clock(s.End.At))
	}
	return nil
}

func (r *Report) fieldTTL(e engine.FieldTTLChanged) text.Text {
	field, key := text.Key(e.Field), text.Key(e.Key)
	if e.Deadline != 0 {
		return text.FieldWillDie.With(field, key, text.Span(e.Deadline-e.At), r.clock(e.Deadline))
	}
	return pick(e.Overwritten, text.FieldTTLOverwritten, text.FieldPersisted).With(field, key)
}

func (r *Report) setting(e engine.SettingChanged) text.Text {
	state := r.engine.State()
	config := state.Config
	switch e.Name {
	case "active-expire":
		return pick(config.ActiveExpire, text.CycleOn, text.CycleOff)
	case "hz":
		return text.CycleRate.With(text.N(config.Hz))
	case "maxmemory-policy":
		return Policy(config.Policy)
	case "maxmemory":
		if config.MaxMemory == 0 {
			return text.NoLimit
		}
		used, limit := text.Bytes(state.Used), text.Bytes(config.MaxMemory)
		if state.Overhead > 0 {
			return text.LimitSetWithOverhead.With(used, limit, text.Bytes(state.Overhead))
		}
		return text.LimitSet.With(used, limit)
	}
	return r.idleSetting(e)
}

// Policy says in a sentence what a policy does.
func Policy(p engine.Policy) text.Text {
	if p == engine.NoEviction {
		return text.PolicyNever
	}
	among := pick(p.Volatile(), text.AmongVolatile, text.AmongAll)
	return text.PolicyTakes.With(text.Plain(p.String()), policyRules[p.Rule()], among)
}

var policyRules = map[engine.Rule]text.Message{
	engine.ByIdleTime: text.RuleIdleTime,
	engine.ByChange:   text.RuleChange,
	engine.ByCounter:  text.RuleCounter,
	engine.ByDeadline: text.RuleDeadline,
	engine.ByChance:   text.RuleChance,
}

// Answer explains a number that is easily misread, or returns nil.
func Answer(command string, reply engine.Reply) text.Text {
	if reply.Type == engine.IntegerReply && command == "MEMORY" {
		return text.UsageLeavesOut
	}
	if command == "SLOWLOG" && len(reply.Items) > 0 {
		return text.SlowlogIsAModel
	}
	if command == "INFO" && strings.HasPrefix(reply.Text, "# Commandstats") {
		return text.UsecIsAModel
	}
	if reply.Type != engine.IntegerReply || !slices.Contains([]string{"TTL", "PTTL", "EXPIRETIME", "PEXPIRETIME"}, command) {
		return nil
	}
	switch {
	case reply.Int == -1:
		return text.MinusOne
	case reply.Int == -2:
		return text.MinusTwo
	case reply.Int == 0 && command == "TTL":
		return text.TTLZero
	}
	return nil
}
