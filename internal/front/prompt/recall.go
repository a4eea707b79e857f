package prompt

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Recall is the walk through earlier lines, with Up and Down.
type Recall struct {
	lines []string // The earlier lines, the latest last.
	back  int      // The walk is so many lines up. At 0 the prompt holds a new line.
	draft string   // The new line is kept here during the walk.
}

// SetLines gives the earlier lines, the latest last.
func (r *Recall) SetLines(lines []string) {
	r.lines = lines
	r.back = min(r.back, len(lines))
}

// Latest lists up to so many different lines, the latest first.
func (r *Recall) Latest(most int) (lines []string) {
	for _, line := range slices.Backward(r.lines) {
		if len(lines) == most {
			break
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// Restart puts the walk back at a new line.
func (r *Recall) Restart() { r.back = 0 }

// Walk goes up by so many lines, or down if negative, and returns what the prompt is to hold in
// place of typed.
func (r *Recall) Walk(by int, typed string) string {
	if r.back == 0 {
		r.draft = typed
	}
	r.back = max(min(r.back+by, len(r.lines)), 0)
	if r.back == 0 {
		return r.draft
	}
	return r.lines[len(r.lines)-r.back]
}

// Search is Ctrl-R. It looks through the earlier lines, in any letter case.
type Search struct {
	Query  string
	Failed bool   // The last look found nothing, so Found is what an earlier look found.
	Typed  string // The prompt held this text when the search began.

	recall *Recall
	lines  []string
	at     int // The index of the line found, or len(lines) until a line is found.
}

// Search starts a search from the latest line.
func (r *Recall) Search(typed string) *Search {
	return &Search{Typed: typed, recall: r, lines: r.lines, at: len(r.lines)}
}

// Extend adds to the query.
func (s *Search) Extend(text string) {
	s.Query += text
	s.find(min(s.at, len(s.lines)-1), -1, "")
}

// Backspace takes a character off the query, and looks again from the latest line.
func (s *Search) Backspace() {
	_, size := utf8.DecodeLastRuneInString(s.Query)
	s.Query = s.Query[:len(s.Query)-size]
	s.find(len(s.lines)-1, -1, "")
}

// Older moves to the previous match.
func (s *Search) Older() { s.find(s.at-1, -1, s.Found()) }

// Newer moves to the next match.
func (s *Search) Newer() { s.find(s.at+1, 1, s.Found()) }

// find moves to the first match on its way, passing over any line that equals except.
func (s *Search) find(from, step int, except string) {
	query := strings.ToLower(s.Query)
	for at := from; 0 <= at && at < len(s.lines); at += step {
		if s.lines[at] != except && strings.Contains(strings.ToLower(s.lines[at]), query) {
			s.at = at
			s.Failed = false
			return
		}
	}
	s.Failed = true
}

// Found is the line found, or "" until there is one.
func (s *Search) Found() string {
	if s.at == len(s.lines) {
		return ""
	}
	return s.lines[s.at]
}

// Accept has Up and Down go on from the line found, if there is one.
func (s *Search) Accept() {
	if s.Found() != "" {
		s.recall.Walk(len(s.lines)-s.at-s.recall.back, s.Typed)
	}
}
