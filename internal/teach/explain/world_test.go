package explain_test

import (
	"strings"
	"testing"

	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

const start = 1_767_225_600_000 // 2026-01-01

// The openings that several scripts share.
const (
	cycleOff  = "DEBUG SET-ACTIVE-EXPIRE 0; "
	letters   = "RPUSH l b a; MSET w:a 1 w:b 2; "
	setPolicy = "CONFIG SET maxmemory-policy "
	deadField = cycleOff + "HSETEX h EX 1 FIELDS 1 a 1; :skip 3; "
	listening = "CONFIG SET notify-keyspace-events Ex; :as bob SUBSCRIBE __keyevent@0__:expired; "
	lostLock  = "SET lock mine NX EX 1; :skip 2; :as bob SET lock his NX EX 9; "
	twoSteps  = ":as bob INCR hits:1; :as bob EXPIRE hits:1 60; "
	timedHash = "HSETEX h EX 60 FIELDS 1 a 1; "
	aged      = "CONFIG SET maxmemory-policy allkeys-lru maxmemory-samples 64; :repeat 8 every 2s SET k:{i} v; :skip 2; "
)

// An explanation is what the learner is told of the last line of a script.
type explanation struct {
	script   string
	shown    string // all the sentences, in English
	notes    []explain.Note
	why      *explain.Why
	diagrams []diagram.Diagram
}

// A world runs scripts with no prompt in between.
type world struct {
	*sim.World
	t *testing.T
}

func newWorld(t *testing.T) world { return world{sim.New(sim.Reset{Seed: 1, Start: start}), t} }

// play runs a script on a new world. In every script "; " separates the lines.
func play(t *testing.T, script string) explanation { return newWorld(t).play(script) }

func (w world) play(script string) explanation {
	var last explanation
	for line := range strings.SplitSeq(script, "; ") {
		if key, asks := strings.CutPrefix(line, ":why "); asks {
			last = w.tell(key)
		} else {
			last = w.run(line)
		}
	}
	last.script = script
	return last
}

func (w world) run(line string) explanation {
	step, err := sim.Parse(line)
	if err != nil {
		w.t.Fatalf("%s: %v", line, err)
	}
	report := explain.NewReport(w.Engine, w.Book)
	w.Run(step, work.Meter{}, report.Add)
	sentences := report.Remarks()
	notes := report.Notes()
	for _, note := range notes {
		sentences = append(sentences, note.WithPointer())
	}
	return explanation{shown: inEnglish(sentences), notes: notes, diagrams: report.Diagrams(false)}
}

func (w world) tell(key string) explanation {
	why := explain.Tell(w.Engine, w.Book, w.DB(), key)
	rows := []text.Text{why.Headline}
	for _, m := range why.Moments {
		rows = append(rows, text.Plain(m.When.In(text.English)+"  "+m.What.In(text.English)))
	}
	return explanation{shown: inEnglish(append(rows, why.Outlook...)), why: &why}
}

func inEnglish(texts []text.Text) string {
	var rows []string
	for _, t := range texts {
		rows = append(rows, t.In(text.English))
	}
	return strings.Join(rows, "\n")
}

func expectShown(t *testing.T, got explanation, want string) {
	t.Helper()
	if !strings.Contains(got.shown, want) {
		t.Errorf("%s showed\n%s\nwant it to contain\n%s", got.script, got.shown, want)
	}
}
