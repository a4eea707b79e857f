package help

import (
	"slices"
	"strings"

	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// trafficPlace follows the arguments of :traffic.
func trafficPlace(args []string) (place, bool) {
	if len(args) == 0 {
		return place{extra: []string{"start", "set", "stop"}, hint: "[start [flag ...] | set flag ... | stop]"}, true
	} else if !containsFold([]string{"start", "set"}, args[0]) {
		return place{}, len(args) == 1 && strings.EqualFold(args[0], "stop")
	}
	left := slices.Clone(traffic.Flags)
	for args = args[1:]; len(args) > 0; args = args[1:] {
		name, _, hasValue := strings.Cut(args[0], "=")
		at := slices.IndexFunc(left, func(f traffic.Flag) bool { return strings.EqualFold(f.Name, name) })
		if at < 0 {
			return place{}, false
		}
		if flag := left[at]; flag.Example != "" && !hasValue {
			args = args[1:]
			if len(args) == 0 {
				return place{extra: flag.Choices, hint: valueHint(flag)}, true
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

func valueHint(flag traffic.Flag) string {
	if slices.Contains(flag.Choices, flag.Example) {
		return strings.Join(flag.Choices, "|")
	}
	return strings.Join(append([]string{flag.Example}, flag.Choices...), "|")
}

func trafficFlagTable() []text.Block {
	var rows []helpRow
	for _, flag := range traffic.Flags {
		rows = append(rows, helpRow{strings.TrimSpace(flag.Name + " " + flag.Example), flag.About})
	}
	defaults := text.Plain(strings.Join(traffic.Defaults.Words(), " "))
	return []text.Block{helpTable(rows), helpProse(text.TrafficFlagDefaults.With(defaults))}
}
