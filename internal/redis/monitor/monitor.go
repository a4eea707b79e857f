// Package monitor reads the lines that Redis's MONITOR prints. They come plain from redis-cli, with
// a + in front through telnet, and in quotes from redis-cli --csv or --json:
//
//	1798220135.778964 [0 127.0.0.1:58846] "GET" "product:1"
//	+1798220135.778964 [0 127.0.0.1:58846] "GET" "product:1"
//	"1798220135.778964 [0 127.0.0.1:58846] \"GET\" \"product:1\""
package monitor

import (
	"errors"
	"regexp"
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

var head = regexp.MustCompile(`^["+]?(\d{1,11})\.(\d+) \[(\d+) `)

// Begins says whether a line starts as MONITOR's do. The rest of the line may still be broken.
func Begins(line string) bool { return head.MatchString(strings.TrimSpace(line)) }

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
	found := head.FindStringSubmatch(line)
	end := strings.Index(line, `] "`) // The client may hold a bracket too, as [::1]:6379 does.
	if found == nil || end < 0 {
		return Line{}, ErrForm
	}
	words, err := rediscli.Split(line[end+1:])
	if err != nil || !allQuoted(line[end+1:]) {
		return Line{}, ErrQuotes
	}
	db, err := strconv.Atoi(found[3])
	if err != nil || db >= engine.Databases {
		return Line{}, DatabaseError(found[3])
	}
	micros, _ := strconv.ParseInt(found[1]+(found[2] + "00000")[:6], 10, 64) // Seventeen digits always fit.
	return Line{
		Micros: micros,
		DB:     db,
		Client: line[len(found[0]):end],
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
