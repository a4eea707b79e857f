package repl

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/engine"
	"keyfall/internal/text"
)

func allHelpNames() []string {
	names := append(helpNames(), "")
	for _, c := range redisCommands {
		names = append(names, c.Name)
	}
	for _, topic := range helpTopics() {
		names = append(names, topic.names()...)
	}
	return names
}

func laidOut(blocks []Block, width int, lang text.Lang) string {
	var out strings.Builder
	for _, block := range blocks {
		for _, line := range block(width, lang) {
			out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
		}
	}
	return out.String()
}

func TestEveryHelpPageFitsAndLosesNothing(t *testing.T) {
	s := New(testOptions())
	letters := func(page string) string { return strings.Join(strings.Fields(page), "") }
	for _, name := range allHelpNames() {
		r := enter(s, "help "+name)
		if r.Problem != nil || len(r.Answer) == 0 {
			t.Errorf("no help on %q", name)
		}
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			whole := letters(laidOut(r.Answer, 1000, lang))
			for _, width := range []int{36, 40, 57, 80, 120} {
				for _, block := range r.Answer {
					for _, line := range block(width, lang) {
						if line.Width() > width {
							t.Errorf("help %s is wider than %d: %s", name, width, line)
						}
					}
				}
				if letters(laidOut(r.Answer, width, lang)) != whole {
					t.Errorf("help %s reads differently in %d columns", name, width)
				}
			}
		}
	}
}

func TestEveryCommandAndSettingIsDescribedInChinese(t *testing.T) {
	for _, c := range redisCommands {
		if text.CommandSummary(c.Name, c.Summary).In(text.Chinese) == "" {
			t.Errorf("%s has no Chinese summary", c.Name)
		}
	}
	for _, name := range engine.Settings() {
		if settingHelp[name].about.In(text.Chinese) == "" {
			t.Errorf("%s has no help", name)
		}
	}
}

func TestEveryExampleRuns(t *testing.T) {
	var examples [][]string
	for _, c := range redisCommands {
		examples = append(examples, commandExample(c))
	}
	for _, topic := range helpTopics() {
		examples = append(examples, topic.example)
	}
	for name, s := range settingHelp {
		examples = append(examples, []string{"CONFIG SET " + name + " " + s.value})
	}
	for _, example := range examples {
		s := New(testOptions())
		for _, line := range example {
			if r := enter(s, line); r.Problem != nil || r.Errors > 0 {
				t.Errorf("%s: %s", line, shown(r, text.English))
			}
		}
	}
}

func TestEverySeeAlsoLeadsToAPage(t *testing.T) {
	var names []string
	for _, topic := range helpTopics() {
		names = append(names, strings.Fields(topic.see)...)
	}
	for _, s := range settingHelp {
		names = append(names, strings.Fields(s.see)...)
	}
	for _, rule := range ruleHelp {
		names = append(names, rule.see)
	}
	for _, name := range names {
		if helpOn(strings.ToLower(name)) == nil {
			t.Errorf("there is no help %s", name)
		}
	}
}

func TestHelpFindsWhatIsMeant(t *testing.T) {
	s := New(testOptions())
	for line, want := range map[string]string{
		"HELP expire":                      "EXPIRE key seconds",
		"help SET k v EX 5":                "KEEPTTL  keep the TTL",
		"help config set maxmemory":        "CONFIG SET parameter value",
		"help config":                      "CONFIG RESETSTAT",
		"help @sorted-set":                 "ZADD",
		"：help ：SKIP":                      ":skip duration",
		"help keys":                        ":keys [pattern]",
		"help sort":                        "A missing weight counts as 0",
		"help 惰性删除":                        ":lesson lazy",
		"help hz":                          "The default is 10.",
		"help volatile-ttl":                "Only keys with a TTL",
		"help differences from real Redis": "used_memory counts only",
		"help xadd":                        "XADD is a command of real Redis",
		"help cluster":                     "CLUSTER is a command of real Redis",
		"help object encoding":             "OBJECT ENCODING is a command of real Redis",
		"help appendonly":                  "appendonly is a setting of real Redis",
		"help evicton":                     "Did you mean eviction?",
		`help "\x1b[2J"`:                   `no help on "\x1b[2J"`,
		`help ""`:                          `no help on ""`,
	} {
		expectShown(t, enter(s, line), want)
	}
}

func TestHelpLayout(t *testing.T) {
	s := New(testOptions())
	var out strings.Builder
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		for _, width := range []int{40, 80} {
			for _, line := range []string{"help", "help set", "help lazy", "help policies"} {
				out.WriteString("> " + line + "\n" + laidOut(enter(s, line).Answer, width, lang))
			}
		}
	}
	golden.RequireEqual(t, out.String())
}
