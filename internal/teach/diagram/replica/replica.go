// Package replica draws a primary and its replica side by side.
package replica

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/syntax"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Tab is the id of the tab that shows these pictures.
const Tab = "replica"

// Invite is the text of the empty tab.
func Invite(engine.State) diagram.Invitation {
	return diagram.Invitation{
		About:    text.TabAboutReplica,
		Settings: text.TabNoReplica,
		Try:      []string{":replica on lag 4s", "SET code 42 EX 60"},
	}
}

// How much the picture of a replica looks at, however much there is.
const (
	replicaRows, replicaEffects = 40, 200
	comparedElements            = 1000
)

// A pair has the two keyspaces side by side, a row for each key.
type pair struct {
	states   [2]engine.State // of the primary and the replica
	census   [2]engine.Census
	lag      int64
	rows     []pairRow
	onTheWay int
	latest   *engine.Effect
}

type pairRow struct {
	name    string
	keys    [2]*engine.KeyInfo
	differs bool
	effect  *engine.Effect // the next to arrive, or else the last that did
	arrived bool
}

// keyOf is the first key that an effect changes, or else its command.
func keyOf(effect engine.Effect) (name string, isKey bool) {
	command, _ := engine.FindCommand(effect.Args)
	if keys := syntax.KeysOf(command.Syntax).In(effect.Args[1:]); len(keys) > 0 {
		return keys[0], true
	}
	return command.Name, false
}

// EffectsOn picks those on one key from among the first that are on their way.
func EffectsOn(onTheWay [][]engine.Effect, db int, key string) []engine.Effect {
	return slices.DeleteFunc(firstEffects(onTheWay), func(effect engine.Effect) bool {
		name, isKey := keyOf(effect)
		return !isKey || name != key || effect.DB != db
	})
}

func firstEffects(batches [][]engine.Effect) (effects []engine.Effect) {
	for _, batch := range batches {
		effects = append(effects, batch[:min(len(batch), replicaEffects)]...)
		if len(effects) >= replicaEffects {
			break
		}
	}
	return effects
}

