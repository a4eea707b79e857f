package tui

import (
	"cmp"
	"slices"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
)

// An outcome is what the screen needs of some lines' results. An outcome stays small, however many
// lines there were.
type outcome struct {
	inBrowser bool

	log      scrollback
	asked    bool              // The last of the diagrams is one that a line asked to see.
	diagrams []diagram.Diagram // The latest picture of each tab, with the very latest last.
	history  []string          // The prompt's history, with these lines in it.
	link     string            // The latest link that :share made.

	quit       bool
	cleared    bool // The console is to be cleared before the log is shown.
	rewound    bool // Another keyspace has taken the place of the one that the panels show.
	stepped    bool // The learner's lines changed the world, so earlier pictures are past.
	pickLesson bool // The list of lessons is to open.
}

func (o *outcome) add(r repl.Result) {
	r = withPanels(r)
	if o.inBrowser {
		r = forBrowser(r)
	} else {
		r = forTerminal(r)
	}
	switch r.Action {
	case repl.Quit:
		o.quit = true
	case repl.Clear:
		o.cleared = true
		o.log = scrollback{}
		return
	case repl.Rewind:
		o.rewound = true
		o.stepped = false
		o.diagrams = nil
	case repl.PickLesson:
		o.pickLesson = true
		r.Answer = nil
	}
	o.log.add(newEntry(r))
	o.link = cmp.Or(r.Link, o.link)
	o.stepped = o.stepped || r.Stepped && r.Client == nil
	for _, d := range r.Diagrams {
		o.diagrams = slices.DeleteFunc(o.diagrams, func(old diagram.Diagram) bool { return old.Tab() == d.Tab() })
		o.diagrams = append(o.diagrams, d)
		o.asked = d == r.Asked
	}
}

// finish takes in what the runner's lines came to.
func (m *model) finish(o *outcome) {
	m.runner.finish()
	m.prompt.recall.SetLines(o.history)
	m.link = cmp.Or(o.link, m.link)
	m.showOutcome(o)
	if m.settled != nil {
		m.settled(true)
	}
}

// showOutcome hands each panel its part of an outcome.
func (m *model) showOutcome(o *outcome) {
	view := m.session.Look(0, 0)
	if o.rewound {
		m.resetPanels(view)
	}
	if o.cleared || o.rewound && changesSubject(m.view.Caption, view.Caption) {
		m.console.clear()
	}
	m.console.show(o.log.entries)
	if o.stepped {
		m.mechanism.outdate()
		m.mechanism.pinned = false
	}
	m.mechanism.showOutcome(view.Motion, o.diagrams, o.stepped && !o.asked)
	m.mechanism.asked = o.asked
	if o.pickLesson {
		m.cover = newPicker(m.session.Lessons())
	}
}

// resetPanels forgets what the panels showed of the old keyspace. The latest picture that still
// holds comes back, faded.
func (m *model) resetPanels(view repl.View) {
	m.mechanism = newMechanismPanel()
	m.keys = keyPanel{}
	m.caption = captionPanel{}
	if captionChoosesPanel(view) {
		return
	}
	if m.mechanism.reopen(-1, view.Pictures) {
		m.mechanism.pinned = false
		m.mechanism.outdate()
	}
}

// changesSubject says that one lesson has followed another, whose steps in the console are out of date.
func changesSubject(was, now *repl.Caption) bool {
	return was != nil && now != nil && was.StepsApart && now.StepsApart && was.Subject != now.Subject
}
