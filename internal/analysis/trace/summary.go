package trace

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"keyfall/internal/text"
)

// The formats of a trace.
const (
	MonitorFormat = "monitor"
	KeysFormat    = "keys"
	ColumnsFormat = "columns"
)

// A Summary says what became of a trace's lines. Blank lines and a log's OK are not counted.
type Summary struct {
	Format     string         `json:"format"`
	Lines      int            `json:"lines"`
	Used       int            `json:"lines_used"`
	PassedOver map[string]int `json:"passed_over"` // how often each command was of no use
	CutOff     bool           `json:"last_line_cut_off"`
	Unwritten  int            `json:"keys_never_written"`
	LogLike    int            `json:"first_log_like_line,omitempty"` // a line of MONITOR in a list of keys
	OtherLines int            `json:"other_lines,omitempty"`         // titles, headers and a shell's lines, which Lines leaves out
	KeyColumn  int            `json:"key_column,omitempty"`          // counted from 1
	Older      int            `json:"keys_older_than_log,omitempty"` // keys that are used before the log writes or deletes them
	NoWrites   bool           `json:"no_writes,omitempty"`           // whether the trace is a log that shows no value
	Unsized    int            `json:"unsized_commands,omitempty"`    // commands that may change a value by an unknown amount

	Warm       int `json:"snapshot_keys,omitempty"`
	BeforeDump int `json:"lines_before_dump,omitempty"`
	OneIn      int `json:"sample_one_in,omitempty"` // how many keys a key of the sample stands for
	NotSampled int `json:"lines_not_sampled,omitempty"`

	warmWarnings       []text.Text
	warmTime, warmKeys *Mismatch
	warmIdle           bool // The dump has idle times.
	warmCounters       bool // The dump has LFU counters.
	warmUnexplained    int  // the bytes of the overhead that may be buffers
	firstKey           string
	hasColumns         bool // The rows have columns, and yet were read as a list of keys.
}

// Remarks is the summary in words.
func (s *Summary) Remarks() []text.Text {
	var sentences []text.Text
	switch s.Format {
	case MonitorFormat:
		sentences = s.LogRemarks()
	case ColumnsFormat:
		sentences = append(sentences, text.LabUsedColumn.With(text.N(s.Used), text.N(s.KeyColumn), text.Key(s.firstKey)))
		if s.Used < s.Lines {
			sentences = append(sentences, text.LabRowsWithoutKey.With(text.N(s.Lines-s.Used)))
		}
	default:
		sentences = append(sentences, text.LabUsedKeys.With(text.N(s.Used)))
		if s.LogLike > 0 {
			sentences = append(sentences, text.LabLogLike.With(text.N(s.LogLike)))
		} else if s.hasColumns {
			sentences = append(sentences, text.LabMayHaveColumns)
		}
	}
	if s.Warm > 0 {
		sentences = append(sentences, text.LabWarm.With(text.N(s.Warm)), s.WarmUse())
	}
	if s.warmUnexplained > 0 {
		sentences = append(sentences, text.LabWarmUnexplained.With(text.Bytes(s.warmUnexplained)))
	}
	for _, m := range []*Mismatch{s.warmTime, s.warmKeys} {
		if m != nil {
			sentences = append(sentences, m)
		}
	}
	sentences = append(sentences, s.warmWarnings...)
	if s.OtherLines > 0 {
		sentences = slices.Insert(sentences, 1, text.Text(text.LabOtherLines.With(text.N(s.OtherLines))))
	}
	return []text.Text{text.Sentences(sentences...)}
}

// KeysMismatch is nil if the trace asks for the keys that its dump has.
func (s *Summary) KeysMismatch() *Mismatch { return s.warmKeys }

// WarmUse says which policies start without knowing the hot keys. Redis records only
// what its own policy needs.
func (s *Summary) WarmUse() text.Text {
	switch {
	case s.warmIdle:
		return text.LabWarmNoCounters
	case s.warmCounters:
		return text.LabWarmNoIdle
	}
	return text.LabWarmNoUse
}

// LogRemarks say what became of the lines of a log.
func (s *Summary) LogRemarks() []text.Text {
	sentences := []text.Text{text.LabUsedLog.With(text.N(s.Used), text.N(s.Lines))}
	if s.BeforeDump > 0 {
		sentences = append(sentences, text.LogLinesBeforeDump.With(text.N(s.BeforeDump)))
	}
	if s.OneIn > 1 {
		sentences = append(sentences, text.ReplaySampled.With(text.N(s.OneIn)))
	}
	names := slices.SortedFunc(maps.Keys(s.PassedOver), func(a, b string) int {
		return cmp.Or(s.PassedOver[b]-s.PassedOver[a], strings.Compare(a, b))
	})
	const mostNamed = 12
	var passed []text.Text
	for _, name := range names[:min(len(names), mostNamed)] {
		passed = append(passed, text.LabTimes.With(text.Plain(name), text.N(s.PassedOver[name])))
	}
	if len(names) > mostNamed {
		passed = append(passed, text.Plain("…"))
	}
	if passed != nil {
		sentences = append(sentences, text.LabPassedOver.With(text.List(passed...)))
	}
	if s.Unsized > 0 {
		sentences = append(sentences, text.LabUnsized.With(text.N(s.Unsized)))
	}
	if s.CutOff {
		sentences = append(sentences, text.LabCutOff)
	}
	if s.NoWrites {
		return append(sentences, text.LabNoWrites)
	}
	if s.Older > 0 {
		sentences = append(sentences, text.LabOlderKeys.With(text.N(s.Older)))
	}
	if s.Unwritten > 0 {
		sentences = append(sentences, text.LabUnwritten.With(text.N(s.Unwritten)))
	}
	return sentences
}
