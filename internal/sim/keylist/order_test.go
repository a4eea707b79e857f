package keylist

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
)

func TestEachOrder(t *testing.T) {
	for _, c := range []struct {
		order        Order
		policy, want string
		limit        string
	}{
		{Auto, "allkeys-lru", "c a d b", "0"},
		{Auto, "allkeys-lru", "c a d b", "1mb"},
		{Auto, "allkeys-lru", "b c a d", "full"},
		{Auto, "allkeys-random", "c a d b", "full"},
		{ByPolicy, "allkeys-lrm", "d b a c", "0"},
		{ByPolicy, "allkeys-lfu", "b c d a", "0"},
		{ByPolicy, "volatile-lru", "c a b d", "0"},
		{ByPolicy, "volatile-ttl", "c a d b", "0"},
		{ByName, "noeviction", "a b c d", "0"},
		{BySize, "noeviction", "b a c d", "0"},
	} {
		f, e, do := start("*")
		do("CONFIG", "SET", "maxmemory-policy", c.policy)
		for _, line := range []string{"SET d v", "SET b " + strings.Repeat("v", 200), "SET a v EX 99", "SET c v EX 50", "GET a", "GET d"} {
			do(strings.Fields(line)...)
			e.Advance(1000)
		}
		do("CONFIG", "SET", "maxmemory", strings.Replace(c.limit, "full", fmt.Sprint(e.State().Used), 1))
		for _, f := range []*Filter{nil, f} {
			var names []string
			for _, k := range Look(e, 0, f, c.order, 0, 9).Rows {
				names = append(names, k.Name)
			}
			if got := strings.Join(names, " "); got != c.want {
				t.Errorf("%+v: %s", c, got)
			}
		}
	}
}

// A picture's snapshot is sorted, and the present comes from the engine's indexes.
func TestSortingAgreesWithTheIndexesAndLookingChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, e, do := start("*")
		do("CONFIG", "SET", "maxmemory-policy", rapid.SampledFrom(engine.Policies()).Draw(t, "policy").String())
		for range 30 {
			line := rapid.SampledFrom([]string{"SET K v", "SET K v PX 900", "GET K", "DEL K", "PERSIST K",
				"APPEND K vvvvvvvv"}).Draw(t, "line")
			do(strings.Fields(strings.Replace(line, "K", rapid.StringMatching("[a-h]").Draw(t, "key"), 1))...)
			e.Advance(rapid.SampledFrom([]int64{0, 400}).Draw(t, "ms"))
		}
		order := Order(rapid.IntRange(0, int(ByPolicy)).Draw(t, "order"))
		offset := rapid.IntRange(0, 4).Draw(t, "offset")
		state := e.State()
		all := e.Survey(0, 99)
		sorted := slices.Clone(all)
		order.Sort(sorted, state)
		if got, want := Look(e, 0, nil, order, offset, 3).Rows, WindowOf(sorted, len(all), offset, 3).Rows; !slices.Equal(got, want) {
			t.Fatalf("listed %v, want %v", got, want)
		}
		if e.State() != state || !slices.Equal(e.Survey(0, 99), all) {
			t.Fatal("looking changed the keys")
		}
	})
}

func TestOfTooManyKeysASampleIsSorted(t *testing.T) {
	const keys = 5 * MaxSorted
	f, e, do := start("*")
	for i := range keys {
		do("SET", fmt.Sprint(i), "v")
	}
	for _, f := range []*Filter{nil, f} {
		if w := Look(e, 0, f, BySize, 0, 9); w.Among != keys || w.Listed > 2*MaxSorted || len(w.Rows) != 9 {
			t.Errorf("%d rows of %d, among %d", len(w.Rows), w.Listed, w.Among)
		}
	}
}

func BenchmarkLook(b *testing.B) {
	for _, keys := range []int{MaxSorted, 1_000_000} {
		_, e, do := start("*")
		do("CONFIG", "SET", "maxmemory-policy", "allkeys-lru")
		for i := range keys {
			do("SET", fmt.Sprint(i), "v")
		}
		b.Run(fmt.Sprint(keys), func(b *testing.B) {
			for b.Loop() {
				Look(e, 0, nil, ByPolicy, 0, 50)
			}
		})
	}
}
