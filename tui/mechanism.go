package tui

import (
	"slices"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/eviction"
	"keyfall/internal/teach/diagram/expiry"
	"keyfall/internal/teach/tabs"
)

// How long a finished trace stays bright while keys age, in ticks.
const (
	ownTraceTicks = 150
	// calmTicks is the least time that the present is in sight between two periodic cycles that play.
	calmTicks = 60
)

// A tab has the latest trace of one mechanism, or an earlier one reopened, and the present.
type tab struct {
	player
	live   diagram.Diagram // as things stand now; nil if there is nothing to draw
	unseen bool            // its trace came while another tab was being studied
}

// showsLive says that the present is drawn, since no trace is worth showing.
func (t *tab) showsLive() bool { return t.live != nil && t.phase == past }

func (t *tab) empty() bool { return t.diagram == nil && t.live == nil }

// mechanismPanel decides which picture is in sight.
type mechanismPanel struct {
	tabs   map[string]*tab // by id
	front  string          // the id of the tab in sight
	opened bool            // until it is, the panel gives a tour of the tabs

	held bool            // the learner's own doing is in front, and stays until their next line
	next diagram.Diagram // from a client, waiting for its turn
	age  int             // ticks in which keys have aged since a trace was last under way
	calm int             // ticks until a periodic cycle may play
}

func newMechanismPanel() mechanismPanel {
	p := mechanismPanel{tabs: map[string]*tab{}, front: tabs.All[0].ID}
	for _, kind := range tabs.All {
		p.tabs[kind.ID] = new(tab)
	}
	return p
}

func (p *mechanismPanel) tab() *tab { return p.tabs[p.front] }

// kind is the row of the tab in front.
func (p *mechanismPanel) kind() *tabs.Tab { return tabs.Find(p.front) }

// scene is what the rest of the screen shows along with the picture. It is zero once that is over,
// or out of sight.
func (m *model) scene() diagram.Scene {
	if m.layout.mechanism.Empty() {
		return diagram.Scene{}
	}
	scene := m.mechanism.tab().scene
	if !m.mechanism.held { // Nobody asked for this picture, so the keys and the clock stay live.
		scene.Past = nil
	}
	return scene
}

// present lists the tabs that are not absent.
func (p *mechanismPanel) present() (all []string) {
	for _, kind := range tabs.All {
		if !kind.Optional || !p.tabs[kind.ID].empty() || kind.ID == p.front {
			all = append(all, kind.ID)
		}
	}
	return all
}

func (p *mechanismPanel) turnTo(id string) {
	if id != p.front {
		p.skip()
	}
	p.front = id
	p.opened = true
	p.tab().unseen = false
}

func (p *mechanismPanel) turnToNext() {
	all := p.present()
	p.turnTo(all[(slices.Index(all, p.front)+1)%len(all)])
}

// after is the panel that follows another in a lesson's round: the keys, and then each tab that
// is not absent.
func (p *mechanismPanel) after(panel string) string {
	panels := tabs.Panels()
	for _, id := range panels[slices.Index(panels, panel)+1:] {
		if kind := tabs.Find(id); kind != nil && (!kind.Optional || !p.tabs[id].empty()) {
			return id
		}
	}
	return tabs.Keys
}

// look fetches the present of the tabs that need it.
func (p *mechanismPanel) look(session *repl.Session) {
	for _, kind := range tabs.All {
		t := p.tabs[kind.ID]
		t.live = nil
		if t.phase == past && (p.opened && kind.ID == p.front || kind.Optional) {
			t.live = session.Live(kind.ID)
		}
	}
}

// follow turns to the tab in which a change of the keyspace can be watched, if none is being watched.
func (p *mechanismPanel) follow(was, now repl.View, session *repl.Session) {
	if panelIsChosen(now) {
		return
	}
	for _, id := range now.Running {
		if !slices.Contains(was.Running, id) {
			p.turnTo(id)
			return
		}
	}
	stopped := p.kind().Optional && !slices.Contains(now.Running, p.front)
	if stopped && p.tab().diagram == nil && session.Live(p.front) == nil {
		p.turnTo(tabs.All[0].ID)
	}
	if id := tabForChange(was, now); id != "" && !p.watched(session) {
		p.turnTo(id)
	}
}

// tabForChange is the tab in which new keys can be watched, or empty.
func tabForChange(was, now repl.View) string {
	switch {
	case now.Census.WithTTL > was.Census.WithTTL:
		return expiry.Tab
	case now.Census.Keys > was.Census.Keys && now.Config.MaxMemory > 0:
		return eviction.Tab
	}
	return ""
}

// watched says that the tab in front has something to show. The session is asked afresh, since a
// tab whose picture has only just ended has not fetched the present yet.
func (p *mechanismPanel) watched(session *repl.Session) bool {
	return p.held || p.tab().phase != past || p.opened && session.Live(p.front) != nil
}

// vacant says that there is nothing to show in front, and that the learner has not asked to see it.
func (p *mechanismPanel) vacant() bool { return p.tab().empty() && !p.held }

func (p *mechanismPanel) play(d diagram.Diagram, motion repl.Motion) {
	p.turnTo(d.Tab())
	*p.tab() = tab{player: newPlayer(d, motion)}
	p.age = 0
}

