package kind

import (
	"strings"

	"keyfall/internal/redis/monitor"
	"keyfall/internal/redis/rediscli"
)

// evidence is what the lines of a text show of prompts and of MONITOR.
type evidence struct {
	fullPrompt bool // A command stands behind a prompt such as "127.0.0.1:6379>".
	barePrompt bool // A command stands behind a bare ">".
	idlePrompt bool // A prompt only starts a log, or opens or closes redis-cli.
	transcript bool // There is an empty prompt or a shell's, behind which nothing runs.
	log        bool // There is a line of MONITOR, or the command itself.
}

func (e *evidence) add(line string) {
	e.log = e.log || monitor.Begins(line)
	e.transcript = e.transcript || rediscli.IsShellCommand(line)
	prompt, typed := rediscli.FindPrompt(line)
	if prompt.Text == "" {
		return
	}
	name, _, _ := strings.Cut(strings.ToUpper(typed), " ")
	switch {
	case name == "MONITOR" && len(typed) == len(name):
		e.log = true
		e.idlePrompt = true
	case prompt.Bare:
		e.barePrompt = e.barePrompt || rediscli.LooksTyped(typed) && (typed[0] == ':' || rediscli.IsCommand(typed))
	case name == "":
		e.transcript = true
	case name == "AUTH", name == "QUIT", name == "EXIT", name == "^C":
		e.idlePrompt = true
	default:
		e.fullPrompt = true
	}
}

// kind weighs the evidence. A bare ">" counts as a quotation wherever a fuller prompt appears.
func (e evidence) kind() Kind {
	switch {
	case e.fullPrompt, e.idlePrompt && !e.log:
		return Article
	case e.barePrompt:
		return BareArticle
	case e.idlePrompt:
		return PromptedLog
	case e.log:
		return Log
	case e.transcript:
		return Article
	}
	return Other
}
