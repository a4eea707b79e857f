package groups

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/glob"
)

const (
	lower   = "abcdefghijklmnopqrstuvwxyz"
	digits  = "0123456789"
	base62  = lower + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + digits
	hexits  = digits + "abcdef"
	tenants = 40
)

// A namer fills in the holes of a template, such as <uuid>.
type namer struct{ *rand.Rand }

func (n namer) of(alphabet string, length int) string {
	word := make([]byte, length)
	for i := range word {
		word[i] = alphabet[n.IntN(len(alphabet))]
	}
	return string(word)
}

var hole = regexp.MustCompile(`<\w+>`)

func (n namer) fill(template string) string {
	return hole.ReplaceAllStringFunc(template, func(kind string) string {
		switch kind {
		case "<n>":
			return fmt.Sprint(n.IntN(1_000_000))
		case "<uuid>":
			return strings.Join([]string{n.of(hexits, 8), n.of(hexits, 4), n.of(hexits, 4), n.of(hexits, 4), n.of(hexits, 12)}, "-")
		case "<date>":
			return fmt.Sprintf("%d-%02d-%02d", 2020+n.IntN(7), 1+n.IntN(12), 1+n.IntN(28))
		case "<ip>":
			return fmt.Sprintf("10.%d.%d.%d", n.IntN(256), n.IntN(256), n.IntN(256))
		case "<login>":
			return n.of(lower, 3+n.IntN(6))
		case "<tenant>":
			tenant := namer{rand.New(rand.NewPCG(n.Uint64N(tenants), 0))}
			return tenant.of(lower, 5) + []string{"", "", "-corp", "_eu", "24"}[tenant.IntN(5)]
		case "<email>":
			return n.of(lower, 5) + "." + n.of(lower, 4) + []string{"@mail.example", "@example.com"}[n.IntN(2)]
		}
		id := map[string]struct {
			alphabet string
			length   int
		}{
			"<md5>": {hexits, 32}, "<hex8>": {hexits, 8}, "<base64url>": {base62 + "-_", 32}, "<laravel>": {base62, 40},
			"<django>": {lower + digits, 32}, "<php>": {digits + lower[:22], 26}, "<letters>": {lower, 12},
			"<binary>": {"\x00\x01:|a7\xff\xfe\x90\x1f\x02\x03", 16},
		}[kind]
		return n.of(id.alphabet, id.length)
	})
}

// A family is the keys of one template. Its pattern has a star for each hole, unless it says otherwise.
type family struct {
	template, typeName string
	share              int // of a thousand, or 0 for one key
	pattern            string
}

