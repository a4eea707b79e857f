// Package results is what a learner hands in, and the table that an instructor makes of a class's.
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

// Results are one learner's, in one course.
type Results struct {
	Format  int      `json:"keyfall_results"`
	Course  string   `json:"course"`
	Lessons []Lesson `json:"lessons"`
}

// Lesson has the questions that were asked, and no others.
type Lesson struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Done    bool     `json:"done"`
	Answers []Answer `json:"answers"`
}

// Answer is the first that was given.
type Answer struct {
	Question int    `json:"question"`
	Text     string `json:"text"`
	First    string `json:"first_answer"` // a letter, or empty if the question was skipped
	Right    bool   `json:"right"`

	// The file of an earlier release has none of these.
	Step        int      `json:"step"`
	Heading     string   `json:"heading"`
	After       []string `json:"earlier_commands"`
	Commands    []string `json:"commands"`
	RightChoice string   `json:"right_choice"`
	Explanation string   `json:"explanation"`
}

// JSON is the file to hand in.
func (r Results) JSON() string { return jsonbytes.Indented(r) }

// Read reads such a file.
func Read(file io.Reader) (r Results, err error) {
	raw, err := io.ReadAll(io.LimitReader(textfile.Decode(file), maxFileBytes))
	if err != nil {
		return r, err
	}
	// The format is filled in even if a later one has changed the type of another field.
	err = json.Unmarshal(raw, &r)
	if r.Format > Format {
		return r, text.ReportNewer.With()
	} else if err != nil || r.Format < 1 || len(r.Lessons) == 0 {
		return r, text.ReportNoResult.With()
	}
	return r, nil
}
