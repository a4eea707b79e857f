package tui

import (
	"strings"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// withPanels is the Result as this front end shows it. The console gets a few words about what
// goes to a panel, and the picture that was asked for is played.
func withPanels(r repl.Result) repl.Result {
	if r.Caption != nil {
		r.Answer = []text.Block{text.BlankRow}
	}
	if r.LeadsUp {
		r.Input = ""
		r.Background = true
	}
	if r.Captioned {
		r.Remarks = nil
	}
	if r.Asked != nil {
		r.Diagrams = []diagram.Diagram{r.Asked}
	}
	if r.Keys != nil && r.Keys.Pattern == "" {
		r.Remarks = []text.Text{text.PanelShowsAll}
	} else if r.Keys != nil {
		r.Remarks = []text.Text{text.PanelFiltered.With(text.Key(r.Keys.Pattern))}
	}
	if r.Link != "" {
		link := styled.Of(styled.Code, r.Link)
		// The link is cut short, since a link in pieces could not be copied anyway.
		r.Answer = []text.Block{func(width int, _ text.Lang) []styled.Line { return []styled.Line{link.Cut(width)} }}
	}
	return r
}

// forTerminal adds what is true only of a terminal.
func forTerminal(r repl.Result) repl.Result {
	if r.Link != "" {
		r.Remarks = append(r.Remarks, text.ShareCopied)
	}
	return r
}

// forBrowser answers a visitor who has taken the page for a shell.
func forBrowser(r repl.Result) repl.Result {
	first, _, _ := strings.Cut(r.Input, " ")
	forShell := first == "keyfall" || first == "redis-cli" || strings.HasPrefix(first, "--listen")
	failed := r.Errors > 0 || r.Problem != nil
	if failed && forShell {
		r.Notes = nil
		r.Remarks = []text.Text{text.BrowserNoShell}
	}
	return r
}
