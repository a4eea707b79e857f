package snapshot

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/analysis/groups"
	"keyfall/internal/redis/dump"
)

// build takes keys with the given sizes, by their names.
func build(o Options, each func(add func(name string, bytes int64))) *Snapshot {
	o.Finder = groups.NewFinder(nil)
	b := newBuilder(o)
	each(func(name string, bytes int64) {
		b.key = Key{Type: "string", Size: dump.Size{Bytes: bytes}}
		b.add([]byte(name), 0)
	})
	return b.done()
}

func TestASampleStandsForAllKeysAndHasTheRareOnesExactly(t *testing.T) {
	const keys, room = 200_000, 10_000
	hot := Name{Name: "a:77777"}
	o := Options{MostKeys: room, Choice: Choice{Exact: map[Name]bool{hot: true}}, Keep: Patterns{"b:19999?"}}
	s := build(o, func(add func(string, int64)) {
		for i := range keys { // The keys come in order, so the first ones alone would mislead.
			add(fmt.Sprintf("%c:%d", 'a'+2*i/keys, i), 100)
		}
		add("b:99999999", 5<<30)
		add("queue", 100)
	})
	counts := map[byte]float64{}
	for k, weight := range s.All() {
		counts[k.Name.Name[0]] += float64(weight)
	}
	if math.Abs(counts['a']/(keys/2)-1) > 0.05 || math.Abs(counts['b']/(keys/2)-1) > 0.05 || len(s.Keys) > 2*room {
		t.Errorf("%d keys stand for %v", len(s.Keys), counts)
	}
	for _, name := range []string{hot.Name, "b:199995", "b:99999999", "queue"} {
		if s.Choice.Weight(Name{Name: name}) != 1 || s.Lacks(Name{Name: name}) {
			t.Errorf("%s is not exact", name)
		}
	}
}

// A log is sampled by the Choice alone, and must meet the very keys that the dump's sample has.
func TestTheChoiceTellsWhichKeysTheSampleHas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys := rapid.IntRange(0, 3000).Draw(t, "keys")
		o := Options{MostKeys: rapid.IntRange(10, 1000).Draw(t, "room"), Choice: Choice{OneIn: rapid.IntRange(1, 6).Draw(t, "one in")}}
		o.Finder = groups.NewFinder([]string{"k:*"})
		b := newBuilder(o)
		for i := range keys {
			b.key = Key{Size: dump.Size{Bytes: int64(i * 23)}}
			b.add(fmt.Append(nil, "k:", i), 0)
		}
		s := b.done()
		weights := map[Name]int{}
		for k, weight := range s.All() {
			weights[k.Name] = weight
		}
		for i := range keys {
			if name := (Name{Name: fmt.Sprint("k:", i)}); weights[name] != s.Choice.Weight(name) {
				t.Fatalf("%v stands for %d keys, and by the Choice for %d", name, weights[name], s.Choice.Weight(name))
			}
		}
	})
}

func TestValuesAreKeptOnlyWhileThereIsRoom(t *testing.T) {
	b := newBuilder(Options{Finder: groups.NewFinder(nil), MostKeys: MostKeys})
	b.key.Value.add(make([]byte, 1<<20), nil, 0)
	for i := range 200 {
		b.add(fmt.Append(nil, i), 0)
	}
	kept := 0
	for _, k := range b.done().Keys {
		kept += min(len(k.Value.bytes), 1)
	}
	if kept != mostValueBytes>>20-1 {
		t.Errorf("it kept %d values of a megabyte", kept)
	}
}
