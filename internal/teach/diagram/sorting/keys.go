package sorting

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// keysRead is the lookups that met a key, one for each key or field, by name. The picture lists them
// when there is no key panel. A missing key is not among them, which is how it is seen to be missing.
func (v sortPaths) keysRead() []engine.Lookup {
	if !v.KeysHidden || v.omitted() > 0 {
		return nil
	}
	var read []engine.Lookup
	for _, r := range v.sort.loaded {
		read = append(read, lookupsOf(r)...)
	}
	read = slices.DeleteFunc(read, func(l engine.Lookup) bool { return !stored(l) })
	slices.SortStableFunc(read, func(a, b engine.Lookup) int {
		return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Field, b.Field))
	})
	return slices.CompactFunc(read, sameTarget)
}

func sameTarget(a, b engine.Lookup) bool { return a.Key == b.Key && a.Field == b.Field }

func (v sortPaths) keysWidth() int {
	width := 0
	for _, l := range v.keysRead() {
		width = max(width, v.key(l).Width(), v.keysHead().Width())
	}
	return width
}

func (v sortPaths) keysHead() styled.Line {
	return slices.Concat(styled.Of(styled.Faint, "│ "), v.Dim(text.PicSortKeys))
}

// key is one row of the list. Its width is the same at every step.
func (v sortPaths) key(l engine.Lookup) styled.Line {
	now := v.sort.lookup(v.step)
	reading := now != nil && sameTarget(*now, l)
	sign := styled.Span{Text: " "}
	entry := styled.Join(1, v.Plain(target(l)), v.finds(l))
	switch {
	case l.Outcome == engine.DeadKey && (reading || v.sort.deleted(l.Key, v.step)):
		sign = diagram.Leaving.Sign()
		entry = v.Say(styled.Bad, target(l))
	case l.Outcome == engine.DeadKey:
		sign = diagram.Dead.Sign()
		entry = v.Say(styled.Dead, target(l))
	case reading:
		sign = diagram.Looked.Sign()
		entry = lit(entry)
	case v.picked(l.Key):
		sign = diagram.Picked.Sign()
	}
	return slices.Concat(styled.Of(styled.Faint, "│"), styled.Line{sign}, entry)
}

// keys is the list in so many rows, with the key that is being read among them.
func (v sortPaths) keys(height int) []styled.Line {
	read := v.keysRead()
	focus := 0
	if now := v.sort.lookup(v.step); now != nil {
		focus = slices.IndexFunc(read, func(l engine.Lookup) bool { return sameTarget(*now, l) })
	}
	shown := min(len(read), height-1)
	first := min(max(focus-shown+1, 0), len(read)-shown)
	lines := []styled.Line{v.keysHead()}
	if shown < len(read) {
		lines[0] = lines[0].Add(styled.Dim, " …")
	}
	for _, l := range read[first : first+shown] {
		lines = append(lines, v.key(l))
	}
	for len(lines) < height {
		lines = append(lines, styled.Of(styled.Faint, "│"))
	}
	return lines
}
