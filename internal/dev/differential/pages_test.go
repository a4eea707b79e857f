package differential

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"keyfall/internal/dev/testenv"
)

const pageKeys = 200_000

func newPagedPair(t *testing.T) *pair {
	if runtime.GOOS != "linux" {
		testenv.Missing(t, "Redis uses jemalloc only on Linux")
	}
	p := newPair(t)
	p.model.SetMachine(8 << 30)
	return p
}

func (p *pair) deleteKeys(numbers []int) {
	p.repeat(len(numbers), func(i int) []string { return []string{"DEL", "key:" + strconv.Itoa(numbers[i])} })
}

// shuffled lists the numbers of the keys in a random order.
func shuffled(keys int) []int { return rand.New(rand.NewPCG(1, 2)).Perm(keys) }

func (p *pair) samePages(when string) {
	p.t.Helper()
	p.pass(300 * time.Millisecond)
	got, want := p.info("allocator_active")
	p.compare(0.15, when+", allocator_active", got, want)
}

func TestPagesAfterDeletingAndRefilling(t *testing.T) {
	mixed := []int{20, 90, 90, 250, 400, 1200, 60, 3000}
	for _, values := range []struct {
		name  string
		keys  int
		size  func(int) int
		other int // a size of another class
	}{
		{"400 bytes", pageKeys, always(400), 850},
		{"100 bytes", pageKeys, always(100), 300},
		{"3000 bytes", pageKeys / 8, always(3000), 1700},
		{"a mix", pageKeys / 2, func(i int) int { return mixed[i%len(mixed)] }, 700},
	}[:testenv.Size(1, 4)] {
		keys := values.keys
		order := shuffled(keys)
		filled := func(name string, then func(*pair)) {
			t.Run(values.name+"/"+name, func(t *testing.T) {
				p := newPagedPair(t)
				p.fill("key:", keys, values.size)
				then(p)
			})
		}
		filled("the oldest go", func(p *pair) {
			p.samePages("full")
			p.deleteKeys(slices.Sorted(slices.Values(order))[:keys*3/4])
			p.samePages("75% gone")
		})
		filled("scattered keys go", func(p *pair) {
			p.deleteKeys(order[:keys/2])
			p.samePages("50% gone")
			p.deleteKeys(order[keys/2 : keys*3/4])
			p.samePages("75% gone")
			p.deleteKeys(order[keys*3/4 : keys*95/100])
			p.samePages("95% gone")
		})
		filled("the same size comes", func(p *pair) {
			p.deleteKeys(order[:keys*3/4])
			p.fill("new:", keys*3/4, values.size)
			p.samePages("refilled")
		})
		filled("another size comes", func(p *pair) {
			p.deleteKeys(order[:keys*3/4])
			p.fill("new:", keys*3/8, always(values.other))
			p.samePages("refilled")
		})
		filled("activedefrag", func(p *pair) {
			p.deleteKeys(order[:keys*3/4])
			p.do(words("CONFIG SET activedefrag yes active-defrag-ignore-bytes 1mb"))
			p.waitFor("active_defrag_hits", func(hits float64) bool { return hits > 0 })
			p.waitFor("allocator_frag_ratio", func(ratio float64) bool { return ratio < 1.12 })
			// Redis has about a megabyte of holes that it cannot close, so it could start pass after pass.
			p.do(words("CONFIG SET active-defrag-ignore-bytes 2mb"))
			p.waitFor("active_defrag_running", func(effort float64) bool { return effort == 0 })
			p.samePages("defragmented")
		})
	}
}

func TestEmptyPagesGoBackAfterSomeSeconds(t *testing.T) {
	p := newPagedPair(t)
	p.fill("key:", pageKeys, always(400))
	p.deleteKeys(slices.Sorted(slices.Values(shuffled(pageKeys)))[:pageKeys*3/4])
	p.pass(200 * time.Millisecond)
	p.within(0.15, "used_memory_rss")
	p.pass(12 * time.Second)
	p.within(0.15, "used_memory_rss")
}

func TestNeitherPurgeNorDefaultDefragClosesSmallHoles(t *testing.T) {
	p := newPagedPair(t)
	p.fill("key:", pageKeys/4, always(400))
	p.deleteKeys(shuffled(pageKeys / 4)[:pageKeys/5])
	p.do(words("CONFIG SET activedefrag yes"), words("MEMORY PURGE"))
	p.pass(2 * time.Second)
	p.bothHave("active_defrag_hits", 0)
	p.within(0.15, "allocator_frag_bytes")
}
