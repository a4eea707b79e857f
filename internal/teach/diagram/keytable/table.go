// Package keytable draws keys as the rows of a table, for the key panel and for :keys.
//
// A Table is the keys to draw. Its layout decides which columns fit, and each row then takes the
// fullest way of saying its facts that has room. Start at Table.Draw, in table.go.
package keytable

import (
	"math"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim/keylist"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/eviction"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// soon is the time left, in milliseconds, at which a countdown turns bold.
const soon = 5000

// A Table is some keys, and under them some that have gone.
type Table struct {
	Keys     []engine.KeyInfo
	Gone     []engine.Removed
	Elements map[string][]engine.Element // the first few elements of each collection, if known
	Marks    map[string]diagram.Mark
	State    engine.State
	Order    keylist.Order
}

// Draw gives a row of heads, and then a row for each key. The first column is for the marks.
func (t Table) Draw(width int, lang text.Lang) []styled.Line {
	l := layOut(diagram.PenIn(lang), t, width)
	lines := []styled.Line{l.heads()}
	for _, k := range t.Keys {
		if k.Dead {
			lines = append(lines, l.row(k.Name, diagram.Dead.Sign(), styled.Dead, l.dead(k)))
		} else {
			lines = append(lines, l.row(k.Name, styled.Span{Text: " "}, styled.Normal, l.alive(k)))
		}
	}
	for _, r := range t.Gone {
		lines = append(lines, l.row(r.Key, diagram.Leaving.Sign(), styled.Dim, l.gone(r)))
	}
	return diagram.Clip(lines, width, len(lines))
}

// Names lists the names of all the rows.
func (t Table) Names() (names []string) {
	for _, k := range t.Keys {
		names = append(names, k.Name)
	}
	for _, r := range t.Gone {
		names = append(names, r.Key)
	}
	return names
}

// nameWidth is the columns that the longest name needs, or most if it needs more.
func (t Table) nameWidth(most int) (width int) {
	for _, name := range t.Names() {
		width = max(width, chart.NameWidth(name, most))
	}
	return width
}

// ExtraWidth is how many columns beyond its usual width the table needs for its long names, up to most.
func (t Table) ExtraWidth(most int) int { return max(t.nameWidth(usualName+most)-usualName, 0) }

var victimOrders = map[engine.Rule]text.Message{
	engine.ByIdleTime: text.KeysByIdle,
	engine.ByChange:   text.KeysByChange,
	engine.ByCounter:  text.KeysByCounter,
	engine.ByDeadline: text.KeysByExpiry,
}

// DescribeOrder says in a few words what an order comes to for a database.
func DescribeOrder(order keylist.Order, state engine.State, census engine.Census) text.Message {
	order = order.In(state)
	switch {
	case order == keylist.ByName:
		return text.KeysByName
	case order == keylist.BySize:
		return text.KeysBySize
	case order == keylist.ByPolicy:
		return victimOrders[state.Config.Policy.Rule()]
	case census.WithTTL == 0:
		return text.KeysByAge
	case census.WithTTL < census.Keys:
		return text.KeysByDeadlineAndAge
	}
	return text.KeysByDeadline
}

// row has a key's name, and then the first of the choices that fits. A mark takes the place of the
// usual sign and colour.
func (l layout) row(name string, sign styled.Span, role styled.Role, choices []styled.Line) styled.Line {
	if mark, marked := l.Marks[name]; marked {
		sign, role = mark.Sign(), mark.Sign().Role
	}
	rest := diagram.FirstFit(l.rest, choices...)
	if rest == nil {
		rest = choices[len(choices)-1]
	}
	return slices.Concat(styled.Line{sign}, styled.Spaces(1), l.join(styled.Of(role, l.names[name]).Fit(l.name), rest))
}

func (l layout) heads() styled.Line {
	return slices.Concat(styled.Spaces(indent), l.join(l.head(nameHead).Fit(l.name),
		l.cells(l.head(kindHead), l.head(valueHead), l.head(ttlHead), l.head(useHead), l.head(sizeHead))))
}

func (l layout) kindOf(k engine.KeyInfo) styled.Line {
	if k.Type == "string" {
		return l.Dim(text.Plain(k.Type))
	}
	return styled.Join(1, l.Dim(text.Plain(k.Type)), l.Dim(text.N(k.Len)))
}

// valueOf is the start of a key's value. It names a collection's type, if the type has no column.
func (l layout) valueOf(k engine.KeyInfo) styled.Line {
	if k.Type == "string" {
		quoted := rediscli.Word(k.Start)
		if !strings.HasPrefix(quoted, `"`) {
			quoted = `"` + quoted + `"`
		}
		if len(k.Start) < k.Len {
			quoted = quoted[:len(quoted)-1] + "…"
		}
		return styled.Of(styled.Normal, quoted)
	}
	var parts []styled.Line
	elements := l.Elements[k.Name]
	switch {
	case l.kind > 0:
	case elements == nil:
		return l.kindOf(k)
	default:
		parts = append(parts, l.Dim(text.Plain(k.Type)))
	}
	for _, e := range elements {
		part := l.Plain(text.Key(e.Text))
		if k.Type == "hash" || k.Type == "zset" {
			part = slices.Concat(part.Add(styled.Dim, "="), l.Plain(text.Key(e.Value)))
		}
		parts = append(parts, part)
	}
	if len(elements) > 0 && len(elements) < k.Len {
		parts = append(parts, styled.Of(styled.Dim, "…"))
	}
	return styled.Join(1, parts...)
}

// useOf is what the policy would judge the key by. It is grey if the policy may not take the key.
func (l layout) useOf(k engine.KeyInfo) styled.Line {
	policy := l.State.Config.Policy
	figure := text.Text(text.Span(k.Idle))
	if policy.Rule() == engine.ByCounter {
		figure = text.N(k.Counter)
	}
	switch {
	case k.Misread:
		return l.Say(styled.Warn, text.KeysMisread.With(figure))
	case policy.Volatile() && k.Deadline == 0:
		return l.Dim(figure)
	}
	return l.Plain(figure)
}

func (l layout) sizeOf(k engine.KeyInfo) styled.Line { return l.Plain(text.Bytes(k.Size)) }

func (l layout) timeOf(k engine.KeyInfo) styled.Line {
	switch left := k.Deadline - l.State.Now; {
	case k.Deadline == 0:
		return l.Dim(text.PicNoTTL)
	case k.Dead:
		return l.Say(styled.Dead, text.KeysDead)
	case left <= soon:
		return l.Say(styled.Strong, text.Span(left))
	default:
		return l.Plain(text.Span(left))
	}
}

func (l layout) countdown(k engine.KeyInfo) styled.Line {
	if k.Deadline == 0 || k.Dead || l.bar == 0 {
		return l.timeOf(k)
	}
	// The cells are rounded up, so that the bar is not empty while the key lives.
	filled := math.Ceil(float64(l.bar) * float64(k.Deadline-l.State.Now) / float64(max(k.Deadline-k.TTLSetAt, 1)))
	return styled.Join(1, chart.Track(styled.Good, 0, int(filled), l.bar), l.timeOf(k).AlignRight(l.time))
}

// alive, dead and gone return the ways to fill a row after the name, the fullest first.
func (l layout) alive(k engine.KeyInfo) []styled.Line {
	usual := l.cells(l.kindOf(k), l.valueOf(k), l.countdown(k), l.useOf(k), l.sizeOf(k))
	if k.TimedFields == 0 {
		return []styled.Line{usual}
	}
	firstToGo := eviction.Measure(engine.ByDeadline, k.FieldDeadline, l.State.Now)
	long := l.Plain(text.PicTimedFields.With(text.N(k.TimedFields), firstToGo))
	short := l.Say(styled.Dead, text.PicFieldDead)
	both := l.join(short, l.timeOf(k))
	if left := k.FieldDeadline - l.State.Now; left >= 0 {
		short = l.Plain(text.PicFieldDue.With(text.Span(left)))
		// Two lengths of time side by side would read as one, so each is named.
		both = l.Plain(text.PicFieldAndKeyDue.With(text.Span(left), text.Span(k.Deadline-l.State.Now)))
	}
	choices := []styled.Line{l.join(usual, long), l.join(usual, short)}
	// The fields' TTL takes the place of "no TTL" or of the value, and then of what else it must.
	if k.Deadline == 0 && short.Width() <= l.bar+l.time {
		choices = append(choices, l.cells(l.kindOf(k), l.valueOf(k), short, l.useOf(k), l.sizeOf(k)))
	}
	if short.Width() <= l.value && (k.Deadline == 0 || l.bar > 0) {
		choices = append(choices, l.cells(l.kindOf(k), short, l.countdown(k), l.useOf(k), l.sizeOf(k)))
	}
	if k.Deadline != 0 && l.bar > 0 {
		choices = append(choices, l.join(short, l.countdown(k)))
	}
	if k.Deadline != 0 {
		return append(choices, both, usual)
	}
	if l.use > 0 {
		choices = append(choices, l.join(diagram.Pad(short, usual.Width()-l.gap-l.use), l.useOf(k).AlignRight(l.use)))
	}
	return append(choices, short)
}

func (l layout) dead(k engine.KeyInfo) []styled.Line {
	long := l.Say(styled.Dead, text.PicDeadInMemory.With(text.Span(l.State.Now-k.Deadline)))
	short := l.Say(styled.Dead, text.PicDeadInMemoryShort)
	var held styled.Line
	if l.kind > 0 {
		held = l.kindOf(k).Fit(l.kind)
	}
	if l.value > 0 {
		held = styled.Join(l.gap, held, l.valueOf(k).Fit(l.value))
	}
	shortest := l.Say(styled.Dead, text.PicDeadShortest)
	choices := []styled.Line{l.join(held, long), l.join(held, short)}
	if l.kind > 0 {
		choices = append(choices, l.join(held, shortest))
	}
	return append(choices, long, short, shortest, l.timeOf(k))
}
