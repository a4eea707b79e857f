package tui

import (
	"strings"

	"keyfall/internal/text"
)

const (
	// mostCompletions is how many completions have a button.
	mostCompletions = 40
	// longestCompleted is the longest line that has completions, since each holds a copy of the line.
	longestCompleted = 4096
)

// controls are what a page shows beside the screen, for a finger and for a screen reader.
// The page reads them as JSON.
type controls struct {
	Offers []button `json:"offers"` // The row of what to do next.
	Tools  []button `json:"tools"`  // The row of what is always at hand.
	List   []button `json:"list"`   // The lessons, while their list is open.

	Line        string       `json:"line"` // The line at the prompt.
	Completions []completion `json:"completions"`
	PromptRows  []int        `json:"promptRows"` // A tap on one of these rows of the screen opens the keyboard.

	Caption  string `json:"caption"`
	Reply    string `json:"reply"`
	Task     string `json:"task"` // The page keeps this in sight above a keyboard.
	Panel    string `json:"panel"`
	Stepping bool   `json:"stepping"` // The panel changes only at the learner's word, so each change is worth saying.
}

// A completion is a word that may be typed next, and the line up to the cursor once it is.
type completion struct {
	Word   string `json:"word"`
	Before string `json:"before"`
}

func (m *model) controls() controls {
	return controls{
		Offers:      m.offerButtons(),
		Tools:       m.toolButtons(),
		List:        m.lessonButtons(),
		Line:        m.prompt.text(),
		Completions: m.completions(),
		PromptRows:  m.promptRows(),
		Caption:     m.spokenCaption(),
		Task:        m.spokenTask(),
		Panel:       m.spokenPanel(),
		Stepping:    m.mechanism.tab().phase == paused,
		Reply:       m.spokenReply(),
	}
}

// promptRows is empty while the count of the console's hidden rows stands there, since that takes the tap.
func (m *model) promptRows() (rows []int) {
	if m.cover != nil || tooSmall(m.size) || m.console.below() > 0 {
		return nil
	}
	for y := m.layout.prompt.Min.Y; y < m.layout.prompt.Max.Y; y++ {
		rows = append(rows, y)
	}
	return rows
}

// completions are the words that fit at the cursor.
func (m *model) completions() (all []completion) {
	if !m.noKeyboard || m.runner.busy() || len(m.prompt.line) > longestCompleted {
		return nil
	}
	if m.prompt.empty() {
		return m.firstWords()
	}
	before, _ := m.prompt.halves()
	choices := m.session.Complete(before)
	for _, word := range choices.Words[:min(len(choices.Words), mostCompletions)] {
		all = append(all, completion{Word: word, Before: before[:choices.Start] + word + " "})
	}
	return all
}

// firstWords are for an empty line, where all the commands from A on would be of no use: the
// latest lines, and the commands that are typed most.
func (m *model) firstWords() (all []completion) {
	const mostRecalled = 3
	for _, line := range m.prompt.recall.Latest(mostRecalled) {
		all = append(all, completion{Word: text.Abridged(line).In(m.view.Lang), Before: line})
	}
	for word := range strings.FieldsSeq("SET GET EXPIRE TTL SORT CONFIG :skip :why :undo help") {
		all = append(all, completion{Word: word, Before: word + " "})
	}
	return all
}
