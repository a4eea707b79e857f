package evidence

import (
	"regexp"
	"slices"
	"strings"

	"keyfall/engine"
)

// A SlowCommand is the entries of SLOWLOG for one command. Its arguments are not kept.
type SlowCommand struct {
	Name    string // in lower case
	Entries int
	Longest int64 // microseconds
}

const maxSlowCommands = 500

var (
	commandName   = regexp.MustCompile(`^[A-Za-z][\w.|-]{1,30}$`)
	moduleCommand = regexp.MustCompile(`(?i)^(ft|json|ts|bf|cf|graph)\.[a-z]{1,20}$`)
	// Valkey's logs of large requests and replies look like SLOWLOG, and have bytes in place of the time.
	askForLog = regexp.MustCompile(`(?i)\b(?:slowlog +get|commandlog +get +\S+ +(large)?)`)
	// replyStart matches the first row of a log's reply, as redis-cli prints it.
	replyStart = regexp.MustCompile(`^\s*(1\) +1\) \(integer\)|\(empty )`)
	// slowInDictionary matches an entry as a client library prints it.
	slowInDictionary = regexp.MustCompile(`duration["']?: ?(\d+), ?["']?command["']?: ?[b\["']*(\w+)`)
)

// readSlowlog knows an entry by its three numbers, of which the second is a time, and the word after them.
func (e *Evidence) readSlowlog(lines []string) {
	const earliest, latest = 1_300_000_000, 4_000_000_000
	var last [3]int64 // The three rows before, or -1 for a row that is no number.
	var sizes sizeLog
	for _, line := range lines {
		sizes.follow(line)
		if strings.Contains(line, "duration") && strings.Contains(line, "start_time") {
			for _, match := range slowInDictionary.FindAllStringSubmatch(line, -1) {
				e.addSlow(match[2], count(match[1]))
			}
		}
		if line == "" || sizes.isOpen {
			continue
		}
		row := rowValue(line)
		if last[0] >= 0 && earliest < last[1] && last[1] < latest && last[2] >= 0 && isCommandName(row) {
			e.addSlow(row, last[2])
		}
		last = [3]int64{last[1], last[2], -1}
		if strings.Trim(row, "0123456789") == "" {
			last[2] = count(row)
		}
	}
}

// A sizeLog knows where a log of large requests or replies begins and ends.
type sizeLog struct{ isOpen, isAnswered bool }

func (l *sizeLog) follow(line string) {
	if strings.Contains(line, "log ") || strings.Contains(line, "LOG ") {
		if match := askForLog.FindStringSubmatch(line); match != nil {
			*l = sizeLog{isOpen: match[1] != ""}
		}
	}
	if l.isOpen && replyStart.MatchString(line) {
		l.isOpen = !l.isAnswered // A second reply is to some other command.
		l.isAnswered = true
	}
}

// isCommandName keeps a user's value, which may follow three numbers too, out of a report.
func isCommandName(word string) bool {
	return engine.IsRealCommand([]string{word}) || engine.IsRealCommand([]string{word, "HELP"}) || moduleCommand.MatchString(word)
}

func (e *Evidence) addSlow(name string, micros int64) {
	e.Facts++
	name = strings.ToLower(name)
	at := slices.IndexFunc(e.Slow, func(c SlowCommand) bool { return c.Name == name })
	switch {
	case at >= 0:
		e.Slow[at].Entries++
		e.Slow[at].Longest = max(e.Slow[at].Longest, micros)
	case len(e.Slow) < maxSlowCommands:
		e.Slow = append(e.Slow, SlowCommand{Name: name, Entries: 1, Longest: micros})
	}
}