var frameworks = []family{
	// Laravel
	{"laravel_database_laravel_cache_<laravel>", "string", 50, ""},
	{"laravel_database_laravel_cache_product_<n>", "string", 30, ""},
	{"laravel_database_laravel_cache_<md5>:timer", "string", 10, ""},
	{"laravel_database_queues:default", "list", 0, ""},
	{"laravel_database_queues:default:delayed", "zset", 0, ""},
	{"laravel_horizon:<uuid>", "hash", 20, ""},
	// Django
	{":1:django.contrib.sessions.cache<django>", "string", 50, ""},
	{":1:django.contrib.sessions.cached_db<django>", "string", 20, ":1:django.contrib.sessions.cached_*"},
	{":1:views.decorators.cache.cache_page..GET.<md5>.<md5>.en-us.UTC", "string", 30, ":1:views.decorators.cache.cache_page..GET.*.en-us.UTC"},
	{":1:views.decorators.cache.cache_header..<md5>.en-us.UTC", "string", 30, ""},
	// Rails
	{"cache:views/products/<n>-<n>/<md5>", "string", 40, "cache:views/products/*"},
	{"cache:users/<n>/avatar", "string", 20, ""},
	{"_session_id:2::<md5><md5>", "string", 30, "_session_id:*::*"},
	{"cache:rack::attack:<n>:req/ip:<ip>", "string", 20, ""},
	// Spring Session
	{"spring:session:sessions:<uuid>", "hash", 50, ""},
	{"spring:session:sessions:expires:<uuid>", "string", 50, ""},
	{"spring:session:expirations:<n>", "set", 10, ""},
	{"spring:session:index:org.springframework.session.FindByIndexNameSessionRepository.PRINCIPAL_NAME_INDEX_NAME:<login>", "set", 20, ""},
	// express-session and PHP
	{"sess:<base64url>", "string", 80, ""},
	{"PHPREDIS_SESSION:<php>", "string", 50, ""},
	{"PHPREDIS_SESSION:<php>_LOCK", "string", 10, ""},
	// Sidekiq
	{"queue:default", "list", 0, "queue:*"},
	{"queue:mailers", "list", 0, "queue:*"},
	{"queues", "set", 0, ""},
	{"schedule", "zset", 0, ""},
	{"retry", "zset", 0, ""},
	{"stat:processed:<date>", "string", 10, ""},
	{"stat:failed:<date>", "string", 10, ""},
	{"j|<n>|<n>:<n>", "hash", 10, ""},
	{"uniquejobs:<md5>:AVAILABLE", "list", 10, ""},
	{"uniquejobs:<md5>:GRABBED", "hash", 10, ""},
	// Celery
	{"<uuid>.reply.celery.pidbox", "list", 10, ""},
	{"celery-task-meta-<uuid>", "string", 60, ""},
	{"celery-taskset-meta-<uuid>", "string", 10, ""},
	{"_kombu.binding.celery", "set", 0, ""},
	{"celery", "list", 0, ""},
	// BullMQ
	{"bull:emails:<n>", "hash", 40, ""},
	{"bull:emails:<n>:logs", "list", 10, ""},
	{"bull:emails:meta", "hash", 0, ""},
	{"bull:emails:id", "string", 0, ""},
	{"bull:emails:events", "stream", 0, ""},
	// An application's own
	{"<md5>", "string", 200, ""},
	{"lock_order_<n>", "string", 10, ""},
	{"token_<letters>", "string", 30, ""},
	{"<tenant>:webhook:seen:<hex8>", "string", 120, ""},
	{"user:<login>", "hash", 30, ""},
	{"user:<login>:orders:<n>", "hash", 20, ""},
	{"user:<n>", "string", 20, ""},
	{"reset:<email>", "string", 20, ""},
	{"{shop:<n>}:cart", "hash", 10, ""},
	{"raw:\x01<binary>", "string", 10, "raw:*"},
	{"用户:<n>", "string", 10, ""},
}

// patternsOf gives each name's group as its pattern and type.
func patternsOf(f *Finder, names, types []string) (patterns []string) {
	var found []*Group
	for i, name := range names {
		found = append(found, f.Of([]byte(name), types[i]))
	}
	f.Finish()
	for _, g := range found {
		patterns = append(patterns, g.Final().Pattern+" "+g.Final().Type)
	}
	return patterns
}

// The largest server has names that come after the first batches, and one of them has each family in a
// database of its own.
func TestTheNamesOfFrameworksOnOneServer(t *testing.T) {
	for _, c := range []struct {
		keys  int
		mixed bool
	}{{4000, true}, {20_000, true}, {200_000, true}, {200_000, false}} {
		n := namer{rand.New(rand.NewPCG(uint64(c.keys), 1))}
		var keys []family
		for _, f := range frameworks {
			for range max(c.keys*f.share/1000, 1) {
				keys = append(keys, f)
			}
		}
		if c.mixed {
			n.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
		}
		var names, types []string
		for _, k := range keys {
			names = append(names, n.fill(k.template))
			types = append(types, k.typeName)
		}
		wrong := map[string]string{}
		for i, got := range patternsOf(NewFinder(nil), names, types) {
			want := keys[i].pattern
			if want == "" {
				want = hole.ReplaceAllString(keys[i].template, "*")
			}
			if got != want+" "+types[i] {
				wrong[want] = fmt.Sprintf("%q is in %q", names[i], got)
			}
		}
		for _, want := range slices.Sorted(maps.Keys(wrong)) {
			t.Errorf("%+v: %s, want %q", c, wrong[want], want)
		}
	}
}

