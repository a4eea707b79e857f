package tui

import (
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/repl"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// How much of a reply the console keeps.
const (
	maxReplyLines = 1000
	maxReplyBytes = 64 << 10
)

// An entry is what the console keeps of one result, to be laid out for any width and language.
type entry struct {
	echo    repl.Block
	replies []styled.Line
	prose   []repl.Block
	flat    bool // the reply is a plain list, whose items can share a row
	answer  bool // the learner asked for it, so it is worth more room
	weight  int  // roughly its rows

	rows []styled.Line
	form form // that rows were laid out for
}

// A form is all that the rows of an entry depend on.
type form struct {
	width int
	lang  text.Lang
	tight bool // rows are so few that the items of a list share them
}

func newEntry(r repl.Result) *entry {
	e := &entry{echo: echo(r), answer: len(r.Answer) > 0 && !r.Loaded}
	e.prose = slices.Concat(r.Complaint(), r.Answer, r.Explanation())
	if r.Background && len(e.prose) > 0 {
		e.prose[0] = bulleted(e.prose[0])
	}
	bytes := 0
	for row := range r.ReplyLines(true) {
		whole := len(row[0].Text) <= maxReplyBytes-bytes
		if !whole {
			// A copy, so as not to hold on to the rest.
			row = styled.Of(row[0].Role, strings.Clone(strings.ToValidUTF8(row[0].Text[:maxReplyBytes-bytes], ""))+"…")
		}
		if len(e.replies) < maxReplyLines {
			e.replies, bytes = append(e.replies, row), bytes+len(row[0].Text)
			if whole {
				continue
			}
		}
		e.prose = slices.Insert(e.prose, 0, paragraph(styled.Warn, text.UIReplyCut))
		break
	}
	e.flat = len(r.Replies) == 1 && !slices.ContainsFunc(r.Replies[0].Items, func(item engine.Reply) bool { return len(item.Items) > 0 }) &&
		len(r.Replies[0].Items) > 1
	e.weight = 1 + len(e.replies) + bytes/80 + 2*len(e.prose)
	return e
}

func echo(r repl.Result) repl.Block {
	if r.Input == "" {
		return func(int, text.Lang) []styled.Line { return nil }
	}
	typed, client := text.Plain(r.Input).In(r.Lang), r.Client
	typed = strings.Clone(typed)
	return func(width int, lang text.Lang) []styled.Line {
		var from styled.Line
		if client != nil {
			from = say(styled.Current, client, lang)
		}
		return from.Add(styled.Dim, "> ").Add(styled.Code, typed).Wrap(width, 2)
	}
}

// bulleted marks a remark that no line asked for, lest it be read as part of the one above.
func bulleted(block repl.Block) repl.Block {
	return func(width int, lang text.Lang) []styled.Line {
		rows := block(width, lang)
		if len(rows) > 0 {
			rows[0] = styled.Of(styled.Current, "• ").Add(styled.Dim, strings.TrimLeft(rows[0].String(), " "))
		}
		return rows
	}
}

func (e *entry) layOut(f form) []styled.Line {
	if f == e.form {
		return e.rows
	}
	rows := e.echo(f.width, f.lang)
	if f.tight && e.flat {
		rows = append(rows, flow(e.replies, f.width)...)
	} else {
		for _, reply := range e.replies {
			rows = append(rows, reply.Wrap(f.width, 0)...)
		}
	}
	e.rows, e.form = append(rows, layOut(e.prose, f.width, f.lang)...), f
	return e.rows
}

// welcome is the console's first entry.
func welcome(v repl.View, lessons []repl.LessonEntry) *entry {
	offer := text.Text(text.UIOfferLessons)
	for _, l := range lessons {
		if l.Resume && l.Step > 0 {
			offer = text.UIOfferResume.With(l.Title)
		}
	}
	e := newEntry(repl.Result{})
	e.prose = []repl.Block{paragraph(styled.Strong, text.UIWelcome), paragraph(styled.Normal, text.UIWelcomeTry), blank, func(width int, lang text.Lang) []styled.Line {
		return columns([][2]styled.Line{
			{styled.Of(styled.Code, ":lesson"), say(styled.Normal, offer, lang)},
			{styled.Of(styled.Code, ":why KEY"), say(styled.Normal, text.UIOfferWhy, lang)},
			{styled.Of(styled.Code, "help"), say(styled.Normal, text.UIOfferHelp, lang)},
			{styled.Of(styled.Code, text.UIOtherLangCommand.In(lang)), say(styled.Normal, text.UIOtherLang, lang)},
		}, width)
	}, blank}
	if v.Listening != 0 {
		e.prose = append(e.prose, paragraph(styled.Good, text.Listening.With(text.Plain(strconv.Itoa(v.Listening)))))
	}
	return e
}
