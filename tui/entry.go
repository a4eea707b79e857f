package tui

import (
	"image"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/front/prompt"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// How much of a reply the console keeps.
const (
	maxReplyLines = 1000
	maxReplyBytes = 64 << 10
)

// maxForms is how many layouts of an entry are kept. An answer is tried in up to four for a frame.
const maxForms = 4

// An entry is what the console keeps of one result, to be laid out for any width and language.
type entry struct {
	echo    text.Block // nil if there was no line
	replies []styled.Line
	prose   []text.Block
	flat    bool       // the reply is a plain list, whose items can share a row
	answer  bool       // the learner asked for it, so it is worth more room
	wide    bool       // it is a chart, which loses columns in less than textWidth
	chart   repl.Chart // the prose, if it can grow with the console
	weight  int        // roughly its rows
	comment *entry     // what a lesson went on to say of it, which should be in sight with it

	laidOut map[form][]styled.Line
}

// A form is all that the rows of an entry depend on.
type form struct {
	size image.Point // of the console
	lang text.Lang
}

func newEntry(r repl.Result) *entry {
	e := &entry{echo: echo(r), answer: len(r.Answer) > 0, wide: r.Chart != nil, prose: slices.Concat(r.Complaint(), r.Answer, r.Arrivals(), r.Explanation())}
	if e.wide && len(e.prose) == 1 {
		e.chart = r.Chart
	}
	if r.Background && !e.answer && len(r.Remarks) > 0 && r.Pushes.First == nil {
		e.prose[0] = bulleted(e.prose[0])
	}
	bytes, whole := e.keepReplies(r)
	if !whole {
		e.prose = slices.Insert(e.prose, 0, paragraph(styled.Warn, text.UIReplyCut))
	}
	nested := func(item engine.Reply) bool { return len(item.Items) > 0 }
	e.flat = whole && len(r.Replies) == 1 && !slices.ContainsFunc(r.Replies[0].Items, nested)
	// A huge line is echoed short, but a complaint about it may hold all of it.
	e.weight = 1 + len(e.replies) + 2*len(e.prose) + bytes/80 + len(r.Input)/8192
	return e
}

// keepReplies takes as much of the replies as the console keeps.
func (e *entry) keepReplies(r repl.Result) (bytes int, whole bool) {
	for row := range r.ReplyLines(true) {
		if len(e.replies) == maxReplyLines {
			return bytes, false
		}
		if quoted, room := row[0], maxReplyBytes-bytes; len(quoted.Text) > room {
			e.replies = append(e.replies, styled.Of(quoted.Role, strings.ToValidUTF8(quoted.Text[:room], "")+"…"))
			return maxReplyBytes, false
		}
		e.replies, bytes = append(e.replies, row), bytes+len(row[0].Text)
	}
	return bytes, true
}

func echo(r repl.Result) text.Block {
	if r.Input == "" {
		return nil
	}
	typed, client := text.Plain(r.Input).In(r.Lang), prompt.Sender(r)
	return func(width int, lang text.Lang) []styled.Line {
		var from styled.Line
		if client != nil {
			from = say(styled.Strong, client, lang)
		}
		return from.Add(styled.Dim, "> ").Add(styled.Code, typed).Wrap(width, 2)
	}
}

// bulleted marks a remark that no line asked for, lest it be read as part of the one above.
func bulleted(block text.Block) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		rows := block(width, lang)
		if len(rows) > 0 {
			rows[0] = styled.Of(styled.Strong, "» ").Add(styled.Dim, strings.TrimLeft(rows[0].String(), " "))
		}
		return rows
	}
}

func (e *entry) layOut(f form) []styled.Line {
	if rows, ok := e.laidOut[f]; ok {
		return rows
	}
	if e.laidOut == nil || len(e.laidOut) == maxForms {
		e.laidOut = map[form][]styled.Line{}
	}
	var head, replies []styled.Line
	if e.echo != nil {
		head = e.echo(f.size.X, f.lang)
	}
	for _, reply := range e.replies {
		if reply.Width() <= f.size.X {
			replies = append(replies, reply)
		} else {
			replies = append(replies, reply.Wrap(f.size.X, 0)...)
		}
	}
	prose := text.LayOut(e.prose, f.size.X, f.lang)
	room := f.size.Y - len(head)
	if e.comment != nil {
		room -= len(e.comment.layOut(f))
	}
	if e.chart != nil {
		prose = e.chart(f.size.X, room, f.lang)
	}
	// The items of a list share rows if that is what it takes to see them all.
	if e.flat && len(replies)+len(prose) > room {
		if folded := flow(e.replies, f.size.X); len(head)+len(folded) <= f.size.Y {
			replies = folded
		}
	}
	if e.comment != nil && len(replies)+len(prose) > room {
		prose = nil // the lesson is explaining it
	}
	e.laidOut[f] = slices.Concat(head, replies, prose)
	return e.laidOut[f]
}
