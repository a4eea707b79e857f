package tui

import (
	"slices"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/tabs"
)

// These times count only the ticks in which keys age.
const (
	// pinnedTicks is how long the learner's own picture stays bright once it has finished.
	pinnedTicks = 150
	// cooldownTicks is the least time that the present is in sight between two periodic cycles that play.
	cooldownTicks = 60
)

// A tab holds two things for one mechanism: a picture of what happened, and a picture of the present.
type tab struct {
	player                 // The player has the latest picture, or an earlier picture that was reopened.
	live   diagram.Diagram // The picture of the present is nil if there is nothing to draw.
	unseen bool            // The player's picture came while another tab was being studied.
}

// showsLive says that the present is drawn, since no picture is worth showing.
func (t *tab) showsLive() bool { return t.live != nil && t.phase == past }

func (t *tab) empty() bool { return t.diagram == nil && t.live == nil }

// mechanismPanel decides which picture is in sight. Pictures come from the learner's lines (show),
// from real clients (offer) and from the clock (offerCycle), and the learner's own come first.
type mechanismPanel struct {
	tabs    map[string]*tab // The tabs, by id.
	front   string          // The id of the tab in sight.
	opened  bool            // Until a tab has been opened, the panel gives a tour of the tabs.
	running []string        // The ids of the tabs whose subjects are switched on.

	pinned   bool            // The learner brought the picture to the front, where it stays until their next line.
	asked    bool            // The latest lines asked for the picture in front, so a subject that they started does not replace it.
	next     diagram.Diagram // A client's picture waits here for its turn.
	age      int             // Keys have aged for so many ticks since a picture was last under way.
	cooldown int             // A periodic cycle may play after so many more ticks.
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

// scene is what the rest of the screen shows along with the picture. The scene is zero once the
// picture is over, or out of sight.
func (m *model) scene() diagram.Scene {
	// Under a picture that nobody asked for, the keys and the clock stay live.
	if m.layout.mechanism.Empty() || !m.mechanism.pinned {
		return diagram.Scene{}
	}
	return m.mechanism.tab().scene
}

// visibleTabs lists the ids of the tabs, without any optional tab that has nothing to show.
func (p *mechanismPanel) visibleTabs() (all []string) {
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
	all := p.visibleTabs()
	p.turnTo(all[(slices.Index(all, p.front)+1)%len(all)])
}

// after is the panel that follows another in the round under a caption: the keys, and then each tab
// that is not both optional and empty.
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
		wanted := !kind.OnRequest || t.diagram != nil || slices.Contains(p.running, kind.ID)
		if t.phase == past && (p.opened && kind.ID == p.front || kind.Optional && wanted) {
			t.live = session.Live(kind.ID)
		}
	}
}

