// Package lab runs experiments on the engine in virtual time, and draws what came of them.
//
// An Experiment holds the flags of "keyfall lab" and of ":lab", and running it gives a Report. The
// three experiments are in policies.go, lru.go and expiry.go. The first two put a trace.Traffic
// through a replay.Replay, which is a real engine, and through a reference, which is an ideal cache.
// Start at lab.go.
package lab

import (
	"errors"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"keyfall/internal/host/work"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Experiment is one of the lab's experiments with the values of its flags.
type Experiment struct {
	Name                  string
	Short, Long, Examples text.Message
	design                design
	json, csv             bool
	seed                  *uint64
}

// A design is what differs from one experiment to the next.
type design interface {
	addFlags(flags)
	// check refuses flags that do not go together, before any work is done.
	check() error
	run(*bench) (outcome, error)
}

// Experiments returns all the experiments, with no flag set.
func Experiments() []*Experiment {
	return []*Experiment{
		{
			Name: "policies", design: new(policies),
			Short: text.LabPoliciesShort, Long: text.LabPoliciesLong, Examples: text.LabPoliciesExamples,
		},
		{
			Name: "lru", design: new(survival),
			Short: text.LabLRUShort, Long: text.LabLRULong, Examples: text.LabLRUExamples,
		},
		{
			Name: "expiry", design: new(expiry),
			Short: text.LabExpiryShort, Long: text.LabExpiryLong, Examples: text.LabExpiryExamples,
		},
	}
}

// AddFlags puts the experiment's flags in a set. Call Check once they are parsed.
func (x *Experiment) AddFlags(set *pflag.FlagSet, lang text.Lang) {
	set.SortFlags = false
	x.design.addFlags(flags{set, lang})
	set.BoolVar(&x.json, "json", false, text.LabFlagJSON.In(lang))
	set.BoolVar(&x.csv, "csv", false, text.LabFlagCSV.In(lang))
}

// Check refuses flags that do not go together. It opens no file and runs nothing.
func (x *Experiment) Check() error {
	if x.json && x.csv {
		return conflict("json", "csv")
	}
	return x.design.check()
}

// ReadsFile says whether running the experiment would open a file.
func (x *Experiment) ReadsFile() bool {
	p, ok := x.design.(*policies)
	return ok && p.traceName != ""
}

// ErrHelp is what Parse makes of --help, or of no words at all.
var ErrHelp = pflag.ErrHelp

// Parse reads and checks the words after ":lab". With ErrHelp it returns the experiment that was
// asked about, if there was one.
func Parse(words []string) (*Experiment, error) {
	if len(words) == 0 || slices.Contains([]string{"-h", "--help"}, words[0]) {
		return nil, ErrHelp
	}
	all := Experiments()
	at := slices.IndexFunc(all, func(x *Experiment) bool { return strings.EqualFold(x.Name, words[0]) })
	if at < 0 {
		return nil, text.LabUnknown.With(text.Key(words[0]))
	}
	x := all[at]
	set := x.colonFlags(text.English)
	err := set.Parse(words[1:])
	if errors.Is(err, ErrHelp) {
		return x, err
	}
	if err != nil {
		return nil, text.FlagError(err)
	}
	if set.NArg() > 0 {
		return nil, text.LabStrayWord.With(text.Key(set.Arg(0)))
	}
	return x, x.Check()
}

// colonFlags adds --seed, which on the command line is a global flag.
func (x *Experiment) colonFlags(lang text.Lang) *pflag.FlagSet {
	set := pflag.NewFlagSet(x.Name, pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	x.AddFlags(set, lang)
	set.Func("seed", text.LabFlagSeed.In(lang), func(word string) error {
		seed, err := strconv.ParseUint(word, 10, 64)
		if err != nil {
			return text.BadSeed.With(text.Key(word))
		}
		x.seed = &seed
		return nil
	})
	return set
}

// Help lists the flags of x or, if x is nil, the experiments.
func Help(x *Experiment, width int, lang text.Lang) []styled.Line {
	var lines []styled.Line
	entry := func(name string, column int, about string) {
		line := styled.Of(styled.Code, name).Fit(column).Add(styled.Normal, about)
		lines = append(lines, line.Wrap(width, column)...)
	}
	if x == nil {
		for _, x := range Experiments() {
			entry(":lab "+x.Name, 15, x.Short.In(lang))
		}
		return append(lines, styled.Of(styled.Dim, text.LabSeeFlags.In(lang)).Wrap(width, 0)...)
	}
	lines = styled.Of(styled.Strong, x.Short.In(lang)).Wrap(width, 0)
	x.colonFlags(lang).VisitAll(func(f *pflag.Flag) {
		value, about := pflag.UnquoteUsage(f)
		entry("--"+f.Name+" "+value, 20, about)
	})
	return lines
}

// Env is what an experiment takes from the program around it.
type Env struct {
	Seed     uint64
	Settings []string // the server's settings, as names and values by turns
	// Open opens a trace. Its error names the file.
	Open func(name string) (fs.File, error)
	// Meter hears from several goroutines, one at a time. Its count starts over after a file is read.
	Meter work.Meter
}

// Run does the experiment. If the meter stops it first, it returns the meter's error.
func (x *Experiment) Run(env Env) (Report, error) {
	if x.seed != nil {
		env.Seed = *x.seed
	}
	found, err := x.design.run(&bench{Env: env})
	if env.Meter.Cancelled() {
		return Report{}, env.Meter.Err()
	}
	return Report{outcome: found, json: x.json, csv: x.csv}, err
}
