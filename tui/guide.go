package tui

import (
	"image"
	"slices"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// keyGuide is the cover that lists every key.
type keyGuide struct {
	pager     pager
	inBrowser bool
}

// guide is the rows of the keyGuide. An empty binding is a blank row.
var guide = []binding{
	{"tab", text.UIGuideComplete},
	{"↑ ↓  ctrl+r", text.UIGuideHistory},
	{"ctrl+c", text.UIGuideCancel},
	{"ctrl+t", text.UIGuidePause},
	{},
	{"shift+↑ ↓", text.UIGuideSelect},
	{"f6", text.UIGuideOrder},
	{"shift+← →", text.UIGuideStep},
	{"space", text.UIGuidePlay},
	{"f3  f4", text.UIGuidePictures},
	{"ctrl+o", text.UIGuidePanel},
	{"ctrl+x", text.UIGuideZoom},
	{"pgup  pgdn", text.UIGuideScroll},
	{"esc", text.UIGuideBack},
	{},
	{"f2", text.UIGuideLessons},
	{"ctrl+l", text.UIGuideClear},
	{"ctrl+z", text.UIGuideSuspend},
	{"ctrl+d", text.UIGuideQuit},
}

func (g *keyGuide) move(rows int)          { g.pager.scroll(rows) }
func (g *keyGuide) accept() string         { return "" }
func (g *keyGuide) offeredKeys() []binding { return []binding{keyBack, keyScroll} }

func (g *keyGuide) draw(c canvas, box image.Rectangle, lang text.Lang) {
	keys := guide
	more := text.UIGuideMore
	if g.inBrowser {
		keys = inBrowser(guide)
		more = text.UIGuideDrop
	}
	var pairs []labelled
	for _, b := range keys {
		pairs = append(pairs, labelled{styled.Of(styled.Code, b.keys), say(styled.Normal, b.brief, lang)})
	}
	rows := slices.Concat(
		columns(pairs, box.Dx()),
		text.BlankRow(0, lang),
		paragraph(styled.Dim, text.UIGuideMouse)(box.Dx(), lang),
		paragraph(styled.Dim, more)(box.Dx(), lang),
	)
	c.fill(box, g.pager.window(rows, box.Dy()))
	c.label(box, box.Min.Y-1, say(styled.Strong, text.UIGuide, lang))
	c.label(box, box.Max.Y, nil, c.more(g.pager, lang))
}
