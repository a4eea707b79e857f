package sorting

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

var failures = map[engine.Outcome]text.Message{
	engine.NoStar:    text.PicNoStar,
	engine.NoKey:     text.PicNoKey,
	engine.DeadKey:   text.PicDeadKey,
	engine.WrongType: text.PicWrongType,
	engine.NoField:   text.PicNoField,
	engine.DeadField: text.PicDeadField,
}

func failed(l engine.Lookup) bool { return l.Outcome != engine.Found && l.Outcome != engine.Itself }

// quoted is a value in quotes, so that it cannot be taken for a word of the diagram.
func quoted(value string) text.Text {
	word := text.Key(value).In(text.English)
	if !strings.HasPrefix(word, `"`) {
		word = `"` + word + `"`
	}
	return text.Plain(word)
}

// target names what a lookup reads: a key, or a field of a hash.
func target(l engine.Lookup) text.Text {
	if l.Field != "" {
		return text.Key(l.Key + "->" + l.Field)
	}
	return text.Key(l.Key)
}

func weightOf(r engine.SortRow) string { return strconv.FormatFloat(r.Weight, 'g', 15, 64) }

// name is what a lookup reads, with the element standing out where the pattern had its star.
func (v sortPaths) name(pattern, element string, l engine.Lookup) styled.Line {
	switch l.Outcome {
	case engine.Itself:
		return nil
	case engine.NoStar:
		return v.Say(styled.Warn, text.PicNoStar)
	}
	name := target(l).In(v.Lang)
	prefix, _, _ := strings.Cut(pattern, "*")
	if suffix, unescaped := strings.CutPrefix(name, prefix+element); unescaped {
		return styled.Of(styled.Dim, prefix).Add(styled.Strong, element).Add(styled.Dim, suffix)
	}
	return styled.Of(styled.Normal, name)
}

// finds is the value that a lookup found, or why it found none.
func (v sortPaths) finds(l engine.Lookup) styled.Line {
	switch {
	case l.Outcome == engine.DeadKey:
		return styled.Join(1, styled.Line{diagram.Leaving.Sign()}, v.Say(styled.Bad, text.PicDeadKey))
	case failed(l):
		return v.Say(styled.Warn, failures[l.Outcome])
	}
	return v.Plain(quoted(l.Value))
}

// fetched is what a GET puts in the reply, or in the stored list.
func (v sortPaths) fetched(l engine.Lookup) styled.Line {
	switch {
	case failed(l) && v.sort.Stores:
		return styled.Of(styled.Warn, `""`)
	case failed(l):
		return styled.Of(styled.Warn, "(nil)")
	}
	return v.Say(styled.Strong, quoted(l.Value))
}

// tie is one row's piece of the bracket around rows of the same weight.
func (v sortPaths) tie(r pathRow) styled.Line {
	switch above, below := v.sort.tiedWithNext(r.at-1), v.sort.tiedWithNext(r.at); {
	case above && below:
		return styled.Of(styled.Warn, "┤")
	case above:
		return styled.Of(styled.Warn, "┘")
	case below:
		return styled.Of(styled.Warn, "┐")
	case tiedByWeight(r.SortRow): // The tie is with a row that the event did not keep.
		return styled.Of(styled.Warn, "─")
	}
	return nil
}

// reason is why a row comes after the row above it, where the bars cannot show it.
func (v sortPaths) reason(r pathRow) styled.Line {
	s := v.sort
	sign := " < "
	if s.Desc {
		sign = " > "
	}
	switch tied := s.tiedWithNext(r.at - 1); {
	case tied && s.Alpha:
		return v.Say(styled.Warn, text.PicAnyOrder)
	case tied && s.Rows[r.at-1].Element != r.Element:
		return styled.Of(styled.Warn, v.element(s.Rows[r.at-1].Element)+sign+v.element(r.Element))
	case tied, tiedByWeight(r.SortRow) && (r.at == 0 || !s.Alpha):
		return v.Say(styled.Warn, text.PicSortTie)
	case !s.Alpha || s.Skipped || r.at == 0:
		return nil
	}
	above, aboveHas := sortText(s.Rows[r.at-1])
	own, has := sortText(r.SortRow)
	if above == own && aboveHas == has {
		return nil
	}
	side := func(t string, has bool, other string) string {
		if !has {
			return text.PicNoKey.In(v.Lang)
		}
		return quoted(decidingStart(t, other)).In(v.Lang)
	}
	return styled.Of(styled.Dim, side(above, aboveHas, own)+sign+side(own, has, above))
}

// element puts an element in quotes if it could be taken for a number, since a tie compares text.
func (v sortPaths) element(element string) string {
	if _, err := strconv.ParseFloat(element, 64); err == nil {
		return quoted(element).In(v.Lang)
	}
	return text.Key(element).In(v.Lang)
}

// sortText is what ALPHA compares, and whether the row has such a text.
func sortText(r engine.SortRow) (string, bool) {
	if r.By == nil {
		return r.Element, true
	}
	return r.By.Value, !failed(*r.By)
}

// decidingStart is a text up to the first character in which it differs from another.
func decidingStart(t, other string) string {
	for end := 0; end < len(t); {
		_, size := utf8.DecodeRuneInString(t[end:])
		end += size
		if !strings.HasPrefix(other, t[:end]) {
			return t[:end]
		}
	}
	return t
}

// window is one row's piece of the frame around what LIMIT keeps.
func (v sortPaths) window(r pathRow) styled.Line {
	left, right := "┃", "┃"
	switch first, last := r.Rank == v.sort.From, r.Rank == v.sort.To-1; {
	case r.Rank < v.sort.From:
		return slices.Concat(styled.Spaces(2), v.Dim(text.PicSkip))
	case r.Rank >= v.sort.To:
		return slices.Concat(styled.Spaces(2), v.Dim(text.PicCut))
	case first && last:
		left, right = "[", "]"
	case first:
		left, right = "┏", "┓"
	case last:
		left, right = "┗", "┛"
	}
	return styled.Of(styled.Normal, left+" "+text.PicKeep.In(v.Lang)+" "+right)
}
