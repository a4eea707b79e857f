package help

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/syntax"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

var (
	redisCommands = engine.Commands()
	commandNames  = firstWords(redisCommands)
)

func firstWords(commands []engine.Command) []string {
	names := make([]string, len(commands))
	for i, c := range commands {
		names[i], _, _ = strings.Cut(c.Name, " ")
	}
	return slices.Compact(names)
}

// exampleNeeds is the line that must come before a command's example.
var exampleNeeds = map[string]string{
	"DISCARD":  "MULTI",
	"EXEC":     "MULTI",
	"LSET":     "RPUSH ids 3 1 2",
	"RENAME":   "SET draft hello",
	"RENAMENX": "SET draft hello",
}

// commandCaveats holds what would surprise someone who had read only the summary.
var commandCaveats = map[string]text.Message{
	"HEXPIRE": text.HelpFieldRevived, "HEXPIREAT": text.HelpFieldRevived,
	"HPEXPIRE": text.HelpFieldRevived, "HPEXPIREAT": text.HelpFieldRevived,
	"OBJECT IDLETIME": text.HelpNoIdleTime, "DEBUG SET-ACTIVE-EXPIRE": text.HelpDebugRefused,
}

// commandLessons names a lesson for a command, or else for its group.
var commandLessons = map[string]string{
	"expiry": "ttl", "field expiry": "field-ttl", "sort": "sort",
	"SET": "set-options", "SETEX": "set-options", "PSETEX": "set-options", "SETNX": "set-options",
	"EXPIREAT": "deadlines", "PEXPIREAT": "deadlines", "EXPIRETIME": "deadlines", "PEXPIRETIME": "deadlines",
	"GETEX": "keep-or-clear", "GETSET": "keep-or-clear", "MSET": "keep-or-clear", "RENAME": "keep-or-clear",
	"INCR": "keep-or-clear", "DBSIZE": "lazy", "KEYS": "lazy", "DEBUG SET-ACTIVE-EXPIRE": "lazy",
	"SCAN": "scan-cleanup", "ZRANGEBYSCORE": "zset-sweeper", "CONFIG SET": "maxmemory", "MEMORY USAGE": "maxmemory",
	"OBJECT IDLETIME": "lru", "TOUCH": "lru", "OBJECT FREQ": "lfu",
}

var (
	timeOptions = []helpRow{
		{"EX", text.OptionEX}, {"PX", text.OptionPX}, {"EXAT", text.OptionEXAT}, {"PXAT", text.OptionPXAT},
		{"KEEPTTL", text.OptionKeepTTL}, {"PERSIST", text.OptionPersist},
	}
	expireOptions = []helpRow{{"NX", text.OptionExpireNX}, {"XX", text.OptionExpireXX}, {"GT", text.OptionGT}, {"LT", text.OptionLT}}

	// groupOptions explains keywords by group, since NX and GET mean different things in each.
	groupOptions = map[string][]helpRow{
		"string":       append([]helpRow{{"NX", text.OptionSetNX}, {"XX", text.OptionSetXX}, {"GET", text.OptionSetGet}}, timeOptions...),
		"expiry":       expireOptions,
		"field expiry": slices.Concat(expireOptions, []helpRow{{"FNX", text.OptionFNX}, {"FXX", text.OptionFXX}}, timeOptions),
		"keyspace":     {{"MATCH", text.OptionMatch}, {"COUNT", text.OptionCount}, {"TYPE", text.OptionType}},
		"sort": {
			{"BY", text.OptionBy}, {"LIMIT", text.OptionLimit}, {"GET", text.OptionSortGet},
			{"DESC", text.OptionDesc}, {"ALPHA", text.OptionAlpha}, {"STORE", text.OptionStore},
		},
	}
)

func commandExample(c engine.Command) []string {
	if needs, ok := exampleNeeds[c.Name]; ok {
		return []string{needs, c.Example}
	}
	return []string{c.Example}
}

func commandPage(c engine.Command) []text.Block {
	keywords := syntax.Parse(c.Syntax).Keywords()
	options := slices.DeleteFunc(slices.Clone(groupOptions[c.Group]), func(row helpRow) bool {
		return !slices.Contains(keywords, row.name)
	})
	page := []text.Block{helpHeading(c.Name, c.Syntax), helpProse(text.CommandSummary(c.Name, c.Summary))}
	if caveat, ok := commandCaveats[c.Name]; ok {
		page = append(page, helpProse(caveat))
	}
	if len(options) > 0 {
		page = append(page, blankRow, helpTable(options))
	}
	if needs := versionNeeded(c.Name); needs != nil {
		page = append(page, blankRow, text.Paragraph(styled.Dim, text.Indent, needs))
	}
	return append(page, blankRow, helpFooter(commandExample(c), "", cmp.Or(commandLessons[c.Name], commandLessons[c.Group])))
}

