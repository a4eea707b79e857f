package engine

import (
	"math"
	"strconv"
	"strings"
)

// This file has what SCAN, HSCAN, SSCAN and ZSCAN share.

// mustCursor reads a cursor with C's leniency: space or a sign may come first, though a plain
// negative number is refused.
func mustCursor(text string) uint64 {
	digits, negative := strings.CutPrefix(strings.TrimLeft(text, " \t\n\v\f\r"), "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	cursor, err := strconv.ParseUint(digits, 10, 64)
	if _, plain := parseInt(text); err != nil || plain && negative {
		refuse("ERR invalid cursor")
	}
	if negative {
		return -cursor
	}
	return cursor
}

type scanOptions struct {
	pattern  string
	count    int // how much to look at, not how much to return
	typed    bool
	typeName string // the type to keep, in capitals
	noValues bool
}

// A scanExtra is the option that a scan takes besides MATCH and COUNT.
type scanExtra uint8

const (
	noExtra scanExtra = iota
	withType
	withNoValues
)

// parseScanOptions reads what follows the cursor. The last option of a kind wins.
func (c *call) parseScanOptions(args []string, extra scanExtra) scanOptions {
	o := scanOptions{pattern: "*", count: 10}
	for len(args) > 0 {
		used := 2
		switch option := upper(args[0]); {
		case option == "COUNT" && len(args) > 1:
			count := mustInt(args[1])
			if count < 1 {
				refuse(errSyntax)
			}
			o.count = int(min(count, math.MaxInt32))
		case option == "MATCH" && len(args) > 1:
			c.checkPattern(args[1])
			o.pattern = args[1]
		case option == "TYPE" && len(args) > 1 && extra == withType:
			o.typed = true
			o.typeName = upper(args[1])
		case option == "NOVALUES" && extra == withNoValues:
			o.noValues = true
			used = 1
		case option == "NOVALUES":
			refuse("ERR NOVALUES option can only be used in HSCAN")
		default:
			refuse(errSyntax)
		}
		args = args[used:]
	}
	return o
}

// scanReply reports one step of a walk, filling in its By and DB, and replies with what it found.
func (c *call) scanReply(step Scanned, found []string) Reply {
	step.By = c.command.Name
	step.DB = c.db.number
	c.emit(func() Event { return step })
	return Array(Bulk(strconv.FormatUint(step.Next, 10)), bulks(found))
}
