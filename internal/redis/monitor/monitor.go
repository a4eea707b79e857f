// Package monitor reads the lines that Redis's MONITOR prints. They come plain from redis-cli, with
// a + in front through telnet, and in quotes from redis-cli --csv or --json:
//
//	1798220135.778964 [0 127.0.0.1:58846] "GET" "product:1"
//	+1798220135.778964 [0 127.0.0.1:58846] "GET" "product:1"
//	"1798220135.778964 [0 127.0.0.1:58846] \"GET\" \"product:1\""
package monitor

import (
	"errors"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
)

// Line is one command as MONITOR saw it.
type Line struct {
	Micros int64 // Unix time
	DB     int
	Client string   // an address, "unix:" and a path, or "lua"
	Words  []string // the command, of at least one word
}

// Millis is the time as the engine counts it.
func (l Line) Millis() int64 { return l.Micros / 1000 }

// What Parse refuses, beside a DatabaseError.
var (
	ErrForm   = errors.New("not a line of MONITOR")
	ErrQuotes = errors.New("a quote is not closed, or a word is outside the quotes")
)

// DatabaseError is the number of a database that the engine does not have.
type DatabaseError string

func (e DatabaseError) Error() string { return "no database " + string(e) }

// A head is the start of a line, up to the client.
type head struct{ seconds, fraction, db string }

// cutHead reads by hand, since a regular expression would take most of the time of a long log.
func cutHead(line string) (h head, rest string, ok bool) {
	const mostDigits = 11
	if strings.HasPrefix(line, `"`) || strings.HasPrefix(line, "+") {
		line = line[1:]
	}
	h.seconds, rest = cutDigits(line, ".")
	h.fraction, rest = cutDigits(rest, " [")
	h.db, rest = cutDigits(rest, " ")
	return h, rest, h.db != "" && len(h.seconds) <= mostDigits
}

// cutDigits returns nothing unless the text starts with digits and then the mark.
func cutDigits(text, mark string) (digits, rest string) {
	afterDigits := strings.TrimLeftFunc(text, func(r rune) bool { return '0' <= r && r <= '9' })
	rest, marked := strings.CutPrefix(afterDigits, mark)
	if !marked || len(afterDigits) == len(text) {
		return "", ""
	}
	return text[:len(text)-len(afterDigits)], rest
}

// Begins says whether a line starts as MONITOR's do. The rest of the line may still be broken.
func Begins(line string) bool {
	_, _, ok := cutHead(strings.TrimSpace(line))
	return ok
}

// IsOK says whether a line is the reply with which MONITOR starts.
func IsOK(line string) bool {
	line = strings.TrimSpace(line)
	return line == "OK" || line == "+OK" || line == `"OK"`
}

// Parse reads a line in any of the three forms.
func Parse(line string) (Line, error) {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, `"`) && Begins(line) {
		inside, err := rediscli.Split(line)
		if err != nil || len(inside) != 1 {
			return Line{}, ErrQuotes
		}
		line = inside[0]
	}
	h, rest, ok := cutHead(line)
	end := strings.Index(rest, `] "`) // The client may hold a bracket too, as [::1]:6379 does.
	if !ok || end < 0 {
		return Line{}, ErrForm
	}
	words, err := rediscli.Split(rest[end+1:])
	if err != nil || !allQuoted(rest[end+1:]) {
		return Line{}, ErrQuotes
	}
	db, err := strconv.Atoi(h.db)
	if err != nil || db >= engine.Databases {
		return Line{}, DatabaseError(h.db)
	}
	micros, _ := strconv.ParseInt(h.seconds+(h.fraction + "00000")[:6], 10, 64) // Seventeen digits always fit.
	return Line{
		Micros: micros,
		DB:     db,
		Client: rest[:end],
		Words:  words,
	}, nil
}

// allQuoted says whether there is nothing but spaces outside the double quotes. Split would take
// a bare word, which in a log means that two lines have run together.
func allQuoted(words string) bool {
	inside := false
	for i := 0; i < len(words); i++ {
		switch b := words[i]; {
		case b == '"':
			inside = !inside
		case inside && b == '\\':
			i++
		case !inside && b != ' ':
			return false
		}
	}
	return !inside
}
