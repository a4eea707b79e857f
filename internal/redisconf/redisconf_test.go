package redisconf

import (
	"os"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/rediscli"
	"keyfall/internal/text"
)

func readText(t *testing.T, content string) (Config, error) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.conf", []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read("a.conf")
}

var mistakes = map[string]string{
	"hz 5\nmaxmemory -1":   "a.conf, line 2: maxmemory cannot be -1",
	"maxmemory-policy lru": "must be one of the following: volatile-lru",
	"maxmemory 1 gb":       "takes one value, not 2",
	"maxmemory":            "takes one value, not 0",
	"maxmemory 1mb # why":  "a comment needs a line of its own",
	`maxmemory "1mb`:       "do not pair up",
	"maxmemory=1mb":        "Did you mean maxmemory,",
	"max-memory 1mb":       "Did you mean maxmemory,",
	"h\x00z\x00":           "Save the file as UTF-8",
	"include a.conf":       "includes itself",
	"include .":            "not an ordinary file",
}

func TestMistakesAreNamed(t *testing.T) {
	expect := func(content, want string) {
		if _, err := readText(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", content, err, want)
		}
	}
	for content, want := range mistakes {
		expect(content, want)
	}
	expect(strings.Repeat("#", maxBytes+1), "limit of 8 MB")
	expect(strings.Repeat("include none\n", maxFiles+1), "limit of 100 files")
}

func TestNoSettingOfRedisIsTakenForASlip(t *testing.T) {
	names, err := os.ReadFile("../../engine/names/settings.txt")
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(string(names)) {
		if meant, near := nearSetting(name); near && meant != name {
			t.Errorf("%s would be taken for %s", name, meant)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("\ufeffMaxMemory '2mb'\r\nsave \"\"\n\x1b[2J on\ninclude none")
	for content := range mistakes {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		if strings.ContainsAny(content, `/\`) && strings.Contains(strings.ToLower(content), "include") {
			t.Skip("it could name a file outside the test's folder")
		}
		config, err := readText(t, content)
		if err != nil {
			config.Warnings = append(config.Warnings, text.Error(err))
		} else if len(config.Settings) > 0 {
			if reply := engine.New(0, 0).Do(new(engine.Client), append([]string{"CONFIG", "SET"}, config.Settings...)); reply.Text != "OK" {
				t.Errorf("%q: %s", config.Settings, reply.Text)
			}
		}
		if said := text.Sentences(config.Warnings...).In(text.Chinese); rediscli.Visible(said) != said {
			t.Errorf("control bytes in %q", said)
		}
	})
}
