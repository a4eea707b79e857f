package chart

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text/styled"
)

func TestALongNameKeepsWhatTellsItFromItsNeighbours(t *testing.T) {
	const uuid = "3f2a9c1b-77d0-4e5f-8a21-9c1b77d0aa12"
	run := strings.Repeat("x", 70)
	for _, c := range []struct {
		width       int
		names, want []string
	}{
		{24, []string{"user:1", "", "a b", "\x1b[2J", "user:1"}, []string{"user:1", `""`, `"a b"`, `"\x1b[2J"`, "user:1"}},
		{70, []string{run}, []string{run}},
		{
			24,
			[]string{"spring:session:sessions:expires:" + uuid, "spring:session:sessions:" + uuid},
			[]string{"spring:…expires:3f2a9c1…", "spring:…sessions:3f2a9c…"},
		},
		{
			24,
			[]string{":1:views.decorators.cache.cache_page..GET.*", ":1:views.decorators.cache.cache_header..*"},
			[]string{":1:…cache_page..GET.*", ":1:…cache_header..*"},
		},
		{
			18,
			[]string{"laravel_database_laravel_cache_user:1", "laravel_database_laravel_cache_user:10", "laravel_database_laravel_cache_user:50"},
			[]string{"laravel_…user:1", "laravel_…user:10", "laravel_…user:50"},
		},
		{
			24,
			[]string{"laravel_database_laravel_cache_user:12", "laravel_database_laravel_cache_user:2"},
			[]string{"laravel_…cache_user:12", "laravel_…cache_user:2"},
		},
		{18, []string{"laravel_database_laravel_cache_user:*", "sess:*"}, []string{"laravel_…user:*", "sess:*"}},
		{18, []string{"laravel_database_laravel_cache_user:1"}, []string{"laravel_…user:1"}},
		{
			24,
			[]string{"app:production:tenant:acme:reports:monthly", "app:production:tenant:globex:reports:monthly"},
			[]string{"app:…tenant:acme:…", "app:…tenant:globex:…"},
		},
		{12, []string{run + "a" + run, run + "b" + run}, []string{"xxx…xxxaxxx…", "xxx…xxxbxxx…"}},
		{12, []string{run, run + "x"}, []string{"xxx…xxxxxxxx", "xxx…xxxxxxx"}},
		{
			24,
			[]string{"电商平台:订单服务:购物车:北京:1001", "电商平台:订单服务:购物车:上海:1001"},
			[]string{"电商平台:…购物车:北京:…", "电商平台:…购物车:上海:…"},
		},
		{
			24,
			[]string{"\xac\xed\x00\x05t\x00\x10user:1001", "\xac\xed\x00\x05t\x00\x10user:1002"},
			[]string{`"\xac\xed\x00\x05t…1001"`, `"\xac\xed\x00\x05t…1002"`},
		},
		{1, []string{"", "a", "键"}, []string{"…", "a", "…"}},
		{0, []string{"", "a"}, []string{"", ""}},
	} {
		if got := Names(c.names, c.width); !slices.Equal(got, c.want) {
			t.Errorf("%q in %d cells:\n got %q\nwant %q", c.names, c.width, got, c.want)
		}
	}
}

// relatedNames draws names that share a start and an end, as an application's keys do.
func relatedNames(t *rapid.T, bits []string, most int) []string {
	some := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(bits), 0, 20), func(s []string) string { return strings.Join(s, "") })
	start, end := some.Draw(t, "start"), some.Draw(t, "end")
	name := rapid.Map(some, func(middle string) string { return start + middle + end })
	return rapid.SliceOfN(name, 1, most).Draw(t, "names")
}

var plainBits = []string{"a", "b", "0", "000000", ":", "-", "_", "session:", "3f2a9c1b", "键", "用户"}

func TestAnyNamesAreSafeAndFit(t *testing.T) {
	bits := append([]string{" ", `"`, `\`, "…", "\x1b", "\xe7", "\x94", "\u0301", "\u202e", "👍🏽", "ｶﾞ"}, plainBits...)
	rapid.Check(t, func(t *rapid.T) {
		names := relatedNames(t, bits, 8)
		width := rapid.IntRange(-1, 80).Draw(t, "width")
		shown := Names(names, width)
		for i, got := range shown {
			whole := rediscli.Word(names[i])
			if styled.Width(got) > max(width, 0) || rediscli.Visible(got) != got {
				t.Fatalf("%q is too wide or not safe", got)
			}
			if styled.Width(whole) <= width && len(whole) <= mostBytesInCell*width && got != whole {
				t.Fatalf("%q fits, but became %q", whole, got)
			}
			if got != whole && width > 0 && !strings.Contains(got, ellipsis) {
				t.Fatalf("%q does not show that it is cut", got)
			}
		}
		slices.Reverse(names)
		slices.Reverse(shown)
		if again := Names(names, width); !slices.Equal(again, shown) {
			t.Fatalf("in another order %q became %q", shown, again)
		}
	})
}

func TestDifferentNamesLookDifferent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := relatedNames(t, plainBits, 4)
		width := rapid.IntRange(16, 60).Draw(t, "width")
		owners := map[string]string{}
		for i, got := range Names(names, width) {
			if owner, taken := owners[got]; taken && owner != names[i] {
				t.Fatalf("%q and %q are both %q", owner, names[i], got)
			}
			owners[got] = names[i]
		}
	})
}

func TestHugeNamesAreQuick(t *testing.T) {
	for _, filler := range []string{"x", ":", "a:", "\x80", "\u0301", "键"} {
		half := strings.Repeat(filler, 32<<10/len(filler))
		var names []string
		for i := range 50 {
			names = append(names, fmt.Sprint(half, i, half))
		}
		began := time.Now()
		shown := Names(names, 60)
		if took := time.Since(began); took > 5*time.Second {
			t.Errorf("names of %q took %v", filler, took)
		}
		if different := len(slices.Compact(slices.Sorted(slices.Values(shown)))); different != len(names) {
			t.Errorf("only %d names of %q look different", different, filler)
		}
	}
}

func BenchmarkNames(b *testing.B) {
	for _, bytes := range []int{64, 64 << 10} {
		var names []string
		for i := range 50 {
			names = append(names, fmt.Sprintf("%s%016x", strings.Repeat("session:", bytes/8), uint64(i)*0x9e3779b97f4a7c15))
		}
		b.Run(fmt.Sprint(bytes), func(b *testing.B) {
			for b.Loop() {
				Names(names, 40)
			}
		})
	}
}
