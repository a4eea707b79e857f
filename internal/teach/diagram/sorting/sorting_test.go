package sorting

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const fiveElements = "RPUSH list b c e d a; MSET s:a 3 s:b 5 s:c -2; "

// recordSort runs a SORT on a keyspace, and returns its picture and its reply.
func recordSort(r *diagramtest.Server, command ...string) (*show, engine.Reply) {
	var recorder Recorder
	r.Listen(func(event engine.Event) { recorder.Hear(r.Engine, event) })
	reply := r.Run(command...)
	return recorder.first, reply
}

// sortOf plays a script whose last command is the SORT.
func sortOf(t *testing.T, script string) *show {
	t.Helper()
	last := strings.LastIndex(script, ";")
	s, _ := recordSort(diagramtest.Play(t, script[:last]), strings.Fields(script[last+1:])...)
	return s
}

// withRoles has, under each row, a letter for the role of each of its columns.
func withRoles(lines []styled.Line) []styled.Line {
	letters := map[styled.Role]string{
		styled.Normal: " ", styled.Dim: "d", styled.Strong: "S", styled.Code: "p", styled.Current: "M",
		styled.Warn: "W", styled.Bad: "R", styled.Dead: "O", styled.Faint: ".",
	}
	var both []styled.Line
	for _, line := range lines {
		var roles styled.Line
		for _, span := range line {
			roles = roles.Add(styled.Normal, strings.Repeat(letters[span.Role], styled.Width(span.Text)))
		}
		both = append(both, line, roles.TrimRight())
	}
	return both
}

func TestSort(t *testing.T) {
	const players = "RPUSH players 3 1 2; HSET user:1 name Ann score 70; HSET user:2 name Bo score 90; HSET user:3 score 40; "
	for _, e := range []struct {
		name      string
		everyStep bool
		script    string
	}{
		{"by", true, fiveElements + "SORT list BY s:*"},
		{"by-and-get", false, fiveElements + "SORT list BY s:* GET # GET s:*"},
		{"limit-and-store", true, fiveElements + "SORT list BY s:* DESC LIMIT 1 2 GET s:* STORE out"},
		{"plain", false, "RPUSH nums 0 6 2 4 8 9 3 1; SORT nums"},
		{"alpha", false, fiveElements + "SORT list BY s:* ALPHA"},
		{"alpha-numbers", false, "RPUSH sizes 9 100 20; SORT sizes ALPHA"},
		{"fields", false, players + "SORT players BY user:*->score DESC GET user:*->name"},
		{"text-tie", false, "RPUSH n 2 10 1; SORT n BY w:*"},
		{"skipped", false, fiveElements + "SORT list BY nosort DESC"},
		{"forced", false, "SADD tags b c a; SORT tags BY nosort STORE out"},
		{"outcomes", false, "DEBUG SET-ACTIVE-EXPIRE 0; RPUSH ids 甲 b c d; HSET u:甲 age 30; HSET u:b name x; SET u:c 1; " +
			"HSET u:d age 9; EXPIRE u:d 1; +2s; SORT ids BY u:*->age"},
		{"fault", false, fiveElements + "SET s:e abc; SORT list BY s:*"},
		{"fault-in-element", false, fiveElements + "SORT list"},
		{"long-command", false, fiveElements + "SORT list BY s:* DESC LIMIT 0 50 GET # GET s:* GET other:* STORE out"},
		{"empty", false, "PING; SORT ids STORE out"},
		{"big", false, "500x RPUSH ids {i}; 500x SET w:{i} -{i}; SORT ids BY w:* LIMIT 0 30 GET w:*"},
	} {
		t.Run(e.name, func(t *testing.T) {
			d := sortOf(t, e.script)
			var s diagramtest.Sheet
			last := d.Steps() - 1
			for _, lang := range diagramtest.Languages {
				for step := 0; e.everyStep && step < last; step++ {
					box := diagram.Box{Width: 76, Height: 8, Lang: lang, KeysHidden: true}
					s.Add(d.Draw(step, box), "%s 76x8 step %d, held %v", lang, step+1, d.Scene(step).Hold)
				}
				for _, box := range []diagram.Box{
					{Width: 76, Height: 6, KeysHidden: true},
					{Width: 76, Height: 8},
					{Width: 78, Height: 13},
					{Width: 129, Height: 18},
				} {
					box.Lang = lang
					s.Add(d.Draw(last, box), "%s %dx%d", lang, box.Width, box.Height)
				}
				s.Add(d.Print(78, lang), "%s printed", lang)
			}
			for _, step := range []int{last / 3, last * 2 / 3, last} {
				box := diagram.Box{Width: 76, Height: 8, Lang: text.English, KeysHidden: true}
				box.Picked = &diagram.MarkedKey{Key: "s:a"}
				s.Add(withRoles(d.Draw(step, box)), "roles at step %d, s:a picked", step+1)
			}
			golden.RequireEqual(t, s.String())
		})
	}
}

func TestNarrow(t *testing.T) {
	var s diagramtest.Sheet
	for _, e := range []struct{ name, script string }{
		{"by", fiveElements + "SORT list BY s:*"},
		{"halves", "RPUSH players 3 1 2; 3x HSET user:{i} name n{i} score {i}0; " +
			"SORT players BY user:*->score DESC LIMIT 0 2 GET user:*->name STORE top"},
		{"big", "500x RPUSH ids {i}; 500x SET w:{i} -{i}; SORT ids BY w:* LIMIT 0 30 GET w:*"},
	} {
		d := sortOf(t, e.script)
		s.AddNarrow(e.name, d, d.Steps()/2)
		s.AddNarrow(e.name, d, d.Steps()-1)
	}
	golden.RequireEqual(t, s.String())
}

func TestLowBoxesKeepTheRowAtWorkAndTheCaption(t *testing.T) {
	d := sortOf(t, "14x RPUSH ids {i}; SORT ids BY w:*")
	for height := 2; height <= 12; height++ {
		for row := 1; row <= playedSteps/2; row++ {
			var s diagramtest.Sheet
			s.Add(d.Draw(row+2, diagram.Box{Width: 76, Height: height, Lang: text.English}), "height %d", height)
			for _, want := range []string{"▲ %d ─", "w:%d does not exist"} {
				if !strings.Contains(s.String(), fmt.Sprintf(want, row)) {
					t.Errorf("row %d lacks %s:\n%s", row, want, s.String())
				}
			}
		}
	}
}
