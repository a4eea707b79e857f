package tutor

import (
	"context"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/glob"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// A probe is a test that looks at what no Redis command shows without changing it, such as the dead
// keys that are still in memory. docs/writing-lessons.md describes each probe.
type probe struct {
	usage string // The usage is the probe's name and arguments. An argument in brackets is optional.
	// look gives the probe's reply. known is false for an argument that means nothing to the probe.
	look     func(j judge, argument string) (reply engine.Reply, known bool)
	taskOnly bool // The probe looks at the attempt, and so means nothing outside a task.
}

var probes = []probe{
	{usage: "@alive PATTERN", look: countKeys(func(k engine.KeyInfo) bool { return !k.Dead })},
	{usage: "@dead PATTERN", look: countKeys(func(k engine.KeyInfo) bool { return k.Dead })},
	{usage: "@stored PATTERN", look: countKeys(func(engine.KeyInfo) bool { return true })},
	{usage: "@timed PATTERN", look: countKeys(func(k engine.KeyInfo) bool { return !k.Dead && k.Deadline != 0 })},
	{usage: "@gone KEY", look: judge.gone},
	{usage: "@config NAME", look: judge.config},
	{usage: "@info FIELD", look: judge.info},
	{usage: "@sort COUNT", look: judge.sortCount},
	{usage: "@traffic NAME [SECONDS]", look: judge.traffic},
	{usage: "@thread NAME", look: judge.thread},
	{usage: "@pushes CLIENT", look: judge.pushCount},
	{usage: "@push CLIENT", look: judge.latestPush},
	{usage: "@lost", look: judge.lost},
	{usage: "@reply", look: judge.latestReply},
	{usage: "@command", look: judge.latestCommand},
	{usage: "@again", look: judge.again},
	{usage: "@replay COMMAND [KEY]", look: judge.replay, taskOnly: true},
	{usage: "@lowest COMMAND [KEY]", look: judge.lowest, taskOnly: true},
	{usage: "@race KEY COMMAND", look: judge.race, taskOnly: true},
	{usage: "@sent REGEXP", look: judge.sent, taskOnly: true},
	{usage: "@used NAME", look: judge.used, taskOnly: true},
	{usage: "@elapsed", look: judge.elapsed, taskOnly: true},
}

func (p probe) name() string {
	name, _, _ := strings.Cut(p.usage, " ")
	return name
}

// takes says whether the probe can be given so many arguments.
func (p probe) takes(arguments int) bool {
	most := strings.Count(p.usage, " ")
	optional := strings.Count(p.usage, "[")
	return most-optional <= arguments && arguments <= most
}

func findProbe(name string) (p probe, found bool) {
	for _, p := range probes {
		if strings.EqualFold(p.name(), name) {
			return p, true
		}
	}
	return probe{}, false
}

func noSuchProbe(name string) error {
	var names []text.Text
	for _, p := range probes {
		names = append(names, text.Plain(p.name()))
	}
	return text.LessonBadProbe.With(text.Key(name), text.List(names...))
}

// probe answers a line such as "@dead user:*".
func (j judge) probe(line string) (engine.Reply, error) {
	words, err := rediscli.Split(line)
	if err != nil {
		return engine.Reply{}, err
	}
	p, found := findProbe(words[0])
	if !found {
		return engine.Reply{}, noSuchProbe(words[0])
	}
	if !p.takes(len(words) - 1) {
		return engine.Reply{}, text.LessonProbeUsage.With(text.Plain(p.usage))
	}
	argument := strings.Join(words[1:], " ")
	reply, known := p.look(j, argument)
	if !known {
		return reply, text.LessonProbeUnknown.With(text.Plain(p.name()), text.Key(argument))
	}
	return reply, nil
}

// countKeys makes a probe that counts the keys of some kind whose names match a pattern.
func countKeys(ofKind func(engine.KeyInfo) bool) func(judge, string) (engine.Reply, bool) {
	return func(j judge, pattern string) (engine.Reply, bool) {
		n := 0
		for key := range j.world.Engine.Keys(j.world.DB(), 0) {
			if ofKind(key) && glob.Match(pattern, key.Name) {
				n++
			}
		}
		return engine.Integer(n), true
	}
}

// gone says in one word what has become of a key, as :why would.
func (j judge) gone(key string) (engine.Reply, bool) {
	w := j.world
	switch why := explain.Tell(w.Engine, w.Book, w.DB(), key); why.State {
	case explain.Gone:
		return engine.Bulk(string(why.Cause)), true
	case explain.DeadInMemory:
		return engine.Bulk("dead"), true
	default:
		return engine.Bulk(string(why.State)), true
	}
}

// doOnCopy runs a command on a copy of the world, since even INFO may evict.
func (j judge) doOnCopy(words ...string) engine.Reply {
	return j.onCopy(j.world.DB()).world.Do(context.Background(), "", words, nil)
}

func (j judge) config(name string) (engine.Reply, bool) {
	nameAndValue := j.doOnCopy("CONFIG", "GET", name).Items
	if len(nameAndValue) != 2 {
		return engine.Reply{}, false
	}
	return nameAndValue[1], true
}

// info gives nil for a field that INFO has only in another state, such as on a machine.
func (j judge) info(field string) (engine.Reply, bool) {
	if value, found := infoField(j.doOnCopy("INFO"), field); found {
		return engine.Bulk(value), true
	}
	equipped := engine.New(0, 1)
	equipped.SetMachine(2 * engine.ProgramBytes)
	equipped.NewReplica(0)
	equipped.StallReplica()
	_, known := infoField(equipped.Do(new(engine.Client), []string{"INFO"}), field)
	return engine.Reply{}, known || field == "db0" // INFO has no line for an empty database.
}

func infoField(info engine.Reply, field string) (value string, found bool) {
	for line := range strings.Lines(info.Text) {
		name, value, isField := strings.Cut(strings.TrimSpace(line), ":")
		if isField && strings.EqualFold(name, field) {
			return value, true
		}
	}
	return "", false
}

// sortCount gives one of the counts of the work that the latest SORT did.
func (j judge) sortCount(name string) (engine.Reply, bool) {
	sorted := j.world.Latest.Sorted
	counts := map[string]int{
		"elements":    sorted.Elements,
		"by-lookups":  sorted.ByLookups,
		"get-lookups": sorted.GetLookups,
		"comparisons": sorted.Comparisons,
	}
	n, known := counts[strings.ToLower(name)]
	return engine.Integer(n), known
}

func (j judge) pushCount(client string) (engine.Reply, bool) {
	count, _ := j.world.Received(client)
	return engine.Integer(count), true
}

func (j judge) latestPush(client string) (engine.Reply, bool) {
	_, latest := j.world.Received(client)
	return latest.Reply, true
}

// lost counts the keys that failovers have lost or put back.
func (j judge) lost(string) (engine.Reply, bool) { return engine.Integer(j.world.Latest.Lost), true }

func (j judge) latestReply(string) (engine.Reply, bool) { return j.world.Latest.Reply, true }

// latestCommand gives the words of the latest command, in upper case.
func (j judge) latestCommand(string) (engine.Reply, bool) {
	words := engine.Reply{Type: engine.ArrayReply}
	for _, word := range j.world.Latest.Words {
		words.Items = append(words.Items, engine.Bulk(strings.ToUpper(word)))
	}
	return words, true
}

// again gives what the latest command would reply if it were sent now.
func (j judge) again(string) (engine.Reply, bool) {
	if j.world.Latest.Words == nil {
		return engine.Reply{}, true
	}
	return j.doOnCopy(j.world.Latest.Words...), true
}

// used counts the lines of the attempt that have a command of that name.
func (j judge) used(name string) (engine.Reply, bool) {
	n := 0
	for _, names := range j.attempt.lines {
		if slices.ContainsFunc(names, func(used string) bool { return strings.EqualFold(used, name) }) {
			n++
		}
	}
	return engine.Integer(n), true
}

// elapsed gives the whole seconds since the task began.
func (j judge) elapsed(string) (engine.Reply, bool) {
	return engine.Integer((j.world.Engine.Now() - j.attempt.began) / 1000), true
}
