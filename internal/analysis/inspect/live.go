package inspect

import (
	"keyfall/engine"
	"keyfall/internal/analysis/findings"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/redis/dump"
)

// OfEngine reports on the present keyspace, and changes nothing. unexplained is the part of the
// engine's overhead that maxmemory may not have counted on the server that it was opened from.
func OfEngine(e *engine.Engine, unexplained int64, o Options, env Env) (*Report, error) {
	s := liveStudy(e, o, env)
	err := s.options.check(true, false)
	if err != nil {
		return nil, err
	}
	s.keys, err = snapshot.OfEngine(e, unexplained, s.sampling(nil, false))
	if err != nil {
		return nil, err
	}
	return s.finish(new(findings.Case))
}

func liveStudy(e *engine.Engine, o Options, env Env) *study {
	config := e.State().Config
	o.useLive(config)
	o.usePolicy(config.Policy.String())
	s := newStudy(o, env)
	s.live = &config
	return s
}

// OfLog says what a log would do to the present keys, under the present settings, and changes nothing.
// opened is the dump that the engine started from, or nil. The Report draws only its replay.
func OfLog(e *engine.Engine, opened *dump.Dump, source trace.Source, env Env) (*Report, error) {
	log, err := trace.Scanner{Meter: env.Meter}.Scan(source)
	if err != nil {
		return nil, err
	}
	config := e.State().Config
	env.Settings = []string{
		"hz", digits(config.Hz), "active-expire-effort", digits(config.Effort),
		"lfu-log-factor", digits(config.LFULogFactor), "lfu-decay-time", digits(config.LFUDecayTime),
	}
	s := liveStudy(e, Options{onlyReplay: true, policies: []engine.Policy{config.Policy}}, env)
	s.ownKeys = opened == nil
	if opened != nil && s.warnOf(log.MismatchWith(opened.Engine.Now())) {
		log = nil
	}
	if opened != nil && hasOnlyEvicted(e, opened.Engine) {
		e = opened.Engine // The keys that went when maxmemory was set belong in the summary.
	}
	s.keys, err = snapshot.OfEngine(e, 0, s.sampling(log, false))
	if err == nil {
		err = s.excuse(s.readLog(log))
	}
	if err != nil {
		return nil, err
	}
	return s.finish(new(findings.Case))
}

// hasOnlyEvicted says that nothing but eviction has happened to the keys of a dump.
func hasOnlyEvicted(e, dumped *engine.Engine) bool {
	const mostCompared = 100 // elements of each key
	now, then := e.State(), dumped.State()
	if now.Now != then.Now || now.Overhead != then.Overhead || now.Keys+int(now.Stats.Evicted) != then.Keys {
		return false
	}
	for db := range engine.Databases {
		for k := range e.All(db) {
			if !e.SameKey(dumped, db, k.Name, mostCompared) {
				return false
			}
		}
	}
	return true
}
