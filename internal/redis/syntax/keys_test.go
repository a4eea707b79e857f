package syntax_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/syntax"
)

func keysIn(words []string) []string {
	c, _ := engine.FindCommand(words)
	return syntax.KeysOf(c.Syntax).In(words[len(strings.Fields(c.Name)):])
}

func TestKeys(t *testing.T) {
	for line, want := range map[string]string{
		"PING a": "", "GET": "", "SET a b": "a", "RENAME a b": "a b", "OBJECT FREQ a": "a",
		"MGET a b c": "a b c", "MSET a 1 b 2 c": "a b c", "SDIFFSTORE d a b": "d a b",
		"ZUNIONSTORE d 2 a b WEIGHTS 1 2": "d a b", "ZUNIONSTORE d": "d",
		"SINTERCARD 9 a": "a", "SINTERCARD -1 a": "", "SINTERCARD x a": "",
	} {
		words := strings.Fields(line)
		if got := strings.Join(keysIn(words), " "); got != want || strings.Join(words, " ") != line {
			t.Errorf("%s: got %q, want %q; its words are now %q", line, got, want, words)
		}
	}
}

func TestKeysAgreeWithRedis(t *testing.T) {
	server := redis.NewClient(&redis.Options{Network: "unix", Addr: testenv.Redis(t)})
	defer server.Close()
	for _, c := range engine.Commands() {
		words, _ := rediscli.Split(c.Example)
		args := make([]any, len(words))
		for i, word := range words {
			args[i] = word
		}
		want, err := server.CommandGetKeys(t.Context(), args...).Result()
		if err != nil && !strings.Contains(err.Error(), "no key arguments") {
			t.Fatalf("%s: %v", c.Example, err)
		}
		if got := keysIn(words); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, Redis finds %q", c.Example, got, want)
		}
	}
}
