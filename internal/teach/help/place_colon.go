package help

import (
	"slices"
	"strings"

	"keyfall/internal/redis/syntax"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/diagram"
)

// colonPlace follows the words of a colon command, its name first, by what its row says.
func colonPlace(c colon.Command, words []string) (place, bool) {
	args := words[1:]
	switch {
	case c.Subcommands != nil:
		return subcommandPlace(c, args)
	case c.Name == "as" && len(args) > 0: // The grammars of these are more than a syntax can say.
		return asPlace(args[0], args[1:])
	case c.Name == "every":
		return everyPlace(args)
	case c.Name == "stall":
		return stallPlace(args)
	case c.Name == "machine":
		return machinePlace(c, args)
	case c.Name == "why":
		return whyPlace(c, args)
	case c.Name == "colour":
		return colourPlace(c, args)
	}
	here, ok := argumentPlace(c.Syntax, words)
	if len(args) == 0 || c.Completes == colon.Topics {
		here.completes = c.Completes
	}
	return here, ok
}

// argumentPlace follows all but the first of the words through a syntax. Where the syntax wants
// a command, it goes on in that Redis command.
func argumentPlace(written string, words []string) (place, bool) {
	form := syntax.Parse(written)
	ok := true
	for at := 1; ok && at < len(words); at++ {
		if keywords, value := form.Next(); value == commandValue && !containsFold(keywords, words[at]) {
			return redisPlace(words[at:])
		}
		form, ok = form.After(words[at])
	}
	return place{form: form, words: words}, ok
}

func subcommandPlace(c colon.Command, args []string) (place, bool) {
	here := place{hint: c.Syntax}
	for _, sub := range c.Subcommands {
		switch {
		case len(args) == 0:
			here.extra = append(here.extra, sub.Name)
		case !strings.EqualFold(sub.Name, args[0]):
		case sub.Flags != nil:
			return flagPlace(sub.Flags, args[1:])
		default:
			return argumentPlace(sub.Syntax, args)
		}
	}
	return here, len(args) == 0
}

// flagPlace follows flags, each of which may be given once.
func flagPlace(flags []traffic.Flag, args []string) (place, bool) {
	left := slices.Clone(flags)
	for ; len(args) > 0; args = args[1:] {
		name, _, hasValue := strings.Cut(args[0], "=")
		at := slices.IndexFunc(left, func(f traffic.Flag) bool { return strings.EqualFold(f.Name, name) })
		if at < 0 {
			return place{}, false
		}
		if flag := left[at]; flag.Example != "" && !hasValue {
			args = args[1:]
			if len(args) == 0 {
				values := flagValues(flag)
				return place{extra: values, hint: strings.Join(values, "|")}, true
			}
		}
		left = slices.Delete(left, at, at+1)
	}
	var here place
	for _, flag := range left {
		here.extra = append(here.extra, flag.Name)
		here.hint = strings.TrimSpace(here.hint + " [" + flag.Name + "]")
	}
	return here, true
}

// flagValues is a flag's choices. A flag that takes any length or number has its example among
// them, or else Tab would take "off" for the only value.
func flagValues(flag traffic.Flag) []string {
	if slices.Contains(flag.Choices, flag.Example) {
		return flag.Choices
	}
	return append([]string{flag.Example}, flag.Choices...)
}

// asPlace follows the words after a client's name.
func asPlace(client string, words []string) (here place, ok bool) {
	switch {
	case len(words) == 0:
		here.form = syntax.Parse("[command]")
		ok = true
	case strings.EqualFold(words[0], "QUIT"):
		ok = len(words) == 1
	case isCount(words[0]):
		here, ok = redisPlace(words[1:])
	default:
		here, ok = redisPlace(words)
	}
	here.client = client
	return here, ok
}

// everyPlace follows the arguments of :every. A Form cannot, since "times" comes after its value.
func everyPlace(args []string) (place, bool) {
	const job = "[count times] command"
	switch {
	case len(args) == 0:
		return place{extra: []string{"stop"}, hint: "duration " + job + " | stop [number]"}, true
	case strings.EqualFold(args[0], "stop"):
		return follow("[number]", args, 1)
	case args[0] == "" || !isCount(args[0][:1]):
		return place{}, false
	case len(args) == 1:
		return place{form: wantsCommand, hint: job}, true
	case !isCount(args[1]):
		return redisPlace(args[1:])
	case len(args) == 2:
		return place{extra: []string{"times"}, hint: "times command"}, true
	case strings.EqualFold(args[2], "times"):
		return redisPlace(args[3:])
	}
	return place{}, false
}

// stallPlace follows the arguments of :stall, which takes the replica but not every client.
func stallPlace(args []string) (place, bool) {
	switch len(args) {
	case 0:
		return place{
			completes: colon.Clients,
			unfit:     []string{sim.You, traffic.Client},
			extra:     []string{sim.ReplicaName},
			hint:      "name|replica [off]",
		}, true
	case 1:
		return place{extra: []string{"off"}, hint: "[off]"}, true
	}
	return place{}, len(args) == 2 && strings.EqualFold(args[1], "off")
}

// machinePlace offers a size beside "off". A Form would take the word "size" for a keyword.
func machinePlace(c colon.Command, args []string) (place, bool) {
	if len(args) == 0 {
		return place{extra: []string{"64mb", "off"}, hint: c.Syntax}, true
	}
	isSize := args[0] != "" && isCount(args[0][:1])
	return place{}, len(args) == 1 && (isSize || strings.EqualFold(args[0], "off"))
}

// whyPlace follows the first argument of :why. A Form would take its three kinds for keywords.
func whyPlace(c colon.Command, args []string) (place, bool) {
	if len(args) == 0 {
		return place{form: syntax.Parse("[key]"), completes: c.Completes, hint: c.Syntax}, true
	}
	return place{}, len(args) == 1
}

// colourPlace follows the arguments of :colour: one keyword, or a pattern for each colour.
func colourPlace(c colon.Command, args []string) (place, bool) {
	keywords := []string{"groups", "off"}
	switch {
	case len(args) == 0:
		return place{completes: c.Completes, extra: keywords, hint: c.Syntax}, true
	case containsFold(keywords, args[0]):
		return place{}, len(args) == 1
	case len(args) == 1 && len(startingWith(keywords, args[0])) > 0:
		return place{}, false // The hint then finishes the keyword.
	case len(args) < diagram.MaxGroups:
		return place{completes: c.Completes, unfit: args, hint: "[pattern ...]"}, true
	}
	return place{}, len(args) == diagram.MaxGroups
}

// bareCommands lists the colon commands that need no colon.
func bareCommands() []string {
	var names []string
	for _, c := range colon.All() {
		if c.Has(colon.NeedsNoColon) {
			names = append(names, c.Name)
		}
	}
	return names
}
