package eviction

import (
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// head is the title, with the scale of the bars and the policy. They share a row unless the box is
// narrow and tall.
func (pic picture) head(lay layout) []styled.Line {
	title := pic.Say(styled.Strong, pic.title)
	var scale styled.Line
	if lay.perBar > 1 {
		scale = pic.Dim(text.PicKeysPerBar.With(text.N(lay.perBar)))
	}
	aside := styled.Join(diagram.Gap, scale, pic.Dim(text.Plain(pic.policy.String())))
	switch {
	case !pic.Narrow():
		return []styled.Line{styled.Spread(title, aside, diagram.Gap, pic.Width)}
	case pic.Height >= diagram.TallBox:
		return []styled.Line{pic.titleWithin(pic.Width), aside.AlignRight(pic.Width)}
	}
	// The bars mislead without their scale, so the policy gives way first, and then the full title.
	room := pic.Width
	if scale != nil {
		room -= diagram.Gap + scale.Width()
	}
	title = pic.titleWithin(room)
	aside = diagram.FirstFit(pic.Width-title.Width()-diagram.Gap, aside, scale)
	return []styled.Line{styled.Spread(title, aside, diagram.Gap, pic.Width)}
}

func (pic picture) titleWithin(width int) styled.Line {
	return entry{pic.Say(styled.Strong, pic.title), pic.Say(styled.Strong, pic.briefTitle)}.within(width).Cut(width)
}
