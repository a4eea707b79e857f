package paste

import (
	"regexp"
	"strings"

	"keyfall/internal/redis/kind"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
)

// In an article only the prompted lines and the colon commands run. This file tells the rest apart:
// a reply is compared, and prose is only counted. So a mistake here can never run a line.

// replyState is where a Reader is in the reply to the latest prompted command.
type replyState struct {
	open     bool   // More rows may come.
	command  string // the command's name, in capitals
	numbered bool   // Each line starts with its number.
	rows     int
	raw      bool // The rows so far have no quotes or labels, as from redis-cli --raw.
	afterGap bool // A blank line has come since the command or the latest row.
	prose    int  // lines between the command and its first row, such as "Output:"
}

// mostProse allows the end of a code block, a sentence and the start of another before a reply.
const mostProse = 3

func (r *Reader) inArticle(line string) Line {
	prompt, typed := rediscli.FindPrompt(line)
	if prompt.Text != "" && (!prompt.Bare || r.kind == kind.BareArticle && mayBeCommand(typed)) {
		return r.prompted(prompt, typed)
	}
	line = rediscli.PlainSpaces(line)
	row := r.reply.withoutMargin(line)
	switch {
	case row == "":
		r.reply.afterGap = true
		return Line{}
	case isOwnCommand(line):
		r.reply = replyState{}
		return Line{Role: Command, Text: line}
	case r.reply.take(row):
		return Line{Role: Reply, Text: row}
	case line[0] == '#':
		return Line{Role: Comment, Text: line}
	}
	// Behind an article's own kind of prompt, even a heading is named if it could have run.
	behindPrompt := prompt.Bare && r.kind == kind.BareArticle
	isCommand := rediscli.IsCommand(row) && (behindPrompt || rediscli.LooksTyped(row))
	holdsCommand := monitor.Begins(row) || rediscli.IsShellCommand(row) || promptedInside.MatchString(row)
	r.passOver(row, isCommand || holdsCommand)
	return Line{}
}

// mayBeCommand tells a command behind a bare ">" from a quotation. A short line need not be a
// real command, since an article may show what a typing mistake does.
func mayBeCommand(typed string) bool {
	const short = 4
	typed, _ = CutComment(typed)
	if !rediscli.LooksTyped(typed) {
		return false
	}
	return typed[0] == ':' || rediscli.IsCommand(typed) || len(strings.Fields(typed)) <= short
}

// isOwnCommand wants the colon, since prose may start with "Help" or "Clear". In an article, :q is
// about vim.
func isOwnCommand(line string) bool {
	name, _, _ := colon.Cut(line)
	_, known := colon.Find(name)
	return known && name != "q" && (line[0] == ':' || strings.HasPrefix(line, "："))
}

// passOver counts a line that does not run, which may also end the reply.
func (r *Reader) passOver(row string, isCommand bool) {
	r.PassedOver.Lines++
	if isCommand {
		r.PassedOver.Commands++
	}
	if isCommand && r.PassedOver.Commands == 1 {
		r.PassedOver.FirstCommand = row
	}
	r.reply.prose++
	if isCommand || r.reply.rows > 0 || r.reply.prose > mostProse {
		r.reply.open = false
	}
}

var (
	lineNumber = regexp.MustCompile(`^\d+[.、]?(\s+|$)`)
	inTicks    = regexp.MustCompile("^`([^`]+)`$")
)

// withoutMargin takes off what a page puts around a row: a quotation's ">", a line's number or
// backticks.
func (s *replyState) withoutMargin(line string) string {
	row := strings.TrimLeft(line, "> ")
	if s.numbered {
		row = row[len(lineNumber.FindString(row)):]
	}
	if strings.HasPrefix(row, "`") {
		row = inTicks.ReplaceAllString(row, "$1")
	}
	return row
}

// take says whether a row belongs to the reply, and counts the row if so.
func (s *replyState) take(row string) bool {
	if !s.open {
		return false
	}
	row, _ = CutComment(row)
	labelled := rediscli.LooksLikeReply(row) || isEllipsis(row)
	if !labelled && (s.prose > 0 || !s.isUnlabelledRow(row)) {
		return false
	}
	s.rows++
	s.raw = !labelled
	s.afterGap = false
	return true
}

var (
	infoRow = regexp.MustCompile(`^(# [A-Z]\w+$|\w[\w.|-]*:(\S|$))`)
	helpRow = regexp.MustCompile(`^([A-Z]{3,}\b|(summary|since|group):)`)
	// A word alone may be a heading, so after a blank line only a number or a type's name is a reply.
	rawValue    = regexp.MustCompile("^[!-\"$-_a-}][!-~]*$")
	plainAnswer = regexp.MustCompile(`^(-?\d+|[a-z]+)$`)
)

// isUnlabelledRow says whether a row with no quotes and no label, such as "(integer)", can still be
// part of the reply.
func (s *replyState) isUnlabelledRow(row string) bool {
	switch {
	case s.command == "INFO":
		return infoRow.MatchString(row)
	case s.command == "HELP":
		return helpRow.MatchString(row)
	case s.command == "MONITOR":
		return monitor.Begins(row)
	case strings.Contains(row, " "), rediscli.IsCommand(row):
		return false
	case s.rows > 0:
		return s.raw && !s.afterGap && !strings.HasPrefix(row, "```")
	case s.afterGap:
		return plainAnswer.MatchString(row)
	}
	return rawValue.MatchString(row)
}

// isEllipsis says whether the author has left rows out here.
func isEllipsis(row string) bool { return strings.Trim(row, ".… ") == "" }

var (
	laterPrompt = regexp.MustCompile(`\.\d+:\d{4,5}(\[\d+\])?(\(TX\))?[>＞]`)
	// promptedInside matches a command with words or markup before its prompt.
	promptedInside = regexp.MustCompile(laterPrompt.String() + ` *[A-Za-z]+ `)
)

// holdsPrompt looks outside the quotes for the prompt of another command.
func holdsPrompt(typed string) bool {
	return strings.Contains(typed, ">") && laterPrompt.MatchString(quotedOrMarker.ReplaceAllString(typed, " "))
}
