// Package inspect reports on a keyspace, of a dump or of the engine: its groups, its biggest keys,
// its expiries, and what eviction would take. It goes through the keys once, and keeps no value.
package inspect

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"keyfall/engine"
	"keyfall/internal/dump"
	"keyfall/internal/jsonbytes"
	"keyfall/internal/rdb"
)

const (
	maxBiggest = 10
	// maxSample is the most keys that a forecast runs on.
	maxSample = 300_000
)

// BigKey is one of the biggest.
type BigKey struct {
	Key   jsonbytes.Text `json:"key"`
	DB    int            `json:"db"`
	Type  string         `json:"type"`
	Bytes int64          `json:"bytes"`
}

// A sampled key has all that eviction goes by.
type sampled struct {
	group           *Group
	bytes, deadline int64
	idle            uint32 // seconds
	counter         int16  // or -1
	db              uint8
}

// A survey is the keys so far.
type survey struct {
	Report
	groups groups
	expiry timeline
	room   int64 // that they take in used_memory

	hasIdle bool // the dump has idle times
	sample  []sampled
	dice    *rand.Rand
}

func newSurvey(seed uint64) *survey {
	return &survey{groups: groups{byPattern: map[string]*Group{}}, dice: rand.New(rand.NewPCG(seed, 0)), Report: Report{Biggest: []BigKey{}}}
}

func (s *survey) add(k *rdb.Key, bytes int64) {
	g := s.groups.of(k.Name)
	s.Keys, s.Bytes, s.room = s.Keys+1, s.Bytes+bytes, s.room+engine.Room(bytes, k.Deadline != 0)
	g.Keys, g.Bytes = g.Keys+1, g.Bytes+bytes
	switch {
	case k.Deadline == 0:
		if s.NoTTL, g.NoTTL, g.noTTLBytes = s.NoTTL+1, g.NoTTL+1, g.noTTLBytes+bytes; g.stray == "" {
			g.stray = string(k.Name[:min(len(k.Name), maxPatternBytes)])
		}
	case k.Deadline < s.At:
		s.Dead++
	default:
		s.expiry.add(k.Deadline-s.At, bytes)
	}
	if n := len(s.Biggest); n < maxBiggest || bytes > s.Biggest[n-1].Bytes {
		at, _ := slices.BinarySearchFunc(s.Biggest, bytes-1, func(b BigKey, bytes int64) int { return cmp.Compare(bytes, b.Bytes) })
		s.Biggest = slices.Insert(s.Biggest, at, BigKey{jsonbytes.Text(k.Name), k.DB, k.Type, bytes})[:min(n+1, maxBiggest)]
	}
	one := sampled{g, bytes, k.Deadline, uint32(min(max(k.Idle, 0), s.At/1000)), int16(k.Counter), uint8(k.DB % engine.Databases)}
	if len(s.sample) < maxSample {
		s.sample = append(s.sample, one)
	} else if at := s.dice.IntN(s.Keys); at < maxSample {
		s.sample[at] = one
	}
}

// Env is what a report takes from the program around it.
type Env struct {
	Context  context.Context
	Seed     uint64
	Progress func(done, total int64)
}

// OfDump reports on a dump, as at the moment when it was made.
func OfDump(source dump.Source, o Options, env Env) (*Report, error) {
	s := newSurvey(env.Seed)
	header, err := source.Visit(env.Context, env.Progress, &dump.Sizes{Take: func(header *rdb.Header, k *rdb.Key, usage int64) error {
		s.At, s.hasIdle = cmp.Or(s.At, header.At, source.At), s.hasIdle || k.Idle >= 0
		s.add(k, usage)
		return nil
	}})
	if err != nil {
		return nil, err
	}
	s.header, s.At, s.UsedMemory = &header, cmp.Or(s.At, header.At, source.At), header.UsedMem
	return s.finish(o, env, nil)
}

// OfEngine reports on the present keyspace, and changes nothing.
func OfEngine(e *engine.Engine, o Options, env Env) (*Report, error) {
	s, state := newSurvey(env.Seed), e.State()
	s.At, s.UsedMemory = state.Now, state.Used
	var k rdb.Key
	for db := range engine.Databases {
		for info := range e.All(db) {
			k = rdb.Key{DB: db, Name: append(k.Name[:0], info.Name...), Type: info.Type, Deadline: info.Deadline, Idle: info.Idle / 1000, Counter: -1}
			if state.Config.Policy.Rule() == engine.ByCounter && !info.Misread {
				k.Idle, k.Counter = 0, info.Counter
			} else if info.Misread {
				k.Idle = 0
			}
			if s.add(&k, info.Usage()); s.Keys%4096 == 0 {
				if env.Progress(int64(s.Keys), int64(state.Keys)); env.Context.Err() != nil {
					return nil, env.Context.Err()
				}
			}
		}
	}
	return s.finish(o, env, &state.Config)
}

// finish takes the settings of a keyspace that is live, or nil.
func (s *survey) finish(o Options, env Env, config *engine.Config) (*Report, error) {
	s.options, s.Groups, s.Expiry = o, append([]*Group{}, s.groups.sorted()...), s.expiry.spans()
	for i := range s.sample {
		s.sample[i].group = s.sample[i].group.final()
	}
	s.mass, s.notData = s.expiry.massExpiry(s.At, s.sample), max(s.UsedMemory-s.room, 0)
	err := s.forecast(env, config)
	report := s.Report // a copy, so that the sample can go
	return &report, err
}
