package help

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/text"
)

func wantHelpOnFields(t *testing.T, info string) {
	t.Helper()
	fields := regexp.MustCompile(`(?m)^(\w+):`).FindAllStringSubmatch(info, -1)
	if len(fields) == 0 {
		t.Fatalf("there is no field in %q", info)
	}
	for _, field := range fields {
		if fieldPage(field[1]) == nil || Page(field[1:]) == nil {
			t.Errorf("there is no help %s", field[1])
		}
	}
}

func TestEveryMemoryFieldOfRealServersHasHelp(t *testing.T) {
	t.Run("redis-server-8.8", func(t *testing.T) {
		wantHelpOnFields(t, askRedis(t, testenv.Redis(t), "INFO memory"))
	})
	for _, name := range []string{"redis-server-6.2.6", "redis-server-7.2.11", "redis-server-7.4.7", "valkey-server-9.1.0"} {
		t.Run(name, func(t *testing.T) {
			wantHelpOnFields(t, askRedis(t, testenv.OtherServer(t, name), "INFO memory"))
		})
	}
}

func TestEveryClientsFieldOfTheEngineHasHelp(t *testing.T) {
	wantHelpOnFields(t, ask(engine.New(0, 0), "INFO clients"))
}

func TestNoFieldIsExplainedTwice(t *testing.T) {
	names := fieldNames()
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			t.Errorf("%s has two entries", name)
		}
	}
}

func TestAFieldsPageSaysWhenKeyfallPrintsIt(t *testing.T) {
	for name, want := range map[string]string{
		"used_memory_peak":               "",
		"omem=20504":                     "",
		"evicted_clients":                "",
		"used_memory_peak_perc":          "keyfall does not print used_memory_peak_perc.",
		"repl_backlog_first_byte_offset": "keyfall does not print",
		"USED_MEMORY_RSS_HUMAN:11.68M":   "keyfall prints used_memory_rss_human only after :machine.",
		"mem_clients_slaves":             "only with a replica",
		"repl_backlog_histlen":           "only with a replica",
	} {
		page := laidOut(Page([]string{name}), 1000, text.English)
		if page == "" || !strings.Contains(page, want) || want == "" && strings.Contains(page, "keyfall") {
			t.Errorf("help %s should say %q of keyfall:\n%s", name, want, page)
		}
	}
}
