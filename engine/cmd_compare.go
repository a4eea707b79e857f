package engine

import (
	"fmt"
	"strings"

	"github.com/zeebo/xxh3"
)

// Writes that depend on a string's present value. A lock needs them, to be released or renewed
// only by its owner.

const comparisons = "[IFEQ value|IFNE value|IFDEQ digest|IFDNE digest]"

var comparingCommands = []row{
	{
		name: "DELEX", arity: -2, flags: writes, handler: delex,
		syntax:  "key " + comparisons,
		summary: "Deletes a key if its value is, or is not, the one given: a safe way to release a lock.",
		example: "DELEX lock:1 IFEQ me",
	},
	{
		name: "DIGEST", arity: 2, flags: reads, handler: digest,
		syntax:  "key",
		summary: "A short hash of a string, for IFDEQ and IFDNE to compare.",
		example: "DIGEST user:1",
	},
}

func isComparison(option string) bool {
	return option == "IFEQ" || option == "IFNE" || option == "IFDEQ" || option == "IFDNE"
}

// conditionHolds tests a condition such as NX or IFEQ on k, which may be nil.
func (c *call) conditionHolds(condition, operand string, k *key) bool {
	c.ifAbsent = condition == "NX"
	wantsMatch := condition == "XX" || strings.HasSuffix(condition, "EQ")
	if k == nil || !isComparison(condition) {
		return (k != nil) == wantsMatch
	}
	text := asString(k)
	if !strings.HasPrefix(condition, "IFD") {
		return (text == operand) == wantsMatch
	}
	if len(operand) != 16 {
		refuse("ERR must be exactly 16 hexadecimal characters")
	}
	return (c.digestOf(text) == lower(operand)) == wantsMatch
}

func (c *call) digestOf(text string) string {
	c.work.read(len(text))
	return fmt.Sprintf("%016x", xxh3.HashString(text))
}

func digest(c *call) Reply {
	if k := c.read(c.args[1]); k != nil {
		return Bulk(c.digestOf(asString(k)))
	}
	return nilReply
}

func delex(c *call) Reply {
	if len(c.args) == 2 {
		return c.deleteKeys()
	}
	if len(c.args) != 4 {
		refuse(c.arityError())
	}
	k := c.read(c.args[1])
	condition := upper(c.args[2])
	switch {
	case k == nil:
		return Integer(0)
	case !k.isString():
		refuse("ERR Key should be of string type if conditions are specified")
	case !isComparison(condition):
		refuse("ERR Invalid condition. Use IFEQ, IFNE, IFDEQ, or IFDNE")
	case !c.conditionHolds(condition, c.args[3], k):
		c.decline(c.db, k.name, condition, k)
		return Integer(0)
	}
	c.remove(c.db, k, Removed{Cause: Deleted})
	c.replicateAs(func() []string { return []string{"DEL", k.name} })
	return Integer(1)
}
