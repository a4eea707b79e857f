package repl

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/repl/paste"
	"keyfall/internal/teach/explain"
)

// noteSlips points out what a Redis command's line was probably meant to be.
func (t *turn) noteSlips() {
	const longest = 8 << 10
	if len(t.line) > longest {
		return
	}
	first, rest, _ := strings.Cut(t.line, " ")
	meant, isColon := colon.Find(strings.ToLower(first))
	_, modelled := engine.FindCommand([]string{first})
	isSubcommand := rest != "" && meant.Max == 0 && engine.IsRealCommand([]string{first, "HELP"}) // as in MEMORY DOCTOR
	code, isCode := explain.SourceCode(t.line)
	command, comment := paste.CutComment(t.line)
	failed := t.Errors > 0 || t.Problem != nil
	switch {
	case failed && isCode && !rediscli.IsCommand(t.line):
		t.Notes = nil
		if !t.source.toldOfCode || t.source.byHand() {
			t.Notes = []explain.Note{code}
		}
		t.source.toldOfCode = !t.source.byHand()
	case failed && isColon && (!modelled || rest != "") && !isSubcommand:
		t.Notes = slices.DeleteFunc(t.Notes, func(n explain.Note) bool { return n.ID == "did-you-mean" || rest != "" })
		t.Notes = append(t.Notes, explain.MissingColon(t.line))
	case comment != "":
		t.Notes = append(t.Notes, explain.CommentAsArguments(command, comment))
	}
}