// New draws one database of a primary and its replica as they stand.
func New(primary, replica *engine.Engine, db int, lag int64, onTheWay [][]engine.Effect, arrived []engine.Effect) diagram.Diagram {
	p, rows := &pair{lag: lag, onTheWay: len(onTheWay)}, map[string]*pairRow{}
	for i, effect := range slices.Concat(arrived, firstEffects(onTheWay)) {
		name, isKey := keyOf(effect)
		if name == "MULTI" && !isKey || name == "EXEC" && !isKey || effect.DB != db {
			continue
		}
		if row := rows[name]; row == nil || row.arrived {
			rows[name] = &pairRow{name: name, effect: &effect, arrived: i < len(arrived)}
		}
		p.latest = &effect
	}
	servers := [2]*engine.Engine{primary, replica}
	for i, e := range servers {
		p.states[i], p.census[i] = e.State(), e.Census(db)
		listed := 0
		for key := range e.Keys(db, 0) {
			if rows[key.Name] == nil {
				rows[key.Name] = &pairRow{name: key.Name}
			}
			listed++
			if listed == replicaRows {
				break
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(rows)) {
		row := rows[name]
		for i, e := range servers {
			if info, stored := e.Inspect(db, name); stored {
				row.keys[i] = &info
			}
		}
		row.differs = !primary.SameKey(replica, db, name, comparedElements) || row.keys[0] != nil && row.keys[0].Dead != row.keys[1].Dead
		p.rows = append(p.rows, *row)
	}
	return p
}

func (p *pair) Tab() string             { return Tab }
func (p *pair) Steps() int              { return 1 }
func (p *pair) At() int64               { return p.states[0].Now }
func (p *pair) Scene(int) diagram.Scene { return diagram.Scene{} }

func (p *pair) Print(width int, lang text.Lang) []styled.Line {
	const around = 3
	return p.Draw(0, diagram.Box{Width: width, Height: min(len(p.rows), 10) + around, Lang: lang})
}

// shown keeps the rows that matter most, if there is no room for all, and leaves them in order.
func (p *pair) shown(room int) []pairRow {
	rank := func(row pairRow) int {
		switch {
		case row.effect != nil && !row.arrived:
			return 0
		case row.differs:
			return 1
		case row.effect != nil:
			return 2
		}
		return 3
	}
	rows := slices.SortedStableFunc(slices.Values(p.rows), func(a, b pairRow) int { return rank(a) - rank(b) })
	return slices.SortedFunc(slices.Values(rows[:min(len(rows), max(room, 0))]), func(a, b pairRow) int { return strings.Compare(a.name, b.name) })
}

func (p *pair) Draw(_ int, box diagram.Box) []styled.Line {
	ink, side := diagram.Pen{Box: box}, min(box.Width*3/10, 36)
	middle := max(box.Width-2*side-2-2*diagram.Gap, 0)
	row := func(mark, left, between, right styled.Line) styled.Line {
		return slices.Concat(mark.Fit(2), left.Fit(side), styled.Spaces(diagram.Gap), between.Fit(middle), styled.Spaces(diagram.Gap), right.Fit(side))
	}
	head := func(name text.Message, i int) styled.Line {
		return styled.Spread(ink.Say(styled.Strong, name), ink.Dim(text.PicServerKeys.With(text.N(p.census[i].Keys))), 1, side)
	}
	link := p.link(ink, middle)
	lines := []styled.Line{row(nil, head(text.PicPrimary, 0), link.AlignRight((middle+link.Width())/2), head(text.PicReplica, 1))}
	caption := ink.Plain(p.caption()).Wrap(box.Width, 0)
	caption = caption[:min(len(caption), max(box.Height/3, 1), 2)]
	for _, r := range p.shown(box.Height - 1 - len(caption)) {
		var mark styled.Line
		if r.differs {
			mark = styled.Of(styled.Warn, "≠")
		}
		lines = append(lines, row(mark, p.key(ink, r, 0, side), p.flight(r, middle), p.key(ink, r, 1, side)))
	}
	return diagram.Clip(append(lines, caption...), box.Width, box.Height)
}

func (p *pair) link(ink diagram.Pen, width int) styled.Line {
	lag := ink.Dim(text.PicLag.With(text.Span(p.lag)))
	var skew, many styled.Line
	if ahead := p.states[1].Now - p.states[0].Now; ahead > 0 {
		skew = ink.Say(styled.Warn, text.PicAhead.With(text.Span(ahead)))
	} else if ahead < 0 {
		skew = ink.Say(styled.Warn, text.PicBehind.With(text.Span(-ahead)))
	}
	if p.onTheWay > 1 {
		many = ink.Dim(text.PicMoreOnWay.With(text.N(p.onTheWay)))
	}
	return diagram.FirstFit(width, styled.Join(diagram.Gap, lag, skew, many), styled.Join(1, lag, skew), skew, lag)
}

// key is a name, the start of its value, and its TTL by that server's own clock.
func (p *pair) key(ink diagram.Pen, row pairRow, server, width int) styled.Line {
	k := row.keys[server]
	if k == nil {
		return styled.Of(styled.Dim, "·")
	}
	var ttl styled.Line
	if k.Dead {
		ttl = ink.Signed(diagram.Dead, [...]text.Message{text.PicDeadShort, text.PicHidden}[server])
	} else if k.Deadline != 0 {
		ttl = ink.Say(styled.Good, diagram.Roughly(k.Deadline-p.states[server].Now))
	}
	value := k.Type + "(" + strconv.Itoa(k.Len) + ")"
	if k.Type == "string" {
		value = text.Key(k.Start).In(ink.Lang)
	}
	return styled.Spread(ink.Plain(text.Key(k.Name)).Add(styled.Dim, " "+value).Cut(max(width-ttl.Width()-1, 1)), ttl, 1, width)
}

// flight draws an effect as far along the way as it has come.
func (p *pair) flight(row pairRow, width int) styled.Line {
	if row.effect == nil {
		return nil
	}
	words := slices.Clone(row.effect.Args[:min(len(row.effect.Args), 8)])
	for i, word := range words {
		if len(word) == len("1767225600000") && strings.Trim(word, "0123456789") == "" {
			words[i] = "…" + word[8:]
		}
	}
	labelOf := func(words []string) styled.Line {
		return styled.Of(styled.Code, " "+text.Plain(rediscli.Abridge(words)).In(text.English)+" ")
	}
	label := labelOf(words)
	if label.Width() > width-4 && len(words) > 2 { // the row has the key and its value, so the end tells most
		label = labelOf(slices.Concat(words[:1], []string{"…"}, words[max(len(words)-2, 2):]))
	}
	label = label.Cut(max(width-3, 1))
	free := max(width-label.Width()-1, 0)
	if row.arrived {
		return slices.Concat(styled.Spaces(free), diagram.Recolour(label, styled.Dim).Add(styled.Dim, "✓"))
	}
	come := int(float64(free) * min(float64(p.states[0].Now-row.effect.At)/float64(max(p.lag, 1)), 1))
	return slices.Concat(styled.Of(styled.Code, strings.Repeat("━", come)), label).Add(styled.Dim, strings.Repeat("╌", free-come)+"→")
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
