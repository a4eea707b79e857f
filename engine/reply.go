package engine

// Reply is what a command answers. It knows its RESP3 type; RESP2 flattens the finer ones.
type Reply struct {
	Type  ReplyType
	Text  string  // of a status, error, bulk, double or verbatim reply
	Int   int64   // of an integer reply
	Items []Reply // of an array, set, map or list of pairs; the last two as key, value, key, value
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
)

var (
	okReply  = status("OK")
	nilReply = Reply{}
)

func status(text string) Reply   { return Reply{Type: StatusReply, Text: text} }
func failure(text string) Reply  { return Reply{Type: ErrorReply, Text: text} }
func bulk(text string) Reply     { return Reply{Type: BulkReply, Text: text} }
func array(items ...Reply) Reply { return Reply{Type: ArrayReply, Items: items} }

func integer[T int | int64](n T) Reply { return Reply{Type: IntegerReply, Int: int64(n)} }

func boolean(yes bool) Reply {
	if yes {
		return integer(1)
	}
	return integer(0)
}

func bulks(texts []string) Reply {
	items := make([]Reply, len(texts))
	for i, text := range texts {
		items[i] = bulk(text)
	}
	return array(items...)
}

// stringReply is the text of k, or nil if there is no k.
func stringReply(k *key) Reply {
	if k == nil {
		return nilReply
	}
	return bulk(asString(k))
}
