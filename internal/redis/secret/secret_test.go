package secret

import (
	"slices"
	"strings"
	"testing"

	"keyfall/internal/redis/rediscli"
)

func TestPasswordsAreFoundAndHidden(t *testing.T) {
	for _, line := range []string{
		"auth hunter2", "AUTH me hunter2", `"\x41UTH" hunter2`, "2 AUTH hunter2", `AUTH "hunter2`,
		"HELLO 3 AUTH me hunter2 SETNAME x", "ACL SETUSER ann on >hunter2 ~*",
		"MIGRATE h 6379 k 0 100 AUTH hunter2", "MIGRATE h 6379 k 0 100 AUTH2 me hunter2",
		"config set hz 5 requirepass hunter2", "CONFIG SET masterauth hunter2", "requirepass hunter2",
		"redis 127.0.0.1:6379[2]> AUTH hunter2", "[::1]:6379> auth hunter2", "> auth hunter2",
		":repeat 3 every 1s AUTH hunter2", "：repeat 3 AUTH hunter2", ":as bob AUTH hunter2", ":every 1s 3 times AUTH hunter2",
		`1767225600.100000 [0 127.0.0.1:50001] "CONFIG" "SET" "requirepass" "hunter2"`,
		"redis-cli -a hunter2", "$ sudo /usr/bin/redis-cli -h db --pass hunter2 ping", "[root@db ~]# redis-cli -p 1 auth hunter2",
		"redis-cli -u redis://me:hunter2@db:6379", "REDISCLI_AUTH=hunter2 redis-cli", "redis-server --requirepass hunter2",
		"redis://me:hunter2@db", "export URL=rediss://:hunter2@db/0", "url: postgres://me:hunter2@db", "user default on >hunter2 ~* +@all",
	} {
		_, bare := rediscli.CutPrompt(line)
		words, _ := rediscli.Split(bare)
		hidden := Hide(words)
		if !InLine(line) || len(hidden) != len(words) || strings.Contains(rediscli.Join(hidden), "hunter2") {
			t.Errorf("%s: found %v, hidden as %q", line, InLine(line), hidden)
		}
	}
}

func TestPasswordsAreFoundInCommentsAndArticles(t *testing.T) {
	for _, line := range []string{
		"# AUTH secret", "# auth me secret", "#Auth hunter2", "# auth hunter2 to log in", "## redis> auth secret", "# requirepass secret",
		"# set it to redis://me:secret@db", "valkey> AUTH secret",
		"# password: secret", "# spring.redis.password=secret", "# 密码是 secret", "# Log in with AUTH s3cret first", "CONFIG SET requirpass secret",
		"> 127.0.0.1:6379>\u00a0auth\u00a0secret",
	} {
		if !InLine(line) {
			t.Errorf("none is found in %q", line)
		}
	}
}

func TestAPasswordIsFoundInMonitorsCSV(t *testing.T) {
	if !InLine(`"1767225600.100000 [0 127.0.0.1:50001] \"AUTH\" \"hunter2\""`) {
		t.Error("not found")
	}
}

func TestOtherLinesAreLeftAlone(t *testing.T) {
	for _, line := range []string{
		"GET auth", "SET auth 1", "CONFIG GET requirepass", "HELLO 3", "RPUSH args redis-cli -a x", "ACL WHOAMI",
		"redis-cli -p 6380", ":why auth", ":as auth", "AUTH", "", ":as", "redis://db:6379", "user default on nopass",
		"# Auth tokens expire first", "# auth tokens expire in 30m", "# Auth tokens", "# User sessions",
		"# AUTH is required here", "# Hello world auth example", "# The password expires",
		"# see https://example.org/a:b@c",
	} {
		if words, _ := rediscli.Split(line); InLine(line) || !slices.Equal(Hide(words), words) {
			t.Errorf("%s was taken for a secret", line)
		}
	}
}
