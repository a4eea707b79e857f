// Package trace reads a record of what an application asked of Redis: a MONITOR log, a list of
// keys, or a table with a column of keys. A dump may give the keys that the server began with.
//
// Load turns any of those into Traffic, a list of steps that can be replayed under any policy and
// at any size, and a Summary of what became of the lines. A Feed makes Traffic from bare keys.
// Start at traffic.go and load.go. reader.go tells the formats apart, and log.go follows a log.
package trace

import (
	"io/fs"
	"slices"

	"keyfall/internal/host/work"
	"keyfall/internal/text"
)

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
}

// Load reads a trace in any of its formats. The traffic has at least one read.
func Load(name string, options Options) (*Traffic, *Summary, error) {
	r, err := newReader(name, options)
	if err != nil {
		return nil, nil, err
	}
	if err := r.readFile(name); err != nil {
		return nil, nil, err
	}
	t := &r.feed.Traffic
	switch {
	case r.Lines == 0:
		return nil, nil, text.LabTraceEmpty.With(r.name)
	case r.table != nil && r.Used == 0:
		return nil, nil, text.LabColumnEmpty.With(r.name, text.N(r.KeyColumn))
	case t.Reads == 0:
		return nil, nil, text.LabTraceNoReads.With(r.name)
	}
	if r.snapshot != nil {
		r.startWarm()
	}
	if r.log != nil {
		r.NoWrites = !slices.ContainsFunc(firstContents(t), Content.hasLength)
		r.Older = olderKeys(t)
		r.Unwritten = fillReads(t, options.Application.ValueSize)
	}
	summary := r.Summary // The copy lets the reader's memory go.
	return t, &summary, nil
}

// newReader reads the snapshot, if there is one, since a log's writes change the snapshot's values.
func newReader(name string, options Options) (r *reader, err error) {
	r = &reader{
		Summary: Summary{PassedOver: map[string]int{}},
		options: options,
		name:    text.Plain(name),
		feed:    NewFeed(options.Application),
		ids:     map[Key]int32{},
	}
	if options.Snapshot != "" {
		r.snapshot, err = readSnapshot(options)
	}
	return r, err
}
