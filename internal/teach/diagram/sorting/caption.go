package sorting

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/text"
)

var failureReasons = map[engine.Outcome]text.Message{
	engine.NoKey:     text.PicWhyNoKey,
	engine.DeadKey:   text.PicWhyDeadKey,
	engine.WrongType: text.PicWhyWrongType,
	engine.NoField:   text.PicWhyNoField,
	engine.DeadField: text.PicWhyDeadField,
}

func (s *show) caption(step sortStep) text.Text {
	switch {
	case s.Elements == 0 && s.Stores:
		return text.Sentences(text.PicNoSource.With(text.Key(s.Key)), s.deliveryCaption())
	case s.Elements == 0:
		return text.PicNoSource.With(text.Key(s.Key))
	case step.phase == loading && len(s.loaded) < s.Elements && s.Fault == nil:
		return text.PicLoadPart.With(text.N(s.Elements), text.N(len(s.loaded)), text.Key(s.Key))
	case step.phase == loading:
		return text.PicLoadStep.With(text.N(s.Elements), text.Plain(s.Type), text.Key(s.Key))
	case step.phase == weighing && step.row != everyRow:
		return s.byCaption(s.loaded[step.row], step.leg)
	case step.phase == weighing && len(s.ByPatterns) == 0:
		return text.PicOwnWeight
	case step.phase == weighing && s.ByLookups > 0:
		return text.PicByAll.With(text.N(s.ByLookups), text.N(s.Missing))
	case step.phase == weighing && s.Forced:
		return text.PicByNoStar
	case step.phase == ordering && step.row != everyRow:
		return s.placeCaption(step.row)
	case step.phase == limiting:
		return s.limitCaption()
	case step.phase == fetching && step.row != everyRow:
		return getCaption(s.Rows[step.row].Gets[step.get], s.GetPatterns[step.get])
	case step.phase == fetching:
		return text.PicGetAll.With(text.N(s.GetLookups), text.N(s.To-s.From))
	case step.phase == delivering:
		return s.deliveryCaption()
	case s.Fault != nil && s.Fault.By != nil:
		return text.PicFaultBy.With(target(*s.Fault.By), quoted(s.Fault.By.Value))
	case s.Fault != nil:
		return text.PicFault.With(quoted(s.Fault.Element))
	}
	return s.orderCaption()
}

func (s *show) byCaption(r engine.SortRow, reached leg) text.Text {
	element := text.Key(r.Element)
	if reached == toName {
		return text.PicByName.With(element, target(*r.By))
	}
	if reason, failed := failureReasons[r.By.Outcome]; failed {
		if reached == toKey {
			return text.PicByFails.With(reason.With(target(*r.By)))
		}
		if s.Alpha {
			return text.PicSoNoText.With(reason.With(target(*r.By)), element)
		}
		return text.PicSoZero.With(reason.With(target(*r.By)), element)
	}
	if reached == toKey || s.faulty(r) {
		return text.PicByFound.With(target(*r.By), quoted(r.By.Value))
	}
	return text.PicByWeighs.With(target(*r.By), quoted(r.By.Value), element)
}

// placeCaption says why Rows[i] takes its place.
func (s *show) placeCaption(i int) text.Text {
	r := s.Rows[i]
	element := text.Key(r.Element)
	place := text.N(r.Rank + 1)
	switch {
	case s.tiedWithNext(i) && s.Alpha:
		return text.PicPlaceOpenTie.With(element, place, text.Key(s.Rows[i+1].Element))
	case s.tiedWithNext(i):
		return text.PicPlaceTie.With(element, place, text.Key(s.Rows[i+1].Element))
	case s.Alpha:
		return s.byDirection(text.PicPlaceText, text.PicPlaceTextDesc).With(element, place)
	}
	return s.byDirection(text.PicPlaceWeight, text.PicPlaceWeightDesc).With(element, place, text.Plain(weightOf(r)))
}

func (s *show) byDirection(ascending, descending text.Message) text.Message {
	if s.Desc {
		return descending
	}
	return ascending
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
func (s *show) orderCaption() text.Text {
	either := s.byDirection
	switch {
	case s.Forced && s.Stores:
		return text.PicForced
	case s.Forced:
		return text.PicForcedScript
	case s.Skipped && s.Type == "set":
		return text.PicSkippedSet
	case s.Skipped:
		return either(text.PicSkipped, text.PicSkippedDesc)
	case s.ByLookups == 0 && s.Alpha:
		return either(text.PicByText, text.PicByTextDesc)
	case s.ByLookups == 0:
		return either(text.PicByNumber, text.PicByNumberDesc)
	}
	rule := either(text.PicByWeight, text.PicByWeightDesc)
	missing := text.Text(text.PicMissingZero)
	ties := either(text.PicTies, text.PicTiesDesc)
	if s.Alpha {
		rule = either(text.PicByValue, text.PicByValueDesc)
		missing = either(text.PicMissingFirst, text.PicMissingLast)
		ties = text.PicTiesOpen
	}
	sentences := []text.Text{rule}
	if s.Missing > 0 {
		sentences = append(sentences, missing)
	}
	if slices.ContainsFunc(s.Rows, tiedByWeight) {
		sentences = append(sentences, ties)
	}
	return text.Sentences(sentences...)
}

func (s *show) limitCaption() text.Text {
	return text.PicLimitStep.With(text.N(s.From), text.N(s.To-s.From), text.N(s.Elements))
}

func (s *show) deliveryCaption() text.Text {
	switch {
	case !s.Stores:
		return text.PicReplyStep.With(text.N(s.Output), text.Key(s.Key))
	case s.Output == 0:
		return text.PicStoreNothing.With(text.Key(s.Destination))
	}
	return text.PicStoreStep.With(text.N(s.Output), text.Key(s.Destination))
}
