package glob

import (
	"path"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"pgregory.net/rapid"

	"keyfall/internal/dev/testenv"
)

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		pattern, text string
		want          bool
	}{
		{"user:*", "user:", true}, {"user:*", "User:1", false}, {"*:1", "a:1:1", true}, {"?", "é", false},
		{"[ae]", "e", true}, {"[^a-c]", "b", false}, {"[c-a]", "b", true}, {"[ab", "b", true}, {"[]", "]", false},
		{`\*`, "*", true}, {`\*`, "a", false}, {`a\`, `a\`, true}, {`[\]]`, "]", true},
		{"", "", true}, {"*", "", true}, {"**", "", false},
		{strings.Repeat("a*", 50) + "b", strings.Repeat("a", 5000), false}, // A matcher that recurses would never finish.
	} {
		if got := Match(c.pattern, c.text); got != c.want {
			t.Errorf("Match(%q, %.20q) = %v", c.pattern, c.text, got)
		}
	}
}

func TestMatchAgreesWithRedis(t *testing.T) {
	client := redis.NewClient(&redis.Options{Network: "unix", Addr: testenv.Redis(t)})
	defer client.Close()
	const letters = `ab-]^\[*?`
	names := []string{""}
	for i := 0; len(names[i]) < 2; i++ {
		for _, letter := range letters {
			names = append(names, names[i]+string(letter))
		}
	}
	for _, name := range names {
		client.Set(t.Context(), name, "", 0)
	}
	rapid.Check(t, func(t *rapid.T) {
		for _, pattern := range rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("[*"+letters)), 0, 7, -1), 1, 30).Draw(t, "patterns") {
			matched := map[string]bool{}
			for _, name := range client.Keys(t.Context(), pattern).Val() {
				matched[name] = true
			}
			for _, name := range names {
				if Match(pattern, name) != matched[name] {
					t.Fatalf("for %q and %q Redis says %v", pattern, name, matched[name])
				}
			}
		}
	})
}

// Go's own matcher means the same by stars, question marks and plain ASCII.
func FuzzMatch(f *testing.F) {
	f.Add("a*b?c", "axxbyc")
	f.Add("*a*a", "aab")
	f.Add(`[^a-\`, "\xff")
	f.Fuzz(func(t *testing.T, pattern, text string) {
		got := Match(pattern, text)
		special := func(r rune) bool { return r > '~' || strings.ContainsRune(`[\/`, r) }
		if text == "" || strings.ContainsFunc(pattern+" "+text, special) {
			return
		}
		if want, err := path.Match(pattern, text); err != nil || got != want {
			t.Fatalf("Match(%q, %q) = %v; path.Match says %v, %v", pattern, text, got, want, err)
		}
	})
}
