// Package workload says which key each request of an application asks for. A Workload is an endless
// row of key numbers in one of the patterns of Names. The lab and :traffic share this package, so a
// seed gives both the same requests.
package workload

import "math/rand/v2"

// Names lists the workloads. The first is the default.
var Names = []string{"zipf", "uniform", "scan", "loop", "shifting"}

// A Workload is an endless row of key numbers. A copy goes on exactly as the original would.
type Workload struct {
	name      string
	keys      int
	generator rand.PCG
	ranks     zipf
	asked     int // how many requests there have been
	scanned   int // how many keys the batch job of "scan" has read
}

// New returns the workload of that name, over keys numbered from 0.
func New(name string, keys int, seed uint64) Workload {
	w := Workload{name: name, keys: keys, generator: *rand.NewPCG(seed, 0)}
	if name != "uniform" && name != "loop" {
		w.ranks = newZipf(keys)
	}
	return w
}

// Next is the key of the next request. Only a scan goes past the number of keys, one by one.
func (w *Workload) Next() int {
	i := w.asked
	random := rand.New(&w.generator)
	w.asked++
	switch w.name {
	case "uniform":
		return random.IntN(w.keys)
	case "loop":
		return i % w.keys
	case "scan":
		// A fifth of the requests come from a batch job, which reads in bursts and never reads a
		// key twice. A burst is a fifth as long as there are keys.
		if burst := max(w.keys/5, 1); i/burst%5 == 4 {
			w.scanned++
			return w.keys + w.scanned - 1
		}
	case "shifting":
		// Other keys become popular each time there have been as many requests as keys. By the
		// golden ratio, old favourites take long to come round.
		leap := max(w.keys*382/1000, 1)
		return (w.ranks.draw(random.Float64()) + i/w.keys*leap) % w.keys
	}
	return w.ranks.draw(random.Float64())
}

// zipf asks for key r with weight 1/r. rand.Zipf cannot: its exponent must be above 1.
type zipf struct {
	upTo []float64 // the weights, summed
	// starts cuts the total weight into equal slices, and holds the first key of each. The search
	// for a draw begins there, a step or two from its key.
	starts []int32
}

func newZipf(keys int) zipf {
	z := zipf{make([]float64, keys), make([]int32, keys)}
	total := 0.0
	for i := range z.upTo {
		total += 1 / float64(i+1)
		z.upTo[i] = total
	}
	rank := 0
	for i := range z.starts {
		for z.upTo[rank] < float64(i)/float64(keys)*total {
			rank++
		}
		z.starts[i] = int32(rank)
	}
	return z
}

func (z zipf) draw(share float64) int {
	keys := len(z.upTo)
	rank := int(z.starts[int(share*float64(keys))])
	for z.upTo[rank] < share*z.upTo[keys-1] {
		rank++
	}
	return rank
}
