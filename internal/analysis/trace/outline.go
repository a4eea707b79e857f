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

	uses, writtenBytes int
	counts             map[Key]int // the uses of the most used keys
	decrements         int         // by how much each of those counts may be too low
	exact              map[Key]bool
	largeBytes         int
	changed            []uint64 // a bit for each hash of a name that is written to
}

// Scan passes over a file. each, which may be nil, sees every line, and its words if it is a command.
func Scan(file Source, meter work.Meter, each func(line string, command []string)) (*Outline, error) {
	const changedBits = 1 << 24
	o := &Outline{counts: map[Key]int{}, exact: map[Key]bool{}, changed: make([]uint64, changedBits/64)}
	read := int64(0)
	for line, err := range textfile.Lines(file.Open(), maxLineBytes) {
		if err != nil {
			return nil, text.CannotRead.With(text.Plain(file.Name), text.Error(err))
		}
		logged, err := monitor.Parse(line.Text)
		if err == nil {
			o.add(commandOf(logged), len(line.Text))
		}
		if each != nil {
			each(line.Text, logged.Words)
		}
		read += int64(len(line.Text)) + 1
		if err := report(meter, line, read, file.Size); err != nil {
			return nil, err
		}
	}
	return o, nil
}

func (o *Outline) add(c loggedCommand, bytes int) {
	o.Commands++
	o.First = cmp.Or(o.First, c.at)
	o.Last = max(o.Last, c.at)
	names := keyNames(c)
	writes := mayWrite(c)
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
		}
		if writes {
			word, bit := o.place(xxhash.Sum64String(name))
			*word |= bit
		}
	}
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
	return min(min(exact+o.uses/choice.OneIn(), o.uses)*21/20, MaxSteps)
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
	choice.Thinning = max(otherUses/mostUses, o.writtenBytes/mostWrittenBytes)
	return choice
}
