package tabs

import (
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/sim"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/teach/diagram/eviction"
	"keyfall/internal/teach/diagram/expiry"
	"keyfall/internal/text"
)

func TestIdle(t *testing.T) {
	fresh := diagramtest.NewServer(1).State()
	const change = "DEBUG SET-ACTIVE-EXPIRE 0; CONFIG SET maxmemory 1kb maxmemory-policy volatile-lru"
	changed := diagramtest.Play(t, change).State()
	var s diagramtest.Sheet
	for _, lang := range diagramtest.Languages {
		for _, tab := range All {
			s.Add(tab.Idle(fresh, 76, 6, lang), "%s %s", lang, tab.ID)
		}
		for _, id := range []string{expiry.Tab, eviction.Tab} {
			s.Add(Find(id).Idle(changed, 76, 6, lang), "%s %s, settings changed", lang, id)
		}
	}
	golden.RequireEqual(t, s.String())
}

func TestEveryTabHasItsOwnWords(t *testing.T) {
	state := diagramtest.NewServer(1).State()
	for _, lang := range diagramtest.Languages {
		owners := map[string]string{}
		for _, tab := range All {
			invitation := tab.Invite(state)
			for _, message := range []text.Text{tab.Title, tab.Kept, invitation.About, invitation.Settings} {
				words := message.In(lang)
				if owner, taken := owners[words]; taken || words == "" {
					t.Errorf("%s has the words %q, as has %q", tab.ID, words, owner)
				}
				owners[words] = tab.ID
			}
		}
	}
}

func TestANewWorldHasNoLivePicture(t *testing.T) {
	w := sim.New(sim.Reset{})
	for _, tab := range All {
		if tab.Live != nil && !tab.OnRequest && tab.Live(Source{World: w}) != nil {
			t.Errorf("%s has a picture", tab.ID)
		}
	}
	if running := Running(w); running != nil {
		t.Errorf("%q are running", running)
	}
}

func TestNarrow(t *testing.T) {
	fresh := diagramtest.NewServer(1).State()
	var s diagramtest.Sheet
	for _, box := range diagramtest.NarrowBoxes() {
		s.Add(Tour(box.Width, box.Height, box.Lang), "%s %dx%d tour", box.Lang, box.Width, box.Height)
	}
	for _, lang := range diagramtest.Languages {
		for _, tab := range All {
			s.Add(tab.Idle(fresh, 43, 8, lang), "%s 43x8 %s", lang, tab.ID)
		}
	}
	golden.RequireEqual(t, s.String())
}
