package trace

import (
	"math/rand/v2"

	"keyfall/internal/text/span"
)

// An Application is what is assumed of a program when only the keys that it asks for are known.
// The program reads at an even rate, and stores each key that it misses.
type Application struct {
	Rate      int     // requests a second
	ValueSize int     // bytes
	TTL       int64   // milliseconds
	TTLShare  float64 // the share of the keys that get the TTL
	Seed      uint64  // chooses the keys that get the TTL
}

// A Feed turns a row of keys into the traffic of an Application.
type Feed struct {
	Traffic
	application Application
	random      *rand.Rand
	values      []int32 // the content of each key
}

// NewFeed returns a Feed with no traffic yet.
func NewFeed(application Application) *Feed {
	return &Feed{application: application, random: rand.New(rand.NewPCG(application.Seed, 1))}
}

// Request adds a read of a key. Keys get their first requests in the order of their ids.
func (f *Feed) Request(key int32) {
	if int(key) == len(f.values) {
		value := Content{Length: f.application.ValueSize}
		if f.random.Float64() < f.application.TTLShare {
			value.TTL = f.application.TTL
		}
		f.values = append(f.values, f.contentID(value))
	}
	at := span.DefaultStart + int64(f.Reads)*1000/int64(f.application.Rate)
	f.Steps = append(f.Steps, Step{At: at, Key: key, Content: f.values[key], Op: Read})
	f.Reads++
}
