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
	case command.Has(colon.TakesFile):
		return s.withoutFolders(r)
	}
	return r
}

// withoutFolders names each file of a colon command by its name alone.
func (s *Stage) withoutFolders(r Result) Result {
	command, rest := colon.Of(r.Input)
	words, _, _ := files.Split(rest)
	if command.Name == "open" {
		words = words[:min(len(words), 1)] // A saved script adds the dump's hash.
	}
	r.Input = ":" + command.Name
	for _, word := range words {
		flag, value := files.CutFlag(word)
		if name := filepath.Base(value); name != value && s.isFile(value) {
			r.Remarks = withoutMention(r.Remarks, value)
			value = name
		}
		r.Input += " " + flag + files.Word(value)
	}
	return r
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

func withoutMention(remarks []text.Text, path string) []text.Text {
	shown := text.Plain(path).In(text.English)
	return slices.DeleteFunc(slices.Clone(remarks), func(remark text.Text) bool {
		return strings.Contains(remark.In(text.English), shown)
	})
}
