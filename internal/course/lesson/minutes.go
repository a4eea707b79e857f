package lesson

import (
	"cmp"
	"strings"
	"time"
	"unicode"
)

// The pace of a learner who reads everything and needs no hint. These are assumptions, and nobody
// was timed. docs/lessons.md states them.
const (
	perWord     = time.Minute / 200
	perHanzi    = time.Minute / 300
	perCommand  = 5 * time.Second  // The learner reads the command, its reply and its picture.
	perQuestion = 20 * time.Second // The learner thinks, having read the question and its choices.
	perTask     = 90 * time.Second
)

// Minutes is how long the lesson takes: what its author states, or else an estimate. The figure is
// the same in both languages, so that a class can plan by it.
func (b *Bilingual) Minutes() int {
	english, chinese := b.in[0], b.in[1]
	if stated := cmp.Or(english.Minutes, chinese.Minutes); stated > 0 {
		return stated
	}
	return max(int(english.estimate().Round(time.Minute).Minutes()), 1)
}

// estimate adds up what the learner sees and does. Setups and tests are unseen, and take no time.
func (l *Lesson) estimate() time.Duration {
	var total time.Duration
	previous := ""
	for _, screen := range l.Screens() {
		// A screen with no text of its own repeats the text of the screen before.
		if words := screen.Text.String(); words != previous {
			total += readingTime(words)
			previous = words
		}
		total += time.Duration(len(screen.Run)) * perCommand
		if p := screen.Prediction; p != nil {
			total += perQuestion + time.Duration(len(p.Commands))*perCommand
			for _, choice := range p.Choices {
				total += readingTime(choice.Label.Words.String())
			}
		}
		if screen.Task != nil {
			total += perTask
		}
	}
	return total
}

// readingTime counts Chinese by the character, since Chinese has no spaces between its words.
func readingTime(prose string) time.Duration {
	var total time.Duration
	for _, r := range prose {
		if isHanzi(r) {
			total += perHanzi
		}
	}
	endsWord := func(r rune) bool { return unicode.IsSpace(r) || isHanzi(r) }
	isWritten := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(prose, endsWord) {
		if strings.ContainsFunc(word, isWritten) {
			total += perWord
		}
	}
	return total
}