// show plays the last of the diagrams that the learner's lines made, and keeps the others.
func (p *mechanismPanel) show(motion repl.Motion, diagrams ...diagram.Diagram) {
	for _, d := range diagrams {
		p.play(d, motion)
		p.held, p.next = true, nil
	}
}

// showOutcome takes the diagrams of the learner's lines. stepped says that the lines changed the world.
func (p *mechanismPanel) showOutcome(motion repl.Motion, diagrams []diagram.Diagram, stepped bool) {
	if len(diagrams) == 0 {
		return
	}
	last := tabs.Find(diagrams[len(diagrams)-1].Tab())
	switch {
	case stepped && last.Overview:
		if watching := p.opened && p.kind().Live != nil; !watching {
			p.turnTo(last.ID)
		}
		p.showInPlace(motion, diagrams)
	case p.kind().StaysInFront:
		p.showInPlace(motion, diagrams)
	default:
		p.show(motion, diagrams...)
	}
}

// showInPlace is like show, but the tab that the learner is watching stays in front.
func (p *mechanismPanel) showInPlace(motion repl.Motion, diagrams []diagram.Diagram) {
	for _, d := range diagrams {
		if d.Tab() == p.front {
			p.show(motion, d)
		} else {
			p.keep(d)
		}
	}
}

// offer takes what a client did, to be played when nothing else is being watched.
func (p *mechanismPanel) offer(diagrams ...diagram.Diagram) {
	if len(diagrams) > 0 {
		p.next = diagrams[len(diagrams)-1]
	}
}

// offerCycle takes what time did. Cycles may never stop coming, so one plays at once or not at all.
func (p *mechanismPanel) offerCycle(d diagram.Diagram, motion repl.Motion) {
	if p.free(d) && !p.tab().underWay() && p.calm == 0 {
		if motion == repl.MotionPaused { // it would stop the screen, though nobody asked for it
			motion = repl.MotionOff
		}
		p.play(d, motion)
		p.held, p.calm = false, calmTicks
	} else {
		p.keep(d)
	}
}

// free says that a diagram may come to the front without taking away what the learner studies.
func (p *mechanismPanel) free(d diagram.Diagram) bool {
	if p.kind().Optional && p.tab().live != nil {
		return false
	}
	return !p.held || p.tab().phase == past && d.Tab() == p.front
}

// keep puts a diagram in its tab without playing it, unless that would replace one in sight.
func (p *mechanismPanel) keep(d diagram.Diagram) {
	if id := d.Tab(); id != p.front {
		*p.tabs[id] = tab{player: newPlayer(d, repl.MotionOff), unseen: true}
	} else if t := p.tab(); t.phase == past {
		t.player = player{diagram: d, step: d.Steps() - 1}
	}
}

// tick moves the picture on. keysAge says that the present changes by itself.
func (p *mechanismPanel) tick(motion repl.Motion, keysAge bool) (moved bool) {
	t := p.tab()
	moved = t.tick()
	switch {
	case t.underWay():
		p.age = 0
	case keysAge:
		p.age, p.calm = p.age+1, max(p.calm-1, 0)
		if t.phase == finished && p.age >= p.brightTicks(motion) {
			t.end(past)
			moved = true
		}
	}
	next := p.next
	if next == nil || t.moving() {
		return moved
	}
	p.next = nil
	if p.free(next) {
		p.play(next, motion)
		p.held = false
	} else {
		p.keep(next)
	}
	return true
}

// brightTicks is how long the finished trace in front stays while keys age.
func (p *mechanismPanel) brightTicks(motion repl.Motion) int {
	switch {
	case p.held || p.calm == 0:
		return ownTraceTicks
	case motion == repl.MotionOn: // a cycle, which has had its rest
		return 0
	}
	return int(restTime / tickTime)
}

// skip ends the playback at its last step.
func (p *mechanismPanel) skip() {
	if t := p.tab(); t.underWay() {
		t.end(finished)
	}
}

// outdate is told that the keyspace has moved on from every trace.
func (p *mechanismPanel) outdate() {
	for _, t := range p.tabs {
		t.end(past)
	}
}

func (p *mechanismPanel) step(by int) {
	p.tab().move(by)
	p.held = true
}

func (p *mechanismPanel) toggle() {
	p.tab().toggle()
	p.held = true
}

// reopen shows the trace after the one in front, or before it if by is -1. One that has given way
// to the present comes back first.
func (p *mechanismPanel) reopen(by int, traces []repl.KeptPicture) bool {
	at := p.placeAmong(traces)
	if by > 0 || at == len(traces) || !p.tab().showsLive() {
		at += by
	}
	if at < 0 || at >= len(traces) {
		return false
	}
	p.show(repl.MotionOff, traces[at].Diagram)
	p.tab().pauseAt(p.tab().last())
	return true
}

// placeAmong finds the diagram in front. One that came from no line counts as later than all.
func (p *mechanismPanel) placeAmong(traces []repl.KeptPicture) int {
	if at := slices.IndexFunc(traces, func(t repl.KeptPicture) bool { return t.Diagram == p.tab().diagram }); at >= 0 {
		return at
	}
	return len(traces)
}
