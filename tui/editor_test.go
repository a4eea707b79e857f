package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestEditingKeys(t *testing.T) {
	for want, key := range map[string]tea.KeyPressMsg{
		"SET |户  v":   {Code: 'w', Mod: tea.ModCtrl},
		"SET |用户  v":  {Code: 'b', Mod: tea.ModAlt},
		"SET 用户|  v":  {Code: 'f', Mod: tea.ModAlt},
		"SET 用|  v":   {Code: 'd', Mod: tea.ModAlt},
		"|户  v":       {Code: 'u', Mod: tea.ModCtrl},
		"SET 用|":      {Code: 'k', Mod: tea.ModCtrl},
		"|SET 用户  v":  {Code: tea.KeyHome},
		"SET 用户  v|":  {Code: tea.KeyEnd},
		"SET 用x|户  v": {Code: 'x', Text: "x"},
		"SET 用|户  v":  {Code: tea.KeyF9},
	} {
		var e editor
		e.set("SET 用", "户  v")
		e.press(key)
		if before, after := e.halves(); before+"|"+after != want {
			t.Errorf("%s gives %s|%s, want %s", key, before, after, want)
		}
	}
}
