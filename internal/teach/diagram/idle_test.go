package diagram

import (
	"testing"

	"github.com/charmbracelet/x/exp/golden"
)

func TestIdle(t *testing.T) {
	fresh := newRecording(1).State()
	changed := play(t, "DEBUG SET-ACTIVE-EXPIRE 0; CONFIG SET maxmemory 1kb maxmemory-policy volatile-lru").State()
	var s sheet
	for _, lang := range languages {
		for _, m := range []Mechanism{Expiry, Eviction, Sort} {
			s.add(Idle(m, fresh, 76, 6, lang), "%s tab %d", lang, m)
		}
		for _, m := range []Mechanism{Expiry, Eviction} {
			s.add(Idle(m, changed, 76, 6, lang), "%s tab %d, settings changed", lang, m)
		}
	}
	golden.RequireEqual(t, s.String())
}
