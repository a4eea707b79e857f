package jsonout

import (
	"keyfall/engine"
)

// keyEventOf gives the object of an event that is about one key, or nil for any other event.
func keyEventOf(kind jsonKind, event engine.Event) jsonEvent {
	switch e := event.(type) {
	case engine.Removed:
		return removedOf(subjectOf(kind, e.Subject), e)
	case engine.Sorted:
		return sortedOf(subjectOf(kind, e.Subject), e)
	case engine.Created:
		return struct {
			jsonSubject
			Type     string              `json:"type"`
			Deadline nullable[int64]     `json:"deadline"`
			From     nullable[jsonBytes] `json:"from"`
			Implicit bool                `json:"implicit"`
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Type:        e.Type,
			Deadline:    orNull(e.Deadline),
			From:        orNull(jsonBytes(e.From)),
			Implicit:    e.Implicit,
		}
	case engine.Replaced:
		return struct {
			jsonSubject
			Type        string              `json:"type"`
			OldDeadline nullable[int64]     `json:"old_deadline"`
			Deadline    nullable[int64]     `json:"deadline"`
			From        nullable[jsonBytes] `json:"from"`
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Type:        e.Type,
			OldDeadline: orNull(e.OldDeadline),
			Deadline:    orNull(e.Deadline),
			From:        orNull(jsonBytes(e.From)),
		}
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
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			OldDeadline: orNull(e.OldDeadline),
			Deadline:    orNull(e.Deadline),
		}
	case engine.TimeGiven:
		return struct {
			jsonSubject
			Amount   int64 `json:"amount"`
			Millis   bool  `json:"millis"`
			Absolute bool  `json:"absolute"`
			Fields   bool  `json:"fields"`
			Deadline int64 `json:"deadline"`
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Amount:      e.Amount,
			Millis:      e.Millis,
			Absolute:    e.Absolute,
			Fields:      e.Fields,
			Deadline:    e.Deadline,
		}
	case engine.Declined:
		return struct {
			jsonSubject
			Condition string          `json:"condition"`
			OnTTL     bool            `json:"on_ttl"`
			Deadline  nullable[int64] `json:"deadline"`
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Condition:   e.Condition,
			OnTTL:       e.OnTTL,
			Deadline:    orNull(e.Deadline),
		}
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
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Before:      e.Before,
			After:       e.After,
			Odds:        e.Odds,
		}
	case engine.FieldTTLChanged:
		return struct {
			jsonSubject
			Field       jsonBytes       `json:"field"`
			OldDeadline nullable[int64] `json:"old_deadline"`
			Deadline    nullable[int64] `json:"deadline"`
			Overwritten bool            `json:"overwritten"`
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Field:       jsonBytes(e.Field),
			OldDeadline: orNull(e.OldDeadline),
			Deadline:    orNull(e.Deadline),
			Overwritten: e.Overwritten,
		}
	case engine.FieldRemoved:
		return struct {
			jsonSubject
			Field    jsonBytes       `json:"field"`
			Cause    string          `json:"cause"`
			Deadline nullable[int64] `json:"deadline"`
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Field:       jsonBytes(e.Field),
			Cause:       string(e.Cause),
			Deadline:    orNull(e.Deadline),
		}
	case engine.FieldGivenToExpire:
		return struct {
			jsonSubject
			Field jsonBytes `json:"field"`
			Time  jsonBytes `json:"time"`
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Field:       jsonBytes(e.Field),
			Time:        jsonBytes(e.Time),
		}
	case engine.BadTime:
		return struct {
			jsonSubject
			Text     jsonBytes `json:"text"`
			Millis   bool      `json:"millis"`
			Absolute bool      `json:"absolute"`
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Text:        jsonBytes(e.Text),
			Millis:      e.Millis,
			Absolute:    e.Absolute,
		}
	case engine.TimeRefused:
		return struct {
			jsonSubject
			Amount   int64 `json:"amount"`
			Millis   bool  `json:"millis"`
			Absolute bool  `json:"absolute"`
			Fields   bool  `json:"fields"`
		}{
			jsonSubject: subjectOf(kind, e.Subject),
			Amount:      e.Amount,
			Millis:      e.Millis,
			Absolute:    e.Absolute,
			Fields:      e.Fields,
		}
	case engine.Unsortable:
		return struct {
			jsonSubject
			Type string `json:"type"`
		}{subjectOf(kind, e.Subject), e.Type}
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
	case engine.Blocked:
		return struct {
			jsonSubject
			Until nullable[int64] `json:"until"`
		}{subjectOf(kind, e.Subject), orNull(e.Until)}
	}
	return nil
}