// groupName is the group of a command as help takes it, with redis-cli's @ in front.
func groupName(c engine.Command) string { return "@" + strings.ReplaceAll(c.Group, " ", "-") }

func commandList(commands []engine.Command) []text.Block {
	if len(commands) == 1 {
		return commandPage(commands[0])
	}
	rows := make([]helpRow, len(commands))
	for i, c := range commands {
		rows[i] = helpRow{c.Name, text.CommandSummary(c.Name, c.Summary)}
	}
	return []text.Block{helpTable(rows), text.Paragraph(styled.Dim, text.Indent, text.HelpPickOne.With(text.Plain(commands[0].Name)))}
}

func groupRows() []helpRow {
	groups := map[string][]engine.Command{}
	for _, c := range redisCommands {
		groups[groupName(c)] = append(groups[groupName(c)], c)
	}
	var rows []helpRow
	for name, commands := range groups {
		rows = append(rows, helpRow{name, text.Plain(strings.Join(firstWords(commands), " "))})
	}
	slices.SortFunc(rows, func(a, b helpRow) int { return strings.Compare(a.name, b.name) })
	return rows
}

// colonDetails is for the colon commands that need more than their row in the list.
var colonDetails = map[string]struct {
	about       text.Message
	example     []string
	see, lesson string
}{
	"as":      {text.HelpAs, []string{":as bob SET lock bob NX EX 30", "SET lock me NX EX 30", ":why lock"}, ":every WATCH", "zset-sweeper"},
	"every":   {text.HelpEvery, []string{":every 10s 3 times SET beat {now} EX 15", ":skip 40s", "TTL beat"}, ":as :repeat", ""},
	"traffic": {text.HelpTraffic, []string{":traffic start --preload --db-limit 100", ":skip 90s", ":traffic"}, "avalanche stampede penetration", ""},
	"demo":    {text.HelpDemo, []string{":demo eviction"}, ":lesson :why", ""},
	"redo":    {text.HelpRedo, []string{"SET k v", ":undo", ":redo"}, ":undo", ""},
}

func colonPage(c colon.Command) []text.Block {
	page := []text.Block{helpHeading(":"+c.Name, c.Syntax), helpProse(c.Summary)}
	if d, ok := colonDetails[c.Name]; ok {
		page = append(page, helpProse(d.about))
		if c.Name == "traffic" {
			page = append(page, trafficFlagTable()...)
		}
		return append(page, blankRow, helpFooter(d.example, d.see, d.lesson))
	}
	return append(page, blankRow, helpFooter([]string{c.Example}, "", ""))
}

// colonRows describes the named colon commands.
func colonRows(names ...string) []helpRow {
	var rows []helpRow
	for _, c := range colon.All() {
		if slices.Contains(names, c.Name) {
			rows = append(rows, helpRow{":" + c.Name, c.Summary})
		}
	}
	return rows
}

var colonGroups = []struct {
	title text.Message
	names string
}{
	{text.ColonTime, ":skip :pause :resume :speed :tick"},
	{text.ColonLook, ":why :keys :order :trace :inspect :colour :motion"},
	{text.ColonLoad, ":repeat :every :as :traffic :lab"},
	{text.ColonServers, ":replica :on :failover :restart :overhead"},
	{text.ColonUndo, ":undo :redo :reset"},
	{text.ColonFiles, ":save :save! :load :play :share :open"},
	{text.ColonLearn, ":demo :lesson :review :results"},
	{text.ColonLesson, ":hint :solution :next :back :leave"},
	{text.ColonOther, ":help :lang :clear :quit"},
}

// colonIndex names every colon command, under what it is for.
func colonIndex(width int, lang text.Lang) (rows []styled.Line) {
	const column = 15
	for _, group := range colonGroups {
		title := styled.Of(styled.Normal, "  "+group.title.In(lang)).Fit(column)
		rows = append(rows, title.Add(styled.Code, group.names).Wrap(width, min(column, width/2))...)
	}
	return rows
}
