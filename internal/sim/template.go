package sim

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
	"keyfall/internal/text"
)

// A template is a command with blanks to fill in.
type template struct {
	words  []string
	pieces [][]piece // the pieces of each word
}

// A piece is some text and the blank after it, if any.
type piece struct {
	text     string
	blank    blank
	from, to int64
}

// A blank is a place in a template that is filled in anew for each command.
type blank int

const (
	noBlank      blank = iota
	counterBlank       // {i}
	randomBlank        // {from..to}
	clockBlank         // {now} or {now+from}
)

// In :repeat, {now} is plain text, as saved scripts expect.
var (
	repeatBlank = regexp.MustCompile(`\{(?:i|(-?\d+)\.\.(-?\d+))\}`)
	everyBlank  = regexp.MustCompile(`\{(?:i|(-?\d+)\.\.(-?\d+)|(now)([+-]\d{1,15})?)\}`)
)

func parseTemplate(words []string, form *regexp.Regexp) (template, error) {
	t := template{words: words}
	blanks := 0
	for _, word := range words {
		pieces, err := parseBlanks(word, form)
		if err != nil {
			return t, err
		}
		blanks += len(pieces) - 1
		if blanks > maxBlanks {
			return t, text.TooManyBlanks.With(text.N(maxBlanks))
		}
		t.pieces = append(t.pieces, pieces)
	}
	return t, nil
}

// parseBlanks cuts a word into pieces. In the form's match, groups 1 and 2 are the ends of a range,
// group 3 is "now" and group 4 is an offset from now.
func parseBlanks(word string, form *regexp.Regexp) ([]piece, error) {
	var pieces []piece
	done := 0
	for _, at := range form.FindAllStringSubmatchIndex(word, maxBlanks+1) {
		has := func(group int) bool { return 2*group < len(at) && at[2*group] >= 0 }
		number := func(group int) (int64, error) { return strconv.ParseInt(word[at[2*group]:at[2*group+1]], 10, 62) }
		p := piece{text: word[done:at[0]], blank: counterBlank}
		switch {
		case has(1):
			from, badFrom := number(1)
			to, badTo := number(2)
			if badFrom != nil || badTo != nil || from > to {
				return nil, text.BadRange.With(text.Key(word[at[0]:at[1]]))
			}
			p.blank = randomBlank
			p.from = from
			p.to = to
		case has(4):
			p.blank = clockBlank
			p.from, _ = number(4) // Fifteen digits always fit.
		case has(3):
			p.blank = clockBlank
		}
		pieces = append(pieces, p)
		done = at[1]
	}
	return append(pieces, piece{text: word[done:]}), nil
}

// fill makes the i-th command, at the time now.
func (t template) fill(i int, now int64, generator *rand.Rand) []string {
	words := make([]string, len(t.pieces))
	for n, pieces := range t.pieces {
		if len(pieces) == 1 {
			words[n] = pieces[0].text
			continue
		}
		word := make([]byte, 0, 64)
		for _, p := range pieces {
			word = append(word, p.text...)
			switch p.blank {
			case counterBlank:
				word = strconv.AppendInt(word, int64(i), 10)
			case randomBlank:
				word = strconv.AppendInt(word, p.from+generator.Int64N(p.to-p.from+1), 10)
			case clockBlank:
				word = strconv.AppendInt(word, now/1000+p.from, 10)
			case noBlank:
			}
		}
		words[n] = string(word)
	}
	return words
}

func (t template) drawsRandomNumbers() bool { return len(t.ranges()) > 0 }

// ranges lists the blanks that draw a random number, without the text around them.
func (t template) ranges() (blanks []string) {
	for _, p := range slices.Concat(t.pieces...) {
		if p.blank == randomBlank {
			blanks = append(blanks, fmt.Sprintf("{%d..%d}", p.from, p.to))
		}
	}
	return blanks
}

func (t template) String() string { return rediscli.Join(secret.Hide(t.words)) }
