package lab

import (
	"regexp"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/rediscli"
	"keyfall/internal/text"
)

// A logged command is one line of MONITOR:
//
//	1798220135.778964 [0 127.0.0.1:58846] "GET" "product:1"
type logged struct {
	at    int64
	db    int
	name  string // in upper case
	words []string
}

var logHead = regexp.MustCompile(`^(\d{1,11})\.(\d+) \[(\d+) `)

func looksLikeLog(line string) bool { return logHead.MatchString(line) }

func parseLogLine(line string) (logged, error) {
	head := logHead.FindStringSubmatch(line)
	end := strings.Index(line, `] "`) // the client may be [::1]:6379, lua or a socket's path
	if head == nil || end < 0 {
		return logged{}, text.LabNotLogLine.With(text.Key(line))
	}
	words, err := rediscli.Split(line[end+1:])
	if err != nil || !allQuoted(line[end+1:]) {
		return logged{}, text.LabBadQuotes.With()
	}
	db, err := strconv.Atoi(head[3])
	if err != nil || db >= engine.Databases {
		return logged{}, text.LabBadDatabase.With(text.Key(head[3]), text.N(engine.Databases-1))
	}
	at, _ := strconv.ParseInt(head[1]+(head[2] + "00")[:3], 10, 64) // 14 digits at most
	return logged{at, db, strings.ToUpper(words[0]), words}, nil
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
