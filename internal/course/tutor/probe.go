package tutor

import (
	"context"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/glob"
	"keyfall/internal/sim"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// A tester runs a lesson's tests and probes on a world.
type tester struct {
	*sim.World
	attempt
	ctx context.Context // whose end stops a probe that sends commands again
}

// taskProbes look at the attempt, so they mean nothing outside a task.
var taskProbes = []string{"@used", "@elapsed", "@sent", "@replay", "@lowest", "@race"}

type probe struct {
	name, argument string
	look           func(s tester, argument string) (_ engine.Reply, known bool)
}

var probes = []probe{
	{"@alive", "PATTERN", counting(func(k engine.KeyInfo) bool { return !k.Dead })},
	{"@dead", "PATTERN", counting(func(k engine.KeyInfo) bool { return k.Dead })},
	{"@stored", "PATTERN", counting(func(engine.KeyInfo) bool { return true })},
	{"@timed", "PATTERN", counting(func(k engine.KeyInfo) bool { return !k.Dead && k.Deadline != 0 })},
	{"@gone", "KEY", tester.fate},
	{"@config", "NAME", tester.setting},
	{"@info", "FIELD", tester.info},
	{"@sort", "COUNT", tester.sortCount},
	{"@traffic", "NAME [SECONDS]", tester.traffic},
	{"@pushes", "CLIENT", func(s tester, name string) (engine.Reply, bool) {
		count, _ := s.Received(name)
		return engine.Integer(count), true
	}},
	{"@push", "CLIENT", func(s tester, name string) (engine.Reply, bool) {
		_, latest := s.Received(name)
		return latest.Reply, true
	}},
	{"@lost", "", func(s tester, _ string) (engine.Reply, bool) { return engine.Integer(s.Latest.Lost), true }},
	{"@reply", "", func(s tester, _ string) (engine.Reply, bool) { return s.Latest.Reply, true }},
	{"@command", "", tester.command},
	{"@again", "", tester.again},
	{"@replay", "COMMAND [KEY]", tester.replay},
	{"@lowest", "COMMAND [KEY]", tester.lowest},
	{"@race", "KEY COMMAND", tester.race},
	{"@sent", "REGEXP", tester.sent},
	{"@used", "NAME", tester.used},
	{"@elapsed", "", func(s tester, _ string) (engine.Reply, bool) {
		return engine.Integer((s.Engine.Now() - s.began) / 1000), true
	}},
}

// probe answers a line such as "@dead user:*".
func (s tester) probe(words []string) (engine.Reply, error) {
	at := slices.IndexFunc(probes, func(p probe) bool { return strings.EqualFold(p.name, words[0]) })
	if at < 0 {
		var names []text.Text
		for _, p := range probes {
			names = append(names, text.Plain(p.name))
		}
		return engine.Reply{}, text.LessonBadProbe.With(text.Key(words[0]), text.List(names...))
	}
	p := probes[at]
	if form := strings.Fields(p.name + " " + p.argument); len(words) > len(form) || len(words) < len(form)-strings.Count(p.argument, "[") {
		return engine.Reply{}, text.LessonProbeUsage.With(text.Plain(strings.Join(form, " ")))
	}
	argument := strings.Join(words[1:], " ")
	reply, known := p.look(s, argument)
	if !known {
		return reply, text.LessonProbeUnknown.With(text.Plain(p.name), text.Key(argument))
	}
	return reply, nil
}

func counting(counts func(engine.KeyInfo) bool) func(tester, string) (engine.Reply, bool) {
	return func(s tester, pattern string) (engine.Reply, bool) {
		n := 0
		for key := range s.Engine.Keys(s.DB(), 0) {
			if counts(key) && glob.Match(pattern, key.Name) {
				n++
			}
		}
		return engine.Integer(n), true
	}
}

func (s tester) fate(key string) (engine.Reply, bool) {
	switch why := explain.Tell(s.Engine, s.Book, s.DB(), key); why.State {
	case explain.Gone:
		return engine.Bulk(string(why.Cause)), true
	case explain.DeadInMemory:
		return engine.Bulk("dead"), true
	default:
		return engine.Bulk(string(why.State)), true
	}
}

// ask runs a command on a copy, since even INFO may evict.
func (s tester) ask(words ...string) engine.Reply {
	return s.onCopy(s.DB()).Do(context.Background(), "", words, nil)
}

func (s tester) setting(name string) (engine.Reply, bool) {
	if found := s.ask("CONFIG", "GET", name).Items; len(found) == 2 {
		return found[1], true
	}
	return engine.Reply{}, false
}

func (s tester) info(field string) (engine.Reply, bool) {
	for line := range strings.Lines(s.ask("INFO").Text) {
		if name, value, ok := strings.Cut(strings.TrimSpace(line), ":"); ok && strings.EqualFold(name, field) {
			return engine.Bulk(value), true
		}
	}
	return engine.Reply{}, field == "db0" // an empty database has no line
}

func (s tester) sortCount(name string) (engine.Reply, bool) {
	sorted := s.Latest.Sorted
	n, known := map[string]int{
		"elements": sorted.Elements, "by-lookups": sorted.ByLookups, "get-lookups": sorted.GetLookups, "comparisons": sorted.Comparisons,
	}[strings.ToLower(name)]
	return engine.Integer(n), known
}

func (s tester) command(string) (engine.Reply, bool) {
	words := engine.Reply{Type: engine.ArrayReply}
	for _, word := range s.Latest.Words {
		words.Items = append(words.Items, engine.Bulk(strings.ToUpper(word)))
	}
	return words, true
}

func (s tester) again(string) (engine.Reply, bool) {
	if s.Latest.Words == nil {
		return engine.Reply{}, true
	}
	return s.ask(s.Latest.Words...), true
}

func (s tester) used(name string) (engine.Reply, bool) {
	n := 0
	for _, names := range s.lines {
		if slices.ContainsFunc(names, func(used string) bool { return strings.EqualFold(used, name) }) {
			n++
		}
	}
	return engine.Integer(n), true
}
