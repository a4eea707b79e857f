package traffic

import (
	"strconv"
	"strings"

	"keyfall/internal/sim/workload"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
)

// The limits of the flags. docs/traffic.md states them.
const (
	maxKeys         = 2_000_000
	maxRate         = 1_000_000
	maxValueSize    = 1 << 20
	maxTTL          = 365 * 86_400_000
	maxDBTime       = 60_000
	maxUnderWay     = 1_000_000 // queries: the rate times the query time
	maxPreload      = 1_000_000
	maxPreloadBytes = 400 << 20

	// A Bloom filter's false-positive rate lies between these.
	leastFilter = 0.000001
	mostFilter  = 0.5
)

// The ways to refill a key.
const (
	Direct = "direct" // Every miss queries the database.
	Lock   = "lock"   // The winner of a SET NX queries, and the rest wait.
	Stale  = "stale"  // The winner of a SET NX queries, and the rest get the old value.
)

// Settings say how the application behaves. Times are in milliseconds, and 0 is off.
type Settings struct {
	Workload    string
	Keys, Rate  int
	TTL, Jitter int64
	ValueSize   int
	DBTime      int64
	DBLimit     int
	Refill      string
	Missing     float64
	CacheMisses int64
	Filter      float64
}

// Defaults are a healthy cache.
var Defaults = Settings{
	Workload:  "zipf",
	Keys:      1000,
	Rate:      500,
	TTL:       60_000,
	ValueSize: 100,
	DBTime:    50,
	Refill:    Direct,
}

// A Flag is one row of the table that parsing, hints, completion and help all read.
type Flag struct {
	Name    string // the flag's name, with its dashes
	Example string // an example of a value; empty if the flag takes no value
	Choices []string
	About   text.Message

	set func(*Settings, string) error
	get func(*Settings) string
}

// Preload is the one flag that is an act, and not a setting.
const Preload = "--preload"

const off = "off"

var refills = []string{Direct, Lock, Stale}

// Flags are in the order that help shows them.
var Flags = []Flag{
	choice("--workload", text.TrafficFlagWorkload, workload.Names,
		func(s *Settings) *string { return &s.Workload }),
	flag("--keys", "1000", text.TrafficFlagKeys, flagvalue.Count(1, maxKeys), strconv.Itoa,
		func(s *Settings) *int { return &s.Keys }),
	flag("--rate", "500", text.TrafficFlagRate, flagvalue.Count(1, maxRate), strconv.Itoa,
		func(s *Settings) *int { return &s.Rate }),
	optional("--ttl", "60s", text.TrafficFlagTTL, flagvalue.Duration(1, maxTTL), length,
		func(s *Settings) *int64 { return &s.TTL }),
	flag("--value-size", "100", text.TrafficFlagValueSize, flagvalue.Size(0, maxValueSize), strconv.Itoa,
		func(s *Settings) *int { return &s.ValueSize }),
	flag("--db-time", "50ms", text.TrafficFlagDBTime, flagvalue.Duration(0, maxDBTime), length,
		func(s *Settings) *int64 { return &s.DBTime }),
	optional("--db-limit", "500", text.TrafficFlagDBLimit, flagvalue.Count(1, maxRate), strconv.Itoa,
		func(s *Settings) *int { return &s.DBLimit }),
	{Name: Preload, About: text.TrafficFlagPreload},
	optional("--jitter", "30s", text.TrafficFlagJitter, flagvalue.Duration(0, maxTTL), length,
		func(s *Settings) *int64 { return &s.Jitter }),
	choice("--refill", text.TrafficFlagRefill, refills,
		func(s *Settings) *string { return &s.Refill }),
	optional("--missing", "20%", text.TrafficFlagMissing, flagvalue.Share, decimal,
		func(s *Settings) *float64 { return &s.Missing }),
	optional("--cache-misses", "30s", text.TrafficFlagCacheMisses, flagvalue.Duration(0, maxTTL), length,
		func(s *Settings) *int64 { return &s.CacheMisses }),
	optional("--filter", "1%", text.TrafficFlagFilter, errorRate, decimal,
		func(s *Settings) *float64 { return &s.Filter }),
}

// flag makes the row of a setting. parse and write turn a word into a value and back, and field
// says where the Settings keep that value.
func flag[T comparable](
	name, example string, about text.Message,
	parse flagvalue.Parser[T], write func(T) string, field func(*Settings) *T,
) Flag {
	return Flag{
		Name:    name,
		Example: example,
		About:   about,
		get:     func(s *Settings) string { return write(*field(s)) },
		set: func(s *Settings, word string) (err error) {
			*field(s), err = parse(word)
			return err
		},
	}
}

func choice(name string, about text.Message, words []string, field func(*Settings) *string) Flag {
	f := flag(name, words[0], about, flagvalue.OneOf(words), strings.Clone, field)
	f.Choices = words
	return f
}

// optional is a flag that also takes "off", for the zero value.
func optional[T comparable](
	name, example string, about text.Message,
	parse flagvalue.Parser[T], write func(T) string, field func(*Settings) *T,
) Flag {
	var none T
	orOff := func(word string) (T, error) {
		if strings.EqualFold(word, off) {
			return none, nil
		}
		value, err := parse(word)
		if err != nil {
			err = text.TrafficOrOff.With(text.Error(err))
		}
		return value, err
	}
	f := flag(name, example, about, orOff, func(value T) string {
		if value == none {
			return off
		}
		return write(value)
	}, field)
	f.Choices = []string{off}
	return f
}

func errorRate(word string) (float64, error) {
	rate, err := flagvalue.Share(word)
	if err != nil || rate < leastFilter || rate > mostFilter {
		return 0, text.TrafficBadFilter.With(text.Key(word))
	}
	return rate, nil
}

func length(ms int64) string {
	if ms%1000 == 0 {
		return strconv.FormatInt(ms/1000, 10) + "s"
	}
	return strconv.FormatInt(ms, 10) + "ms"
}

// decimal writes a share as a percentage, unless that would read back as another number.
func decimal(share float64) string {
	percent := strconv.FormatFloat(share*100, 'g', 6, 64) + "%"
	if back, _ := flagvalue.Share(percent); back == share {
		return percent
	}
	return strconv.FormatFloat(share, 'f', -1, 64)
}

// Value is a flag's value as one would type it.
func (s Settings) Value(name string) (value string, ok bool) {
	for _, f := range Flags {
		if strings.EqualFold(f.Name, name) && f.get != nil {
			return f.get(&s), true
		}
	}
	return "", false
}

// Words spells the settings as flags. It leaves out what is off, unless it is on by default.
func (s Settings) Words() []string {
	var words []string
	for _, f := range Flags {
		if f.get != nil && (f.get(&s) != off || f.get(&Defaults) != off) {
			words = append(words, f.Name, f.get(&s))
		}
	}
	return words
}
