package repl

import (
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func init() { handle("overhead", (*turn).overhead) }

func (t *turn) overhead(args []string) error {
	if len(args) > 0 {
		if _, _, err := t.takeColon("overhead", args); err != nil {
			return err
		}
	}
	state := t.world.Engine.State()
	is := text.OverheadIs.With(text.Bytes(state.Overhead), text.Bytes(state.Used))
	if len(args) == 0 {
		t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, is)}
		return nil
	}
	t.say(is)
	if state.Config.MaxMemory != 0 && uint64(state.Used) > state.Config.MaxMemory {
		t.say(text.OverheadOver)
	}
	return nil
}
