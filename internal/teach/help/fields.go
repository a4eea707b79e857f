package help

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// fieldNames lists the fields that have a page, without their _human forms.
func fieldNames() []string {
	var names []string
	for _, field := range text.Fields {
		names = append(names, strings.Fields(field.Names)...)
	}
	return names
}

// fieldPage is the page of a field of INFO or CLIENT LIST, and nil for any other name.
func fieldPage(name string) []text.Block {
	if end := strings.IndexAny(name, ":="); end > 0 { // A field may be pasted with its value.
		name = name[:end]
	}
	plain, isHuman := strings.CutSuffix(name, "_human")
	at := slices.IndexFunc(text.Fields, func(f text.FieldHelp) bool {
		return slices.Contains(strings.Fields(f.Names), plain)
	})
	if at < 0 {
		return nil
	}
	field := text.Fields[at]
	title := text.Plain(strings.ReplaceAll(field.Names, " ", ", "))
	page := []text.Block{text.Paragraph(styled.Strong, text.Flush, title), prose(field.About)}
	if isHuman {
		page = append(page, prose(text.FieldIsHuman))
	}
	if note := whenPrinted(name); note != nil {
		page = append(page, text.BlankRow, text.Paragraph(styled.Dim, text.Indent, note))
	}
	return append(page, text.BlankRow, footer(nil, field.SeeAlso, ""))
}

// whenPrinted asks an engine what it takes to see a field. It is nil for a field that is always there.
func whenPrinted(name string) text.Text {
	e := engine.New(0, 0)
	if prints(e, name) {
		return nil
	}
	e.SetMachine(2 * engine.ProgramBytes)
	if prints(e, name) {
		return text.FieldNeedsMachine.With(text.Plain(name))
	}
	e.NewReplica(0)
	ask(e, "CONFIG SET repl-backlog-size 1mb")
	if prints(e, name) {
		return text.FieldNeedsBacklog.With(text.Plain(name))
	}
	return text.FieldLeftOut.With(text.Plain(name))
}

func prints(e *engine.Engine, field string) bool {
	return strings.Contains(ask(e, "INFO"), "\n"+field+":") || strings.Contains(ask(e, "CLIENT INFO"), " "+field+"=")
}

// infoSections lists the sections that the engine's INFO has.
func infoSections() []string {
	var sections []string
	for line := range strings.Lines(ask(engine.New(0, 0), "INFO")) {
		if title, isTitle := strings.CutPrefix(line, "# "); isTitle {
			sections = append(sections, strings.ToLower(strings.TrimSpace(title)))
		}
	}
	return sections
}

// ask returns the text of the reply to a command whose words have spaces between them.
func ask(e *engine.Engine, command string) string {
	return e.Do(new(engine.Client), strings.Fields(command)).Text
}
