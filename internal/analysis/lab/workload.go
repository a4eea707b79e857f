package lab

import (
	"math/rand/v2"

	"keyfall/internal/host/work"
	"keyfall/internal/sim/workload"
	"keyfall/internal/text/span"
)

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
	return &feed{rate: p.rate, value: content{length: p.valueSize, ttl: p.ttl}, ttlShare: p.ttlShare, random: rand.New(rand.NewPCG(seed, 1))}
}

func (f *feed) request(key int32) {
	if int(key) == len(f.values) {
		value := f.value
		if f.random.Float64() >= f.ttlShare {
			value.ttl = 0
		}
		f.values = append(f.values, f.contentID(value))
	}
	at := span.DefaultStart + int64(f.reads)*1000/int64(f.rate)
	f.steps = append(f.steps, step{at: at, key: key, content: f.values[key], op: read})
	f.reads++
}

func (p *policies) generate(b *bench) (*traffic, error) {
	f, total := p.newFeed(b.Seed), p.warmup+p.requests
	f.steps = make([]step, 0, total)
	requests := workload.New(p.workload, p.keys, b.Seed)
	ids := make([]int32, p.keys) // counted from 1
	for i := range total {
		if i%work.Stride == 0 && b.Meter.Cancelled() {
			return nil, b.Meter.Err()
		}
		n := requests.Next()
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
