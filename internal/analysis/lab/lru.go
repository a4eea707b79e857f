package lab

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/replay"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/flagvalue"
	"keyfall/internal/text/span"
	"keyfall/internal/text/styled"
)

// survival is the experiment "lru". It fills a cache, reads its keys in order, and adds half as many
// again. Exact LRU then evicts the older half and nothing else.
type survival struct {
	keys    int
	samples []int
}

const (
	readingTime = 10_000 // ms for any number of keys, so that the LRU clock sees ten ages
	ageGroups   = 50
)

func (s *survival) addFlags(f flags) {
	s.keys = 10_000
	valueFlag(f, "keys", text.LabFlagOldKeys.With(cellText(s.keys)), &s.keys, flagvalue.Count(2*ageGroups, trace.MaxKeys/2))
	listFlag(f, "samples", text.LabFlagSampleSizes, &s.samples, maxCurves, flagvalue.Count(1, maxSamples))
}

func (s *survival) check() error {
	if s.samples == nil {
		s.samples = []int{10, 5, 3, 1}
	}
	slices.SortFunc(s.samples, func(a, b int) int { return b - a })
	return nil
}

// survivors is the outcome of survival.
type survivors struct {
	Seed    uint64 `json:"seed"`
	Keys    int    `json:"keys"`
	Added   int    `json:"added"`
	Results []band `json:"results"`
}

// A band is the keys of each age that one cache has kept.
type band struct {
	Policy    string    `json:"policy"`
	Samples   int       `json:"samples,omitempty"`
	Evictions int       `json:"evictions"`
	Accuracy  float64   `json:"accuracy"` // the share of evictions that hit the older half
	Survived  []float64 `json:"survived"` // the share of each age group, oldest first
}

func (s *survival) traffic() *trace.Traffic {
	t := new(trace.Traffic)
	for range s.keys {
		t.Add(span.DefaultStart, trace.Store, t.AddKey(trace.Key{}), trace.Content{})
	}
	for i := range s.keys + s.keys/2 {
		at := span.DefaultStart + int64(i)*readingTime/int64(s.keys)
		if i < s.keys {
			t.Add(at, trace.Read, int32(i), trace.Content{})
		} else {
			t.Add(at, trace.Store, t.AddKey(trace.Key{}), trace.Content{})
		}
	}
	return t
}

func (s *survival) run(b *bench) (outcome, error) {
	t := s.traffic()
	full := cacheSize{keys: s.keys, bytes: s.keys * t.Equalize()}
	found := &survivors{Seed: b.Seed, Keys: s.keys, Added: s.keys / 2, Results: make([]band, 1+len(s.samples))}
	return found, b.runAll(len(found.Results), len(found.Results)*len(t.Steps), func(i int, progress *work.Counter) error {
		if i == 0 {
			exact := newReference(t, t.Sizes(), byLastUse, full)
			counted, err := exact.run(progress)
			found.Results[i] = s.band(exactLRU, 0, counted, exact.holds)
			return err
		}
		r := replay.New(t, b.setup(engine.AllKeysLRU, full, s.samples[i-1]))
		counted, err := r.Run(progress)
		found.Results[i] = s.band(engine.AllKeysLRU.String(), s.samples[i-1], counted.Counts, func(key int32) bool {
			_, there := r.Inspect(0, t.Keys[key].Name)
			return there
		})
		return err
	})
}

func (s *survival) band(policy string, samples int, t replay.Counts, holds func(key int32) bool) band {
	left := func(from, to int) (n int) {
		for key := from; key < to; key++ {
			if holds(int32(key)) {
				n++
			}
		}
		return n
	}
	oldEvicted := s.keys/2 - left(0, s.keys/2)
	b := band{Policy: policy, Samples: samples, Evictions: t.Evictions, Accuracy: share(oldEvicted, t.Evictions)}
	for group := range ageGroups {
		from := group * s.keys / ageGroups
		to := (group + 1) * s.keys / ageGroups
		b.Survived = append(b.Survived, share(left(from, to), to-from))
	}
	return b
}

