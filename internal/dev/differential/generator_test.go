package differential

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/redis/syntax"
)

// The generator reads each command's syntax from the command table, so it covers a new command
// or option as soon as that is added. Then it spoils some of what it made.

func words(text string) []string { return strings.Fields(text) }

var (
	// The commands that are about the connection, the disk, the replica or the slow log have tests of their own.
	commandTable = slices.DeleteFunc(engine.Commands(), func(c engine.Command) bool {
		return c.Group == "connection" || strings.HasSuffix(c.Name, "SUBSCRIBE") || strings.HasPrefix(c.Name, "PUBSUB") ||
			strings.HasPrefix(c.Name, "SLOWLOG") ||
			slices.Contains(words("SAVE BGSAVE LASTSAVE BGREWRITEAOF ROLE MONITOR"), c.Name) || c.Name == "CONFIG REWRITE"
	})

	keysByGroup = map[string]string{
		"string": "s", "list": "l", "set": "t", "hash": "h",
		"field expiry": "h", "sorted set": "zzzt", "sort": "lltz", "blocking": "llzz",
	}
	longText = strings.Repeat("long", 20)
	members  = append(words("1 2 3 1 2 a b 10 -7 2.5"), "", longText)
	fields   = words("a b c a b 1")
	values   = append(words("1 2 3 -7 41 0.5 1e3 abc Abc 007 9223372036854775807"), "", "two words", "\x00\xff", longText)
	scores   = words("0 1 2 3 1 2 -1 0.1 2.5 1e-7 1e21 1798156800.123456 inf -inf -0")
	indexes  = words("0 0 1 2 3 5 -1 -1 -2 -3 100 -100")
	counts   = words("0 1 1 2 3 5 100 -1 -2 -5")
	bounds   = words("-inf +inf 0 1 2 3 (0 (1 (2 (3 2.5 (inf")
	names    = words("- + - + [a (a [b (b [1 (2 [ (")
	globs    = words(`* * s* ?1 [a-h]* [^l]? *2 \s1 a 1* [`)

	// What each placeholder in a syntax stands for.
	placeholders = map[string][]string{
		"value": values, "message": values, "element": members, "pivot": members, "member": members, "field": fields,
		"score": scores, "weight": scores, "increment": words("1 1 2 -3 100 0.1 2.5"), "decrement": counts,
		"index": indexes, "start": indexes, "stop": indexes, "end": indexes, "offset": indexes,
		"count": counts, "limit": counts, "rank": counts, "matches": counts, "length": counts,
		"min": bounds, "max": bounds, "pattern": globs, "cursor": words("0 0 0 0 1"),
		"seconds": words("100 100 1000 5000 0"), "milliseconds": words("1 1 2 2 3 100000 100500"),
		"unix-seconds":      words("4102444800 4102444801 4102444900 1"),
		"unix-milliseconds": words("4102444800000 4102444800499 4102444800500 1"),
		"db":                words("0 0 0 0 1 15"), "type": words("string list set hash zset stream"),
		"section":   words("server memory stats keyspace"),
		"parameter": append(slices.DeleteFunc(engine.Settings(), usesDisk), "maxmemory-[ps][oa]*", "lfu-*", "no-such-setting"),
		"digest":    words("65cd25028f98f158 65CD25028F98F158 fb95a3ca5e7be9d5 1"), "lower": indexes, "upper": counts,
		"timeout": words("0 1 0.5"), "channel": fields, "arg": values,
		"script": {
			"return 1", "return {KEYS, ARGV}",
			"return redis.call('INCR', KEYS[1] or 's1')", "return redis.pcall('GET', KEYS[1])",
		},
		"sha1": words("e0e1f9fabfc9d4800c877a703b823ac0578ff8db E0E1F9FABFC9D4800C877A703B823AC0578FF8DB " +
			"e0e1f9fabfc9d4800c877a703b823ac0578ff8dc"),
		"numkeys": {"numkeys"}, "numfields": {"numfields"}, // The counts are filled in afterwards.
	}

	wildWords = append(words(`0 -0 1 -1 +1 01 1.5 .5 5. 0x10 1e2 1e400 1e-400 1_0 nan inf -inf infinity x ( (1 [a - + # *
		16 2147483647 2147483648 -2147483649 4611686018427387904 -4611686018427387904 9223372036854775 9223372036854776
		70368744177663 70368744177664 9223372036854775807 -9223372036854775807 -9223372036854775808 9223372036854775808
		18446744073709551615 18446744073709551616 s1 l1 t1 h1 z1 NX XX GT LT CH INCR GET EX PX KEEPTTL PERSIST FIELDS
		LIMIT COUNT MATCH TYPE NOVALUES WITHSCORES REV BYSCORE BYLEX LEFT ALPHA DESC STORE BY DB REPLACE`),
		"", " 1", "1 ", "a\r\nb", "键")
)

func usesDisk(setting string) bool { return setting == "save" || setting == "appendonly" }

// A generator makes random commands and scenarios.
type generator struct {
	*rand.Rand
	t       testing.TB
	command engine.Command // the command being made
	focus   string         // the keys of the group that this scenario dwells on, if any
}

func (g *generator) oneIn(n int) bool              { return g.IntN(n) == 0 }
func (g *generator) oneOf(choices []string) string { return choices[g.IntN(len(choices))] }

// key mostly suits the command's type. There are few, so that commands meet.
func (g *generator) key() string {
	types := keysByGroup[g.command.Group]
	if types == "" || g.oneIn(12) {
		types = "slthz"
	}
	return g.oneOf(strings.Split(types, "")) + g.oneOf(words("1 1 2 2 3"))
}

