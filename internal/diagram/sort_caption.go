package diagram

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/text"
)

var failureReasons = map[engine.Outcome]text.Message{
	engine.NoKey: text.PicWhyNoKey, engine.DeadKey: text.PicWhyDeadKey, engine.WrongType: text.PicWhyWrongType,
	engine.NoField: text.PicWhyNoField, engine.DeadField: text.PicWhyDeadField,
}

func (s sorting) caption(m moment) text.Text {
	switch {
	case s.Elements == 0 && s.Stores:
		return text.Sentences(text.PicNoSource.With(text.Key(s.Key)), s.deliveryCaption())
	case s.Elements == 0:
		return text.PicNoSource.With(text.Key(s.Key))
	case m.phase == loading:
		return text.PicLoadStep.With(text.N(s.Elements), text.Plain(s.Type), text.Key(s.Key))
	case m.phase == weighing && m.row != all:
		return s.byCaption(s.loaded[m.row])
	case m.phase == weighing && s.ByLookups > 0:
		return text.PicByAll.With(text.N(s.ByLookups), text.N(s.Missing))
	case m.phase == weighing && s.Forced:
		return text.PicByNoStar
	case m.phase == limiting:
		return s.limitCaption()
	case m.phase == fetching && m.row != all:
		return getCaption(s.Rows[m.row].Gets[m.get], s.GetPatterns[m.get])
	case m.phase == fetching:
		return text.PicGetAll.With(text.N(s.GetLookups), text.N(s.To-s.From))
	case m.phase == delivering:
		return s.deliveryCaption()
	case s.Fault != nil && s.Fault.By != nil:
		return text.PicFaultBy.With(target(*s.Fault.By), quoted(s.Fault.By.Value))
	case s.Fault != nil:
		return text.PicFault.With(quoted(s.Fault.Element))
	}
	return s.orderCaption()
}

func (s sorting) byCaption(r engine.SortRow) text.Text {
	element := text.Key(r.Element)
	if reason, failed := failureReasons[r.By.Outcome]; failed {
		if s.Alpha {
			return text.PicSoNoText.With(reason.With(target(*r.By)), element)
		}
		return text.PicSoZero.With(reason.With(target(*r.By)), element)
	}
	return text.PicByFound.With(element, target(*r.By), quoted(r.By.Value))
}

func getCaption(l engine.Lookup, pattern string) text.Text {
	switch l.Outcome {
	case engine.Itself:
		return text.PicGetItself.With(quoted(l.Value))
	case engine.NoStar:
		return text.PicGetNoStar.With(text.Key(pattern))
	case engine.Found:
		return text.PicGetFound.With(text.Key(pattern), target(l), quoted(l.Value))
	}
	return text.PicSoNil.With(failureReasons[l.Outcome].With(target(l)))
}

// orderCaption answers "why this order?".
func (s sorting) orderCaption() text.Text {
	either := func(ascending, descending text.Message) text.Text {
		if s.Desc {
			return descending
		}
		return ascending
	}
	switch {
	case s.Forced:
		return text.PicForced
	case s.Skipped && s.Type == "set":
		return text.PicSkippedSet
	case s.Skipped:
		return either(text.PicSkipped, text.PicSkippedDesc)
	case s.ByLookups == 0 && s.Alpha:
		return either(text.PicByText, text.PicByTextDesc)
	case s.ByLookups == 0:
		return either(text.PicByNumber, text.PicByNumberDesc)
	}
	rule, missing, ties := either(text.PicByWeight, text.PicByWeightDesc), text.Text(text.PicMissingZero), either(text.PicTies, text.PicTiesDesc)
	if s.Alpha {
		rule, missing, ties = either(text.PicByValue, text.PicByValueDesc), either(text.PicMissingFirst, text.PicMissingLast), text.PicTiesOpen
	}
	sentences := []text.Text{rule}
	if s.Missing > 0 {
		sentences = append(sentences, missing)
	}
	if slices.ContainsFunc(s.Rows, s.tied) {
		sentences = append(sentences, ties)
	}
	return text.Sentences(sentences...)
}

func (s sorting) limitCaption() text.Text {
	return text.PicLimitStep.With(text.N(s.From), text.N(s.To-s.From), text.N(s.Elements))
}

func (s sorting) deliveryCaption() text.Text {
	switch {
	case !s.Stores:
		return text.PicReplyStep.With(text.N(s.Output), text.Key(s.Key))
	case s.Output == 0:
		return text.PicStoreNothing.With(text.Key(s.Destination))
	}
	return text.PicStoreStep.With(text.N(s.Output), text.Key(s.Destination))
}