// follow turns to the tab in which a change of the keyspace can be watched, if none is being watched.
func (p *mechanismPanel) follow(was, now repl.View, session *repl.Session) {
	p.running = now.Running
	asked := p.asked
	p.asked = false
	if asked || captionChoosesPanel(now) {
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

// tabForChange is the first tab in which a change of the keys is worth watching, or empty.
func tabForChange(was, now repl.View) string {
	for _, kind := range tabs.All {
		if kind.Attracts != nil && kind.Attracts(was.Census, now.Census, now.Config) {
			return kind.ID
		}
	}
	return ""
}

// watched says that the tab in front has something to show. The session is asked afresh, since a
// tab whose picture has only just ended has not fetched the present yet.
func (p *mechanismPanel) watched(session *repl.Session) bool {
	return p.pinned || p.tab().phase != past || p.opened && session.Live(p.front) != nil
}

// vacant says that there is nothing to show in front, and that the learner has not asked to see it.
func (p *mechanismPanel) vacant() bool { return p.tab().empty() && !p.pinned }

func (p *mechanismPanel) play(d diagram.Diagram, motion repl.Motion) {
	p.turnTo(d.Tab())
	*p.tab() = tab{player: newPlayer(d, motion)}
	p.age = 0
}

// show plays the last of the diagrams that the learner's lines made, and keeps the others.
func (p *mechanismPanel) show(motion repl.Motion, diagrams ...diagram.Diagram) {
	for _, d := range diagrams {
		p.play(d, motion)
		p.pinned = true
		p.next = nil
	}
}

// showOutcome takes the diagrams of the learner's lines. stepped says that the lines changed the world.
func (p *mechanismPanel) showOutcome(motion repl.Motion, diagrams []diagram.Diagram, stepped bool) {
	if len(diagrams) == 0 {
		return
	}
	last := tabs.Find(diagrams[len(diagrams)-1].Tab())
	hasOwn := slices.ContainsFunc(diagrams, func(d diagram.Diagram) bool { return d.Tab() == p.front })
	switch {
	case stepped && last.Overview:
		watching := p.opened && p.kind().Live != nil
		if !watching {
			p.turnTo(last.ID)
		}
		p.showInPlace(motion, diagrams)
	case stepped && p.kind().StaysInFront && (hasOwn || slices.Contains(p.running, p.front)):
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

// offer takes what a client did, to be played when nothing else is being watched. Of several
// diagrams one is played, and the others go into their tabs.
func (p *mechanismPanel) offer(diagrams ...diagram.Diagram) {
	chosen := slices.IndexFunc(diagrams, p.isWanted)
	if chosen < 0 {
		chosen = len(diagrams) - 1
	}
	for i, d := range diagrams {
		if i == chosen {
			p.next = d
		} else {
			p.keep(d)
		}
	}
}

// isWanted says that a diagram is for the optional tab in front, which is there only if the learner wants it.
func (p *mechanismPanel) isWanted(d diagram.Diagram) bool {
	return d.Tab() == p.front && p.kind().Optional
}

// offerCycle takes what time did. Cycles may never stop coming, so a cycle plays at once or not at all.
func (p *mechanismPanel) offerCycle(d diagram.Diagram, motion repl.Motion) {
	if p.mayComeToFront(d) && !p.tab().underWay() && p.cooldown == 0 {
		if motion == repl.MotionPaused { // A paused picture would stop the screen, though nobody asked for the picture.
			motion = repl.MotionOff
		}
		p.play(d, motion)
		p.pinned = false
		p.cooldown = cooldownTicks
	} else {
		p.keep(d)
	}
}

// mayComeToFront says that a diagram may come to the front without taking away what the learner studies.
func (p *mechanismPanel) mayComeToFront(d diagram.Diagram) bool {
	if p.kind().Optional && p.tab().live != nil {
		return false
	}
	return !p.pinned || p.tab().phase == past && d.Tab() == p.front
}

// keep puts a diagram in its tab without playing it, unless that would replace a picture in sight.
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
		p.age++
		p.cooldown = max(p.cooldown-1, 0)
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
	if p.mayComeToFront(next) || p.isWanted(next) && !t.underWay() {
		p.play(next, motion)
		p.pinned = false
	} else {
		p.keep(next)
	}
	return true
}

// brightTicks is how long the finished picture in front stays while keys age.
func (p *mechanismPanel) brightTicks(motion repl.Motion) int {
	switch {
	case p.pinned || p.cooldown == 0:
		return pinnedTicks
	case motion == repl.MotionOn: // The picture is of a cycle, and has had its rest.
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

// outdate is told that the keyspace has moved on from every picture.
func (p *mechanismPanel) outdate() {
	for _, t := range p.tabs {
		t.end(past)
	}
}

func (p *mechanismPanel) step(by int) {
	p.tab().move(by)
	p.pinned = true
}

func (p *mechanismPanel) toggle() {
	p.tab().toggle()
	p.pinned = true
}

// reopen shows the kept picture after the picture in front, or before it if by is -1. A picture that
// has given way to the present comes back first. The result is false if there is no such picture.
func (p *mechanismPanel) reopen(by int, pictures []repl.KeptPicture) bool {
	at := p.placeAmong(pictures)
	if by > 0 || at == len(pictures) || !p.tab().showsLive() {
		at += by
	}
	if at < 0 || at >= len(pictures) {
		return false
	}
	p.show(repl.MotionOff, pictures[at].Diagram)
	p.tab().pauseAt(p.tab().last())
	return true
}

// placeAmong finds the diagram in front. A diagram that came from no line counts as later than all.
func (p *mechanismPanel) placeAmong(pictures []repl.KeptPicture) int {
	inFront := func(kept repl.KeptPicture) bool { return kept.Diagram == p.tab().diagram }
	if at := slices.IndexFunc(pictures, inFront); at >= 0 {
		return at
	}
	return len(pictures)
}
