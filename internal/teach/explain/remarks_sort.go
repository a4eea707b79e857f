package explain

import (
	"keyfall/engine"
	"keyfall/internal/text"
)

// sorted says how a SORT ordered its elements.
func sorted(e engine.Sorted) text.Text {
	if e.Fault != nil || e.Elements == 0 {
		return nil
	}
	count := text.N(e.Elements)
	key := text.Key(e.Key)
	var how text.Text
	switch {
	case e.Forced:
		how = pick(e.Stores, text.SortedForced, text.SortedForScript).With(key)
	case e.Skipped:
		how = pick(e.Desc && e.Type != "set", text.SortReversed, text.SortSkipped).With(key)
	case len(e.ByPatterns) > 0 && e.To-e.From < e.Elements:
		how = text.SortedInPart.With(count, text.Key(e.ByPatterns[len(e.ByPatterns)-1]), text.N(e.To-e.From))
	case len(e.ByPatterns) > 0:
		how = pick(e.Alpha, text.SortedByText, text.SortedByWeight).With(count, text.Key(e.ByPatterns[len(e.ByPatterns)-1]))
	default:
		how = pick(e.Alpha, text.SortedAsText, text.SortedAsNumbers).With(count)
	}
	if e.Unpacked {
		how = text.Sentences(how, text.SortUnpacked)
	}
	if e.Stores && e.Output > 0 {
		return text.Sentences(how, text.SortStored.With(text.Key(e.Destination)))
	}
	if e.Skipped || e.Stores {
		return how
	}
	return text.Sentences(how, text.SortLeftSource.With(key))
}