func (g *generator) fill(word string) string {
	name := g.command.Name
	switch {
	case word == strings.ToUpper(word):
		return word
	case syntax.IsKey(word):
		return g.key()
	case word == "pattern" && g.command.Group == "sort":
		return g.oneOf(words("s* s* h*->a h*->b l* # nosort h*-> s*->a"))
	case word == "value" && name == "CONFIG SET":
		return g.oneOf(words("0 1 5 10 64 65 501 allkeys-lru volatile-TTL"))
	case strings.Contains(name, "LEX") && (word == "min" || word == "max"):
		return g.oneOf(names)
	case placeholders[word] == nil:
		g.t.Fatalf("%s: the generator has no values for %q", name, word)
	}
	return g.oneOf(placeholders[word])
}

// splitOutside cuts text at each separator that is not inside brackets.
func splitOutside(text string, separator byte) []string {
	var parts []string
	depth := 0
	start := 0
	for i := range len(text) {
		switch {
		case text[i] == '[':
			depth++
		case text[i] == ']':
			depth--
		case text[i] == separator && depth == 0:
			parts = append(parts, text[start:i])
			start = i + 1
		}
	}
	return append(parts, text[start:])
}

// expand makes words that fit a syntax, grouped by its parts.
func (g *generator) expand(syntax string) (parts [][]string) {
	for _, part := range splitOutside(syntax, ' ') {
		switch {
		case part == "" || part == "...":
		case part[0] != '[':
			parts = append(parts, []string{g.fill(g.oneOf(strings.Split(part, "|")))})
		default:
			for again := g.IntN(5) < 2; again; again = strings.HasSuffix(part, "...]") && g.oneIn(2) {
				choice := g.oneOf(splitOutside(part[1:len(part)-1], '|'))
				parts = append(parts, slices.Concat(g.expand(choice)...))
			}
		}
	}
	return parts
}

// arguments fit the command's syntax.
func (g *generator) arguments() []string {
	// In "[AGGREGATE SUM|MIN]" the bar is between words, and elsewhere between phrases.
	syntax := aggregates.ReplaceAllStringFunc(g.command.Syntax, func(list string) string {
		return g.oneOf(strings.Split(list, "|"))
	})
	parts := g.expand(syntax)
	if len(parts) > 2 && g.oneIn(8) {
		at := 1 + g.IntN(len(parts)-1)
		parts = append(slices.Delete(slices.Clone(parts), at, at+1), parts[at])
	}
	args := slices.Concat(parts...)
	if at := slices.IndexFunc(args, func(word string) bool { return strings.HasPrefix(word, "num") }); at >= 0 {
		n := len(args[at+1:])
		if keyword := slices.IndexFunc(args[at+1:], isKeyword.MatchString); keyword >= 0 {
			n = keyword
		}
		if strings.Contains(syntax, "field value") || strings.Contains(syntax, "key value") {
			n /= 2
		}
		args[at] = strconv.Itoa(n)
	}
	start := len(words(strings.Split(syntax, " start")[0]))
	if slices.Contains(args, "BYLEX") {
		args[start] = g.oneOf(names)
		args[start+1] = g.oneOf(names)
	} else if slices.Contains(args, "BYSCORE") {
		args[start] = g.oneOf(bounds)
		args[start+1] = g.oneOf(bounds)
	}
	return args
}

var (
	aggregates = regexp.MustCompile(`SUM[A-Z|]+`)
	isKeyword  = regexp.MustCompile(`^[A-Z]+$`)
)

func (g *generator) spoil(args []string) []string {
	at := g.IntN(len(args) + 1)
	switch how := g.IntN(8); {
	case how == 0 || at == len(args):
		return slices.Insert(args, at, g.oneOf(wildWords))
	case how == 1:
		return slices.Delete(args, at, at+1)
	case how == 2:
		more := g.arguments()
		return append(args, more[g.IntN(len(more)+1):]...)
	case how == 3:
		args[at] = strings.ToLower(args[at])
	default:
		args[at] = g.oneOf(wildWords)
	}
	return args
}

// The commands that come more often than the rest, to keep the keyspace stocked.
var staples = words("SET RPUSH SADD HSET ZADD HSET ZADD PEXPIRE HPEXPIRE HSETEX SORT EXEC")

func (g *generator) randomCommand() []string {
	g.command = commandTable[g.IntN(len(commandTable))]
	if g.oneIn(3) || strings.HasPrefix(g.command.Name, "FLUSH") && !g.oneIn(4) {
		staple := g.oneOf(staples)
		g.command = commandTable[slices.IndexFunc(commandTable, func(c engine.Command) bool { return c.Name == staple })]
	}
	for g.focus != "" && keysByGroup[g.command.Group] != g.focus && !g.oneIn(20) {
		g.command = commandTable[g.IntN(len(commandTable))]
	}
	args := g.arguments()
	for g.oneIn(4) {
		args = g.spoil(args)
	}
	return append(words(g.command.Name), args...)
}

// bulkCommand makes a collection of about the size at which Redis changes its form.
func (g *generator) bulkCommand() []string {
	command := words(g.oneOf([]string{"RPUSH l1", "SADD t1", "HSET h1", "ZADD z1"}))
	prefix := g.oneOf([]string{"", "m"})
	for i := range []int{20, 126, 130, 520}[g.IntN(4)] {
		if command[0] == "HSET" || command[0] == "ZADD" {
			command = append(command, strconv.Itoa(i))
		}
		command = append(command, prefix+strconv.Itoa(i))
	}
	return command
}
