package server

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
)

// A protocol is a version of RESP. RESP3 has types of its own for what RESP2 sends as
// strings and arrays.
type protocol int

const (
	resp2 protocol = 2
	resp3 protocol = 3
)

var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

// encode appends a reply to out.
func (p protocol) encode(out []byte, r engine.Reply) []byte {
	if p == resp3 {
		switch r.Type {
		case engine.NilReply, engine.NilArrayReply:
			return line(out, '_', "")
		case engine.DoubleReply:
			return line(out, ',', r.Text)
		case engine.VerbatimReply:
			return withLength(out, '=', "txt:"+r.Text)
		case engine.PushReply:
			return p.each(number(out, '>', len(r.Items)), r.Items)
		case engine.SetReply:
			return p.each(number(out, '~', len(r.Items)), r.Items)
		case engine.MapReply:
			return p.each(number(out, '%', len(r.Items)/2), r.Items)
		case engine.PairsReply:
			out = number(out, '*', len(r.Items)/2)
			for pair := range slices.Chunk(r.Items, 2) {
				out = p.each(number(out, '*', 2), pair)
			}
			return out
		}
	}
	switch r.Type {
	case engine.SeveralReply:
		return p.each(out, r.Items)
	case engine.NilReply:
		return number(out, '$', -1)
	case engine.NilArrayReply:
		return number(out, '*', -1)
	case engine.StatusReply:
		return line(out, '+', r.Text)
	case engine.ErrorReply:
		return line(out, '-', oneLine.Replace(r.Text))
	case engine.IntegerReply:
		return number(out, ':', r.Int)
	case engine.BulkReply, engine.DoubleReply, engine.VerbatimReply:
		return withLength(out, '$', r.Text)
	}
	return p.each(number(out, '*', len(r.Items)), r.Items)
}

func (p protocol) each(out []byte, items []engine.Reply) []byte {
	size := 0
	for i := range items {
		size += len(items[i].Text) + len("$12\r\n\r\n")
	}
	out = slices.Grow(out, size)
	for batch := range slices.Chunk(items, 64) {
		runtime.KeepAlive(readAhead(batch))
		for i := range batch {
			out = p.encode(out, batch[i])
		}
	}
	return out
}

// readAhead touches many texts, so that the processor waits for them all at once. The texts of a
// sorted reply lie all over memory.
func readAhead(items []engine.Reply) (sum byte) {
	for i := range items {
		if text := items[i].Text; text != "" {
			sum += text[0]
		}
	}
	return sum
}

func line(out []byte, kind byte, text string) []byte {
	out = append(out, kind)
	out = append(out, text...)
	return append(out, "\r\n"...)
}

func number[T int | int64](out []byte, kind byte, n T) []byte {
	out = append(out, kind)
	out = strconv.AppendInt(out, int64(n), 10)
	return append(out, "\r\n"...)
}

func withLength(out []byte, kind byte, text string) []byte {
	out = number(out, kind, len(text))
	out = append(out, text...)
	return append(out, "\r\n"...)
}
