package repl

import (
	"slices"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// WithoutPanels is the Result for a front end that only prints. What a panel would have shown
// becomes part of the answer, or one more picture to print.
func (r Result) WithoutPanels() Result {
	if last := len(r.Diagrams) - 1; last > 0 && tabs.Find(r.Diagrams[last].Tab()).Overview {
		// Under traffic every skip has the pictures of the mechanisms, and :trace can print them.
		isEveryday := func(d diagram.Diagram) bool { return !tabs.Find(d.Tab()).Optional }
		r.Diagrams = slices.DeleteFunc(slices.Clone(r.Diagrams), isEveryday)
	}
	r.Diagrams = append(slices.Clip(r.Diagrams), r.Changed...)
	if r.Asked != nil {
		r.Answer = append([]text.Block{r.Asked.Print}, r.Answer...)
	}
	if r.Caption != nil {
		heading := text.Paragraph(styled.Strong, text.Flush, r.Caption.Heading)
		r.Answer = append([]text.Block{text.BlankRow, heading}, r.Caption.Body...)
	}
	if r.Keys != nil {
		r.Answer = r.Keys.Table
	}
	if r.Link != "" {
		whole := []styled.Line{styled.Of(styled.Code, r.Link)} // A link in pieces could not be copied.
		r.Answer = []text.Block{func(int, text.Lang) []styled.Line { return whole }}
	}
	if r.NeedsPanels != nil {
		r.Remarks = []text.Text{r.NeedsPanels}
	}
	return r
}
