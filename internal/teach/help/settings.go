package help

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

var settingHelp = map[string]struct {
	about              text.Message
	value, see, lesson string
}{
	"active-expire-effort":   {text.SettingEffort, "5", "periodic hz", "periodic"},
	"appendfsync":            {text.SettingAppendFsync, "always", "persistence", "restart"},
	"appendonly":             {text.SettingAppendOnly, "yes", "persistence", "restart"},
	"save":                   {text.SettingSave, `"60 100"`, "persistence", "restart"},
	"hz":                     {text.SettingHz, "100", "periodic", "periodic"},
	"lfu-decay-time":         {text.SettingDecay, "10", "lfu", "lfu"},
	"lfu-log-factor":         {text.SettingLogFactor, "1", "lfu", "lfu"},
	"maxmemory":              {text.SettingMaxMemory, "1kb", "eviction memory", "maxmemory"},
	"maxmemory-policy":       {text.SettingPolicy, "allkeys-lru", "policies", "choosing-a-policy"},
	"maxmemory-samples":      {text.SettingSamples, "10", "lru pool", "lru"},
	"notify-keyspace-events": {text.SettingNotify, "Ex", "events", "expiry-events"},
}

func settingPage(name string) []text.Block {
	s := settingHelp[name]
	var preset text.Text = text.HelpNothing
	if value := engine.New(0, 0).Do(new(engine.Client), []string{"CONFIG", "GET", name}).Items[1].Text; value != "" {
		preset = text.Plain(value)
	}
	return []text.Block{
		helpHeading(name, ""), helpProse(text.Sentences(s.about, text.HelpDefault.With(preset))), blankRow,
		helpFooter([]string{"CONFIG SET " + name + " " + s.value}, s.see, s.lesson),
	}
}

func settingRows() []helpRow {
	var rows []helpRow
	for _, name := range engine.Settings() {
		rows = append(rows, helpRow{name, settingHelp[name].about})
	}
	return rows
}

var ruleHelp = map[engine.Rule]struct {
	about text.Message
	see   string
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
	return []text.Block{
		helpHeading(policy.String(), ""), helpProse(about), blankRow,
		helpFooter([]string{"CONFIG SET maxmemory-policy " + policy.String()}, rule.see+" policies", explain.PolicyLesson(policy)),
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
func policyRows() []helpRow {
	rows := make([]helpRow, len(ruleHelp))
	for _, policy := range slices.Backward(engine.Policies()) {
		row := &rows[policy.Rule()]
		if row.name != "" {
			row.name += ", "
		}
		row.name, row.about = row.name+policy.String(), ruleHelp[policy.Rule()].about
	}
	return rows
}
