package explain

import (
	"keyfall/engine"
	"keyfall/internal/text"
)

// The kinds under which a Report counts the hash fields that the periodic cycle deleted, and the
// hashes that went with their last field.
const (
	reapedField = "reaped-field"
	reapedHash  = "reaped-hash"
)

// expiredFields says which hash fields the periodic cycle deleted, and which hashes that emptied.
func (r *Report) expiredFields() []text.Text {
	var fields, hashes []string
	var one, oneHash text.Text
	for _, event := range r.Events {
		if e, ok := event.(engine.FieldRemoved); ok && e.Cause == engine.Periodic {
			fields = append(fields, e.Key+"->"+e.Field)
			one = text.FieldPeriodic.With(text.Key(e.Field), text.Key(e.Key), r.clock(e.Deadline))
		} else if e, ok := event.(engine.Removed); ok && emptiedByCycle(e) {
			hashes = append(hashes, e.Key)
			oneHash = emptied(e)
		}
	}
	var remarks []text.Text
	if total := r.kinds[reapedField]; total > 1 {
		remarks = append(remarks, text.FieldsPeriodic.With(text.N(total), text.Keys(fields, total)))
	} else if total == 1 {
		remarks = append(remarks, one)
	}
	if total := r.kinds[reapedHash]; total > 1 {
		remarks = append(remarks, text.HashesEmptied.With(text.N(total), text.Keys(hashes, total)))
	} else if total == 1 {
		remarks = append(remarks, oneHash)
	}
	return remarks
}

func emptiedByCycle(e engine.Removed) bool { return e.Cause == engine.Emptied && e.By == "" }

func emptied(e engine.Removed) text.Text {
	return pick(e.Last.Deadline != 0, text.EmptiedWithTTL, text.Emptied).With(text.Key(e.Key))
}
