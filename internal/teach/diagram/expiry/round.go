package expiry

import (
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// A lens magnifies one round of a cycle.
type lens struct {
	cycle  engine.Cycle
	round  engine.Round
	judged bool // the round's dead keys are deleted, and the cycle has decided whether to go on
}

func lastRound(c engine.Cycle) lens {
	return lens{c, c.Rounds[len(c.Rounds)-1], true}
}

// share is the percentage of the round's keys that were dead.
func (l lens) share() int { return 100 * l.round.Deleted / max(len(l.round.Keys), 1) }

// verdict is what the cycle did after the round, as a word and as a sentence.
func (l lens) verdict() (word, sentence text.Text) {
	last := l.round.Number == l.cycle.TotalRounds
	tolerated := text.N(l.cycle.Tolerated)
	switch {
	case !last && len(l.round.Keys) == 0:
		return text.PicRoundAgain, text.PicAgainEmpty
	case !last:
		return text.PicRoundAgain, text.PicAgain.With(tolerated)
	case l.cycle.Stop == engine.FewDead:
		return text.PicRoundStop, text.PicStopFewDead.With(tolerated)
	case l.cycle.Stop == engine.OutOfTime:
		return text.PicRoundTime, text.PicStopOutOfTime
	}
	return text.PicRoundEnd, text.PicStopEnd
}

// marks lights the round's keys in the key panel, the dead ones first.
func (l lens) marks() []diagram.MarkedKey {
	var dead, alive []diagram.MarkedKey
	for _, k := range l.round.Keys {
		switch {
		case !k.Dead:
			alive = append(alive, diagram.MarkedKey{DB: l.cycle.DB, Key: k.Key, Mark: diagram.Looked})
		case l.judged:
			dead = append(dead, diagram.MarkedKey{DB: l.cycle.DB, Key: k.Key, Mark: diagram.Leaving})
		default:
			dead = append(dead, diagram.MarkedKey{DB: l.cycle.DB, Key: k.Key, Mark: diagram.Dead})
		}
	}
	return append(dead, alive...)
}

// The widths that the parts of a lens keep, so that none moves from round to round.
const (
	lensLabel   = 11
	lensVerdict = 40
	usualRound  = 24
)

func (l lens) draw(p diagram.Pen, rows int) []styled.Line {
	if p.Narrow() {
		return l.drawNarrow(p, rows)
	}
	room := max(p.Width-lensLabel-lensVerdict, 8)
	pitch := 1
	if room > 2*usualRound && room > 2*len(l.round.Keys) {
		pitch = 2
	}
	room = min(room, pitch*max(usualRound, len(l.round.Keys))+1)
	lines := make([]styled.Line, rows)
	for y := range lines {
		lines[y] = slices.Concat(styled.Spaces(lensLabel), l.keys(rows-1-y, rows, room-1, pitch).Fit(room))
	}
	foot := &lines[rows-1]
	*foot = slices.Concat(l.label(p), (*foot)[1:])
	if l.judged {
		*foot = slices.Concat(*foot, l.gauge(), styled.Spaces(1), l.outcome(p))
	}
	return lines
}

// drawNarrow sets the outcome under the keys. With only one row, the outcome takes their place.
func (l lens) drawNarrow(p diagram.Pen, rows int) []styled.Line {
	keys := slices.Concat(l.label(p), l.keys(0, 1, p.Width-lensLabel, 1))
	switch {
	case !l.judged:
		return []styled.Line{keys}
	case rows == 1:
		return []styled.Line{slices.Concat(l.label(p), l.outcome(p))}
	}
	return []styled.Line{keys, styled.Join(1, l.gauge().AlignRight(lensLabel-1), l.outcome(p))}
}

func (l lens) label(p diagram.Pen) styled.Line {
	return p.Dim(text.PicRound.With(text.N(l.round.Number))).Fit(lensLabel)
}

// outcome is the round's dead share, and what the cycle did about it.
func (l lens) outcome(p diagram.Pen) styled.Line {
	word, _ := l.verdict()
	return slices.Concat(l.comparison(p).Add(styled.Dim, " → "), p.Say(styled.Strong, word))
}

// keys is one row of the round's cells. If not all the keys fit, the row has an even choice of them.
func (l lens) keys(row, height, width, pitch int) styled.Line {
	var line styled.Line
	all := l.round.Keys
	cells := min(len(all), width/pitch)
	for i := range cells {
		k := all[i*len(all)/cells]
		ink := diagram.Dead.Sign()
		if !k.Dead {
			ink = styled.Span{Text: lifeBlock(k.TTLSetAt, k.Deadline, l.cycle.At, row, height), Role: styled.Current}
		} else if l.judged {
			ink = diagram.Leaving.Sign()
		}
		ink.Text += strings.Repeat(" ", pitch-1)
		line = diagram.Extend(line, ink)
	}
	return line
}

// gauge is the dead share as a bar, which crosses the line only if the share is over it.
func (l lens) gauge() styled.Line {
	const under, over = 3, 5 // the cells on each side of the line
	filled := diagram.DivideUp(l.share()*under, l.cycle.Tolerated)
	left := chart.Track(styled.Dead, 0, filled, under)
	right := chart.Track(styled.Dead, 0, filled-under, over)
	return slices.Concat(left.Add(styled.Strong, "┃"), right)
}

// comparison sets the dead share against the share that the cycle tolerates.
func (l lens) comparison(p diagram.Pen) styled.Line {
	sign := " ≤ "
	role := styled.Normal
	if l.share() > l.cycle.Tolerated {
		sign = " > "
		role = styled.Dead
	}
	share := p.Say(role, text.PicRoundShare.With(text.N(l.share())))
	return share.Add(styled.Normal, sign+strconv.Itoa(l.cycle.Tolerated)+"%")
}
