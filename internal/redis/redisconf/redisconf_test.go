package redisconf

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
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
	"hz 5\nmaxmemory -1":                  "a.conf, line 2: maxmemory cannot be -1",
	"maxmemory-policy lru":                "must be one of the following: volatile-lru",
	"maxmemory 1 gb":                      "takes one value, not 2",
	"maxmemory":                           "takes one value, not 0",
	"maxmemory 1mb # why":                 "a comment needs a line of its own",
	`maxmemory "1mb`:                      "do not pair up",
	"maxmemory=1mb":                       "Did you mean maxmemory,",
	"max-memory 1mb":                      "Did you mean maxmemory,",
	"h\x00z\x00":                          "Save the file as UTF-8",
	"maxmemory:1000":                      "Did you mean maxmemory,",
	"maxmemory\u00a01mb":                  "Did you mean maxmemory,",
	"--hz 5":                              "Did you mean hz,",
	"port=6379":                           "starts with port=6379",
	"[redis]\nhz 5":                       "starts with [redis]",
	"CONFIG SET maxmemory 1mb":            "starts with config",
	"redis-server --maxmemory 1mb":        "starts with redis-server",
	"version: '3'\nservices:\n  redis:\n": "a.conf is a Docker Compose file",
	"apiVersion: v1\nkind: ConfigMap":     "a Kubernetes manifest",
	"# Memory\r\nused_memory:800\r\n":     "the output of INFO",
	"REDIS0014\xfa\tredis-ver\x00":        "an RDB dump",
	"include a.conf":                      "includes itself",
	"include .":                           "not an ordinary file",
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

func TestANameThatRedisLacksIsNotCalledNotModelled(t *testing.T) {
	config, err := readText(t, "port 1\nextended-redis-compatibility yes\nrename-command KEYS ''\nrequirepass hz\nhz 5")
	want := "a.conf: not modelled, so ignored: port, rename-command, requirepass " +
		"a.conf: not in Redis 8.8's list of settings, so ignored: extended-redis-compatibility"
	if got := text.Sentences(config.Warnings...).In(text.English); err != nil || got != want || len(config.Settings) != 2 {
		t.Errorf("%q, %q, %v", config.Settings, got, err)
	}
}

func TestAFileThatSetsNothingSaysSo(t *testing.T) {
	config, err := readText(t, "# maxmemory 1mb\n")
	if got := text.Sentences(config.Warnings...).In(text.English); err != nil || !strings.Contains(got, "sets nothing") {
		t.Errorf("%q, %v", got, err)
	}
}

func TestAFolderNameIsNoPattern(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "c[1]")
	if err := os.CopyFS(dir, fstest.MapFS{
		"a.conf": {Data: []byte("include m.conf\ninclude d/*.conf")}, "m.conf": {Data: []byte("maxmemory 1mb")}, "d/h.conf": {Data: []byte("hz 5")},
	}); err != nil {
		t.Fatal(err)
	}
	if config, err := Read(filepath.Join(dir, "a.conf")); err != nil || strings.Join(config.Settings, " ") != "hz 5 maxmemory 1mb" {
		t.Errorf("%+v, %v", config, err)
	}
}

func TestNoSettingOfRedisIsTakenForASlip(t *testing.T) {
	names, err := os.ReadFile("../../../engine/names/settings.txt")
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
			command := append([]string{"CONFIG", "SET"}, config.Settings...)
			if reply := engine.New(0, 0).Do(new(engine.Client), command); reply.Text != "OK" {
				t.Errorf("%q: %s", config.Settings, reply.Text)
			}
		}
		if said := text.Sentences(config.Warnings...).In(text.Chinese); rediscli.Visible(said) != said {
			t.Errorf("control bytes in %q", said)
		}
	})
}
