package differential

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"keyfall/internal/redis/rediscli"
)

// A scenario runs on an empty server, with periodic expiry off so that dead keys stay to be met.
type scenario struct {
	protocol int
	policy   string
	steps    []step
}

// A step is commands that must stay together, or none for a pause in which short TTLs run out.
type step [][]string

// settings makes the LFU counter a plain count of accesses, which can be compared. It also undoes
// whatever an earlier scenario has set on the real server.
func (s *scenario) settings() []string {
	command := words("CONFIG SET maxmemory 0 lfu-log-factor 0 lfu-decay-time 0 hz 10 maxmemory-samples 5" +
		" maxmemory-clients 0 repl-backlog-size 1mb activedefrag no active-defrag-ignore-bytes 100mb active-defrag-threshold-lower 10" +
		" lazyfree-lazy-expire no lazyfree-lazy-eviction no lazyfree-lazy-user-del no lazyfree-lazy-server-del no" +
		" lazyfree-lazy-user-flush no slowlog-log-slower-than 10000 slowlog-max-len 128" +
		" notify-keyspace-events KEAnmoc active-expire-effort 1 maxmemory-policy " + s.policy)
	return append(command, "client-output-buffer-limit", "normal 0 0 0 replica 256mb 64mb 60 pubsub 32mb 8mb 60")
}

var expiryOff = words("DEBUG SET-ACTIVE-EXPIRE 0")

// String is the scenario as the lines of a transcript.
func (s *scenario) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "# RESP%d\n", s.protocol)
	for _, step := range append([]step{{expiryOff, s.settings()}}, s.steps...) {
		if step == nil {
			out.WriteString("> :skip 5ms\n")
		}
		for _, command := range step {
			fmt.Fprintf(&out, "> %s\n", rediscli.Join(command))
		}
	}
	return out.String()
}

func (g *generator) scenario(steps int) scenario {
	s := scenario{
		protocol: 2 + g.IntN(2),
		policy: g.oneOf(words("noeviction volatile-lfu volatile-lfu volatile-lfu " +
			"volatile-lru volatile-lrm volatile-ttl volatile-random")),
	}
	g.focus = keysByGroup[commandTable[g.IntN(len(commandTable))].Group]
	if g.oneIn(2) {
		g.focus = ""
	}
	for range steps {
		switch {
		case g.oneIn(40):
			s.steps = append(s.steps, nil)
		case g.oneIn(300):
			s.steps = append(s.steps, step{g.bulkCommand()})
		case g.oneIn(150):
			s.steps = append(s.steps, g.outOfMemory(&s))
		case g.oneIn(10):
			s.steps = append(s.steps, g.inLuaScript(s.settle(g.randomCommand())))
		case g.oneIn(60):
			s.steps = append(s.steps, step{{"WATCH", g.key()}}, s.settle(g.randomCommand()))
			s.steps = append(s.steps, step{{"MULTI"}}, s.settle(g.randomCommand()), step{{"EXEC"}})
		default:
			s.steps = append(s.steps, s.settle(g.randomCommand()))
		}
	}
	return s
}

func (g *generator) sometimesInLuaScript(settled step) step {
	if g.oneIn(3) {
		return g.inLuaScript(settled)
	}
	return settled
}

// inLuaScript has a Lua script send the command, unless the order of its reply is left open.
func (g *generator) inLuaScript(settled step) step {
	if len(settled) > 1 || openReplies.MatchString(nameOf(settled[0])) {
		return settled
	}
	source := g.oneOf([]string{"", "redis.setresp(3) "}) + "return redis." + g.oneOf(words("call pcall")) + "(unpack(ARGV))"
	return step{slices.Concat([]string{g.oneOf(words("EVAL EVAL EVAL_RO")), source, "0"}, settled[0])}
}

var openReplies = regexp.MustCompile(`^(KEYS|S(MEMBERS|INTER|UNION|DIFF)|H(KEYS|VALS|GETALL)|INFO|TIME|OBJECT IDLETIME)$|` +
	`RAND|SCAN|^SORT|^MEMORY`)

