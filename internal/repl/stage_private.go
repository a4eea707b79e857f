package repl

import (
	"path/filepath"
	"slices"
	"strings"

	"keyfall/internal/host/files"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
)

// forViewers takes out of a Result what only its author should see: a password, the folder of a
// file, and the seed with which a saved script starts.
func (s *Stage) forViewers(r Result) Result {
	command, _ := colon.Of(r.Input)
	switch {
	case secret.InLine(r.Input): // The reply may quote the line.
		words, _ := rediscli.Split(r.Input)
		return Result{Input: rediscli.Join(secret.Hide(words)), Stepped: r.Stepped}
	case strings.HasPrefix(r.Input, ":reset seed "):
		return Result{Background: true, Action: r.Action}
	case command.Has(colon.TakesBack):
		r.Remarks = nil // They quote an earlier line as it was written.
	case command.Has(colon.TakesFile):
		r.Input = s.lineWithoutFolders(r.Input)
	}
	r.Remarks = slices.Clone(r.Remarks)
	for i, remark := range r.Remarks {
		r.Remarks[i] = s.withoutFolders(remark)
	}
	if r.Problem != nil {
		r.Problem = s.withoutFolders(r.Problem)
	}
	return r
}

// lineWithoutFolders names each file of a colon command by its name alone, and remembers its path.
func (s *Stage) lineWithoutFolders(line string) string {
	command, rest := colon.Of(line)
	words, _, _ := files.Split(rest)
	if command.Name == "open" {
		words = words[:min(len(words), 1)] // A saved script adds the dump's hash.
	}
	line = ":" + command.Name
	for _, word := range words {
		flag, value := files.CutFlag(word)
		if name := filepath.Base(value); name != value && s.isFile(value) {
			s.paths = append(s.paths, value)
			value = name
		}
		line += " " + flag + files.Word(value)
	}
	return line
}

// isFile tells a path from a pattern of keys, which may have slashes too.
func (s *Stage) isFile(name string) bool {
	file, err := s.options.Files.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	return true
}

// withoutFolders shortens, in some words, the paths that the talk has named so far.
func (s *Stage) withoutFolders(words text.Text) text.Text {
	return text.Func(func(lang text.Lang) string {
		said := words.In(lang)
		for _, path := range slices.Backward(s.paths) {
			said = strings.ReplaceAll(said, text.Plain(path).In(lang), text.Plain(filepath.Base(path)).In(lang))
		}
		return said
	})
}