func TestAFewNames(t *testing.T) {
	for names, want := range map[string]string{
		"user:ann user:bob":                      "user:*",
		"user:ann:cart user:bob:cart user:bob":   "user:*:cart user:bob",
		"user:42:cart":                           "user:*:cart",
		"api:v2:user42":                          "api:v2:user*",
		"bestsellers queues":                     "bestsellers queues",
		"app:config:flags app:lock:cron":         "app:config:flags app:lock:cron",
		"job:1 job:2 job:3 job:next":             "job:* job:next",
		"a:1 b:1 c:1 d:1 e:1 f:1 g:1 h:1 i:1":    "a:* b:* c:* d:* e:* f:* g:* h:* i:*",
		"oauth2:1 oauth2:2 oauth2:3":             "oauth2:*",
		"i18n:1 i18n:2 i18n:3":                   "i18n:*",
		"list[1] list[2] what?":                  `list\[*] what\?`,
		"s:" + strings.Repeat("long.", 60) + "a": "s:" + strings.Repeat("long.", 39) + "*",
	} {
		all := strings.Fields(names)
		got := patternsOf(NewFinder(nil), all, make([]string, len(all)))
		if joined := strings.Join(strings.Fields(strings.Join(slices.Compact(got), "")), " "); joined != want {
			t.Errorf("%s make %q, want %q", names, joined, want)
		}
	}
}

func TestAGroupOfOnesOwnComesFirstAndTakesAnyType(t *testing.T) {
	got := patternsOf(NewFinder([]string{"a:1*", "a:*"}), []string{"a:1", "a:12:x", "a:2", "b:1"}, []string{"set", "hash", "set", "set"})
	if want := []string{"a:1* ", "a:1* ", "a:* ", "b:* set"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNamesWithNothingInCommonTakeBoundedRoom(t *testing.T) {
	n := namer{rand.New(rand.NewPCG(1, 1))}
	f := NewFinder(nil)
	const names = 3 * batchNames
	for range names {
		f.Of([]byte(n.of("ab:|.-_/", 24)), "string").Tallies[0].Add(nil, new(dump.Size), true)
	}
	all := f.Finish()
	keys := 0
	for _, g := range all {
		keys += g.Tallies[0].Keys
	}
	if keys != names || len(all) > maxShapes+batchNames {
		t.Errorf("%d groups have %d keys", len(all), keys)
	}
}

func TestEveryNameFitsThePatternOfItsGroup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		piece := rapid.SampledFrom([]string{"user", "ann", "v2", "7", "42", "deadbeef", ":", ":", "-", "|", "*", "[", "\\", "\x00", "键", "a@b.c"})
		f := NewFinder(nil)
		found := map[string]*Group{}
		for _, pieces := range rapid.SliceOfN(rapid.SliceOfN(piece, 0, 6), 1, 200).Draw(t, "names") {
			name := strings.Join(pieces, "")
			found[name] = f.Of([]byte(name), "string")
		}
		all := f.Finish()
		for name, g := range found {
			if !slices.Contains(all, g.Final()) || !glob.Match(g.Final().Pattern, name) {
				t.Fatalf("%q is in %q", name, g.Final().Pattern)
			}
		}
		if len(slices.CompactFunc(slices.Clone(all), func(a, b *Group) bool { return a.Pattern == b.Pattern })) != len(all) {
			t.Fatal("a pattern is there twice")
		}
	})
}

// Names from templates make siblings, which names of random pieces seldom do.
func TestEveryNameOfATemplateFitsThePatternOfItsGroup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := namer{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))}
		word := rapid.SampledFrom([]string{"img", "pdf", "<n>", "<n>", "<tenant>", "<tenant>", "<hex8>", "<login>"})
		f := NewFinder(nil)
		found := map[string]*Group{}
		for range rapid.IntRange(1, 3).Draw(t, "templates") {
			template := word.Draw(t, "first")
			for _, next := range rapid.SliceOfN(word, 1, 5).Draw(t, "words") {
				template += rapid.SampledFrom([]string{":", "-", "_"}).Draw(t, "separator") + next
			}
			for range rapid.IntRange(1, 200).Draw(t, "keys") {
				name := n.fill(template)
				found[name] = f.Of([]byte(name), "string")
			}
		}
		f.Finish()
		for name, g := range found {
			if !glob.Match(g.Final().Pattern, name) {
				t.Fatalf("%q is in %q", name, g.Final().Pattern)
			}
		}
	})
}
