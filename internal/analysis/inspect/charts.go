package inspect

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const shownGroups, shownBiggest, maxFindings = 10, 5, 3

// A page is the report being laid out. No line of it is wider than it is.
type page struct {
	*Report
	width int
	lang  text.Lang
	lines []styled.Line
}

func (p *page) of(role styled.Role, words text.Text) styled.Line {
	return styled.Of(role, words.In(p.lang))
}

func (p *page) say(role styled.Role, words text.Text) {
	p.lines = append(p.lines, p.of(role, words).Wrap(p.width, 0)...)
}

func (p *page) warn(words text.Text) {
	p.lines = append(p.lines, styled.Of(styled.Warn, "! "+words.In(p.lang)).Wrap(p.width, 2)...)
}

func (p *page) row(parts ...styled.Line) {
	p.lines = append(p.lines, slices.Concat(parts...).TrimRight().Cut(p.width))
}

func (p *page) right(role styled.Role, words text.Text, width int) styled.Line {
	return p.of(role, words).AlignRight(width)
}

func (r *Report) draw(width int, lang text.Lang) []styled.Line {
	p := &page{Report: r, width: width, lang: lang}
	facts := []text.Text{text.InspectTotals.With(text.N(r.Keys), text.Bytes(r.Bytes), text.N(r.NoTTL))}
	if r.header != nil {
		p.say(styled.Dim, text.InspectOfDump.With(text.Plain(r.header.Server), text.Date(r.At)))
	}
	if r.Dead > 0 {
		facts = append(facts, text.InspectDead.With(text.N(r.Dead)))
	}
	if r.FieldTTL > 0 {
		facts = append(facts, text.InspectFieldTTL.With(text.N(r.FieldTTL)))
	}
	if tables := r.used - r.NotData - r.Bytes; tables > r.used/20 {
		facts = append(facts, text.InspectTables.With(text.Bytes(tables)))
	}
	if r.NotData > 0 {
		facts = append(facts, text.InspectNotData.With(text.Bytes(r.NotData)))
	}
	p.say(styled.Normal, text.Sentences(facts...))
	for _, warning := range r.warnings() {
		p.warn(warning)
	}
	if r.Keys == 0 {
		return p.lines
	}
	if r.options.limits != nil && r.header == nil { // at a prompt, what was asked for must be in sight
		p.drawForecasts()
	}
	p.drawGroups()
	p.drawBiggest()
	p.drawExpiry()
	if r.options.limits == nil {
		p.row()
		p.say(styled.Dim, text.InspectTryLimit.With(text.Plain(roundSize(max(r.UsedMemory, r.Bytes)-r.Bytes/4))))
	} else if r.header != nil {
		p.drawForecasts()
	}
	return p.lines
}

// roundSize is about so many bytes, as maxmemory takes them.
func roundSize(bytes int64) string {
	for i, unit := range []string{"gb", "mb", "kb"} {
		if each := int64(1) << (30 - 10*i); bytes >= 4*each {
			return digits(bytes/each) + unit
		}
	}
	return digits(bytes)
}

// percent keeps 0% for none, and 100% for all.
func percent[T int | int64](part, whole T) text.Plain {
	n := math.Round(100 * float64(part) / float64(max(whole, 1)))
	if part > 0 && n < 1 {
		return "<1%"
	} else if part < whole && n > 99 {
		return ">99%"
	}
	return text.Plain(fmt.Sprintf("%.0f%%", n))
}

func cells(part, whole int64, width int) int {
	return int(math.Ceil(float64(part) / float64(max(whole, 1)) * float64(max(width, 0))))
}

func (p *page) nameWidth(groups []*Group) int {
	width := 8
	for _, g := range groups {
		width = max(width, p.of(styled.Normal, text.Key(g.Pattern)).Width())
	}
	return min(width, p.width/3) + 2
}

func (p *page) name(name string, width int) styled.Line {
	return p.of(styled.Normal, text.Key(name)).Cut(max(width-2, 1)).Fit(width)
}

