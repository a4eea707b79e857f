// Package inspect reports on a user's files, or on the engine's keys. Texts go to package findings.
// Of a keyspace it gives the groups, the biggest keys, the expiries, and what eviction would take.
// A log or a second dump adds who is lost under real traffic, and how memory will grow.
//
// A study reads the input, and ends in a Report. Its Answer comes once with the keys as they are, and
// once more with the TTLs of --ttl. Start at study.go. The files named charts draw the Report.
package inspect

import (
	"errors"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/ahead"
	"keyfall/internal/analysis/findings"
	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/text"
)

// Env is what a report takes from the program around it.
type Env struct {
	Seed     uint64
	Meter    work.Meter
	Settings []string // Those of --config, as names and values by turns.
}

// A study is a Report in the making.
type study struct {
	Report
	env      Env
	finder   *groups.Finder
	survey   survey
	patterns *patternCheck
	policies []engine.Policy // those that can be forecast

	keys       *snapshot.Snapshot     // the keys that the report is about, or nil if there is only a log
	other      *snapshot.Snapshot     // a second dump of that server, or nil
	traffic    *trace.Traffic         // nil unless there is a log that can be used
	retimed    map[snapshot.Name]bool // the keys to which the log gives a new deadline
	dumpMasses []massExpiry           // the mass expiries by the dump alone
	live       *engine.Config         // the settings of a running engine, or nil
	ownKeys    bool                   // The keys are a learner's own, which no log is expected to fit.
}

func newStudy(o Options, env Env) *study {
	return &study{Report: Report{options: o}, env: env, finder: groups.NewFinder(o.groups), patterns: newPatternCheck(o)}
}

// OfFiles reports on any mix of texts, logs and up to two dumps. Each is known by its content.
func OfFiles(files []File, o Options, env Env) (*Report, error) {
	in, err := readInput(files, o, env)
	if err != nil {
		return nil, err
	}
	if in.dumps == nil && in.texts.Empty() {
		return nil, text.NothingToGoOn.With(titleOf(files...), text.TryInfo)
	}
	if in.dumps != nil || in.log != nil {
		o.useSettings(slices.Concat(in.texts.Eviction(), env.Settings))
		o.usePolicy(in.texts.Policy())
	}
	if err := o.check(in.dumps != nil, in.log != nil); err != nil {
		return nil, err
	}
	s := newStudy(o, env)
	s.unused = in.unused
	s.patterns = in.patterns
	if err := s.read(in); err != nil {
		return nil, err
	}
	return s.finish(in.texts)
}

func (s *study) read(in *input) error {
	if in.dumps == nil {
		return s.readLogAlone(in.log)
	}
	main := len(in.dumps) - 1
	log := in.log
	if log != nil && showsRates(log.Last-log.First, log.Commands) && followsOnlyFirst(log, in.dumps) {
		main = 0
	}
	if log != nil && s.warnOf(log.MismatchWith(in.dumps[main].At)) {
		log = nil
	}
	var err error
	s.keys, err = snapshot.OfDump(in.dumps[main], s.sampling(log, len(in.dumps) == 2))
	if err != nil {
		return err
	}
	if len(in.dumps) == 2 {
		if err := s.readOther(in.dumps[1-main]); err != nil {
			return err
		}
	}
	return s.readLog(log)
}

// followsOnlyFirst says that a log was taken between two dumps.
func followsOnlyFirst(log *trace.Log, dumps []dump.Source) bool {
	return !log.MismatchWith(dumps[0].At).IsSure() && log.MismatchWith(dumps[len(dumps)-1].At).IsSure()
}

// sampling takes only a small sample if nothing is going to run on it.
func (s *study) sampling(log *trace.Log, compared bool) snapshot.Options {
	const forListing = 20_000
	o := snapshot.Options{Meter: s.env.Meter, Finder: s.finder, Keep: s.options.keep, MostKeys: snapshot.MostKeys}
	if log != nil {
		o = log.Sampling(s.finder, s.env.Meter)
	} else if !compared && s.options.limits == nil && s.options.ttls == nil {
		o.MostKeys = forListing
	}
	o.Each = s.see
	return o
}

func (s *study) see(now int64, name []byte, k *snapshot.Key) {
	s.survey.add(now, name, k)
	if s.patterns.isOpen() {
		s.patterns.see(string(name))
	}
}

