package differential

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
)

// normalize reduces a reply to what Redis promises about it.
func normalize(command []string, f frame, sortIsOpen bool) frame {
	name := nameOf(command)
	if before, _, found := strings.Cut(f.text, "(new function)"); found {
		f.text = before // The two Lua parsers word their complaints differently.
	}
	if f.failed() || f.kind == '+' {
		return f
	}
	if name[0] == 'Z' || strings.HasPrefix(name, "BZ") || strings.HasPrefix(name, "EVAL") {
		f = rewrite(f, shortestDigits)
	}
	switch name {
	case "KEYS", "SMEMBERS", "SINTER", "SUNION", "SDIFF", "HKEYS", "HVALS":
		return unordered(f, 1)
	case "HGETALL":
		return unordered(f, 2)
	case "CONFIG GET":
		f.items = slices.DeleteFunc(grouped(f.items, 2), func(setting frame) bool {
			name := strings.ToLower(setting.items[0].text)
			return !slices.Contains(engine.Settings(), name) || name == "appendonly" // A trial may have set appendonly itself.
		})
		return unordered(f, 1)
	case "SORT", "SORT_RO":
		if sortIsOpen {
			return unordered(f, 1)
		}
	case "SPOP", "SRANDMEMBER", "HRANDFIELD", "ZRANDMEMBER", "RANDOMKEY", "OBJECT IDLETIME", "MEMORY USAGE", "TIME":
		return rewrite(f, func(string) string { return "" })
	case "SCAN", "SSCAN", "HSCAN", "ZSCAN":
		return frame{kind: f.kind, items: []frame{f.items[0], unordered(f.items[1], 1)}}
	case "INFO":
		f.text = strings.Join(append(comparedInfo.FindAllString(f.text, -1), commandCounts(f.text)...), " ")
	}
	return f
}

// comparedInfo leaves out subexpiry, since Redis goes on counting a hash whose last field TTL was
// overwritten.
var comparedInfo = regexp.MustCompile(`# (Server|Memory|Stats|Keyspace)|db\d+:keys=\d+,expires=\d+|` +
	`\b(redis_mode|maxmemory|maxmemory_policy|expired_keys|expired_subkeys|evicted_keys|` +
	`keyspace_hits|keyspace_misses|total_commands_processed|total_error_replies):\S+`)

var commandStat = regexp.MustCompile(`(cmdstat_\S+:calls=\d+),usec=\d+,usec_per_call=[\d.]+(,rejected_calls=\d+,failed_calls=\d+)`)

// commandCounts is INFO commandstats without its times, and in a fixed order.
func commandCounts(info string) (counts []string) {
	for _, stat := range commandStat.FindAllStringSubmatch(info, -1) {
		if !strings.HasPrefix(stat[1], "cmdstat_time:") { // A trial reads Redis's clock more often than the engine's.
			counts = append(counts, stat[1]+stat[2])
		}
	}
	slices.Sort(counts)
	return counts
}

// isPage says whether a reply is only a part of a scan. Which part is left open.
func isPage(command []string, f frame) bool {
	if !strings.HasSuffix(command[0], "SCAN") || len(f.items) != 2 {
		return false
	}
	cursor := command[1]
	if command[0] != "SCAN" {
		cursor = command[2]
	}
	return cursor != "0" || f.items[0].text != "0"
}

func unordered(f frame, width int) frame {
	texts := []string{}
	for _, group := range grouped(f.items, width) {
		texts = append(texts, group.String())
	}
	slices.Sort(texts)
	return frame{kind: f.kind, text: f.text + strings.Join(texts, "")}
}

// rewrite changes every text in a reply, and keeps its shape.
func rewrite(f frame, change func(string) string) frame {
	if f.kind != '_' {
		f.text = change(f.text)
		f.items = slices.Clone(f.items)
	}
	for i, item := range f.items {
		f.items[i] = rewrite(item, change)
	}
	return f
}

// shortestDigits compares long scores as numbers. Redis's way of printing them now and then
// takes a digit more than it needs, or another last digit that reads back the same.
func shortestDigits(text string) string {
	if len(text) < 16 {
		return text
	}
	if score, err := strconv.ParseFloat(text, 64); err == nil {
		return strconv.FormatFloat(score, 'g', -1, 64)
	}
	return text
}

func equal(a, b frame) bool {
	return a.kind == b.kind && a.text == b.text && slices.EqualFunc(a.items, b.items, equal)
}
