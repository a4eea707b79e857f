// Package replica draws a primary and its replica side by side, a row for each key, with the changes
// that are on their way in between.
//
// The picture is always live, and has one step. New, in replica.go, compares the two engines, and
// draw.go draws the result.
package replica

import (
	"maps"
	"slices"

	"keyfall/engine"
	"keyfall/internal/redis/syntax"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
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

// The picture looks at no more than this, however much there is.
const (
	listedKeys       = 40 // the keys of each server, besides those that an effect changes
	listedEffects    = 200
	comparedElements = 1000 // the elements of each collection
)

// The servers, as indexes into a pair's arrays.
const (
	primarySide = iota
	replicaSide
)

// A pair is the Diagram of the two servers.
type pair struct {
	states   [2]engine.State
	census   [2]engine.Census
	lag      int64
	stalled  bool
	rows     []pairRow      // in the order of their names
	onTheWay int            // how many batches of effects have yet to arrive
	latest   *engine.Effect // the effect that was sent last, or nil
}

// A pairRow is one key on both servers, or a command that changes no single key.
type pairRow struct {
	name    string
	keys    [2]*engine.KeyInfo // nil for a server that lacks the key
	differs bool
	effect  *engine.Effect // the next effect to arrive, or else the last that did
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

// EffectsOn lists the effects on one key, from among the first effects that are on their way.
func EffectsOn(onTheWay [][]engine.Effect, db int, key string) []engine.Effect {
	return slices.DeleteFunc(firstEffects(onTheWay), func(effect engine.Effect) bool {
		name, isKey := keyOf(effect)
		return !isKey || name != key || effect.DB != db
	})
}

func firstEffects(batches [][]engine.Effect) (effects []engine.Effect) {
	for _, batch := range batches {
		effects = append(effects, batch[:min(len(batch), listedEffects)]...)
		if len(effects) >= listedEffects {
			break
		}
	}
	return effects
}

// New draws one database of a primary and its replica as they stand.
func New(
	primary, replica *engine.Engine, db int, lag int64, onTheWay [][]engine.Effect, arrived []engine.Effect,
) diagram.Diagram {
	p := &pair{lag: lag, stalled: primary.ReplicaIsStalled(), onTheWay: len(onTheWay)}
	rows := map[string]*pairRow{}
	for i, effect := range slices.Concat(arrived, firstEffects(onTheWay)) {
		name, isKey := keyOf(effect)
		if effect.DB != db || !isKey && (name == "MULTI" || name == "EXEC") {
			continue
		}
		if row := rows[name]; row == nil || row.arrived {
			rows[name] = &pairRow{name: name, effect: &effect, arrived: i < len(arrived)}
		}
		p.latest = &effect
	}
	for side, e := range [...]*engine.Engine{primarySide: primary, replicaSide: replica} {
		p.states[side] = e.State()
		p.census[side] = e.Census(db)
		addFirstKeys(rows, e, db)
	}
	for _, name := range slices.Sorted(maps.Keys(rows)) {
		rows[name].compare(primary, replica, db)
		p.rows = append(p.rows, *rows[name])
	}
	return p
}

// addFirstKeys gives a row to each of a server's first keys that has none yet.
func addFirstKeys(rows map[string]*pairRow, e *engine.Engine, db int) {
	listed := 0
	for key := range e.Keys(db, 0) {
		if rows[key.Name] == nil {
			rows[key.Name] = &pairRow{name: key.Name}
		}
		listed++
		if listed == listedKeys {
			break
		}
	}
}

// compare looks the row's key up on both servers.
func (row *pairRow) compare(primary, replica *engine.Engine, db int) {
	for side, e := range [...]*engine.Engine{primarySide: primary, replicaSide: replica} {
		if info, stored := e.Inspect(db, row.name); stored {
			row.keys[side] = &info
		}
	}
	row.differs = !primary.SameKey(replica, db, row.name, comparedElements)
	if !row.differs && row.keys[primarySide] != nil {
		// With a skewed clock, the same key can be dead on one server only.
		row.differs = row.keys[primarySide].Dead != row.keys[replicaSide].Dead
	}
}

func (p *pair) Tab() string             { return Tab }
func (p *pair) Steps() int              { return 1 }
func (p *pair) At() int64               { return p.states[primarySide].Now }
func (p *pair) Scene(int) diagram.Scene { return diagram.Scene{} }