func (s *survivors) remarks() []text.Text { return nil }

func (s *survivors) table() [][]string {
	rows := [][]string{{"policy", "samples", "evictions", "accuracy", "age_group", "survived"}}
	for _, b := range s.Results {
		for group, survived := range b.Survived {
			rows = append(rows, []string{
				b.Policy, cell(b.Samples), cell(b.Evictions), cell(b.Accuracy), cell(group + 1), cell(survived),
			})
		}
	}
	return rows
}

func (s *survivors) draw(p *chart.Page) {
	labelWidth, figureWidth := 12, 12
	if isNarrow(p) { // The label and the figure get a row of their own.
		labelWidth, figureWidth = 0, 0
	}
	width := max(p.Width-labelWidth-figureWidth, 2)
	if width > ageGroups && width%ageGroups < ageGroups/5 {
		width -= width % ageGroups // rather than have a few groups wider than the rest
	}
	p.Say(styled.Strong, text.LabLRUTitle.With(text.N(s.Keys), text.N(s.Added)))
	heads := styled.Spread(p.Words(styled.Dim, text.LabOldest), p.Words(styled.Dim, text.LabNewest), 1, width)
	if !isNarrow(p) {
		heads = append(heads, p.Words(styled.Dim, text.LabAccuracy).AlignRight(figureWidth)...)
	}
	p.Row(styled.Spaces(labelWidth), heads)
	for _, b := range s.Results {
		label := p.Words(styled.Normal, text.LabSamples.With(text.N(b.Samples)))
		role := styled.Good
		if b.Policy == exactLRU {
			label = p.Words(styled.Normal, text.LabExactLRU)
			role = styled.Dim
		}
		figure := p.Words(styled.Strong, percent(b.Accuracy))
		rows := b.rows(width, min(2+p.SpareRows/len(s.Results), 6))
		if isNarrow(p) {
			p.Row(styled.Spread(label, styled.Join(1, p.Words(styled.Dim, text.LabAccuracy), figure), 1, width))
		}
		for i, row := range rows {
			if i < len(rows)-1 || isNarrow(p) {
				p.Row(styled.Spaces(labelWidth), styled.Of(role, row))
			} else {
				p.Row(label.Fit(labelWidth), styled.Of(role, row), figure.AlignRight(figureWidth))
			}
		}
	}
	p.Say(styled.Normal, s.verdict())
}

// rows gives the rows of a band, the top one first.
func (b band) rows(width, height int) []string {
	rows := make([]string, height)
	for x := range width {
		from := x * ageGroups / width
		to := max((x+1)*ageGroups/width, from+1)
		// A full column stops short of the band above.
		eighths := chart.Scale(mean(b.Survived[from:to]), chart.Eighths*height-3)
		for y := range rows {
			if row := height - 1 - y; eighths == 0 && row == 0 {
				rows[y] += "."
			} else {
				rows[y] += chart.Column(eighths, row)
			}
		}
	}
	return rows
}

func mean(values []float64) (sum float64) {
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

// verdict speaks of Redis's default if that was tried, and sets the best of the others beside it.
func (s *survivors) verdict() text.Text {
	sampled := slices.Clone(s.Results[1:])
	at := max(slices.IndexFunc(sampled, func(b band) bool { return b.Samples == 5 }), 0)
	first := text.LabLRUVerdict.With(text.N(sampled[at].Samples), percent(sampled[at].Accuracy))
	sampled = slices.Delete(sampled, at, at+1)
	if len(sampled) == 0 {
		return first
	}
	other := slices.MaxFunc(sampled, func(a, b band) int { return cmp.Compare(a.Accuracy, b.Accuracy) })
	return text.Sentences(first, text.LabLRUOther.With(text.N(other.Samples), percent(other.Accuracy)))
}
