package engine

import (
	"math"
	"slices"
)

// This file reads the commands that take FIELDS. Redis has three parsers for them, each with its
// own words for the same mistakes.

// maxFieldDeadline is in the year 4199: Redis has fewer bits for a field's deadline than a key's.
const maxFieldDeadline = 1<<46 - 1

const errFieldsTwice = "ERR FIELDS keyword specified multiple times"

func (c *call) fieldLifetime(form timeForm, arg string) lifetime {
	form.fields = true
	amount := c.mustTime(form, arg)
	if amount < 0 {
		c.reportRefusedTime(form, amount)
		refuse("ERR invalid expire time, must be >= 0")
	}
	t := c.lifetime(form, amount)
	if t.deadline > maxFieldDeadline {
		c.refuseTime(form, amount)
	}
	return t
}

// fieldList reads "FIELDS numfields field ..." straight after the key.
func (c *call) fieldList() []string {
	if upper(c.args[2]) != "FIELDS" {
		refuse("ERR Mandatory argument FIELDS is missing or not at the right position")
	}
	if atLeast(1, c.args[3], "ERR Number of fields must be a positive integer") != int64(len(c.args)-4) {
		refuse("ERR The `numfields` parameter must match the number of arguments")
	}
	return c.args[4:]
}

// cutFields splits "numfields field ..." from what follows it. Each field takes width words.
func cutFields(args []string, width int, badCount string) (fields, rest []string) {
	n := atLeast(1, args[0], badCount)
	if n > math.MaxInt32 {
		refuse(badCount)
	}
	if n*int64(width) > int64(len(args)-1) {
		refuse("ERR wrong number of arguments")
	}
	end := 1 + int(n)*width
	return args[1:end], args[end:]
}

func refuseArgument(arg string) { refuse("ERR unknown argument: " + quoted(arg, math.MaxInt)) }

func requireFields(fields []string) {
	if fields == nil {
		refuse("ERR missing FIELDS argument")
	}
}

// parseFieldConditions reads what follows the time in the HEXPIRE family, in any order.
func parseFieldConditions(args []string) (conditions, fields []string) {
	for len(args) > 0 {
		switch word := upper(args[0]); {
		case word == "FIELDS" && fields != nil:
			refuse(errFieldsTwice)
		case word == "FIELDS" && len(args) < 3:
			refuse("ERR FIELDS requires at least numfields and one field argument")
		case word == "FIELDS":
			fields, args = cutFields(args[1:], 1, "ERR Parameter `numFields` should be greater than 0")
		case word == "NX" || word == "XX" || word == "GT" || word == "LT":
			conditions = append(conditions, word)
			args = args[1:]
		default:
			refuseArgument(args[0])
		}
	}
	requireFields(fields)
	conditions = slices.Compact(conditions)
	if len(conditions) > 1 {
		refuse("ERR Multiple condition flags specified")
	}
	return conditions, fields
}

// fieldOptions are the options of HGETEX and HSETEX.
type fieldOptions struct {
	condition string // FNX or FXX
	ttl       string // EX, PX, EXAT, PXAT, KEEPTTL or PERSIST
	lifetime  lifetime
	fields    []string // the fields; in HSETEX each is followed by its value
}

// A fieldGrammar is what the options of HGETEX and HSETEX differ in.
type fieldGrammar struct {
	untimed    string // the one TTL option that has no time
	width      int    // the words for each field
	conditions bool   // The command takes FNX and FXX.
}

var (
	hgetexGrammar = fieldGrammar{untimed: "PERSIST", width: 1}
	hsetexGrammar = fieldGrammar{untimed: "KEEPTTL", width: 2, conditions: true}
)

func (c *call) parseFieldOptions(grammar fieldGrammar) fieldOptions {
	var o fieldOptions
	for args := c.args[2:]; len(args) > 0; {
		word := upper(args[0])
		switch form, timed := timeOption(word); {
		case word == "FIELDS" && o.fields != nil:
			refuse(errFieldsTwice)
		case word == "FIELDS" && len(args) == 1:
			refuse(c.arityError())
		case word == "FIELDS":
			o.fields, args = cutFields(args[1:], grammar.width, "ERR invalid number of fields")
		case (timed || word == grammar.untimed) && o.ttl != "":
			refuse("ERR Only one of EX, PX, EXAT, PXAT or " + grammar.untimed + " arguments can be specified")
		case timed && len(args) == 1:
			refuse("ERR missing expire time")
		case timed:
			o.ttl = word
			o.lifetime = c.fieldLifetime(form, args[1])
			args = args[2:]
		case word == grammar.untimed:
			o.ttl = word
			args = args[1:]
		case word != "FNX" && word != "FXX" || !grammar.conditions:
			refuseArgument(args[0])
		case o.condition != "":
			refuse("ERR Only one of FXX or FNX arguments can be specified")
		default:
			o.condition = word
			args = args[1:]
		}
	}
	requireFields(o.fields)
	return o
}
