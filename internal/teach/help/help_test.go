package help

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/engine"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
)

func allHelpNames() []string {
	names := append(Names(), "")
	for _, c := range redisCommands {
		names = append(names, c.Name)
	}
	for _, topic := range allTopics() {
		names = append(names, topic.names()...)
	}
	return names
}

func laidOut(blocks []text.Block, width int, lang text.Lang) string {
	var out strings.Builder
	for _, block := range blocks {
		for _, line := range block(width, lang) {
			out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
		}
	}
	return out.String()
}

func TestEveryHelpPageFitsAndLosesNothing(t *testing.T) {
	letters := func(page string) string { return strings.Join(strings.Fields(page), "") }
	for _, name := range allHelpNames() {
		page := Page(strings.Fields(name))
		if len(page) == 0 {
			t.Errorf("no help on %q", name)
		}
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			whole := letters(laidOut(page, 1000, lang))
			for _, width := range []int{36, 40, 57, 80, 120} {
				for _, block := range page {
					for _, line := range block(width, lang) {
						if line.Width() > width {
							t.Errorf("help %s is wider than %d: %s", name, width, line)
						}
					}
				}
				if letters(laidOut(page, width, lang)) != whole {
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

func TestEverySeeAlsoLeadsToAPage(t *testing.T) {
	var names []string
	for _, topic := range allTopics() {
		names = append(names, strings.Fields(topic.seeAlso)...)
	}
	for _, s := range settingHelp {
		names = append(names, strings.Fields(s.seeAlso)...)
	}
	for _, c := range colon.All() {
		if c.Page != nil {
			names = append(names, strings.Fields(c.Page.SeeAlso)...)
		}
	}
	for _, field := range text.Fields {
		names = append(names, strings.Fields(field.SeeAlso)...)
	}
	for _, rule := range ruleHelp {
		names = append(names, rule.seeAlso)
	}
	for _, name := range names {
		if pagesNamed(strings.ToLower(name)) == nil {
			t.Errorf("there is no help %s", name)
		}
	}
}

func TestHelpLayout(t *testing.T) {
	var out strings.Builder
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		for _, width := range []int{40, 80} {
			for _, line := range []string{"help", "help set", "help lazy", "help policies"} {
				out.WriteString("> " + line + "\n" + laidOut(Page(strings.Fields(line)[1:]), width, lang))
			}
		}
	}
	golden.RequireEqual(t, out.String())
}
