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

// maxLayouts is how many layouts of an entry are kept. An answer is tried in up to four for a frame,
// and a screen reader has one more.
const maxLayouts = 5

// An entry is what the console keeps of one result, to be laid out for any width and language.
type entry struct {
	echo     text.Block // The echo is nil if there was no line.
	replies  []styled.Line
	prose    []text.Block
	flat     bool       // The reply is a plain list, whose items can share a row.
	isAnswer bool       // The learner asked for the prose, so the entry is worth more room.
	wide     bool       // The entry is a chart, which loses columns in less than textWidth.
	chart    repl.Chart // If set, the chart stands in for the prose, and grows with the console.
	weight   int        // The weight is roughly the entry's rows.
	comment  *entry     // An activity went on to say this of the entry, and both should be in sight.

	laidOut map[viewport][]styled.Line
}

// A viewport is all that the rows of an entry depend on.
type viewport struct {
	size image.Point // The size of the console.
	lang text.Lang
}

func newEntry(r repl.Result) *entry {
	e := &entry{
		echo:     echo(r),
		prose:    slices.Concat(r.Complaint(), r.Answer, r.Arrivals(), r.Explanation()),
		isAnswer: len(r.Answer) > 0,
		wide:     r.Chart != nil,
	}
	if e.wide && len(e.prose) == 1 {
		e.chart = r.Chart
	}
	if r.Background && !e.isAnswer && len(r.Remarks) > 0 && r.Pushes.First == nil {
		e.prose[0] = bulleted(e.prose[0])
	}
	bytes, whole := e.keepReplies(r)
	if !whole {
		e.prose = slices.Insert(e.prose, 0, paragraph(styled.Warn, text.UIReplyCut))
	}
	nested := func(item engine.Reply) bool { return len(item.Items) > 0 }
	e.flat = whole && len(r.Replies) == 1 && !slices.ContainsFunc(r.Replies[0].Items, nested)
	// A huge line is echoed short, but a complaint may hold the whole line.
	e.weight = 1 + len(e.replies) + 2*len(e.prose) + bytes/80 + len(r.Input)/8192
	return e
}

// keepReplies takes as much of the replies as the console keeps.
func (e *entry) keepReplies(r repl.Result) (bytes int, whole bool) {
	for row := range r.ReplyLines(true) {
		if len(e.replies) == maxReplyLines {
			return bytes, false
		}
		quoted := row[0]
		room := maxReplyBytes - bytes
		if len(quoted.Text) > room {
			e.replies = append(e.replies, styled.Of(quoted.Role, strings.ToValidUTF8(quoted.Text[:room], "")+"…"))
			return maxReplyBytes, false
		}
		e.replies = append(e.replies, row)
		bytes += len(quoted.Text)
	}
	return bytes, true
}

func echo(r repl.Result) text.Block {
	if r.Input == "" {
		return nil
	}
	typed := text.Plain(r.Input).In(r.Lang)
	client := prompt.Sender(r)
	return func(width int, lang text.Lang) []styled.Line {
		var from styled.Line
		if client != nil {
			from = say(styled.Strong, client, lang)
		}
		return from.Add(styled.Dim, "> ").Add(styled.Code, typed).Wrap(width, 2)
	}
}

// bulleted marks a remark that no line asked for, so that it is not read as part of the entry above.
func bulleted(block text.Block) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		rows := block(width, lang)
		if len(rows) > 0 {
			rows[0] = styled.Of(styled.Strong, "» ").Add(styled.Dim, strings.TrimLeft(rows[0].String(), " "))
		}
		return rows
	}
}

// layOut returns the entry's rows in a viewport, and keeps them for the next frame.
func (e *entry) layOut(v viewport) []styled.Line {
	if rows, ok := e.laidOut[v]; ok {
		return rows
	}
	if e.laidOut == nil || len(e.laidOut) == maxLayouts {
		e.laidOut = map[viewport][]styled.Line{}
	}
	var head, replies []styled.Line
	if e.echo != nil {
		head = e.echo(v.size.X, v.lang)
	}
	for _, reply := range e.replies {
		if reply.Width() <= v.size.X {
			replies = append(replies, reply)
		} else {
			replies = append(replies, reply.Wrap(v.size.X, 0)...)
		}
	}
	prose := text.LayOut(e.prose, v.size.X, v.lang)
	room := v.size.Y - len(head)
	if e.comment != nil {
		room -= len(e.comment.layOut(v))
	}
	if e.chart != nil {
		prose = e.chart(v.size.X, room, v.lang)
	}
	// The items of a list share rows if that is what it takes to see them all.
	if e.flat && len(replies)+len(prose) > room {
		if folded := flow(e.replies, v.size.X); len(head)+len(folded) <= v.size.Y {
			replies = folded
		}
	}
	if e.comment != nil && len(replies)+len(prose) > room {
		prose = nil // The comment explains the reply.
	}
	e.laidOut[v] = slices.Concat(head, replies, prose)
	return e.laidOut[v]
}
