package trace

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cespare/xxhash/v2"

	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/host/textfile"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/text"
)

// The room of a log's sample, beside the keys that are exact.
const (
	mostUses         = 500_000
	mostWrittenBytes = 64 << 20

	mostHot    = 5000
	mostLinked = 50_000
)

// An Outline is what a first pass over a log has found. It comes before the dump is read, since the
// sample of the dump must have the log's hot keys.
type Outline struct {
	Commands    int
	First, Last int64 // Unix milliseconds
	Silence     int64 // the longest time with no command

	uses, writtenBytes int
	counts             map[Key]int // the uses of the most used keys
	decrements         int         // by how much each of those counts may be too low
	exact              map[Key]bool
	largeBytes         int
	keep               snapshot.Patterns
	kept               int
	changed            []uint64 // a bit for each hash of a name that is written to
}

// A Scanner makes the first pass over a log.
type Scanner struct {
	Meter work.Meter
	Keep  snapshot.Patterns // keys that a sample must have
	// Each sees every line and, if the line is a command, its words and the names of its keys. It may be nil.
	Each func(line string, command, names []string)
}

// Scan passes over a file, which need not be a log.
func (s Scanner) Scan(file Source) (*Log, error) {
	const changedBits = 1 << 24
	o := &Outline{keep: s.Keep, counts: map[Key]int{}, exact: map[Key]bool{}, changed: make([]uint64, changedBits/64)}
	read := int64(0)
	for line, err := range textfile.Lines(file.Open(), maxLineBytes) {
		if err != nil {
			return nil, text.CannotRead.With(text.Plain(file.Name), text.Error(err))
		}
		logged, err := monitor.Parse(line.Text)
		var names []string
		if err == nil {
			names = o.add(commandOf(logged), len(line.Text))
		}
		if s.Each != nil {
			s.Each(line.Text, logged.Words, names)
		}
		read += int64(len(line.Text)) + 1
		if err := report(s.Meter, line, read, file.Size); err != nil {
			return nil, err
		}
	}
	return &Log{file, o}, nil
}

// add returns the names of the command's keys.
func (o *Outline) add(c loggedCommand, bytes int) (names []string) {
	o.Commands++
	o.First = cmp.Or(o.First, c.at)
	o.Silence = max(o.Silence, c.at-cmp.Or(o.Last, c.at))
	o.Last = max(o.Last, c.at)
	names = keyNames(c)
	writes := len(names) > 0 && mayWrite(c)
	// A command that takes from one key and gives to another can be replayed only with both.
	linked := writes && len(names) > 1 && !isPerKey(c) && len(o.exact) < mostLinked
	large := writes && bytes >= snapshot.LargeBytes*len(names) && o.largeBytes < mostWrittenBytes
	if large {
		o.largeBytes += bytes
	} else if writes {
		o.writtenBytes += bytes
	}
	for _, name := range names {
		k := Key{DB: c.db, Name: name}
		o.count(k)
		if linked || large {
			o.exact[k] = true
		} else if o.kept < snapshot.MostKept && o.keep.Match(name) && !o.exact[k] {
			o.exact[k] = true
			o.kept++
		}
		if writes {
			word, bit := o.place(xxhash.Sum64String(name))
			*word |= bit
		}
	}
	return names
}

// count keeps the most used keys in bounded room, by the method of Misra and Gries.
func (o *Outline) count(k Key) {
	const room = 10 * mostHot
	o.uses++
	o.counts[k]++
	if len(o.counts) <= room {
		return
	}
	o.decrements++
	for other, uses := range o.counts {
		if uses == 1 {
			delete(o.counts, other)
		} else {
			o.counts[other] = uses - 1
		}
	}
}

func (o *Outline) place(hash uint64) (word *uint64, bit uint64) {
	return &o.changed[hash/64%uint64(len(o.changed))], 1 << (hash % 64)
}

// Changed says whether the log may write to a key. It is seldom true of another key.
func (o *Outline) Changed(name []byte) bool {
	word, bit := o.place(xxhash.Sum64(name))
	return *word&bit != 0
}

// steps is about how many steps a sample will have. With room for them at once, no half-full copy is left over.
func (o *Outline) steps(choice snapshot.Choice) int {
	exact := 0
	for k, uses := range o.counts {
		if choice.Exact[k] {
			exact += uses + o.decrements
		}
	}
	return min(min(exact+o.uses/choice.OneIn, o.uses)*21/20, MaxSteps)
}

// Choice is the fullest sample that the log leaves room for.
func (o *Outline) Choice() snapshot.Choice {
	const leastUses = 20 // A key with fewer uses adds little to the error of a sample.
	hot := slices.SortedFunc(maps.Keys(o.counts), func(a, b Key) int { return cmp.Or(o.counts[b]-o.counts[a], a.Compare(b)) })
	choice := snapshot.Choice{Exact: maps.Clone(o.exact)}
	otherUses := o.uses
	for _, k := range hot[:min(len(hot), mostHot)] {
		if o.counts[k] >= leastUses {
			choice.Exact[k] = true
			otherUses -= o.counts[k]
		}
	}
	choice.OneIn = 1 + max(otherUses/mostUses, o.writtenBytes/mostWrittenBytes)
	return choice
}
