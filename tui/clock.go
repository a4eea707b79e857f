package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/engine"
	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram/expiry"
)

const (
	// tickTime is the pace of all that moves. The panels count ticks and read no clock.
	tickTime = 100 * time.Millisecond
	// newsTicks is longer than the session may hold back what time has done.
	newsTicks = 35
)

type tickMsg struct{}

func nextTick() tea.Cmd { return tea.Tick(tickTime, func(time.Time) tea.Msg { return tickMsg{} }) }

// A ticker asks for one tick at a time, and for none while nothing moves.
type ticker struct {
	next    func() tea.Cmd
	pending bool // A tick has been asked for, and has not come yet.
	linger  int  // The session may still have news for so many ticks.
}

// keepTicking asks for the next tick, if anything would come of a tick.
func (m *model) keepTicking() tea.Cmd {
	v := m.view
	inOtherDatabases := v.Keys > v.Census.Keys && !v.Paused // Those keys may have a TTL.
	if dependsOnTime(v) || inOtherDatabases || v.Listening != 0 {
		m.ticker.linger = newsTicks
	}
	if v.Paused && v.Listening == 0 {
		m.ticker.linger = 0
	}
	if m.ticker.pending || !m.anythingMoves() && m.ticker.linger == 0 {
		return nil
	}
	m.ticker.pending = true
	return m.ticker.next()
}

// anythingMoves says that some part of the screen is counting ticks.
func (m *model) anythingMoves() bool {
	newsWaits := m.console.pushed && m.console.readingTicks > 0
	picturePlays := m.mechanism.tab().moving() || m.mechanism.next != nil
	storyAges := m.keys.picked && !m.view.Paused
	return m.runner.busy() || m.notice.words != nil || newsWaits || picturePlays || storyAges
}

// tick moves on whatever goes by itself, and keeps the last frame if nothing did.
func (m *model) tick() {
	m.ticker.pending = false
	m.ticker.linger = max(m.ticker.linger-1, 0)
	before := m.view
	moved := m.runner.tick()
	moved = m.notice.tick() || moved
	moved = m.catchUp() || moved
	if m.settled != nil && !m.runner.busy() {
		m.settled(false)
	}
	played := m.mechanism.tick(m.view.Motion, dependsOnTime(m.view) && m.zoom != mechanismZoom)
	scrolled := m.console.tick()
	if scrolled || played {
		moved = true
		m.refresh()
	}
	if moved || !looksSame(before, m.view) || dependsOnTime(before) || dependsOnTime(m.view) || m.keys.picked {
		m.drawn = nil
	}
}

// catchUp has the session follow the real time, and takes in what time and clients have done.
func (m *model) catchUp() (news bool) {
	if m.runner.busy() {
		return false
	}
	before := m.view
	for _, r := range m.session.Tick() {
		m.console.interject(newEntry(r))
		if t := m.mechanism.tab(); r.Client != nil && !m.mechanism.pinned && !t.moving() {
			t.end(past)
		}
		m.mechanism.offer(r.Diagrams...)
		news = true
	}
	m.refresh()
	if m.view.Reaping != nil && m.view.Reaping != before.Reaping && m.wantsCycles() {
		m.mechanism.offerCycle(m.session.Reaping(), m.view.Motion)
		m.refresh()
		news = true
	}
	return news
}

// wantsCycles says whether a periodic cycle is news. Under traffic, a cycle is news only on the Expiry tab.
func (m *model) wantsCycles() bool { return m.view.Traffic == 0 || m.mechanism.front == expiry.Tab }

// looksSame compares what the status line and the key panel show of two views, apart from what
// changes with the time alone.
func looksSame(a, b repl.View) bool {
	sameKey := func(x, y engine.KeyInfo) bool {
		x.Idle, y.Idle = 0, 0
		return x == y
	}
	sameEnd := func(x, y engine.Removed) bool { return x.Subject == y.Subject && x.Cause == y.Cause }
	sameMemory := a.Used == b.Used && a.Config == b.Config && a.Census == b.Census
	sameCounts := a.Clients == b.Clients && a.Jobs == b.Jobs && a.Waiting == b.Waiting && a.Listed == b.Listed
	return sameMemory && sameCounts &&
		slices.EqualFunc(a.Rows, b.Rows, sameKey) &&
		slices.EqualFunc(a.Gone, b.Gone, sameEnd)
}

// dependsOnTime says whether anything on the screen depends on the passing of time.
func dependsOnTime(v repl.View) bool {
	rule := v.Config.Policy.Rule()
	aging := v.Census.Keys > 0 && (rule == engine.ByIdleTime || rule == engine.ByChange || rule == engine.ByCounter)
	timed := v.Census.WithTTL > 0 || v.Census.TimedHashes > 0 || len(v.Gone) > 0
	working := v.Jobs > 0 || v.Waiting > 0 || v.OnTheWay > 0 || v.Traffic > 0
	drifting := v.Listening != 0 && (v.Paused || v.Speed != 1)
	return !v.Paused && (aging || timed || working) || drifting
}
