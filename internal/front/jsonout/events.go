package jsonout

import (
	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
)

// A jsonEvent is a struct that begins with a jsonKind.
type jsonEvent interface{ isEvent() }

type jsonKind struct {
	Kind string `json:"kind"`
}

func (jsonKind) isEvent() {}

// jsonSubject begins an event that is about one key.
type jsonSubject struct {
	jsonKind
	At  int64            `json:"at"`
	DB  int              `json:"db"`
	Key jsonBytes        `json:"key"`
	By  nullable[string] `json:"by"`

	Client string `json:"client,omitempty"`
	Script bool   `json:"script,omitempty"`
}

type jsonReplacement struct {
	jsonKind
	Keys     int `json:"keys"`
	Lost     int `json:"lost"`
	Reverted int `json:"reverted"`
}

func subjectOf(kind jsonKind, s engine.Subject) jsonSubject {
	return jsonSubject{kind, s.At, s.DB, jsonBytes(s.Key), orNull(s.By), s.Client, s.Script}
}

func eventOf(event engine.Event) jsonEvent {
	kind := jsonKind{event.Kind()}
	switch e := event.(type) {
	case engine.Removed:
		return removedOf(subjectOf(kind, e.Subject), e)
	case engine.Cycle:
		return cycleOf(kind, e)
	case engine.Sorted:
		return sortedOf(subjectOf(kind, e.Subject), e)
	case engine.Created:
		return struct {
			jsonSubject
			Type     string              `json:"type"`
			Deadline nullable[int64]     `json:"deadline"`
			From     nullable[jsonBytes] `json:"from"`
			Implicit bool                `json:"implicit"`
		}{subjectOf(kind, e.Subject), e.Type, orNull(e.Deadline), orNull(jsonBytes(e.From)), e.Implicit}
	case engine.Replaced:
		return struct {
			jsonSubject
			Type        string              `json:"type"`
			OldDeadline nullable[int64]     `json:"old_deadline"`
			Deadline    nullable[int64]     `json:"deadline"`
			From        nullable[jsonBytes] `json:"from"`
		}{subjectOf(kind, e.Subject), e.Type, orNull(e.OldDeadline), orNull(e.Deadline), orNull(jsonBytes(e.From))}
	case engine.Changed:
		return struct {
			jsonSubject
			Deadline nullable[int64] `json:"deadline"`
		}{subjectOf(kind, e.Subject), orNull(e.Deadline)}
	case engine.TTLChanged:
		return struct {
			jsonSubject
			OldDeadline nullable[int64] `json:"old_deadline"`
			Deadline    nullable[int64] `json:"deadline"`
		}{subjectOf(kind, e.Subject), orNull(e.OldDeadline), orNull(e.Deadline)}
	case engine.Flushed:
		return struct {
			jsonKind
			At     int64  `json:"at"`
			DB     int    `json:"db"`
			By     string `json:"by"`
			Keys   int    `json:"keys"`
			Client string `json:"client,omitempty"`
		}{kind, e.At, e.DB, e.By, e.Keys, e.Client}
	case engine.TimeGiven:
		return struct {
			jsonSubject
			Amount   int64 `json:"amount"`
			Millis   bool  `json:"millis"`
			Absolute bool  `json:"absolute"`
			Fields   bool  `json:"fields"`
			Deadline int64 `json:"deadline"`
		}{subjectOf(kind, e.Subject), e.Amount, e.Millis, e.Absolute, e.Fields, e.Deadline}
	case engine.Declined:
		return struct {
			jsonSubject
			Condition string          `json:"condition"`
			OnTTL     bool            `json:"on_ttl"`
			Deadline  nullable[int64] `json:"deadline"`
		}{subjectOf(kind, e.Subject), e.Condition, e.OnTTL, orNull(e.Deadline)}
	case engine.Missed:
		return subjectOf(kind, e.Subject)
	case engine.Touched:
		return struct {
			jsonSubject
			Deadline nullable[int64] `json:"deadline"`
		}{subjectOf(kind, e.Subject), orNull(e.Deadline)}
	case engine.CounterDrawn:
		return struct {
			jsonSubject
			Before int   `json:"before"`
			After  int   `json:"after"`
			Odds   int64 `json:"odds"`
		}{subjectOf(kind, e.Subject), e.Before, e.After, e.Odds}
	case engine.FieldTTLChanged:
		return struct {
			jsonSubject
			Field       jsonBytes       `json:"field"`
			OldDeadline nullable[int64] `json:"old_deadline"`
			Deadline    nullable[int64] `json:"deadline"`
			Overwritten bool            `json:"overwritten"`
		}{subjectOf(kind, e.Subject), jsonBytes(e.Field), orNull(e.OldDeadline), orNull(e.Deadline), e.Overwritten}
	case engine.FieldRemoved:
		return struct {
			jsonSubject
			Field    jsonBytes       `json:"field"`
			Cause    string          `json:"cause"`
			Deadline nullable[int64] `json:"deadline"`
		}{subjectOf(kind, e.Subject), jsonBytes(e.Field), string(e.Cause), orNull(e.Deadline)}
	case engine.FieldGivenToExpire:
		return struct {
			jsonSubject
			Field jsonBytes `json:"field"`
			Time  jsonBytes `json:"time"`
		}{subjectOf(kind, e.Subject), jsonBytes(e.Field), jsonBytes(e.Time)}
	case engine.BadTime:
		return struct {
			jsonSubject
			Text     jsonBytes `json:"text"`
			Millis   bool      `json:"millis"`
			Absolute bool      `json:"absolute"`
		}{subjectOf(kind, e.Subject), jsonBytes(e.Text), e.Millis, e.Absolute}
	case engine.TimeRefused:
		return struct {
			jsonSubject
			Amount   int64 `json:"amount"`
			Millis   bool  `json:"millis"`
			Absolute bool  `json:"absolute"`
			Fields   bool  `json:"fields"`
		}{subjectOf(kind, e.Subject), e.Amount, e.Millis, e.Absolute, e.Fields}
	case engine.Unsortable:
		return struct {
			jsonSubject
			Type string `json:"type"`
		}{subjectOf(kind, e.Subject), e.Type}
	case engine.PolicySwitched:
		return struct {
			jsonKind
			Old  string `json:"old"`
			New  string `json:"new"`
			Keys int    `json:"keys"`
		}{kind, e.Old.String(), e.New.String(), e.Keys}
	case engine.SettingAsCommand:
		return struct {
			jsonKind
			Name     string              `json:"name"`
			Modelled bool                `json:"modelled"`
			Value    nullable[jsonBytes] `json:"value"`
		}{kind, e.Name, e.Modelled, orNull(jsonBytes(e.Value))}
	case engine.Counted:
		return struct {
			jsonKind
			DB   int `json:"db"`
			Keys int `json:"keys"`
			Dead int `json:"dead"`
		}{kind, e.DB, e.Keys, e.Dead}
	case engine.Scanned:
		return struct {
			jsonKind
			By       string `json:"by"`
			Cursor   uint64 `json:"cursor"`
			Next     uint64 `json:"next"`
			Seen     int    `json:"seen"`
			Returned int    `json:"returned"`
			Done     int    `json:"done"`
			Of       int    `json:"of"`
		}{kind, e.By, e.Cursor, e.Next, e.Seen, e.Returned, e.Done, e.Of}
	case engine.OutOfMemory:
		return struct {
			jsonKind
			By     string `json:"by"`
			Policy string `json:"policy"`
			Used   int64  `json:"used"`
			Limit  uint64 `json:"limit"`
			Keys   int    `json:"keys"`
		}{kind, e.By, e.Policy.String(), e.Used, e.Limit, e.Keys}
	case engine.Overshot:
		return struct {
			jsonKind
			By       string              `json:"by"`
			Policy   string              `json:"policy"`
			Used     int64               `json:"used"`
			Limit    uint64              `json:"limit"`
			Grew     int64               `json:"grew"`
			Key      nullable[jsonBytes] `json:"key"`
			Largest  int64               `json:"largest"`
			CanEvict bool                `json:"can_evict"`
		}{kind, e.By, e.Policy.String(), e.Used, e.Limit, e.Grew, orNull(jsonBytes(e.Key)), e.Largest, e.CanEvict}
	case engine.SettingChanged:
		return struct {
			jsonKind
			Name string `json:"name"`
			Old  string `json:"old"`
			New  string `json:"new"`
		}{kind, e.Name, e.Old, e.New}
	case engine.Unknown:
		return struct {
			jsonKind
			What string    `json:"what"`
			Name jsonBytes `json:"name"`
		}{kind, string(e.What), jsonBytes(e.Name)}
	case engine.NotModelled:
		return struct {
			jsonKind
			What string    `json:"what"`
			Name jsonBytes `json:"name"`
		}{kind, string(e.What), jsonBytes(e.Name)}
	case engine.ScriptCalled:
		return struct {
			jsonKind
			Args  []jsonBytes `json:"args"`
			Reply jsonBytes   `json:"reply"`
		}{kind, each(e.Args, bytesOf), jsonBytes(rediscli.OneLine(e.Reply))}
	case engine.Hidden:
		return struct {
			jsonSubject
			Deadline int64 `json:"deadline"`
		}{subjectOf(kind, e.Subject), e.Deadline}
	case engine.Reverted:
		return struct {
			jsonSubject
			Cause engine.Cause `json:"cause"`
		}{subjectOf(kind, e.Subject), e.Cause}
	case engine.Saved:
		return struct {
			jsonKind
			At   int64 `json:"at"`
			Keys int   `json:"keys"`
			AOF  bool  `json:"aof"`
		}{kind, e.At, e.Keys, e.Log}
	case engine.FailedOver:
		return jsonReplacement{kind, e.Keys, e.Lost, e.Reverted}
	case engine.Restarted:
		return struct {
			jsonReplacement
			From    nullable[string] `json:"from"`
			Dropped int              `json:"dropped"`
		}{jsonReplacement{kind, e.Keys, e.Lost, e.Reverted}, orNull(e.From), e.Dropped}
	case engine.Blocked:
		return struct {
			jsonSubject
			Until nullable[int64] `json:"until"`
		}{subjectOf(kind, e.Subject), orNull(e.Until)}
	case engine.EventsOff:
		return struct {
			jsonKind
			Channel jsonBytes `json:"channel"`
			Needs   string    `json:"needs"`
		}{kind, jsonBytes(e.Channel), e.Needs}
	case engine.ExpireSubscribed:
		return struct {
			jsonKind
			Channel jsonBytes `json:"channel"`
			Expired jsonBytes `json:"expired"`
			Needs   string    `json:"needs"`
		}{kind, jsonBytes(e.Channel), jsonBytes(e.Expired), e.Needs}
	case engine.LimitReached:
		return struct {
			jsonKind
			Limit string `json:"limit"`
			Max   int64  `json:"max"`
		}{kind, e.Limit, e.Max}
	}
	return kind
}
