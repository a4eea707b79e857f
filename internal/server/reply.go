package server

import "keyfall/engine"

var okReply = status("OK")

func status(text string) engine.Reply  { return engine.Reply{Type: engine.StatusReply, Text: text} }
func failure(text string) engine.Reply { return engine.Reply{Type: engine.ErrorReply, Text: text} }
func bulk(text string) engine.Reply    { return engine.Reply{Type: engine.BulkReply, Text: text} }
func integer(n int) engine.Reply       { return engine.Reply{Type: engine.IntegerReply, Int: int64(n)} }

func array(items ...engine.Reply) engine.Reply {
	return engine.Reply{Type: engine.ArrayReply, Items: items}
}

func set(items ...engine.Reply) engine.Reply {
	return engine.Reply{Type: engine.SetReply, Items: items}
}

// dictionary takes names and values by turns.
func dictionary(items ...engine.Reply) engine.Reply {
	return engine.Reply{Type: engine.MapReply, Items: items}
}
