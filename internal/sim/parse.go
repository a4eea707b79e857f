package sim

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
)

// ErrNoStep is a line that only looks at the world, or that needs more than the line to say what
// it does, as :reset does.
var ErrNoStep = errors.New("the line is no step")

// Parse reads a line as a step. A bad quote is a *rediscli.QuoteError.
func Parse(line string) (Step, error) {
	name, rest, isColon := colon.Cut(line)
	if !isColon {
		rest = line
	}
	words, err := rediscli.Split(rest)
	switch {
	case err != nil:
		return nil, err
	case isColon:
		return ParseColon(name, words)
	case len(words) == 0:
		return nil, ErrNoStep
	}
	return ParseCommand(words)
}

// ParseCommand reads a Redis command, with the number that redis-cli allows before it.
func ParseCommand(words []string) (Command, error) {
	once := Command{Times: 1, Words: words}
	if len(words) < 2 || words[0] == "" || words[0][0] > '9' {
		return once, nil
	}
	n, err := strconv.Atoi(words[0])
	if errors.Is(err, strconv.ErrSyntax) {
		return once, nil
	}
	if n < 1 || n > maxTimes {
		return Command{}, text.BadTimes.With(text.Key(words[0]), text.N(maxTimes))
	}
	return Command{Times: n, Words: words[1:]}, nil
}

// A parser reads the arguments of a colon command as a step. The command's row has accepted their
// number. usage is the error for arguments that do not fit.
type parser func(args []string, usage error) (Step, error)

var parsers = map[string]parser{}

// parseWith names the parser of a colon command. Each call stands just above its parser.
func parseWith(name string, parse parser) { parsers[name] = parse }

// ParseColon reads a colon command, with its name as colon.Cut gives it.
func ParseColon(name string, args []string) (Step, error) {
	c, known := colon.Find(name)
	if known && !c.Accepts(len(args)) {
		return nil, c.Usage()
	}
	parse := parsers[c.Name]
	if parse == nil || len(args) == 0 && c.Has(colon.LooksWhenAlone) {
		return nil, ErrNoStep
	}
	return parse(args, c.Usage())
}

// parseSpan reads a length of time that the clock can skip, as milliseconds.
func parseSpan(word string) (int64, error) {
	ms, err := span.Parse(word)
	if ms > MaxSkip {
		return 0, errSkipTooLong
	}
	return ms, err
}

func parseCount(word string) (int, error) {
	count, err := strconv.Atoi(word)
	if err != nil || count < 1 || count > MaxRepeat {
		return 0, text.BadCount.With(text.Key(word), text.N(MaxRepeat))
	}
	return count, nil
}

func isColon(word string) bool {
	_, _, ok := colon.Cut(word)
	return ok
}

func init() { parseWith("repeat", parseRepeat) }

func parseRepeat(args []string, usage error) (Step, error) {
	var r Repeat
	var err error
	r.Count, err = parseCount(args[0])
	if err != nil {
		return r, err
	}
	words := args[1:]
	if strings.EqualFold(words[0], "every") {
		if len(words) < 3 {
			return r, usage
		}
		r.Every, err = parseSpan(words[1])
		if err != nil {
			return r, err
		}
		if r.Every > MaxSkip/int64(r.Count) {
			return r, errSkipTooLong
		}
		words = words[2:]
	}
	if isColon(words[0]) {
		return r, text.RepeatColon.With()
	}
	r.template, err = parseTemplate(words, repeatBlank)
	return r, err
}

var moreSpan = regexp.MustCompile(`(?i)^[\d.]*(ms|[smhd])$`)

func init() { parseWith("every", parseEvery) }

func parseEvery(args []string, usage error) (Step, error) {
	if strings.EqualFold(args[0], "stop") {
		if len(args) == 1 {
			return StopJob(0), nil
		}
		number, err := strconv.Atoi(args[1])
		if err != nil || number < 1 || len(args) > 2 {
			return nil, usage
		}
		return StopJob(number), nil
	}
	var e Every
	var err error
	length := 1 // the interval may have several words, as in 1h 30m
	for length < len(args) && length < 4 && moreSpan.MatchString(args[length]) {
		length++
	}
	e.Interval, err = parseSpan(strings.Join(args[:length], " "))
	if err != nil {
		return nil, err
	} else if e.Interval == 0 {
		return nil, text.JobInterval.With()
	}
	words := args[length:]
	if len(words) > 1 && (strings.EqualFold(words[1], "times") || strings.EqualFold(words[1], "time")) && !isCommand(words) {
		e.Times, err = parseCount(words[0])
		if err != nil {
			return nil, err
		}
		words = words[2:]
	}
	if len(words) == 0 {
		return nil, usage
	} else if isColon(words[0]) {
		return nil, text.JobColon.With()
	}
	e.template, err = parseTemplate(words, everyBlank)
	return e, err
}

func isCommand(words []string) bool {
	_, ok := engine.FindCommand(words)
	return ok
}

// clientName allows an address, as MONITOR gives one.
var clientName = regexp.MustCompile(`^[\pL\pN\[][\pL\pN_.:/%@\[\]-]*$`)

// ParseName checks a client's name. The learner's own may be in any letter case.
func ParseName(name string) (string, error) {
	if len(name) > maxNameBytes || !clientName.MatchString(name) {
		return "", text.BadClientName.With(text.Key(name), text.N(maxNameBytes))
	} else if strings.EqualFold(name, You) {
		return You, nil
	}
	return name, nil
}

func init() { parseWith("as", parseAs) }

func parseAs(args []string, _ error) (Step, error) {
	words := args[1:]
	name, err := ParseName(args[0])
	switch {
	case err != nil:
		return nil, err
	case isCommand(append([]string{name}, words...)):
		return nil, text.ClientNameFirst.With(text.Key(name))
	case len(words) == 0:
		return Become(name), nil
	case len(words) == 1 && strings.EqualFold(words[0], "QUIT"):
		return Quit(name), nil
	case isColon(words[0]):
		return nil, text.BecomeFirst.With(text.Key(name))
	}
	command, err := ParseCommand(words)
	command.Client = name
	return command, err
}
