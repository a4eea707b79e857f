// Package results is what a learner hands in, and the report that an instructor makes of many such
// files. Results is one learner's file, and a Class adds those up. Start at results.go; class.go
// counts, and report.go lays the counts out as text and as CSV.
package results

import (
	"encoding/json"
	"io"

	"keyfall/internal/host/textfile"
	"keyfall/internal/text"
	"keyfall/internal/text/jsonbytes"
)

// Format is the version of the JSON, which docs/classes.md describes.
const Format = 1

const maxFileBytes = 4 << 20

// Results are what one learner has done in one course.
type Results struct {
	Format  int      `json:"keyfall_results"`
	Course  string   `json:"course"`
	Lessons []Lesson `json:"lessons"`
}

// A Lesson has an answer for each question that the learner was asked, and for no other.
type Lesson struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Done    bool     `json:"done"`
	Answers []Answer `json:"answers"`
}

// An Answer is the learner's first answer to a question, together with the question.
type Answer struct {
	Question int    `json:"question"`
	Text     string `json:"text"`
	First    string `json:"first_answer"` // First is a letter, or empty if the question was skipped.
	Right    bool   `json:"right"`

	// The file of an earlier release has none of these fields.
	Step        int      `json:"step"`
	Heading     string   `json:"heading"`
	After       []string `json:"earlier_commands"`
	Commands    []string `json:"commands"`
	RightChoice string   `json:"right_choice"`
	Explanation string   `json:"explanation"`
}

// hasCommands tells an answer with the whole question from an answer of an earlier release.
func (a Answer) hasCommands() bool { return len(a.Commands) > 0 }

// JSON is the file to hand in.
func (r Results) JSON() string { return jsonbytes.Indented(r) }

// Read reads a file that was handed in.
func Read(file io.Reader) (r Results, err error) {
	raw, err := io.ReadAll(io.LimitReader(textfile.Decode(file), maxFileBytes))
	if err != nil {
		return r, err
	}
	// The format is filled in even if a later format has changed the type of another field.
	err = json.Unmarshal(raw, &r)
	if r.Format > Format {
		return r, text.ReportNewer.With()
	}
	if err != nil || r.Format < 1 || len(r.Lessons) == 0 {
		return r, text.ReportNoResult.With()
	}
	return r, nil
}