// outOfMemory runs commands under a limit that cannot be met. The volatile policies first evict
// every key that has a TTL, so chance plays no part.
func (g *generator) outOfMemory(s *scenario) step {
	var commands step
	for len(commands) < 4 {
		command := g.randomCommand()
		if settled := s.settle(command); len(settled) == 1 && !strings.HasPrefix(command[0], "FLUSH") {
			commands = append(commands, g.sometimesInLuaScript(settled)...)
		}
	}
	if g.oneIn(3) {
		commands = slices.Concat(step{{"MULTI"}}, commands[:2], step{{"EXEC"}})
	}
	fillUp := step{{"DISCARD"}, words("SET ballast 1"), words("CONFIG SET maxmemory 1")}
	return slices.Concat(fillUp, commands, step{{"DISCARD"}, s.settings()})
}

// settle surrounds a command with what makes its effect the same on both sides, and keeps it
// from asking Redis for more than the machine has.
func (s *scenario) settle(command []string) step {
	sweep := words("SCAN 0 COUNT 100000")
	comparesDigest := func(word string) bool { return strings.HasPrefix(strings.ToUpper(word), "IFD") }
	isByLex := func(word string) bool { return strings.EqualFold(word, "BYLEX") }
	switch name := nameOf(command); {
	case name == "RANDOMKEY":
		return step{sweep, command} // Which dead keys RANDOMKEY would delete is chance.
	case name == "DEBUG SET-ACTIVE-EXPIRE":
		return step{{"MULTI"}, command, expiryOff, {"EXEC"}} // No cycle can run inside a transaction.
	case name[0] == 'B':
		return step{{"MULTI"}, command, {"EXEC"}} // A blocking pop does not wait inside a transaction.
	case len(command) < 2:
	case name == "SET" && slices.ContainsFunc(command, comparesDigest):
		// With GET and a bad digest, Redis sends two replies.
		return step{slices.DeleteFunc(command, func(word string) bool { return strings.EqualFold(word, "GET") })}
	case name == "SCAN" && command[1] == "0":
		return step{append(command, sweep[2:]...)}
	case name == "SCAN":
		return step{sweep, command}
	case name == "SPOP":
		return step{command, {"SCARD", command[1]}, {"DEL", command[1]}}
	case name == "CONFIG SET":
		for i := 3; i < len(command); i++ {
			if n, err := strconv.Atoi(command[i]); command[i-1] == "maxmemory" && err == nil && n > 0 && n < 1000 {
				command[i] += "gb" // Eviction would depend on the sizes.
			}
		}
		readBack := words("CONFIG GET maxmemory maxmemory-policy maxmemory-samples hz lfu-* active-expire-effort")
		return step{command, readBack, s.settings()}
	case strings.Contains(name, "RAND") && len(command) > 2:
		if n, _ := strconv.ParseInt(command[2], 10, 64); n < -1000 && n != math.MinInt64 {
			command[2] = "-1000"
		}
	case strings.Contains(name, "LEX") || slices.ContainsFunc(command, isByLex):
		source := command[1]
		if name == "ZRANGESTORE" && len(command) > 2 {
			source = command[2]
		}
		// A range of names is defined only where all scores are equal.
		return step{{"ZUNIONSTORE", source, "1", source, "WEIGHTS", "0"}, command}
	}
	return step{command}
}

func nameOf(command []string) string {
	if slices.Contains([]string{"CONFIG", "DEBUG", "OBJECT", "MEMORY", "SCRIPT"}, command[0]) {
		return command[0] + " " + command[1]
	}
	return command[0]
}

// shrink drops ever smaller runs of steps, for as long as the scenario still fails.
func shrink(s scenario, fails func(scenario) bool) scenario {
	for size := len(s.steps) / 2; size > 0; {
		before := len(s.steps)
		for at := 0; at < len(s.steps); {
			shorter := s
			shorter.steps = slices.Concat(s.steps[:at], s.steps[min(at+size, len(s.steps)):])
			if fails(shorter) {
				s = shorter
			} else {
				at += size
			}
		}
		if size > 1 || len(s.steps) == before {
			size /= 2
		}
	}
	return s
}
