package slides

import (
	"regexp"
	"slices"
	"strings"

	"keyfall/internal/redis/escape"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// The most of a caption that is shown.
const (
	maxRows     = 40
	maxRowBytes = 4096
)

// A Caption is comments without their #, a row for each.
type Caption []string

func captionOf(comments []string) Caption {
	var caption Caption
	for _, comment := range comments {
		caption = append(caption, strings.TrimLeft(comment, "# "))
	}
	return caption
}

// Empty says that the caption has no words. A comment with none ends the caption before it.
func (c Caption) Empty() bool { return strings.Join(c, "") == "" }

// In is the caption in a language. A row that starts with "en:" or "zh:" is for the readers of that
// language, and for the others too if the caption has no row in theirs.
func (c Caption) In(lang text.Lang) Caption {
	isMine := func(row string) bool { return strings.HasPrefix(row, lang.String()+":") }
	translated := slices.ContainsFunc(c, isMine)
	var rows Caption
	for _, row := range c {
		tag, words, tagged := strings.Cut(row, ":")
		switch {
		case !tagged || tag != text.English.String() && tag != text.Chinese.String():
			rows = append(rows, row)
		case isMine(row) || !translated:
			rows = append(rows, strings.TrimSpace(words))
		}
	}
	return rows
}

// Rows lays the caption out, with `code` and **bold** as Markdown writes them.
func (c Caption) Rows(width int) []styled.Line {
	var rows []styled.Line
	for _, row := range c[:min(len(c), maxRows)] {
		row = strings.ToValidUTF8(row[:min(len(row), maxRowBytes)], "")
		rows = append(rows, marked(row, styled.Normal).Wrap(width, 0)...)
	}
	return rows
}

// markup is only these two of Markdown's forms. Its others would eat the * of a pattern such as
// w_*->n, and the underscores of __keyevent@0__.
var markup = regexp.MustCompile("`([^`]+)`" + `|\*\*([^\s*](?:.*?\S)??)\*\*`)

// marked gives the marked parts of a row their roles, and the rest the role plain. It escapes control
// bytes, since a caption may be a stranger's.
func marked(row string, plain styled.Role) styled.Line {
	var line styled.Line
	for {
		at := markup.FindStringSubmatchIndex(row)
		if at == nil {
			return line.Add(plain, escape.Prose(row))
		}
		line = line.Add(plain, escape.Prose(row[:at[0]]))
		if isCode := at[2] >= 0; isCode {
			line = line.Add(styled.Code, escape.Prose(row[at[2]:at[3]]))
		} else {
			line = append(line, marked(row[at[4]:at[5]], styled.Strong)...)
		}
		row = row[at[1]:]
	}
}
