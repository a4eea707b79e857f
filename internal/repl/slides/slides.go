// Package slides cuts a script into the steps of a talk or a demo. It runs nothing.
//
// Read gives a Deck. Its Cues are the lines to run, and its Slides say which of them one Enter
// plays, and under which Caption.
package slides

import (
	"io"
	"sort"
	"strings"

	"keyfall/internal/host/textfile"
	"keyfall/internal/redis/kind"
	"keyfall/internal/repl/colon"
	"keyfall/internal/repl/paste"
	"keyfall/internal/text"
)

// A Deck is a script that is ready to be played. It has at least one slide.
type Deck struct {
	Cues   []Cue
	Slides []Slide
	// Closing is the comments after the last line.
	Closing Caption
	// PassedOver is the prose, if the script is an article.
	PassedOver paste.PassedOver
}

// A Cue is one line to run.
type Cue struct {
	Comments []string // The comments since the line before, which a saved script keeps.
	Line     paste.Line
	Reply    []paste.Line // What an article shows under the line.
	// LeadsUp marks a :skip that is played only as the time before a command.
	LeadsUp bool
}

// A Slide is what one Enter plays: the cues from the End of the slide before to its own.
type Slide struct {
	Caption Caption
	// CaptionNumber is the same for the slides that share a caption, and 0 before the first caption.
	CaptionNumber int
	End           int
}

// SlideAfter is the number of the slide, from 0, that goes on after so many cues. After the last
// cue it is the number of slides.
func (d *Deck) SlideAfter(cues int) int {
	return sort.Search(len(d.Slides), func(i int) bool { return d.Slides[i].End > cues })
}

// Line is the line that a slide is there for. Any others only lead up to it.
func (d *Deck) Line(slide int) string { return d.Cues[d.Slides[slide].End-1].Line.Text }

// A Pace says how much of a script one Enter plays.
type Pace int

const (
	// ByCommand plays one command, with the time that passes before it.
	ByCommand Pace = iota
	// ByCaption plays all the lines under one caption.
	ByCaption
)

// Read reads a script, a saved session or an article, up to its end or its QUIT. name is for errors.
func Read(script io.Reader, name text.Text, pace Pace, maxLineBytes int) (*Deck, error) {
	deck, err := readCues(script, name, maxLineBytes)
	if err != nil {
		return nil, err
	}
	if len(deck.Cues) == 0 {
		return nil, text.TalkEmpty.With(name)
	}
	deck.cutSlides(pace)
	return deck, nil
}

func readCues(script io.Reader, name text.Text, maxLineBytes int) (*Deck, error) {
	found, script, err := kind.Peek(script)
	if err != nil {
		return nil, text.CannotRead.With(name, text.Error(err))
	}
	var reader paste.Reader
	reader.Expect(found)
	deck := new(Deck)
	var comments []string
	for raw, err := range textfile.Lines(script, maxLineBytes) {
		switch {
		case err != nil:
			return nil, text.CannotRead.With(name, text.Error(err))
		case raw.TooLong:
			return nil, text.AtLine.With(name, text.N(raw.Number), text.LineTooLong.With(text.Bytes(maxLineBytes)))
		case strings.Contains(raw.Text, "\x00"):
			return nil, text.TalkNoText.With(name)
		}
		line := reader.Read(raw.Text)
		if colonName(line) == "quit" {
			break
		}
		switch line.Role {
		case paste.Ignored:
		case paste.Comment:
			comments = append(comments, line.Text)
		case paste.Reply:
			if last := len(deck.Cues) - 1; last >= 0 {
				deck.Cues[last].Reply = append(deck.Cues[last].Reply, line)
			}
		default:
			deck.Cues = append(deck.Cues, Cue{Comments: comments, Line: line})
			comments = nil
		}
	}
	deck.Closing = captionOf(comments)
	deck.PassedOver = reader.PassedOver
	return deck, nil
}

// colonName is the name of the line's colon command, or empty.
func colonName(line paste.Line) string {
	if line.Role != paste.Command {
		return ""
	}
	command, _ := colon.Of(line.Text)
	return command.Name
}

// cutSlides groups the cues. A caption stays until there is another.
func (d *Deck) cutSlides(pace Pace) {
	var slide Slide
	captioned := false // The slide that is being filled has comments of its own.
	for i, cue := range d.Cues {
		wouldLoseCaption := captioned && cue.Comments != nil
		if i == 0 || wouldLoseCaption || d.startsSlide(i, pace) {
			d.Slides = append(d.Slides, Slide{})
			captioned = false
		} else if pace == ByCommand {
			d.Cues[i-1].LeadsUp = d.Cues[i-1].skips()
		}
		if cue.Comments != nil {
			slide.Caption = captionOf(cue.Comments)
			slide.CaptionNumber++
			captioned = true
		}
		slide.End = i + 1
		d.Slides[len(d.Slides)-1] = slide
	}
}

// startsSlide says whether the pace calls for a new slide at a cue that is not the first.
func (d *Deck) startsSlide(at int, pace Pace) bool {
	if pace == ByCaption {
		return d.Cues[at].Resets()
	}
	// A running clock leaves a :skip between any two lines of a saved script, under a :reset with
	// a seed. Nobody typed those, so they get no Enter of their own.
	before := d.Cues[at-1]
	opensSavedScript := at == 1 && strings.HasPrefix(before.Line.Text, ":reset seed ")
	return !before.skips() && !opensSavedScript
}

// Resets says whether the cue starts the keys afresh.
func (c Cue) Resets() bool { return colonName(c.Line) == "reset" }

// skips says whether the cue only lets time pass.
func (c Cue) skips() bool { return colonName(c.Line) == "skip" }
