// Package eviction draws how Redis picks a key to evict.
//
// Every picture is a lineup: a bar for each key, with the best victim at the left. A round is one
// eviction, which is played in stages: the sample, the pool, the victim. A burst sums up several
// rounds, and a refusal is an OOM. Recorder gathers them while a line runs.
//
// Start at round.go. lineup.go orders the keys, and layout.go, head.go, chart.go and legend.go draw them.
// measure.go has the words for what a policy judges by, which explain and keytable use too.
package eviction

import (
	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Tab is the id of the tab that shows these pictures.
const Tab = "eviction"

// Invite is the text of the empty tab.
func Invite(state engine.State) diagram.Invitation {
	config := state.Config
	policy := text.Plain(config.Policy.String())
	invitation := diagram.Invitation{About: text.PicAboutEviction, Settings: text.PicUnlimited.With(policy)}
	if config.MaxMemory > 0 {
		invitation.Settings = text.PicLimited.With(text.Bytes(state.Used), text.Bytes(config.MaxMemory), policy)
	}
	if config.MaxMemory == 0 || config.MaxMemory > 1024 {
		invitation.Try = append(invitation.Try, "CONFIG SET maxmemory 1kb")
	}
	if config.Policy == engine.NoEviction {
		invitation.Try = append(invitation.Try, "CONFIG SET maxmemory-policy allkeys-lru")
	}
	fill := ":repeat 30 every 1s SET page:{i} x"
	if config.Policy.Volatile() {
		fill += " EX 600"
	}
	invitation.Try = append(invitation.Try, fill)
	return invitation
}

// A step makes its picture only when it is shown, since most steps never are.
type step interface {
	picture(diagram.Pen) picture
	scene() diagram.Scene
}

// A show is the Diagram of one line's evictions.
type show struct {
	at      int64
	steps   []step
	printed []step // the steps that Print draws
}

// printLast adds the latest step, which happened at the given time, to those that Print draws.
func (s *show) printLast(at int64) {
	s.at = max(s.at, at)
	s.printed = append(s.printed, s.steps[len(s.steps)-1])
}

func (s *show) Tab() string { return Tab }

func (s *show) Steps() int { return len(s.steps) }

func (s *show) At() int64 { return s.at }

func (s *show) step(i int) step { return s.steps[min(max(i, 0), len(s.steps)-1)] }

func (s *show) Draw(step int, box diagram.Box) []styled.Line {
	return diagram.Clip(s.step(step).picture(diagram.Pen{Box: box}).draw(), box.Width, box.Height)
}

func (s *show) Scene(step int) diagram.Scene {
	scene := s.step(step).scene()
	if step >= len(s.steps)-1 {
		scene.Past = nil
	}
	return scene
}

func (s *show) Print(width int, lang text.Lang) []styled.Line {
	var lines []styled.Line
	p := diagram.Pen{Box: diagram.Box{Width: width, Height: printedLineup, Lang: lang}}
	for i, step := range s.printed {
		if i > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, step.picture(p).print()...)
	}
	return diagram.Clip(lines, width, len(lines))
}

// Live draws the line-up as it stands, or returns nil if there is no limit or no key.
func Live(e *engine.Engine) diagram.Diagram {
	if state := e.State(); state.Config.MaxMemory == 0 || state.Keys == 0 {
		return nil
	}
	s := &show{steps: []step{liveLineup{takeSurveyWithPool(e)}}}
	s.printLast(e.Now())
	return s
}

// A liveLineup is the keys and the pool between evictions.
type liveLineup struct{ seen survey }

func (v liveLineup) scene() diagram.Scene { return diagram.Scene{} }

func (v liveLineup) picture(p diagram.Pen) picture {
	l := v.seen.lineup()
	config := v.seen.Config
	pic := picture{Pen: p, lineup: l, legend: l.introduce(p)}
	pic.title = text.PicLineupNow.With(text.Bytes(v.seen.Used), text.Bytes(config.MaxMemory))
	pic.briefTitle = text.PicLineupNowBrief.With(text.Bytes(v.seen.Used), text.Bytes(config.MaxMemory))
	if l.among == 0 {
		pic.caption = text.PicRefusedStep
		return pic
	}
	pic.caption = terms[l.policy.Rule()].method.With(text.N(config.Samples))
	if l.policy.Rule() != engine.ByChance {
		pic.rows = []markRow{poolRow}
		l.markPool(v.seen.Pool)
		pic.legend = append(pic.legend, l.poolEntries(p)...)
	}
	return pic
}

// A refusal is an OOM: a line-up with nobody to take.
type refusal struct {
	engine.OutOfMemory
	seen survey
}

func (r *refusal) scene() diagram.Scene { return diagram.Scene{} }

func (r *refusal) picture(p diagram.Pen) picture {
	l := r.seen.lineup()
	pic := picture{Pen: p, lineup: l, legend: l.introduce(p), caption: text.PicRefusedStep}
	pic.title = text.PicRefused.With(text.Plain(r.By), text.Bytes(r.Used-int64(r.Limit)))
	pic.briefTitle = text.PicRefusedBrief.With(text.Plain(r.By))
	return pic
}
