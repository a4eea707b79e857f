package explain

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"keyfall/engine"
	"keyfall/internal/text"
)

const typographic = "“”‘’＂\u3000\u00a0"

var (
	// Text in straight quotes is matched first, so that what it holds is left alone.
	quotedOrTypographic = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[` + typographic + `]`)
	straighten          = strings.NewReplacer(
		"“", `"`, "”", `"`, "＂", `"`,
		"‘", "'", "’", "'",
		"\u3000", " ", "\u00a0", " ",
	)
)

// Typography returns the note for a line that a blog or an input method has prettified. A curly
// quote inside a word is just text, unless it left a straight quote open.
func Typography(line string, openQuote bool) (Note, bool) {
	if !strings.ContainsAny(line, typographic) {
		return Note{}, false
	}
	var meant strings.Builder
	suspect, done := openQuote, 0
	for _, at := range quotedOrTypographic.FindAllStringIndex(line, 100) {
		if match := line[at[0]:at[1]]; match[0] != '"' && match[0] != '\'' {
			straight := straighten.Replace(match)
			suspect = suspect || straight == " " || at[0] == 0 || line[at[0]-1] == ' '
			meant.WriteString(line[done:at[0]] + straight)
			done = at[1]
		}
	}
	meant.WriteString(line[done:])
	note := Note{ID: "typographic-input", Text: text.NoteTypographic.With(text.Plain(meant.String()))}
	return note, suspect && done > 0
}

// Misspelt returns the note for a name that is close to some of the known names.
func Misspelt(name string, known []string) (Note, bool) {
	meant := closest(name, known)
	return Note{ID: "did-you-mean", Text: text.DidYouMean.With(meant)}, meant != nil
}

// known lists all the names of a kind: the settings, the policies or the commands.
func known(what engine.Named) []string {
	var names []string
	switch what {
	case engine.NamedSetting:
		return engine.Settings()
	case engine.NamedPolicy:
		for _, policy := range engine.Policies() {
			names = append(names, policy.String())
		}
	case engine.NamedCommand:
		for _, command := range engine.Commands() {
			names = append(names, command.Name)
			if family, _, ok := strings.Cut(command.Name, " "); ok && !slices.Contains(names, family) {
				names = append(names, family)
			}
		}
	}
	return names
}

// closest lists the known names that are nearest to name, or returns nil if none is near.
func closest(name string, known []string) text.Text {
	const longest = 40
	if len(name) < 2 || len(name) > longest {
		return nil
	}
	word := name[strings.LastIndexByte(name, ' ')+1:]
	near := min(1+len(word)/6, 3)
	var best []text.Text
	for _, candidate := range known {
		switch d := distance(strings.ToLower(name), strings.ToLower(candidate)); {
		case d < near:
			near = d
			best = []text.Text{text.Plain(candidate)}
		case d == near && len(best) < 3:
			best = append(best, text.Plain(candidate))
		}
	}
	if best == nil {
		return nil
	}
	return text.List(best...)
}

// distance counts slips of the finger. Two letters swapped are one slip, and so is giving only
// the end of a name, as in lru for allkeys-lru.
func distance(typed, name string) int {
	d := levenshtein.ComputeDistance(typed, name)
	letters := func(s string) string { return string(slices.Sorted(slices.Values([]byte(s)))) }
	if d == 2 && letters(typed) == letters(name) || strings.HasSuffix(name, "-"+typed) {
		return 1
	}
	return d
}

func settingAsCommand(e engine.SettingAsCommand) text.Text {
	name := text.Plain(e.Name)
	switch {
	case !e.Modelled:
		return text.NoteSettingLeftOut.With(name)
	case e.Value == "":
		return text.NoteSetting.With(name, text.Command("CONFIG", "GET", e.Name))
	}
	command := text.Command("CONFIG", "SET", e.Name, e.Value)
	if cost := costOfSetting(strings.ToLower(e.Name), strings.ToLower(e.Value)); cost != nil {
		return text.NoteCostlySetting.With(name, command, cost)
	}
	return text.NoteSetting.With(name, command)
}

// costOfSetting is what a server with data can lose by a setting, or nil.
func costOfSetting(name, value string) text.Text {
	switch {
	case name == "maxmemory" && value != "0":
		return text.CostOfLimit
	case name == "maxmemory-policy" && value != "noeviction":
		return text.CostOfPolicy
	case name == "appendonly" && value == "yes":
		return text.CostOfAOF
	}
	return nil
}
