package expiry

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/text/styled"
)

// roleLetters gives a letter to each role, for the row under a row of a golden frame.
var roleLetters = map[styled.Role]string{
	styled.Normal: " ", styled.Dim: "d", styled.Strong: "S", styled.Code: "c", styled.Current: "M",
	styled.Good: "g", styled.Bad: "R", styled.Dead: "O", styled.Faint: "f",
}

func underlineRoles(lines []styled.Line) (both []styled.Line) {
	for _, line := range lines {
		var roles styled.Line
		for _, span := range line {
			roles = roles.Add(styled.Normal, strings.Repeat(roleLetters[span.Role], styled.Width(span.Text)))
		}
		both = append(both, line, roles.TrimRight())
	}
	return both
}

const cycleOff = "DEBUG SET-ACTIVE-EXPIRE 0; "

func TestBoard(t *testing.T) {
	for _, e := range []example{
		{"one-key", true, "SET code 1234 EX 5; SET user:1 x EX 8; SET cart:7 x EX 60; watch; +6s"},
		{"quiet", true, "70x SET session:{i} x EX 3600; +100ms; watch; +100ms"},
		{"rounds", true, "100x SET long:{i} x EX 4; 15x SET short:{i} x PX 2050; +2s; watch; +100ms"},
		{"sweep", true, "10000x SET long:{i} x EX 60; 400x SET short:{i} x PX 50; watch; +20s"},
		{"out-of-time", false, "CONFIG SET hz 500; 2000x SET k:{i} x PX 100; watch; +100ms"},
		{"lazy", true, cycleOff + "4x3s SET code:{i} x EX 10; +2s; watch; GET code:1"},
		{"lazy-several", false, cycleOff + "12x SET k:{i} x EX 5; +9s; watch; MGET k:1 k:2 k:3"},
		{"lazy-among-many", false, cycleOff + "3000x SET k:{i} x EX 20; SET code x EX 1; +9s; watch; GET code"},
		{"scan", true, cycleOff + "60x SET session:{i} x EX 10; +11s; watch; SCAN 0 COUNT 15"},
		{"behind-scan", false, "1000x SET long:{i} x EX 60; 2000x SET k:{i} x PX 50; +60ms; SCAN 0 COUNT 900; watch; +40ms"},
		{"live", false, "200x100ms SET k:{i} x EX 12; 60x SET short:{i} x PX 9; +10ms"},
	} {
		t.Run(e.name, func(t *testing.T) {
			r := play(t, e.script)
			d := r.Last()
			if e.name == "live" {
				d = Live(r.Engine, 0, r.Cycle)
			}
			var s diagramtest.Sheet
			last := d.Steps() - 1
			for step := 0; e.everyStep && step < last; step++ {
				s.Add(d.Draw(step, diagram.Box{Width: 76, Height: 8}), "en 76x8 step %d", step+1)
			}
			for _, lang := range diagramtest.Languages {
				for _, size := range [][2]int{{76, 6}, {76, 8}, {78, 13}, {129, 18}} {
					box := diagram.Box{Width: size[0], Height: size[1], Lang: lang}
					s.Add(d.Draw(last, box), "%s %dx%d", lang, box.Width, box.Height)
				}
				s.Add(d.Print(78, lang), "%s printed", lang)
			}
			s.Add(underlineRoles(d.Draw(last, diagram.Box{Width: 76, Height: 8})), "roles")
			golden.RequireEqual(t, s.String())
		})
	}
}

func TestLateEvent(t *testing.T) {
	s := play(t, cycleOff+"CONFIG SET notify-keyspace-events Ex; SET code x EX 1; SET other x EX 60; +5s")
	s.Do(new(engine.Client), []string{"SUBSCRIBE", "__keyevent@0__:expired"})
	s.Run("GET", "code")
	golden.RequireEqual(t, diagramtest.LastStep(s.Last()))
}

func TestNarrow(t *testing.T) {
	var s diagramtest.Sheet
	for _, e := range []example{
		{name: "sweep", script: "1000x SET long:{i} x EX 60; 400x SET short:{i} x PX 50; watch; +2s"},
		{name: "lazy", script: cycleOff + "4x3s SET code:{i} x EX 10; +2s; watch; GET code:1"},
		{name: "scan", script: cycleOff + "60x SET session:{i} x EX 10; +11s; watch; SCAN 0 COUNT 15"},
	} {
		d := play(t, e.script).Last()
		s.AddNarrow(e.name, d, d.Steps()-1)
	}
	server := play(t, cycleOff+"CONFIG SET notify-keyspace-events Ex; SET code x EX 1; +5s")
	server.Do(new(engine.Client), []string{"SUBSCRIBE", "__keyevent@0__:expired"})
	server.Run("GET", "code")
	s.AddNarrow("event", server.Last(), server.Last().Steps()-1)
	golden.RequireEqual(t, s.String())
}

// An example is a script, and whether its golden file has every step.
type example struct {
	name      string
	everyStep bool
	script    string
}

// play runs a script, and pictures even a cycle that deleted nothing.
func play(t *testing.T, script string) *diagramtest.Server {
	t.Helper()
	s := diagramtest.Play(t, script, NewRecorder)
	s.Recorders[0].(*Recorder).AnyCycle = true
	return s
}
