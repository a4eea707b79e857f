package inspect

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"keyfall/engine"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
)

const (
	maxLimits = 8
	maxTop    = 1000
	maxLimit  = 1 << 60 // bytes
)

// Options are the flags of a report, and what the server's settings add to them.
type Options struct {
	limits       []int64
	limitGiven   bool            // The limits come from a flag.
	policies     []engine.Policy // those that --policy asks for
	keep, groups snapshot.Patterns
	ttls         ttlRules
	top          int  // 0 for the usual number of groups
	builtIn      bool // --sample
	json, csv    bool

	own        *engine.Policy // the server's own policy, or nil if that is not known
	onlyOwn    bool           // The settings have said which policy to forecast.
	samples    int            // maxmemory-samples, or 0 for the default
	onlyReplay bool
}

// OfSample says that the report is on the built-in dump and its log, and so needs no file.
func (o *Options) OfSample() bool { return o.builtIn }

// AddFlags puts the flags in a set, which then fills in the options.
func (o *Options) AddFlags(set *pflag.FlagSet, lang text.Lang) {
	list := func(name string, about text.Message, take func(word string) error) {
		set.Func(name, about.In(lang), func(words string) error {
			for word := range strings.SplitSeq(strings.ReplaceAll(words, "，", ","), ",") {
				if err := take(strings.TrimSpace(word)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	list("maxmemory", text.InspectFlagLimit, o.addLimit)
	list("policy", text.InspectFlagPolicy, o.addPolicy)
	set.Func("keep", text.FlagKeep.In(lang), o.keep.Add)
	set.Func("ttl", text.InspectFlagTTL.In(lang), o.ttls.add)
	set.Func("group", text.InspectFlagGroup.In(lang), o.groups.Add)
	set.Func("top", text.InspectFlagTop.In(lang), func(word string) (err error) {
		o.top, err = flagvalue.Count(1, maxTop)(word)
		return err
	})
	set.BoolVar(&o.builtIn, "sample", false, text.InspectFlagSample.In(lang))
	set.BoolVar(&o.json, "json", false, text.LabFlagJSON.In(lang))
	set.BoolVar(&o.csv, "csv", false, text.LabFlagCSV.In(lang))
}

func (o *Options) addLimit(word string) error {
	bytes, ok := flagvalue.Memory(word)
	if !ok || bytes == 0 {
		return text.InspectBadLimit.With(text.Key(word))
	}
	o.limitGiven = true
	if !slices.Contains(o.limits, bytes) {
		o.limits = append(o.limits, bytes)
	}
	if len(o.limits) > maxLimits {
		return text.InspectTooMany.With(text.N(maxLimits))
	}
	return nil
}

// PolicyNames are the words that --policy takes.
func PolicyNames() (names []string) {
	for _, policy := range engine.Policies() {
		names = append(names, policy.String())
	}
	return names
}

func (o *Options) addPolicy(word string) error {
	at := slices.Index(PolicyNames(), strings.ToLower(word))
	if at < 0 {
		return text.InspectBadPolicy.With(text.Key(word), text.Plain(strings.Join(PolicyNames(), ", ")))
	}
	if policy := engine.Policies()[at]; !slices.Contains(o.policies, policy) {
		o.policies = append(o.policies, policy)
	}
	return nil
}

// useSettings takes what the flags leave open from a server's settings, which are names and values by turns.
func (o *Options) useSettings(settings []string) {
	if len(settings) == 0 {
		return
	}
	config := trace.NewServer(0, 0, settings...).State().Config
	o.useLive(config)
	if slices.Contains(settings, "maxmemory-policy") {
		o.own = &config.Policy
		o.onlyOwn = true
	}
}

// useLive forecasts a server's own limit under its own policy, unless the flags name a limit.
func (o *Options) useLive(config engine.Config) {
	o.samples = config.Samples
	if o.limits != nil || config.MaxMemory == 0 {
		return
	}
	o.limits = []int64{int64(min(config.MaxMemory, maxLimit))}
	o.own = &config.Policy
	o.onlyOwn = true
}

// usePolicy takes the name of the server's policy, which may be empty.
func (o *Options) usePolicy(name string) {
	if at := slices.Index(PolicyNames(), name); at >= 0 {
		o.own = cmp.Or(o.own, &engine.Policies()[at])
	}
}

func (o *Options) isOwn(policy engine.Policy) bool { return o.own != nil && *o.own == policy }

// asksOfKeys says that a flag wants more than the findings.
func (o *Options) asksOfKeys() bool {
	return o.ttls != nil || o.groups != nil || o.top != 0 || o.limitGiven
}

// check says what is wrong with the flags together, or with the files that they came with.
func (o *Options) check(hasDump, hasLog bool) error {
	for _, flag := range []struct {
		name               string
		given, logIsEnough bool
	}{
		{"maxmemory", o.limits != nil, true}, {"ttl", o.ttls != nil, true}, {"group", o.groups != nil, true},
		{"top", o.top != 0, true}, {"policy", o.policies != nil, true}, {"keep", o.keep != nil, false}, {"csv", o.csv, false},
	} {
		if flag.given && !hasDump && (!hasLog || !flag.logIsEnough) {
			return text.NeedsDump.With(text.Plain(flag.name))
		}
	}
	switch {
	case o.json && o.csv:
		return text.LabConflict.With(text.Plain("json"), text.Plain("csv"))
	case o.policies != nil && o.limits == nil:
		return text.InspectNeedsLimit.With(text.Plain("policy"))
	case o.keep != nil && o.limits == nil:
		return text.InspectNeedsLimit.With(text.Plain("keep"))
	}
	return nil
}

// Parse reads the arguments of :inspect. Its error for --help is pflag.ErrHelp. The rest is checked with the input.
func Parse(words []string) (o Options, files []string, err error) {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	o.AddFlags(set, text.English)
	err = set.Parse(words)
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		err = text.FlagError(err)
	}
	return o, set.Args(), err
}
