package inspect

import (
	"encoding/csv"
	"slices"
	"strings"

	"keyfall/internal/analysis/findings"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/rdb"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/jsonbytes"
	"keyfall/internal/text/styled"
)

// A Report is what a survey of the keys has found. Its exported fields are its JSON, which docs/dumps.md describes.
type Report struct {
	At          int64    `json:"at"`
	UsedMemory  int64    `json:"used_memory"`
	Keys        int      `json:"keys"`
	Bytes       int64    `json:"bytes"`
	NoTTL       int      `json:"no_ttl_keys"`
	Dead        int      `json:"dead_keys"`
	FieldTTL    int      `json:"field_ttl_keys"` // hashes with no TTL of their own, whose fields all have one
	NotData     int64    `json:"not_data"`       // bytes that are neither keys nor their tables
	Unexplained int64    `json:"unexplained"`    // the part of NotData that may be buffers
	Groups      []*Group `json:"groups"`
	Biggest     []BigKey `json:"biggest"`
	Expiry      []Span   `json:"expiry"`
	Answer
	Before  *Answer `json:"before,omitempty"` // the Answer without the --ttl, or nil if there is no --ttl
	Sampled int     `json:"forecast_sample,omitempty"`

	Diagnosis *findings.Report `json:"-"`

	unused       []text.Text // a remark on each file that gave nothing
	hasKeys      bool        // false if there is no dump and no engine
	options      Options
	header       *rdb.Header // nil for a keyspace that is live
	used         int64       // UsedMemory or, if the dump does not give that, the data
	withTTLBytes int64
	lacksUse     bool         // whether no policy that goes by the use of keys could be forecast
	masses       []massExpiry // that with the most keys first
	caveats      []text.Text  // what the forecasts could not know

	inputWarnings []text.Text    // why a file or a pattern was of no use, or may mislead
	log           *trace.Summary // nil unless a log was used
	logTime       int64
	between       int64 // the time from one dump to the other
	origin        int64 // the moment that the times ahead count from
	sample        sampleKind
	tooShort      text.Text // why nothing is projected, or nil
}

// Lines lays the report out. JSON and CSV take no notice of the width.
func (r *Report) Lines(width int, lang text.Lang) []styled.Line {
	switch {
	case r.options.json:
		return chart.Verbatim(r.asJSON(lang))
	case r.options.csv:
		var data strings.Builder
		_ = csv.NewWriter(&data).WriteAll(r.sheet()) // A write to memory cannot fail.
		return chart.Verbatim(data.String())
	}
	return r.draw(width, lang)
}

// jsonReport is the report on some keys.
type jsonReport struct {
	*Report
	jsonWords
}

// jsonWithoutKeys is the report on texts, and perhaps a log.
type jsonWithoutKeys struct {
	Groups []jsonRates `json:"groups,omitempty"`
	Ahead  *Ahead      `json:"ahead,omitempty"`
	Before *Answer     `json:"before,omitempty"`
	jsonWords
}

type jsonRates struct {
	Label
	*Rates
}

type jsonWords struct {
	Findings []findings.JSON `json:"findings"`
	Warnings []string        `json:"warnings,omitempty"`
	Log      *trace.Summary  `json:"log,omitempty"`
}

func (r *Report) asJSON(lang text.Lang) string {
	words := jsonWords{Findings: r.Diagnosis.JSON(lang), Log: r.log}
	for _, warning := range r.inputWarnings {
		words.Warnings = append(words.Warnings, warning.In(lang))
	}
	if r.hasKeys {
		return jsonbytes.Indented(jsonReport{r, words})
	}
	whole := jsonWithoutKeys{Ahead: r.Ahead, Before: r.Before, jsonWords: words}
	for _, g := range r.Groups {
		whole.Groups = append(whole.Groups, jsonRates{g.Label, g.Rates})
	}
	return jsonbytes.Indented(whole)
}

// Remarks are the warnings and notes that JSON and CSV have no place for. A chart has them inside.
func (r *Report) Remarks() []text.Text {
	if !r.options.json && !r.options.csv {
		return r.unused
	}
	remarks := slices.Concat(r.unused, r.warnings())
	if r.Replays == nil {
		remarks = append(remarks, r.forecastNotes()...)
	}
	if r.tooShort != nil {
		remarks = append(remarks, r.tooShort)
	}
	return remarks
}

// forecastNotes say what the forecasts could not know.
func (r *Report) forecastNotes() []text.Text {
	notes := slices.Clone(r.caveats)
	if r.lacksUse && r.header != nil {
		notes = append(notes, text.InspectPolicyRisk)
	}
	if r.lacksUse {
		notes = append(notes, text.InspectWithoutUse)
	}
	return notes
}

// warnings say why the figures may not be what they seem.
func (r *Report) warnings() (warnings []text.Text) {
	if r.header != nil {
		warnings = dump.Warnings(*r.header)
	}
	if r.Unexplained > 0 {
		warnings = append(warnings, text.InspectUnexplained.With(text.Bytes(r.Unexplained)))
	}
	return append(warnings, r.inputWarnings...)
}
