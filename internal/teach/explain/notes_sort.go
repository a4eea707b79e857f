package explain

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/text"
)

func (r *Report) spotSortTraps(e engine.Sorted) {
	if f := e.Fault; f != nil && f.By != nil {
		weight := text.Key(f.By.Value)
		r.note("sort-needs-alpha", text.NoteWeightNotNumber.With(text.Key(f.Element), lookupName(*f.By), weight))
	} else if f != nil {
		r.note("sort-needs-alpha", text.NoteNotNumber.With(text.Key(f.Element)))
	}
	if len(e.ByPatterns) > 1 {
		r.note("sort-several-by", pick(e.Skipped || e.Forced, text.NoteSeveralBySkipped, text.NoteSeveralBy).
			With(text.Key(e.ByPatterns[len(e.ByPatterns)-1])))
	}
	for _, by := range e.ByPatterns {
		if !strings.Contains(by, "*") && !strings.EqualFold(by, "nosort") {
			r.note("sort-no-star", text.NoteByNoStar.With(text.Key(by)))
		}
	}
	for _, get := range e.GetPatterns {
		if !strings.Contains(get, "*") && get != "#" {
			r.note("sort-no-star", text.NoteGetNoStar.With(text.Key(get)))
		}
	}
	for _, pattern := range slices.Concat(e.ByPatterns, e.GetPatterns) {
		if _, field, _ := strings.Cut(pattern, "->"); strings.Contains(field, "*") {
			r.note("sort-star-in-field", text.NoteStarInField.With(text.Key(pattern)))
		}
	}
	if row := e.FirstMissing; row != nil {
		r.note("sort-missing-weight", text.NoteMissingWeight.With(text.N(e.Missing), text.N(e.Elements),
			absences[row.By.Outcome].With(lookupName(*row.By)), pick(e.Alpha, text.MissingComesFirst, text.MissingIsZero)))
	}
	if e.TextTie != nil {
		r.note("sort-text-tie", text.NoteTextTie.With(text.Key(e.TextTie[0]), text.Key(e.TextTie[1])))
	}
	if e.Limited && e.Count == 0 && e.Fault == nil {
		r.note("sort-empty-window", text.NoteEmptyWindow.With(digits(e.Offset)))
	}
	if e.Alpha && !e.Stores && !e.Skipped {
		r.spotLocale(e)
	}
	if e.Type == "zset" && len(e.ByPatterns) == 0 {
		r.note("sort-ignores-scores", text.NoteIgnoresScores.With(text.Key(e.Key)))
	}
}

// spotLocale looks for two neighbours that a server under en_US would put the other way round.
func (r *Report) spotLocale(e engine.Sorted) {
	var texts []string
	for _, row := range e.Rows {
		if row.By == nil {
			texts = append(texts, row.Element)
		} else if row.By.Outcome == engine.Found {
			texts = append(texts, row.By.Value)
		}
	}
	for i := 1; i < len(texts); i++ {
		first, second := texts[i-1], texts[i]
		if order := compareInEnglish(first, second); order > 0 && !e.Desc || order < 0 && e.Desc {
			r.note("sort-locale", text.NoteLocale.With(text.Key(first), text.Key(second)))
			return
		}
	}
}

var absences = map[engine.Outcome]text.Message{
	engine.NoKey:     text.WeightAbsent,
	engine.NoField:   text.WeightAbsent,
	engine.DeadKey:   text.WeightExpired,
	engine.DeadField: text.WeightExpired,
	engine.WrongType: text.WeightWrongType,
}

func lookupName(l engine.Lookup) text.Text {
	if l.Field != "" {
		return text.Key(l.Key + "->" + l.Field)
	}
	return text.Key(l.Key)
}
