package rediscli

import (
	"html"
	"regexp"
	"strings"
	"unicode"
)

// Prompt is what stands before a command that was copied from a terminal or an article.
type Prompt struct {
	Text     string // empty if there is no prompt
	DB       string // the database's number in brackets, if any
	Bare     bool   // The prompt is only ">", which may also mark a quotation.
	Numbered bool   // The number of the line stands before the prompt.
}

// promptForm matches "127.0.0.1:6379[1](TX)> ", "redis> ", a bare "> " and the like. A web page may
// have made its spaces non-breaking. Saved scripts are read with this pattern, so it must not match more.
var promptForm = regexp.MustCompile(`^(?:(?:redis[ \x{a0}])?(?:[\w.-]+|\[[\da-f:]+\]):\d+|redis|keyfall)?` +
	`(?:\[(\d+)\])?(?:\(TX\))?>[\s\x{a0}\x{3000}]*`)

// CutPrompt takes the prompt off the start of a line.
func CutPrompt(line string) (Prompt, string) {
	if !mayHavePrompt(line) {
		return Prompt{}, line
	}
	match := promptForm.FindStringSubmatch(line)
	if match == nil {
		return Prompt{}, line
	}
	return Prompt{Text: match[0], DB: match[1], Bare: line[0] == '>'}, line[len(match[0]):]
}

// longestPrompt keeps the search short in a long line.
const longestPrompt = 200

func mayHavePrompt(line string) bool {
	start := line[:min(len(line), longestPrompt)]
	return strings.Contains(start, ">") || strings.Contains(start, "&gt;")
}

const (
	// A page may put a quotation mark, a bullet, a line's number or a backtick before a prompt.
	margin = `^(?:[>$]\s*|[-*+•]\s+)*(?P<number>\d+[.、]?\s+)?(?P<tick>` + "`*)"
	// An address is a host and a port, or a socket. Desktop clients show any name and the database.
	address = `(?:(?:redis|valkey) )?(?:(?:[\w.-]+|\[[\da-f:]+\]|::1):(?:\d{4,5} ?|\d+)|/\S+\.sock)|` +
		`\pL[\pL\d_.-]*:(?:db)?\d\d?|\[db\d\d?\] ?`
	program = `[\w.-]*(?i:redis|valkey)[\w.-]*|keyfall`
)

var pagePrompt = regexp.MustCompile(margin + `(?:` + address + `|` + program + `)` +
	`(?:\[(?P<db>\d+)\])?(?:\(TX\)|\(subscribed mode\))?>`)

// FindPrompt is CutPrompt for a line of an article. FindPrompt knows more prompts, and undoes what
// a web page does to the line.
func FindPrompt(line string) (Prompt, string) {
	if !mayHavePrompt(line) {
		return Prompt{}, line
	}
	plain := PlainSpaces(line)
	start := plain[:min(len(plain), longestPrompt)]
	if escaped, _, found := strings.Cut(start, "&gt;"); found && !strings.Contains(escaped, ">") {
		plain = html.UnescapeString(plain)
	}
	match := pagePrompt.FindStringSubmatch(plain[:min(len(plain), longestPrompt)])
	if match == nil {
		return CutPrompt(plain)
	}
	part := func(name string) string { return match[pagePrompt.SubexpIndex(name)] }
	typed := PlainSpaces(plain[len(match[0]):])
	if part("tick") != "" {
		typed, _, _ = strings.Cut(typed, "`")
	}
	// An author may have pasted a line, prompt and all, behind another prompt.
	if second, rest := CutPrompt(typed); !second.Bare {
		typed = rest
	}
	return Prompt{Text: match[0], DB: part("db"), Numbered: part("number") != ""}, typed
}

// Trim takes off the spaces that Split passes over.
func Trim(line string) string { return strings.Trim(line, " \t\r\n\v\f") }

// Quoted text is matched first, so that what it holds is left alone.
var quotedOrFixedSpace = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|` +
	`[\x{a0}\x{2002}\x{2003}\x{2007}\x{2009}\x{202f}]`)

// PlainSpaces turns a web page's non-breaking spaces between words into plain ones, and trims
// every kind of space from both ends.
func PlainSpaces(line string) string {
	line = strings.TrimFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
	if !strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsSpace(r) }) {
		return line
	}
	return quotedOrFixedSpace.ReplaceAllStringFunc(line, func(found string) string {
		if found[0] == '"' || found[0] == '\'' {
			return found
		}
		return " "
	})
}
