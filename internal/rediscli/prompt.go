package rediscli

import (
	"regexp"
	"strings"
)

// promptForm matches "127.0.0.1:6379[1](TX)> ", "redis> ", a bare "> " and the like. A web page may
// have made its spaces non-breaking.
var promptForm = regexp.MustCompile(`^(?:(?:redis[ \x{a0}])?(?:[\w.-]+|\[[\da-f:]+\]):\d+|redis|keyfall)?(?:\[(\d+)\])?(?:\(TX\))?>[\s\x{a0}\x{3000}]*`)

// Prompt is what stands before a command that was copied from a terminal or an article.
type Prompt struct {
	Text string // empty if there is none
	DB   string // the number in its brackets, if any
}

// CutPrompt takes the prompt off the start of a line.
func CutPrompt(line string) (Prompt, string) {
	if !strings.Contains(line[:min(len(line), 200)], ">") {
		return Prompt{}, line
	}
	match := promptForm.FindStringSubmatch(line)
	if match == nil {
		return Prompt{}, line
	}
	return Prompt{match[0], match[1]}, line[len(match[0]):]
}

// Trim takes off the spaces that Split passes over.
func Trim(line string) string { return strings.Trim(line, " \t\r\n\v\f") }
