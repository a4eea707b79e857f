package engine

import (
	"slices"
	"strings"
)

var substringCommands = []spec{
	{"APPEND", 3, grows, appendCommand, "key value", "Adds to the end of a string, and keeps its TTL.", `APPEND log "started;"`},
	{"STRLEN", 2, reads, strlen, "key", "The length of a string in bytes.", "STRLEN user:1"},
	{"GETRANGE", 4, reads, getRange, "key start end", "Reads a part of a string. Negative positions count from its end.", "GETRANGE user:1 0 -2"},
	{"SETRANGE", 4, grows, setRange, "key offset value", "Writes over a part of a string, and keeps its TTL.", "SETRANGE user:1 1 im"},
}

// edit changes the string under the command's key in place. k is that key, or nil.
func (c *call) edit(k *key, text string) {
	if k == nil {
		c.create(c.args[1], value{text: text})
		return
	}
	k.text = text
	c.changed(k)
}

func appendCommand(c *call) Reply {
	k := c.write(c.args[1])
	old := asString(k)
	c.checkValue(int64(len(old) + len(c.args[2])))
	text := c.appender.join(old, c.args[2])
	c.edit(k, text)
	return integer(len(text))
}

// An appender keeps spare room behind the last few long strings that grew, so that building one
// piece by piece does not copy it each time. The other keys pay nothing for that.
type appender struct {
	recent [16]*strings.Builder
	next   int
}

func (a *appender) join(text, more string) string {
	const long = 1024
	if len(text) < long {
		return text + more
	}
	at := slices.IndexFunc(a.recent[:], func(b *strings.Builder) bool { return b != nil && b.String() == text })
	if at < 0 {
		at, a.next = a.next, (a.next+1)%len(a.recent)
		a.recent[at] = &strings.Builder{}
		a.recent[at].Grow(len(text) + len(more))
		a.recent[at].WriteString(text)
	}
	a.recent[at].WriteString(more)
	return a.recent[at].String()
}

func strlen(c *call) Reply { return integer(len(asString(c.read(c.args[1])))) }

func getRange(c *call) Reply {
	start, end := mustInt(c.args[2]), mustInt(c.args[3])
	text := asString(c.read(c.args[1]))
	if end < start && start < 0 {
		return bulk("")
	}
	length := int64(len(text))
	position := func(at int64) int64 {
		if at < 0 {
			return max(at+length, 0)
		}
		return at
	}
	if start, end = position(start), min(position(end), length-1); start > end {
		return bulk("")
	}
	return bulk(text[start : end+1])
}

func setRange(c *call) Reply {
	const redisMaxString = 512 << 20
	offset, patch := mustInt(c.args[2]), c.args[3]
	if offset < 0 {
		refuse("ERR offset is out of range")
	}
	k := c.write(c.args[1])
	old := asString(k)
	if patch == "" {
		return integer(len(old))
	}
	if offset > redisMaxString-int64(len(patch)) {
		refuse("ERR string exceeds maximum allowed size (proto-max-bulk-len)")
	}
	from, to := int(offset), int(offset)+len(patch)
	c.checkValue(int64(to))
	if from >= len(old) {
		c.edit(k, c.appender.join(old, strings.Repeat("\x00", from-len(old))+patch))
	} else {
		c.edit(k, old[:from]+patch+old[min(to, len(old)):])
	}
	return integer(max(to, len(old)))
}