func (p *page) drawGroups() {
	const keys, bytes, share = 11, 10, 8
	groups := p.Groups[:min(len(p.Groups), shownGroups)]
	names := p.nameWidth(groups)
	p.row()
	p.row(p.of(styled.Strong, text.InspectGroups).Fit(names), p.right(styled.Dim, text.InspectKeys, keys), p.right(styled.Dim, text.InspectBytes, bytes),
		p.right(styled.Dim, text.InspectNoTTL, share), styled.Spaces(2), p.of(styled.Dim, text.InspectLegend))
	for _, g := range groups {
		all := cells(g.Bytes, groups[0].Bytes, p.width-names-keys-bytes-share-2)
		solid := min(cells(g.noTTLSize.Bytes, g.size.Bytes, all), all)
		p.row(p.name(string(g.Pattern), names), p.right(styled.Normal, text.N(g.Keys), keys), p.right(styled.Normal, text.Bytes(g.Bytes), bytes),
			p.right(styled.Normal, percent(g.NoTTL, g.Keys), share),
			styled.Of(styled.Warn, "  "+strings.Repeat("█", solid)).Add(styled.Good, strings.Repeat("░", all-solid)))
	}
	if more := len(p.Groups) - len(groups); more > 0 {
		p.say(styled.Dim, text.InspectMore.With(text.N(more)))
	}
	p.say(styled.Dim, text.InspectGroupsMean)
	const leastKeys = 20
	leaks, strays := 0, 0
	for _, g := range p.Groups {
		switch pattern := text.Key(g.Pattern); {
		case g.Keys < leastKeys:
		case g.NoTTL >= g.Keys*9/10 && g.Bytes >= p.Bytes/10 && leaks < maxFindings:
			leaks++
			p.warn(text.InspectLeak.With(pattern, percent(g.Bytes, p.Bytes)))
		case g.NoTTL > 0 && g.NoTTL <= g.Keys/5 && strays < maxFindings:
			strays++
			p.warn(text.InspectStrays.With(pattern, text.N(g.NoTTL), text.N(g.Keys), text.Key(g.stray)))
		}
	}
}

func (p *page) drawBiggest() {
	const kind, bytes = 16, 10
	biggest, names := p.Biggest[:min(len(p.Biggest), shownBiggest)], 0
	for _, k := range biggest {
		names = max(names, min(p.of(styled.Normal, text.Key(k.Key)).Width(), p.width/3)+2)
	}
	p.row()
	p.say(styled.Strong, text.InspectBiggest)
	for _, k := range biggest {
		where := k.Type
		if k.DB != 0 {
			where += ", db " + digits(k.DB)
		}
		p.row(p.name(string(k.Key), names), styled.Of(styled.Dim, where).Fit(kind), p.right(styled.Normal, text.Bytes(k.Bytes), bytes),
			styled.Of(styled.Faint, "  "+strings.Repeat("█", cells(k.Bytes, biggest[0].Bytes, p.width-names-kind-bytes-2))))
	}
	p.say(styled.Dim, text.InspectBiggestMean.With(percent(biggest[0].Bytes, p.Bytes)))
}

func (p *page) drawExpiry() {
	const height = 4
	p.row()
	p.say(styled.Strong, text.InspectExpiry)
	if len(p.Expiry) == 0 {
		p.say(styled.Dim, text.InspectNoExpiry)
		return
	}
	most := slices.MaxFunc(p.Expiry, func(a, b Span) int { return a.Keys - b.Keys }).Keys
	column, rows := min(max(p.width/len(p.Expiry), 2), 9), make([]styled.Line, height+2)
	for i, span := range p.Expiry {
		role, eighths := styled.Good, cells(int64(span.Keys), int64(most), 8*height)
		if m := p.mass; m != nil && span.From < m.from+m.length/2 && m.from+m.length/2 <= span.To {
			role = styled.Warn
		}
		for y := range height {
			block := string([]rune(" ▁▂▃▄▅▆▇█")[min(max(eighths-8*(height-1-y), 0), 8)])
			rows[y] = rows[y].Add(role, " "+strings.Repeat(block, column-1))
		}
		label := p.of(styled.Dim, text.InspectLater)
		if i < len(marks) {
			label = styled.Of(styled.Dim, text.Span(span.To).In(text.English))
		}
		rows[height] = append(rows[height], styled.Of(styled.Normal, short(span.Keys)).AlignRight(column)...)
		rows[height+1] = append(rows[height+1], label.Cut(column-1).AlignRight(column)...)
	}
	for _, row := range rows {
		p.row(row)
	}
	p.say(styled.Dim, text.InspectExpiryMean)
	if p.mass != nil {
		p.warn(p.mass.words())
	}
}

func (m *massExpiry) words() text.Text {
	keys, group := text.N(m.keys), text.Key(m.group.Pattern)
	if 2*m.ofGroup <= m.keys {
		return text.InspectMassMixed.With(keys, text.Span(m.from), text.Span(m.length), group, text.N(m.ofGroup))
	}
	return text.InspectMass.With(keys, text.Span(m.from), text.Span(m.length), group)
}

// short writes a count in five columns.
func short(n int) string {
	switch {
	case n >= 10_000_000:
		return digits(n/1_000_000) + "M"
	case n >= 100_000:
		return digits(n/1000) + "k"
	}
	return digits(n)
}
