package explain_test

import (
	"slices"
	"strings"
	"testing"

	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// A noteCase has scripts whose last line must raise a note, and similar ones that must raise none.
type noteCase struct {
	id          string
	says        string // a part of the note that the first trap raises
	needsPrompt bool   // the scripts use :undo, a replica or a client that quits, or are mistyped
	traps       []string
	correct     []string
}

var noteCases = slices.Concat(ttlNoteCases, memoryNoteCases, sortNoteCases, otherNoteCases)

func TestNotes(t *testing.T) {
	for _, c := range noteCases {
		if !c.needsPrompt {
			t.Run(c.id, func(t *testing.T) { c.check(t, play) })
		}
	}
}

// The prompt adds notes of its own and drops some, so every case must hold there too.
func TestNotesAtThePrompt(t *testing.T) {
	for _, c := range noteCases {
		t.Run(c.id, func(t *testing.T) { c.check(t, playAtPrompt) })
	}
}

func (c noteCase) check(t *testing.T, play func(*testing.T, string) explanation) {
	for i, script := range c.traps {
		got := play(t, script)
		if !slices.ContainsFunc(got.notes, func(n explain.Note) bool { return n.ID == c.id }) {
			t.Errorf("%s did not raise the note, and showed\n%s", script, got.shown)
		} else if i == 0 {
			expectShown(t, got, c.says)
		}
	}
	for _, script := range c.correct {
		if got := play(t, script); len(got.notes) > 0 {
			t.Errorf("%s raised %s:\n%s", script, got.notes[0].ID, got.shown)
		}
	}
}

func TestATimestampGivenAsATTLIsSentToTheCommandOfItsUnit(t *testing.T) {
	for line, want := range map[string]string{
		"SET k v EX 1767225660":    " EXPIREAT and EXAT take",
		"SET k v PX 1767225660":    " EXPIREAT and EXAT take",
		"SET k v EX 1767225660000": " PEXPIREAT and PXAT take",
		"SET k v PX 1767225660000": " PEXPIREAT and PXAT take",
	} {
		expectShown(t, play(t, line), want)
	}
}

func TestATimeWithAUnitIsConvertedToTheCommandsOwn(t *testing.T) {
	for line, want := range map[string]string{
		"PEXPIRE k 2s":    "write 2000.",
		"SET k v EX 1.5h": "write 5400.",
		"EXPIRE k 500ms":  "Give 500 to",
		"EXPIREAT k 1d":   "a timestamp",
	} {
		expectShown(t, play(t, line), want)
	}
}

func TestTheNoteOnASettingRepeatsNoPassword(t *testing.T) {
	notes := playAtPrompt(t, "requirepass hunter2").notes
	if len(notes) != 1 || strings.Contains(notes[0].Text.In(text.English), "hunter2") {
		t.Errorf("notes: %v", notes)
	}
}
