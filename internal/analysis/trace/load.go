// Package trace reads a record of what an application asked of Redis: a MONITOR log, a list of
// keys, or a table with a column of keys. A dump may give the keys that the server began with.
//
// Load turns any of those into Traffic, a list of steps that can be replayed under any policy and
// at any size, and a Summary of what became of the lines. A Feed makes Traffic from bare keys.
// Start at traffic.go and load.go. reader.go tells the formats apart, and log.go follows a log.
package trace

import (
	"io/fs"
	"math"
	"slices"

	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/text"
)

// UsualValueSize is the bytes of a value of which nothing is known.
const UsualValueSize = 100

// Options say where a trace comes from, and what to assume where it is silent.
type Options struct {
	// Open opens a trace or a dump. Its error names the file.
	Open  func(name string) (fs.File, error)
	Meter work.Meter

	KeyColumn KeyColumn
	// Application turns a list or a table of keys into requests. A log needs only its ValueSize,
	// and only if the log has no write at all.
	Application Application

	// Snapshot names a dump that was made as the trace began. It may be empty.
	Snapshot string
	// Overhead is the memory of the snapshot's server that holds no keys. If it is nil, the dump tells.
	Overhead *int
	Keep     snapshot.Patterns // keys that a sample must have
}

// Load reads a trace in any of its formats. The traffic has at least one read.
func Load(name string, options Options) (*Traffic, *Summary, error) {
	file, err := options.Open(name)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	r := newReader(name, options)
	if options.Snapshot == "" {
		err = r.readFile(file)
	} else {
		err = r.readWithDump(name, file)
	}
	switch {
	case err != nil:
		return nil, nil, err
	case r.Lines == 0:
		return nil, nil, text.LabTraceEmpty.With(r.name)
	case r.table != nil && r.Used == 0:
		return nil, nil, text.LabColumnEmpty.With(r.name, text.N(r.KeyColumn))
	case r.feed.Reads == 0:
		return nil, nil, text.LabTraceNoReads.With(r.name)
	}
	traffic, summary := r.finish()
	return traffic, summary, nil
}

func newReader(name string, options Options) *reader {
	return &reader{
		Summary: Summary{PassedOver: map[string]int{}},
		options: options,
		name:    text.Plain(name),
		feed:    NewFeed(options.Application),
		ids:     map[Key]int32{},
	}
}

// A Log is a MONITOR log that has been scanned.
type Log struct {
	Source
	*Outline
}

// Sampling has the options for the snapshot that the log is to be played on.
func (l Log) Sampling(finder *groups.Finder, meter work.Meter) snapshot.Options {
	return snapshot.Options{
		Meter:    meter,
		Finder:   finder,
		Choice:   l.Choice(),
		MostKeys: snapshot.MostKeys,
		Keep:     l.keep,
		Changed:  l.Changed,
	}
}

// Traffic reads the log, on a snapshot that was made with its Sampling. Without a snapshot, the traffic starts
// from nothing. The log's own keys get their groups, and the finder is then finished.
func (l Log) Traffic(on *snapshot.Snapshot, finder *groups.Finder, meter work.Meter) (*Traffic, *Summary, error) {
	r := newReader(l.Name, Options{Meter: meter, Application: Application{ValueSize: UsualValueSize}})
	if err := r.readLog(l, on, finder); err != nil {
		return nil, nil, err
	}
	if r.log == nil || r.log.model == nil {
		return nil, nil, text.LabTraceEmpty.With(r.name)
	}
	traffic, summary := r.finish()
	return traffic, summary, nil
}

func (r *reader) readLog(l Log, on *snapshot.Snapshot, finder *groups.Finder) (err error) {
	r.finder = finder
	stored := 0
	if on == nil {
		r.feed.choice = l.Choice()
	} else {
		stored = len(on.Keys)
		r.feed.choice = on.Choice
		r.warmTime = l.MismatchWith(on.At)
		if l.Last >= on.At {
			r.notBefore = on.At
		}
		r.snapshot, err = newWarm(on)
		if err != nil {
			return err
		}
	}
	r.feed.Steps = make([]Step, 0, stored+l.steps(r.feed.choice))
	return r.read(l.Open(), l.Size, math.MaxInt64-1)
}

// readWithDump reads a log after the dump, since its writes change the dump's values. A list of keys
// comes before the dump, whose sample can then have all of them.
func (r *reader) readWithDump(name string, file fs.File) error {
	source, err := SourceOf(name, file, file)
	if err != nil {
		return err
	}
	log, err := Scanner{Meter: r.options.Meter, Keep: r.options.Keep}.Scan(source)
	if err != nil {
		return err
	}
	sampling := log.Sampling(groups.NewFinder(nil), r.options.Meter)
	if log.Commands > 0 {
		on, err := r.readDump(sampling)
		if err != nil {
			return err
		}
		return r.readLog(*log, on, sampling.Finder)
	}
	if err := r.read(source.Open(), source.Size, maxTraceBytes); err != nil {
		return err
	}
	for _, k := range r.feed.Keys {
		sampling.Choice.Exact[k] = true
	}
	on, err := r.readDump(sampling)
	if err != nil {
		return err
	}
	r.finder = sampling.Finder
	r.feed.choice = on.Choice
	r.snapshot, err = newWarm(on)
	return err
}

func (r *reader) readDump(sampling snapshot.Options) (*snapshot.Snapshot, error) {
	file, err := r.options.Open(r.options.Snapshot)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source, err := dump.Of(r.options.Snapshot, file)
	if err != nil {
		return nil, err
	}
	return snapshot.OfDump(source, sampling)
}

// finish works out what only the whole trace tells.
func (r *reader) finish() (*Traffic, *Summary) {
	t := &r.feed.Traffic
	if r.snapshot != nil {
		r.startWarm()
	}
	if r.finder != nil {
		r.sortIntoGroups()
	}
	if r.log != nil {
		t.From = r.log.start
		t.To = r.log.model.Now()
		r.NoWrites = !slices.ContainsFunc(firstContents(t), Content.hasLength)
		r.Older = olderKeys(t)
		r.Unwritten = fillReads(t, r.options.Application.ValueSize)
	}
	if r.finder != nil {
		t.sizeByBytes()
		t.IDs = r.ids
	}
	if r.snapshot != nil {
		next := t.followers()
		r.judgeKeys(next)
		if r.log != nil {
			t.refillOnlyCaches(next)
		}
	}
	if t.choice.OneIn > 1 {
		r.OneIn = t.choice.OneIn
	}
	summary := r.Summary // The copy lets the reader's memory go.
	return t, &summary
}

// sortIntoGroups gives each key its group, and finishes the finder.
func (r *reader) sortIntoGroups() {
	t := &r.feed.Traffic
	for id, k := range t.Keys {
		if dumped := r.snapshot.find(k); dumped != nil {
			t.Groups = append(t.Groups, dumped.Group())
		} else {
			t.Groups = append(t.Groups, r.finder.Of([]byte(k.Name), r.log.typeOf(id)))
		}
	}
	r.finder.Finish()
	t.Trimmed = map[*groups.Group]bool{}
	for id, g := range t.Groups {
		t.Groups[id] = g.Final()
		if r.log != nil && r.log.trimmed[t.Keys[id]] {
			t.Trimmed[g.Final()] = true
		}
	}
}
