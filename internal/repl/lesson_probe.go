package repl

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/explain"
	"keyfall/internal/glob"
	"keyfall/internal/text"
)

// latest is what a world remembers of the last commands, for a lesson to ask about.
type latest struct {
	words  []string
	reply  engine.Reply
	cursor string // that SCAN returned
	sorted engine.Sorted
}

// do runs one of the learner's commands.
func (w *world) do(words []string) engine.Reply {
	reply := w.engine.Do(w.client, words)
	w.latest.words, w.latest.reply = words, reply
	if len(reply.Items) == 2 && strings.EqualFold(words[0], "SCAN") {
		w.latest.cursor = reply.Items[0].Text
	}
	return reply
}

// An attempt is what the learner has done since a task began.
type attempt struct {
	began int64
	lines [][]string // the names of the commands on each
}

// A scene is what probes look at.
type scene struct {
	*world
	attempt
}

type probe struct {
	name, argument string
	look           func(s scene, argument string) (_ engine.Reply, known bool)
}

var probes = []probe{
	{"@alive", "PATTERN", counting(func(k engine.KeyInfo) bool { return !k.Dead })},
	{"@dead", "PATTERN", counting(func(k engine.KeyInfo) bool { return k.Dead })},
	{"@stored", "PATTERN", counting(func(engine.KeyInfo) bool { return true })},
	{"@timed", "PATTERN", counting(func(k engine.KeyInfo) bool { return !k.Dead && k.Deadline != 0 })},
	{"@gone", "KEY", scene.fate},
	{"@config", "NAME", scene.setting},
	{"@info", "FIELD", scene.info},
	{"@sort", "COUNT", scene.sortCount},
	{"@reply", "", func(s scene, _ string) (engine.Reply, bool) { return s.latest.reply, true }},
	{"@command", "", scene.command},
	{"@again", "", scene.again},
	{"@used", "NAME", scene.used},
	{"@elapsed", "", func(s scene, _ string) (engine.Reply, bool) { return count((s.engine.Now() - s.began) / 1000), true }},
}

// probe answers a line such as "@dead user:*".
func (s scene) probe(words []string) (engine.Reply, error) {
	at := slices.IndexFunc(probes, func(p probe) bool { return strings.EqualFold(p.name, words[0]) })
	if at < 0 {
		var names []text.Text
		for _, p := range probes {
			names = append(names, text.Plain(p.name))
		}
		return engine.Reply{}, text.LessonBadProbe.With(text.Key(words[0]), text.List(names...))
	}
	p := probes[at]
	if form := strings.Fields(p.name + " " + p.argument); len(words) != len(form) {
		return engine.Reply{}, text.LessonProbeUsage.With(text.Plain(strings.Join(form, " ")))
	}
	argument := words[len(words)-1]
	reply, known := p.look(s, argument)
	if !known {
		return reply, text.LessonProbeUnknown.With(text.Plain(p.name), text.Key(argument))
	}
	return reply, nil
}

func count[T int | int64](n T) engine.Reply {
	return engine.Reply{Type: engine.IntegerReply, Int: int64(n)}
}

func bulk(s string) engine.Reply { return engine.Reply{Type: engine.BulkReply, Text: s} }

func counting(counts func(engine.KeyInfo) bool) func(scene, string) (engine.Reply, bool) {
	return func(s scene, pattern string) (engine.Reply, bool) {
		n := 0
		for key := range s.engine.Keys(s.client.DB(), 0) {
			if counts(key) && glob.Match(pattern, key.Name) {
				n++
			}
		}
		return count(n), true
	}
}

func (s scene) fate(key string) (engine.Reply, bool) {
	switch why := s.tell(key); why.State {
	case explain.Gone:
		return bulk(string(why.Cause)), true
	case explain.DeadInMemory:
		return bulk("dead"), true
	default:
		return bulk(string(why.State)), true
	}
}

// ask runs a command on a copy, since even INFO may evict.
func (s scene) ask(words ...string) (reply engine.Reply) {
	s.onCopy(s.client.DB(), func(twin *world) { reply = twin.engine.Do(twin.client, words) })
	return reply
}

func (s scene) setting(name string) (engine.Reply, bool) {
	if found := s.ask("CONFIG", "GET", name).Items; len(found) == 2 {
		return found[1], true
	}
	return engine.Reply{}, false
}

func (s scene) info(field string) (engine.Reply, bool) {
	for line := range strings.Lines(s.ask("INFO").Text) {
		if name, value, ok := strings.Cut(strings.TrimSpace(line), ":"); ok && strings.EqualFold(name, field) {
			return bulk(value), true
		}
	}
	return engine.Reply{}, field == "db0" // an empty database has no line
}

func (s scene) sortCount(name string) (engine.Reply, bool) {
	sorted := s.latest.sorted
	n, known := map[string]int{
		"elements": sorted.Elements, "by-lookups": sorted.ByLookups, "get-lookups": sorted.GetLookups, "comparisons": sorted.Comparisons,
	}[strings.ToLower(name)]
	return count(n), known
}

func (s scene) command(string) (engine.Reply, bool) {
	words := engine.Reply{Type: engine.ArrayReply}
	for _, word := range s.latest.words {
		words.Items = append(words.Items, bulk(strings.ToUpper(word)))
	}
	return words, true
}

func (s scene) again(string) (engine.Reply, bool) {
	if s.latest.words == nil {
		return engine.Reply{}, true
	}
	return s.ask(s.latest.words...), true
}

func (s scene) used(name string) (engine.Reply, bool) {
	n := 0
	for _, names := range s.lines {
		if containsFold(names, name) {
			n++
		}
	}
	return count(n), true
}
