package help

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// settingHelp has a row for each setting of the engine.
var settingHelp = map[string]struct {
	about   text.Message
	value   string // The example sets this value.
	seeAlso string
	lesson  string
}{
	"active-defrag-ignore-bytes": {
		about:   text.SettingDefragBytes,
		value:   "1mb",
		seeAlso: "activedefrag fragmentation",
		lesson:  "fragmentation",
	},
	"active-defrag-threshold-lower": {
		about:   text.SettingDefragPercent,
		value:   "20",
		seeAlso: "activedefrag fragmentation",
		lesson:  "fragmentation",
	},
	"active-expire-effort": {
		about:   text.SettingEffort,
		value:   "5",
		seeAlso: "periodic hz",
		lesson:  "periodic",
	},
	"activedefrag": {
		about:   text.SettingActiveDefrag,
		value:   "yes",
		seeAlso: "fragmentation :machine",
		lesson:  "fragmentation",
	},
	"appendfsync": {
		about:   text.SettingAppendFsync,
		value:   "always",
		seeAlso: "persistence",
		lesson:  "restart",
	},
	"appendonly": {
		about:   text.SettingAppendOnly,
		value:   "yes",
		seeAlso: "persistence",
		lesson:  "restart",
	},
	"save": {
		about:   text.SettingSave,
		value:   `"60 100"`,
		seeAlso: "persistence",
		lesson:  "restart",
	},
	"client-output-buffer-limit": {
		about:   text.SettingOutputLimit,
		value:   `"normal 2mb 1mb 10"`,
		seeAlso: "buffers maxmemory-clients",
		lesson:  "where-memory-goes",
	},
	"hz": {
		about:   text.SettingHz,
		value:   "100",
		seeAlso: "periodic",
		lesson:  "periodic",
	},
	"lazyfree-lazy-eviction": {
		about:   text.SettingLazyEviction,
		value:   "yes",
		seeAlso: "bigkey UNLINK versions",
		lesson:  "big-keys",
	},
	"lazyfree-lazy-expire": {
		about:   text.SettingLazyExpire,
		value:   "yes",
		seeAlso: "bigkey UNLINK versions",
		lesson:  "big-keys",
	},
	"lazyfree-lazy-server-del": {
		about:   text.SettingLazyServerDel,
		value:   "yes",
		seeAlso: "bigkey UNLINK versions",
		lesson:  "big-keys",
	},
	"lazyfree-lazy-user-del": {
		about:   text.SettingLazyUserDel,
		value:   "yes",
		seeAlso: "bigkey UNLINK versions",
		lesson:  "big-keys",
	},
	"lazyfree-lazy-user-flush": {
		about:   text.SettingLazyUserFlush,
		value:   "yes",
		seeAlso: "bigkey UNLINK versions",
		lesson:  "big-keys",
	},
	"lfu-decay-time": {
		about:   text.SettingDecay,
		value:   "10",
		seeAlso: "lfu",
		lesson:  "lfu",
	},
	"lfu-log-factor": {
		about:   text.SettingLogFactor,
		value:   "1",
		seeAlso: "lfu",
		lesson:  "lfu",
	},
	"maxmemory": {
		about:   text.SettingMaxMemory,
		value:   "1kb",
		seeAlso: "eviction memory",
		lesson:  "maxmemory",
	},
	"maxmemory-clients": {
		about:   text.SettingMaxMemoryClients,
		value:   "10%",
		seeAlso: "buffers client-output-buffer-limit",
		lesson:  "where-memory-goes",
	},
	"maxmemory-policy": {
		about:   text.SettingPolicy,
		value:   "allkeys-lru",
		seeAlso: "policies",
		lesson:  "choosing-a-policy",
	},
	"maxmemory-samples": {
		about:   text.SettingSamples,
		value:   "10",
		seeAlso: "lru pool",
		lesson:  "lru",
	},
	"notify-keyspace-events": {
		about:   text.SettingNotify,
		value:   "Ex",
		seeAlso: "events",
		lesson:  "expiry-events",
	},
	"repl-backlog-size": {
		about:   text.SettingBacklogSize,
		value:   "10mb",
		seeAlso: "backlog",
		lesson:  "where-memory-goes",
	},
	"slowlog-log-slower-than": {
		about:   text.SettingSlowerThan,
		value:   "1000",
		seeAlso: "SLOWLOG :latency",
		lesson:  "one-thread",
	},
	"slowlog-max-len": {
		about:   text.SettingSlowlogLen,
		value:   "1000",
		seeAlso: "SLOWLOG :latency",
		lesson:  "one-thread",
	},
}

func settingPage(name string) []text.Block {
	s := settingHelp[name]
	var preset text.Text = text.HelpNothing
	reply := engine.New(0, 0).Do(new(engine.Client), []string{"CONFIG", "GET", name})
	if value := reply.Items[1].Text; value != "" {
		preset = text.Plain(value)
	}
	return []text.Block{
		heading(name, ""),
		prose(text.Sentences(s.about, text.HelpDefault.With(preset))),
		text.BlankRow,
		footer([]string{"CONFIG SET " + name + " " + s.value}, s.seeAlso, s.lesson),
	}
}

func settingRows() []tableRow {
	var rows []tableRow
	for _, name := range engine.Settings() {
		rows = append(rows, tableRow{name, settingHelp[name].about})
	}
	return rows
}

// ruleHelp has a row for each way in which a policy ranks keys.
var ruleHelp = map[engine.Rule]struct {
	about   text.Message
	seeAlso string
}{
	engine.Never:      {text.HelpPolicyNever, "oom"},
	engine.ByIdleTime: {text.HelpPolicyLRU, "lru"},
	engine.ByChange:   {text.HelpPolicyLRM, "lrm"},
	engine.ByCounter:  {text.HelpPolicyLFU, "lfu"},
	engine.ByDeadline: {text.HelpPolicyTTL, "pool"},
	engine.ByChance:   {text.HelpPolicyRandom, "eviction"},
}

func policyPage(policy engine.Policy) []text.Block {
	rule := ruleHelp[policy.Rule()]
	var about text.Text = rule.about
	if policy.Volatile() {
		about = text.Sentences(about, text.HelpPolicyVolatile)
	} else if policy != engine.NoEviction {
		about = text.Sentences(about, text.HelpPolicyAllKeys)
	}
	example := []string{"CONFIG SET maxmemory-policy " + policy.String()}
	return []text.Block{
		heading(policy.String(), ""),
		prose(about),
		text.BlankRow,
		footer(example, rule.seeAlso+" policies", explain.PolicyLesson(policy)),
	}
}

func policyNames() []string {
	var names []string
	for _, policy := range engine.Policies() {
		names = append(names, policy.String())
	}
	slices.Sort(names)
	return names
}

// policyRows has a row for each rule, which names the one or two policies that follow it.
func policyRows() []tableRow {
	rows := make([]tableRow, len(ruleHelp))
	for _, policy := range slices.Backward(engine.Policies()) {
		row := &rows[policy.Rule()]
		if row.name != "" {
			row.name += ", "
		}
		row.name += policy.String()
		row.about = ruleHelp[policy.Rule()].about
	}
	return rows
}