func (s *study) readOther(source dump.Source) error {
	o := snapshot.Options{Meter: s.env.Meter, Finder: s.finder, Slot: 1, Choice: s.keys.Choice, MostKeys: snapshot.MostKeys}
	other, err := snapshot.OfDump(source, o)
	s.other = other
	return err
}

// warnOf notes why two files may not belong together, and says whether that is sure.
func (s *study) warnOf(m *trace.Mismatch) bool {
	if m != nil {
		s.inputWarnings = append(s.inputWarnings, m)
	}
	return m.IsSure()
}

// readLogAlone leaves a few pasted lines to the findings, unless a flag asks for more.
func (s *study) readLogAlone(log *trace.Log) error {
	switch {
	case s.options.asksOfKeys():
		return s.readLog(log)
	case log != nil && log.Commands >= ahead.LeastCommands:
		return s.excuse(s.readLog(log))
	}
	return nil
}

func (s *study) readLog(log *trace.Log) error {
	if log == nil {
		return nil
	}
	traffic, summary, err := log.Traffic(s.keys, s.finder, s.env.Meter)
	if err != nil || !s.ownKeys && s.warnOf(summary.KeysMismatch()) {
		return err
	}
	s.traffic = traffic
	s.log = summary
	s.logTime = traffic.To - traffic.From
	s.origin = traffic.From
	s.retimed = traffic.Retimed()
	if summary.Unsized > 0 {
		s.inputWarnings = append(s.inputWarnings, text.LogUnsized.With(text.N(summary.Unsized)))
	}
	if log.Silence >= ahead.LeastTime && log.Silence > (log.Last-log.First)/4 {
		s.inputWarnings = append(s.inputWarnings, text.LogHasSilence.With(text.Span(log.Silence), text.Span(log.Last-log.First)))
	}
	return nil
}

// excuse goes on without a log that cannot be read, where nobody has asked for its replay.
func (s *study) excuse(err error) error {
	if err == nil || s.env.Meter.Cancelled() || errors.Is(err, work.ErrEnough) {
		return err
	}
	s.inputWarnings = append(s.inputWarnings, text.LogNotUsed.With(text.Error(err)))
	return nil
}

// finish settles the groups, and answers.
func (s *study) finish(texts *findings.Case) (*Report, error) {
	all := s.finder.Finish()
	if s.other != nil && s.warnOf(differentServers(s.pair())) {
		s.other = nil
	}
	if s.keys != nil {
		s.describeKeys()
	}
	s.listGroups(all)
	if s.other != nil {
		s.compareDumps()
	}
	s.chooseSample()
	if s.keys != nil && s.options.limits != nil {
		s.choosePolicies()
	}
	var err error
	if s.options.ttls != nil {
		s.Before, err = s.answer(nil)
		if err != nil {
			return nil, err
		}
	}
	if s.options.ttls != nil && s.traffic != nil {
		s.traffic = s.traffic.WithTTLs(s.options.ttls.of)
	}
	answer, err := s.answer(s.options.ttls)
	if err != nil {
		return nil, err
	}
	s.Answer = *answer
	s.addRates()
	s.inputWarnings = append(s.inputWarnings, s.patterns.warnings()...)
	report := s.Report // The copy lets the sample's memory go.
	if report.hasKeys {
		texts.Dump = report.facts()
	}
	report.Diagnosis = findings.Diagnose(texts)
	return &report, nil
}

// An Answer is what the keys lead to, with their own TTLs or with others.
type Answer struct {
	Forecasts []Forecast `json:"forecasts"`
	Replays   []Replay   `json:"replays,omitempty"`
	Ahead     *Ahead     `json:"ahead,omitempty"`
}

// answer takes the TTLs for the stored keys. The traffic has them already.
func (s *study) answer(ttls ttlRules) (a *Answer, err error) {
	a = &Answer{Forecasts: []Forecast{}, Ahead: s.lookAhead(ttls)}
	if s.keys == nil {
		return a, nil
	}
	if !s.options.onlyReplay {
		a.Forecasts, err = s.forecast(ttls)
	}
	if err == nil && s.traffic != nil {
		a.Replays, err = s.replays(a.Ahead)
	}
	return a, err
}
