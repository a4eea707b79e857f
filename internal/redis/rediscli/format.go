package rediscli

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
)

// Lines yields a reply as redis-cli --no-raw prints it over RESP2, except that control bytes in
// a status or error are escaped too. Each line comes with the string that it quotes, if any.
func Lines(r engine.Reply) iter.Seq2[string, string] {
	return func(yield func(line, quoted string) bool) { format(r, "", "", yield) }
}

// Format is Lines as one text, with no final newline.
func Format(r engine.Reply) string {
	var lines []string
	for line := range Lines(r) {
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// format starts the reply's first line with label, and any later lines with indent.
func format(r engine.Reply, label, indent string, yield func(line, quoted string) bool) bool {
	switch r.Type {
	case engine.NilReply, engine.NilArrayReply:
		return yield(label+"(nil)", "")
	case engine.WaitingReply:
		return yield(label+"(waiting)", "")
	case engine.SeveralReply:
		return !slices.ContainsFunc(r.Items, func(item engine.Reply) bool { return !format(item, label, indent, yield) })
	case engine.StatusReply:
		return yield(label+Visible(r.Text), "")
	case engine.ErrorReply:
		return yield(label+"(error) "+Visible(r.Text), "")
	case engine.IntegerReply:
		return yield(label+"(integer) "+strconv.FormatInt(r.Int, 10), "")
	case engine.BulkReply, engine.DoubleReply:
		return yield(label+Quote(r.Text), r.Text)
	case engine.VerbatimReply:
		if label != "" {
			return yield(label+Quote(r.Text), "")
		}
		for line := range strings.Lines(r.Text) {
			if !yield(Visible(strings.TrimRight(line, "\r\n")), "") {
				return false
			}
		}
		return true
	}
	if len(r.Items) == 0 {
		return yield(label+"(empty array)", "")
	}
	width := len(strconv.Itoa(len(r.Items)))
	inner := indent + strings.Repeat(" ", width+2)
	for i, item := range r.Items {
		number := strconv.Itoa(i + 1)
		if !format(item, label+strings.Repeat(" ", width-len(number))+number+") ", inner, yield) {
			return false
		}
		label = indent
	}
	return true
}

// RawLines yields a reply as redis-cli --raw prints it: each value bare, byte for byte.
func RawLines(r engine.Reply) iter.Seq[string] {
	return func(yield func(string) bool) { raw(r, yield) }
}

func raw(r engine.Reply, yield func(string) bool) bool {
	switch {
	case r.Type == engine.WaitingReply:
		return true
	case r.Type == engine.IntegerReply:
		return yield(strconv.FormatInt(r.Int, 10))
	case r.Type == engine.ErrorReply:
		return yield(r.Text) && yield("")
	case len(r.Items) == 0:
		return yield(r.Text)
	}
	for _, item := range r.Items {
		if !raw(item, yield) {
			return false
		}
	}
	return true
}

// OneLine is a reply without its numbering, cut short if it is long: "jobs" "a".
func OneLine(r engine.Reply) string {
	const mostItems = 8
	const mostBytes = 200
	if len(r.Items) == 0 {
		if len(r.Text) > mostBytes {
			r.Text = r.Text[:mostBytes]
			return OneLine(r) + "…"
		}
		return strings.ReplaceAll(Format(r), "\n", " ")
	}
	var items []string
	for _, item := range r.Items[:min(len(r.Items), mostItems)] {
		if len(item.Items) > 0 {
			items = append(items, "[…]")
		} else {
			items = append(items, OneLine(item))
		}
	}
	if len(r.Items) > mostItems {
		items = append(items, "…")
	}
	return strings.Join(items, " ")
}
