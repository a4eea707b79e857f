package lab

import (
	"math/rand/v2"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
	"keyfall/internal/text/span"
)

// expiry is the experiment that watches the periodic cycle clear dead keys that nobody reads: a few
// among many that live on, and a mass that dies together or with jitter.
type expiry struct {
	flags             flags
	long, short, mass int
	hz, efforts       []int
	watch, jitter     int64
}

const (
	lookEvery   = 100 // ms between two counts: one cycle, at the default hz
	chartPoints = 60  // the stretches into which the outcome divides the time
)

func (x *expiry) addFlags(f flags) {
	*x = expiry{flags: f, long: 100_000, short: 5000, mass: 100_000, watch: 60_000}
	valueFlag(f, "long", text.LabFlagLong.With(cellText(x.long)), &x.long, flagvalue.Count(0, maxExpiryKeys))
	valueFlag(f, "short", text.LabFlagShort.With(cellText(x.short)), &x.short, flagvalue.Count(0, maxExpiryKeys))
	listFlag(f, "hz", text.LabFlagHz, &x.hz, maxCurves, flagvalue.Count(1, 500))
	listFlag(f, "effort", text.LabFlagEffort, &x.efforts, maxCurves, flagvalue.Count(1, 10))
	valueFlag(f, "mass", text.LabFlagMass.With(cellText(x.mass)), &x.mass, flagvalue.Count(0, maxExpiryKeys))
	valueFlag(f, "jitter", text.LabFlagJitter, &x.jitter, flagvalue.Duration(lookEvery, maxWatch))
	valueFlag(f, "duration", text.LabFlagDuration, &x.watch, flagvalue.Duration(1000, maxWatch))
}

func (x *expiry) check() error {
	if x.hz == nil {
		x.hz = []int{10, 100}
	}
	if x.efforts == nil {
		x.efforts = []int{1, 10}
	}
	if x.jitter == 0 {
		x.jitter = x.watch / 2
	} else if !x.flags.Changed("duration") {
		x.watch = min(max(x.watch, 2*x.jitter), maxWatch)
	}
	switch {
	case x.short+x.mass == 0:
		return text.LabNothingDies.With()
	case len(x.hz)*len(x.efforts) > maxCurves:
		return text.LabTooManyCurves.With(text.N(maxCurves))
	case x.jitter > x.watch:
		return text.LabJitterTooLong.With()
	}
	return nil
}

// backlogs is the outcome of expiry.
type backlogs struct {
	Seed     uint64    `json:"seed"`
	Duration int64     `json:"duration_ms"`
	Results  []backlog `json:"results"`
}

// The scenarios.
const (
	mixScenario  = "mix"
	massScenario = "mass"
)

// A backlog is the dead keys of one run over time, from the first deadline on.
type backlog struct {
	Scenario string `json:"scenario"`
	Long     int    `json:"long"`
	Short    int    `json:"short"`
	Hz       int    `json:"hz"`
	Effort   int    `json:"effort"`
	Jitter   int64  `json:"jitter_ms"`

	PeakDead    int     `json:"peak_dead"`
	MostDeleted int     `json:"most_deleted_in_100ms"`
	TimeCapped  int     `json:"time_capped_cycles"`
	ClearedAt   *int64  `json:"cleared_ms"` // nil if some dead keys were left
	Points      []point `json:"points"`
}

// A point is the number of dead keys at one moment.
type point struct {
	At   int64 `json:"ms"`
	Dead int   `json:"dead"`
}

func (x *expiry) run(b *bench) (outcome, error) {
	found := &backlogs{Seed: b.Seed, Duration: x.watch}
	if x.short > 0 {
		for _, effort := range slices.Sorted(slices.Values(x.efforts)) {
			for _, hz := range slices.Sorted(slices.Values(x.hz)) {
				mix := backlog{Scenario: mixScenario, Long: x.long, Short: x.short, Hz: hz, Effort: effort}
				found.Results = append(found.Results, mix)
			}
		}
	}
	if x.mass > 0 {
		for _, jitter := range []int64{0, x.jitter} {
			mass := backlog{Scenario: massScenario, Short: x.mass, Hz: 1000 / lookEvery, Effort: 1, Jitter: jitter}
			found.Results = append(found.Results, mass)
		}
	}
	steps := 0
	for _, r := range found.Results {
		steps += r.Long + r.Short + int(x.watch)
	}
	return found, b.runAll(len(found.Results), steps, func(i int, progress *work.Counter) error {
		return found.Results[i].measure(b, progress, x.watch)
	})
}

// measure stores the keys of the scenario, and then counts the dead keys as time passes.
func (r *backlog) measure(b *bench, progress *work.Counter, watch int64) error {
	s := b.server(span.DefaultStart, "hz", cell(r.Hz), "active-expire-effort", cell(r.Effort))
	random := rand.New(rand.NewPCG(b.Seed, 0))
	for i := range r.Long + r.Short {
		ttl := int64(2 * maxWatch)
		if i >= r.Long {
			ttl = 1 + random.Int64N(max(r.Jitter, 1))
		}
		if reply := s.Send(0, "SET", trace.FixedWidthName(i), "v", "PX", cell(ttl)); reply.Type == engine.ErrorReply {
			return trace.Refused(reply)
		}
		if err := progress.Step(i); err != nil {
			return err
		}
	}
	const firstDeath = 2 // A key with PX 1 is dead from this millisecond on.
	every := max(watch/chartPoints/lookEvery, 1) * lookEvery
	deleted := 0
	for at := int64(0); ; at = min(at+lookEvery, watch) {
		s.AdvanceTo(span.DefaultStart + firstDeath + at)
		stats := s.State().Stats
		dead := s.Census(0).Dead
		r.PeakDead = max(r.PeakDead, dead)
		r.MostDeleted = max(r.MostDeleted, int(stats.Expired)-deleted)
		r.TimeCapped = int(stats.TimeCapped)
		deleted = int(stats.Expired)
		if deleted == r.Short && r.ClearedAt == nil {
			r.ClearedAt = new(at)
		}
		if at%every == 0 || at == watch {
			r.Points = append(r.Points, point{at, dead})
		}
		if at == watch {
			return nil
		}
		if err := progress.Add(lookEvery); err != nil {
			return err
		}
	}
}

func (f *backlogs) remarks() []text.Text { return nil }

func (f *backlogs) table() [][]string {
	rows := [][]string{{"scenario", "long", "short", "hz", "effort", "jitter_ms", "ms", "dead"}}
	for _, r := range f.Results {
		for _, p := range r.Points {
			rows = append(rows, []string{
				r.Scenario, cell(r.Long), cell(r.Short), cell(r.Hz), cell(r.Effort), cell(r.Jitter),
				cell(p.At), cell(p.Dead),
			})
		}
	}
	return rows
}
