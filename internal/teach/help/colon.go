package help

import (
	"strings"

	"keyfall/internal/repl/colon"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// colonPage is the help of one colon command.
func colonPage(c colon.Command) []text.Block {
	blocks := []text.Block{heading(":"+c.Name, c.Syntax), prose(c.Summary)}
	page := c.Page
	if page == nil {
		return append(blocks, text.BlankRow, footer([]string{c.Example}, "", ""))
	}
	blocks = append(blocks, prose(page.Text))
	if page.Flags != nil {
		defaults := text.Plain(strings.Join(page.Defaults, " "))
		blocks = append(blocks, flagTable(page.Flags), prose(text.TrafficFlagDefaults.With(defaults)))
	}
	return append(blocks, text.BlankRow, footer(page.Example, page.SeeAlso, page.Lesson))
}

func flagTable(flags []traffic.Flag) text.Block {
	var rows []tableRow
	for _, flag := range flags {
		rows = append(rows, tableRow{strings.TrimSpace(flag.Name + " " + flag.Example), flag.About})
	}
	return table(rows)
}

// colonRows describes the named colon commands.
func colonRows(names ...string) []tableRow {
	var rows []tableRow
	for _, name := range names {
		c, _ := colon.Find(name)
		rows = append(rows, tableRow{":" + name, c.Summary})
	}
	return rows
}

// colonIndex names every colon command, under what it is for.
func colonIndex(width int, lang text.Lang) (rows []styled.Line) {
	const column = 15
	for _, group := range colon.Groups() {
		var names []string
		for _, c := range group.Commands {
			names = append(names, ":"+c.Name)
		}
		row := styled.Of(styled.Normal, "  "+group.Title.In(lang)).Fit(column)
		row = row.Add(styled.Code, strings.Join(names, " "))
		rows = append(rows, row.Wrap(width, min(column, width/2))...)
	}
	return rows
}
