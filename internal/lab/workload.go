package lab

import (
	"math/rand/v2"

	"keyfall/internal/span"
)

var workloads = []string{"zipf", "uniform", "scan", "loop", "shifting"}

// A pattern says which key request i asks for. It is called for each i in turn.
type pattern func(i int) int

func newPattern(workload string, keys int, random *rand.Rand) pattern {
	switch workload {
	case "uniform":
		return func(int) int { return random.IntN(keys) }
	case "loop":
		return func(i int) int { return i % keys }
	case "scan":
		return withScans(zipf(keys, random), keys)
	case "shifting":
		return shifting(zipf(keys, random), keys)
	}
	return zipf(keys, random)
}

// zipf asks for key r with weight 1/r. rand.Zipf cannot: its exponent must be above 1.
func zipf(keys int, random *rand.Rand) pattern {
	upTo, total := make([]float64, keys), 0.0
	for i := range upTo {
		total += 1 / float64(i+1)
		upTo[i] = total
	}
	// The search for a draw starts at the first key of its slice of the total, a step or two away.
	starts, rank := make([]int32, keys), 0
	for i := range starts {
		for upTo[rank] < float64(i)/float64(keys)*total {
			rank++
		}
		starts[i] = int32(rank)
	}
	return func(int) int {
		draw := random.Float64()
		rank := int(starts[int(draw*float64(keys))])
		for upTo[rank] < draw*total {
			rank++
		}
		return rank
	}
}

// withScans gives a fifth of the requests to a batch job, which reads in bursts and never reads
// a key twice. A burst is a fifth as long as there are keys.
func withScans(usual pattern, keys int) pattern {
	burst, fresh := max(keys/5, 1), keys-1
	return func(i int) int {
		if i/burst%5 < 4 {
			return usual(i)
		}
		fresh++
		return fresh
	}
}

// shifting makes other keys popular each time there have been as many requests as keys.
func shifting(usual pattern, keys int) pattern {
	leap := max(keys*382/1000, 1) // by the golden ratio, old favourites take long to come round
	return func(i int) int { return (usual(i) + i/keys*leap) % keys }
}

// A feed turns a row of keys into cache-aside traffic at an even rate.
type feed struct {
	traffic
	rate     int
	value    content
	ttlShare float64
	random   *rand.Rand
	values   []int32 // each key's content
}

func (p *policies) newFeed(seed uint64) *feed {
	return &feed{rate: p.rate, value: content{p.valueSize, p.ttl}, ttlShare: p.ttlShare, random: rand.New(rand.NewPCG(seed, 1))}
}

func (f *feed) request(key int32) {
	if int(key) == len(f.values) {
		value := f.value
		if f.random.Float64() >= f.ttlShare {
			value.ttl = 0
		}
		f.values = append(f.values, f.contentID(value))
	}
	f.steps = append(f.steps, step{span.DefaultStart + int64(f.reads)*1000/int64(f.rate), key, f.values[key], read})
	f.reads++
}

func (p *policies) generate(b *bench) (*traffic, error) {
	f, total := p.newFeed(b.Seed), p.warmup+p.requests
	f.steps = make([]step, 0, total)
	next := newPattern(p.workload, p.keys, rand.New(rand.NewPCG(b.Seed, 0)))
	ids := make([]int32, p.keys) // counted from 1
	for i := range total {
		if i%stride == 0 && b.ctx.Err() != nil {
			return nil, b.ctx.Err()
		}
		n := next(i)
		if n == len(ids) { // a scan's
			ids = append(ids, 0)
		}
		if ids[n] == 0 {
			ids[n] = 1 + f.addKey(key{0, fixedWidthName(n)})
		}
		f.request(ids[n] - 1)
	}
	f.warmup = p.warmup
	return &f.traffic, nil
}
