package tui

import (
	"cmp"
	"slices"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
)

// An outcome is what the screen needs of some lines' results. It stays small however many they are.
type outcome struct {
	inBrowser bool

	log      scrollback
	diagrams []diagram.Diagram // the latest of each mechanism, the very latest last
	history  []string
	link     string

	quit, cleared, rewound, stepped, pick bool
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
		o.cleared, o.log = true, scrollback{}
		return
	case repl.Rewind:
		o.rewound = true
		o.stepped = false
		o.diagrams = nil
	case repl.PickLesson:
		o.pick, r.Answer = true, nil
	}
	o.log.add(newEntry(r))
	o.link = cmp.Or(r.Link, o.link)
	o.stepped = o.stepped || r.Stepped && r.Client == nil
	for _, d := range r.Diagrams {
		o.diagrams = slices.DeleteFunc(o.diagrams, func(old diagram.Diagram) bool { return old.Tab() == d.Tab() })
		o.diagrams = append(o.diagrams, d)
	}
}

// finish takes in what the runner's lines came to.
func (m *model) finish(o *outcome) {
	m.runner.finish()
	m.prompt.recall.SetLines(o.history)
	m.link = cmp.Or(o.link, m.link)
	if o.rewound {
		view := m.session.Look(0, 0)
		was, now := m.view.Caption, view.Caption
		o.cleared = o.cleared || was != nil && now != nil && was.Subject != now.Subject
		m.mechanism = newMechanismPanel()
		m.keys = keyPanel{}
		m.caption = captionPanel{}
		if !panelIsChosen(view) && m.mechanism.reopen(-1, view.Pictures) { // the latest that still holds
			m.mechanism.held = false
			m.mechanism.outdate()
		}
	}
	if o.cleared {
		m.console.clear()
	}
	m.console.show(o.log.entries)
	if o.stepped {
		m.mechanism.outdate()
		m.mechanism.held = false
	}
	m.mechanism.showOutcome(m.session.Look(0, 0).Motion, o.diagrams, o.stepped)
	if o.pick {
		m.cover = newPicker(m.session.Lessons())
	}
	if m.settled != nil {
		m.settled(true)
	}
}
