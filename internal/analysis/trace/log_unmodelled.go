package trace

import (
	"slices"
	"strconv"
	"strings"

	"keyfall/internal/analysis/snapshot"
)

// A log has commands that the engine lacks. Only their effect on a key's size and use matters here,
// so most can be replaced by a command that the engine has.

// unmodelledReads ask for the value of the key that is their first argument.
var unmodelledReads = []string{
	"GETBIT", "BITCOUNT", "BITPOS", "BITFIELD_RO", "SUBSTR", "PFCOUNT", "XLEN", "XRANGE", "XREVRANGE",
	"GEOPOS", "GEODIST", "GEOHASH", "GEOSEARCH", "GEORADIUS_RO", "GEORADIUSBYMEMBER_RO",
}

// unsizedWrites change a value by an amount that a log does not show.
var unsizedWrites = []string{
	"PFADD", "PFMERGE", "BITOP", "RESTORE", "MIGRATE", "SWAPDB", "ZDIFFSTORE", "GEOSEARCHSTORE", "XDELEX", "XACKDEL",
	"VADD", "VREM", "VSETATTR", "ARSET", "ARMSET", "ARINSERT", "ARRING", "ARDEL", "ARDELRANGE",
	"SETBIT", "BITFIELD", // These two are unsized only past the engine's limit on a string.
}

// mayResize says whether a command is an unsized write. Any command of a module, such as JSON.SET, may be.
func mayResize(name string) bool {
	return slices.Contains(unsizedWrites, name) || strings.Contains(name, ".")
}

// modelled returns a command of the engine that does to the sizes what c does, or else c.
func (l *logReader) modelled(c loggedCommand) loggedCommand {
	if len(c.words) < 2 {
		return c
	}
	var words []string
	switch args := c.words[1:]; c.name {
	case "SETBIT":
		words = setBit(args)
	case "BITFIELD":
		words = bitField(args)
	case "PFADD":
		words = l.hyperLogLog(args)
	case "GEOADD":
		words = geoAdd(args)
	case "LMPOP", "ZMPOP":
		words = l.multiPop(c.db, args, "")
	case "BLMPOP", "BZMPOP":
		words = l.multiPop(c.db, args[1:], args[0])
	default:
		if slices.Contains(unmodelledReads, c.name) {
			words = []string{"STRLEN", args[0]}
		}
	}
	if words != nil {
		c.name, c.words = words[0], words
	}
	return c
}

// reach makes a string long enough to have a bit.
func reach(name string, bit uint64) []string {
	if bit/8 >= snapshot.MaxValueBytes {
		return nil
	}
	return []string{"SETRANGE", name, strconv.FormatUint(bit/8, 10), "x"}
}

func setBit(args []string) []string {
	if len(args) != 3 {
		return nil
	}
	bit, err := strconv.ParseUint(args[1], 10, 32)
	if err != nil {
		return nil
	}
	return reach(args[0], bit)
}

// bitField reaches the last bit that SET or INCRBY writes. With neither, the command is a read.
func bitField(args []string) []string {
	var end uint64
	for i := 1; i+3 < len(args); i++ {
		if !strings.EqualFold(args[i], "SET") && !strings.EqualFold(args[i], "INCRBY") {
			continue
		}
		width, badWidth := strconv.ParseUint(strings.TrimLeft(args[i+1], "iuIU"), 10, 8)
		place, inWidths := strings.CutPrefix(args[i+2], "#")
		bit, badPlace := strconv.ParseUint(place, 10, 32)
		if badWidth != nil || badPlace != nil {
			return nil
		}
		if inWidths {
			bit *= width
		}
		end = max(end, bit+width)
	}
	if end == 0 {
		return []string{"STRLEN", args[0]}
	}
	return reach(args[0], end-1)
}

// hyperLogLog makes a key as large as its elements need. How it grows over many commands is not known. With no dump, an
// older key could not be told from a new one.
func (l *logReader) hyperLogLog(args []string) []string {
	const headerBytes, elementBytes = 18, 3
	const mostSparse, denseBytes = 3000, 12_304
	if l.snapshot == nil {
		return nil
	}
	l.Unsized++
	bytes := headerBytes + elementBytes*len(args)
	if bytes > mostSparse {
		bytes = denseBytes
	}
	return reach(args[0], uint64(8*(bytes-1)))
}

// geoAdd adds to a sorted set, in which each place has a score of 52 bits.
func geoAdd(args []string) []string {
	const score = "3000000000000000"
	options := 1
	for options < len(args) && slices.Contains([]string{"NX", "XX", "CH"}, strings.ToUpper(args[options])) {
		options++
	}
	words := append([]string{"ZADD"}, args[:options]...)
	for member := options + 2; member < len(args); member += 3 {
		words = append(words, score, args[member])
	}
	return words
}

var popsByEnd = map[string]string{"LEFT": "LPOP", "RIGHT": "RPOP", "MIN": "ZPOPMIN", "MAX": "ZPOPMAX"}

// multiPop takes a count of keys, the keys, an end, and perhaps COUNT and a number. It pops from the
// first key that is there. If none is and it has a timeout, it waits for one element.
func (l *logReader) multiPop(db int, args []string, timeout string) []string {
	if len(args) == 0 {
		return nil
	}
	keys, err := strconv.Atoi(args[0])
	if err != nil || keys < 1 || keys > len(args)-2 {
		return nil
	}
	names := args[1 : 1+keys]
	rest := args[1+keys:]
	pop := popsByEnd[strings.ToUpper(rest[0])]
	count := "1"
	if pop == "" {
		return nil
	}
	if len(rest) == 3 {
		count = rest[2]
	}
	for _, name := range names {
		l.load(Key{DB: db, Name: name})
		if l.model.Send(db, "EXISTS", name).Int == 1 {
			return []string{pop, name, count}
		}
	}
	if timeout == "" {
		return []string{pop, names[0], count}
	}
	return slices.Concat([]string{"B" + pop}, names, []string{timeout})
}
