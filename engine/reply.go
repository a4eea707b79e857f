package engine

import (
	"errors"
	"strconv"
	"strings"
)

// Reply is what a command answers. It knows its RESP3 type; RESP2 flattens the finer ones.
type Reply struct {
	Type  ReplyType
	Text  string  // the text of a status, error, bulk, double or verbatim reply
	Int   int64   // the number of an integer reply
	Items []Reply // the items of an array or set; a map or pairs have key, value, key, value
}

// ReplyType is the type of a Reply.
type ReplyType uint8

// The types of reply.
const (
	NilReply ReplyType = iota
	NilArrayReply
	StatusReply
	ErrorReply
	IntegerReply
	BulkReply
	DoubleReply
	VerbatimReply
	ArrayReply
	SetReply
	MapReply
	PairsReply // a flat array in RESP2, an array of two-item arrays in RESP3

	PushReply    // an array that RESP3 marks as out of turn: a message, or news of a subscription
	SeveralReply // items that are each a reply of their own: SUBSCRIBE has one for each channel
	WaitingReply // no reply yet; the reply comes as a Push
)

// Err returns an error reply as an error with Redis's text, and nil for any other reply. It does
// not look inside an array, where EXEC puts the errors of its commands.
func (r Reply) Err() error {
	if r.Type != ErrorReply {
		return nil
	}
	return errors.New(r.Text)
}

// String writes the reply on one line, with control bytes escaped: OK, 60, ["a" (nil)].
func (r Reply) String() string {
	switch r.Type {
	case NilReply, NilArrayReply:
		return "(nil)"
	case WaitingReply:
		return "(waiting)"
	case StatusReply:
		return quoteIfNeeded(r.Text)
	case ErrorReply:
		return "(error) " + quoteIfNeeded(r.Text)
	case IntegerReply:
		return strconv.FormatInt(r.Int, 10)
	case BulkReply, DoubleReply, VerbatimReply:
		return strconv.Quote(r.Text)
	}
	items := make([]string, len(r.Items))
	for i, item := range r.Items {
		items[i] = item.String()
	}
	return "[" + strings.Join(items, " ") + "]"
}

func quoteIfNeeded(text string) string {
	if escaped := strconv.Quote(text); escaped != `"`+text+`"` {
		return escaped
	}
	return text
}

// Status makes a status reply, such as OK.
func Status(text string) Reply { return Reply{Type: StatusReply, Text: text} }

// Error makes an error reply. Its text starts with a code, such as ERR.
func Error(text string) Reply { return Reply{Type: ErrorReply, Text: text} }

// Bulk makes a string reply.
func Bulk(text string) Reply { return Reply{Type: BulkReply, Text: text} }

// Integer makes an integer reply.
func Integer[T int | int64](n T) Reply { return Reply{Type: IntegerReply, Int: int64(n)} }

// Array makes an array reply.
func Array(items ...Reply) Reply { return Reply{Type: ArrayReply, Items: items} }

var (
	okReply  = Status("OK")
	nilReply = Reply{}
)

// dictionary takes names and values by turns.
func dictionary(items ...Reply) Reply { return Reply{Type: MapReply, Items: items} }

func boolean(yes bool) Reply {
	if yes {
		return Integer(1)
	}
	return Integer(0)
}

func bulks(texts []string) Reply {
	items := make([]Reply, len(texts))
	for i, text := range texts {
		items[i] = Bulk(text)
	}
	return Array(items...)
}

// stringReply is the text of k, or nil if there is no k.
func (c *call) stringReply(k *key) Reply {
	if k == nil {
		return nilReply
	}
	text := asString(k)
	if len(text) >= sharedFrom {
		c.share(k)
	}
	return Bulk(text)
}
