package replica

import (
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

func (p *pair) Draw(_ int, box diagram.Box) []styled.Line {
	pen := diagram.Pen{Box: box}
	if box.Narrow() {
		return diagram.Clip(p.drawNarrow(pen), box.Width, box.Height)
	}
	side := min(box.Width*3/10, 36)
	middle := max(box.Width-2*side-2-2*diagram.Gap, 0)
	row := func(mark, left, between, right styled.Line) styled.Line {
		space := styled.Spaces(diagram.Gap)
		return slices.Concat(mark.Fit(2), left.Fit(side), space, between.Fit(middle), space, right.Fit(side))
	}
	delays := p.delays(pen, middle)
	centred := delays.AlignRight((middle + delays.Width()) / 2)
	lines := []styled.Line{row(nil, p.head(pen, primarySide, side), centred, p.head(pen, replicaSide, side))}
	caption := pen.Plain(p.caption()).Wrap(box.Width, 0)
	caption = caption[:min(len(caption), max(box.Height/3, 1), 2)]
	rows := p.shown(box.Height - 1 - len(caption))
	names := p.shortNames(pen, rows, side)
	for _, r := range rows {
		left := p.key(pen, r, names[r.name], primarySide, side)
		right := p.key(pen, r, names[r.name], replicaSide, side)
		lines = append(lines, row(r.mark(), left, p.flight(r, middle), right))
	}
	return diagram.Clip(append(lines, caption...), box.Width, box.Height)
}

func (p *pair) Print(width int, lang text.Lang) []styled.Line {
	const mostRows, around = 10, 3 // around is the heads and the caption
	box := diagram.Box{Width: width, Height: min(len(p.rows), mostRows) + around, Lang: lang}
	if box.Narrow() { // The delays and the effects have rows of their own, and the caption has more.
		box.Height += 2 * around
	}
	return p.Draw(0, box)
}

// head names a server, and counts its keys.
func (p *pair) head(pen diagram.Pen, server, width int) styled.Line {
	name := [...]text.Message{text.PicPrimary, text.PicReplica}[server]
	keys := pen.Dim(text.PicServerKeys.With(text.N(p.census[server].Keys)))
	return styled.Spread(pen.Say(styled.Strong, name), keys, 1, width)
}

func (r pairRow) mark() styled.Line {
	if r.differs {
		return styled.Of(styled.Warn, "≠")
	}
	return nil
}

func (r pairRow) inFlight() bool { return r.effect != nil && !r.arrived }

// shown keeps the rows that matter most, if there is no room for all, and leaves them in order.
func (p *pair) shown(room int) []pairRow {
	rank := func(row pairRow) int {
		switch {
		case row.inFlight():
			return 0
		case row.differs:
			return 1
		case row.effect != nil:
			return 2
		}
		return 3
	}
	rows := slices.SortedStableFunc(slices.Values(p.rows), func(a, b pairRow) int { return rank(a) - rank(b) })
	rows = rows[:min(len(rows), max(room, 0))]
	slices.SortFunc(rows, func(a, b pairRow) int { return strings.Compare(a.name, b.name) })
	return rows
}

// delays gives the lag, the skew of the replica's clock and how much is on its way, as far as they fit.
func (p *pair) delays(pen diagram.Pen, width int) styled.Line {
	lag := pen.Dim(text.PicLag.With(text.Span(p.lag)))
	if p.stalled {
		lag = pen.Say(styled.Warn, text.PicStalled)
	}
	var skew, many styled.Line
	if ahead := p.states[replicaSide].Now - p.states[primarySide].Now; ahead > 0 {
		skew = pen.Say(styled.Warn, text.PicAhead.With(text.Span(ahead)))
	} else if ahead < 0 {
		skew = pen.Say(styled.Warn, text.PicBehind.With(text.Span(-ahead)))
	}
	if p.onTheWay > 1 {
		many = pen.Dim(text.PicMoreOnWay.With(text.N(p.onTheWay)))
	}
	return diagram.FirstFit(width, styled.Join(diagram.Gap, lag, skew, many), styled.Join(1, lag, skew), skew, lag)
}

// shortNames cuts the names of the rows to what the widest TTL leaves of a side.
func (p *pair) shortNames(pen diagram.Pen, rows []pairRow, side int) diagram.ShortNames {
	var keys []string
	widestTTL := 0
	for _, row := range rows {
		keys = append(keys, row.name)
		widestTTL = max(widestTTL, p.ttl(pen, row, primarySide).Width(), p.ttl(pen, row, replicaSide).Width())
	}
	return diagram.Shorten(keys, max(side-widestTTL-1, side/2))
}

// ttl is the time that a row's key has left, by that server's own clock.
func (p *pair) ttl(pen diagram.Pen, row pairRow, server int) styled.Line {
	switch k := row.keys[server]; {
	case k == nil:
		return nil
	case k.Dead:
		return pen.Signed(diagram.Dead, [...]text.Message{text.PicDeadShort, text.PicHidden}[server])
	case k.Deadline != 0:
		return pen.Say(styled.Good, diagram.Roughly(k.Deadline-p.states[server].Now))
	}
	return nil
}

// key is a name, the start of its value, and its TTL.
func (p *pair) key(pen diagram.Pen, row pairRow, shortName string, server, width int) styled.Line {
	k := row.keys[server]
	if k == nil {
		return styled.Of(styled.Dim, "·")
	}
	value := k.Type + "(" + strconv.Itoa(k.Len) + ")"
	if k.Type == "string" {
		value = text.Key(k.Start).In(pen.Lang)
	}
	ttl := p.ttl(pen, row, server)
	room := max(width-ttl.Width()-1, 1)
	named := styled.Of(styled.Normal, shortName)
	if named.Width()+1 < room { // With less room, cutting the value would take the end of the name.
		named = named.Add(styled.Dim, " "+value)
	}
	return styled.Spread(named.Cut(room), ttl, 1, width)
}

// flight draws an effect as far along the way as it has come.
func (p *pair) flight(row pairRow, width int) styled.Line {
	if row.effect == nil {
		return nil
	}
	words := slices.Clone(row.effect.Args[:min(len(row.effect.Args), 8)])
	for i, word := range words {
		// Of a timestamp in milliseconds, only the last digits tell anything.
		if len(word) == len("1767225600000") && strings.Trim(word, "0123456789") == "" {
			words[i] = "…" + word[8:]
		}
	}
	labelOf := func(words []string) styled.Line {
		return styled.Of(styled.Code, " "+text.Plain(rediscli.Abridge(words)).In(text.English)+" ")
	}
	label := labelOf(words)
	if label.Width() > width-4 && len(words) > 2 { // The row has the key and its value, so the end tells most.
		label = labelOf(slices.Concat(words[:1], []string{"…"}, words[max(len(words)-2, 2):]))
	}
	label = label.Cut(max(width-3, 1))
	free := max(width-label.Width()-1, 0)
	if row.arrived {
		return slices.Concat(styled.Spaces(free), diagram.Recolour(label, styled.Dim).Add(styled.Dim, "✓"))
	}
	share := min(chart.Share(p.states[primarySide].Now-row.effect.At, p.lag), 1)
	if p.stalled {
		share = 0
	}
	come := int(float64(free) * share)
	behind := styled.Of(styled.Code, strings.Repeat("━", come))
	return slices.Concat(behind, label).Add(styled.Dim, strings.Repeat("╌", free-come)+"→")
}

func (p *pair) caption() text.Text {
	if p.latest == nil {
		return text.PicSentNone
	}
	switch sent := text.Plain(rediscli.Abridge(p.latest.Args)); {
	case p.latest.Cause == engine.Evicted:
		return text.PicSentEvict.With(sent)
	case p.latest.Cause != "":
		return text.PicSentDead.With(sent)
	case p.latest.From != nil:
		return text.PicSentAs.With(text.Plain(rediscli.Abridge(p.latest.From)), sent)
	default:
		return text.PicSentSame.With(sent)
	}
}
