package files

import (
	"errors"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"keyfall/internal/redis/rediscli"
)

// A path comes to the prompt as the system hands it over. Windows puts it in double quotes and
// leaves its backslashes single. macOS puts a backslash before a space. A Linux desktop uses single
// quotes. redis-cli's rules would spoil all three, so a command that takes a file is split here.

const spaces = " \t\n\v\f\r"

// apostropheForms are how a shell, PowerShell and redis-cli write an apostrophe inside single quotes.
const apostropheForms = `'\\''|''|\\'`

var (
	flagStart = regexp.MustCompile(`^--[\w-]+=`)

	// In double quotes, backslashes are escapes only if every one of them is such an escape.
	withEscapes = regexp.MustCompile(`^"(?:[^"\\]|\\["\\]|\\x[[:xdigit:]]{2})*"(?:[\s\v]|$)`)
	// A drive and one backslash is always Windows, even in "C:\x64\x86.rdb".
	quotedDrive = regexp.MustCompile(`^"[A-Za-z]:\\[^\\]`)

	// These two patterns capture the text, and the closing quote if there is one.
	inDoubleQuotes = regexp.MustCompile(`^"([^"]*)("?)`)
	inSingleQuotes = regexp.MustCompile(`^'((?:` + apostropheForms + `|[^'])*)('?)`)
	apostrophe     = regexp.MustCompile(apostropheForms)

	// A shell puts a backslash before a space or a sign, and never before a letter or a digit.
	windowsStart = regexp.MustCompile(`^(?:[A-Za-z]:\\|\\\\|\.\.?\\|~\\[^ ])`)
	shellWord    = regexp.MustCompile(`^((?:[^\s\v\\]|\\[ -,:-@\[-^{-~` + "`" + `])+)(?:[\s\v]|$)`)
	shellEscape  = regexp.MustCompile(`\\(.)`)
)

// Split cuts the arguments of a command that takes a file into words, and says where the last one
// starts. With a *rediscli.QuoteError it still returns the words so far, the broken one last.
func Split(line string) (words []string, last int, err error) {
	if saved, ok := savedDump(line); ok {
		return saved, len(line) - len(saved[2]), nil
	}
	for rest := strings.TrimLeft(line, spaces); rest != ""; rest = strings.TrimLeft(rest, spaces) {
		last = len(line) - len(rest)
		flag, value := CutFlag(rest)
		var word string
		word, rest, err = cutWord(value)
		words = append(words, flag+word)
		if quote, bad := errors.AsType[*rediscli.QuoteError](err); bad {
			quote.At += last + len(flag)
			break
		}
	}
	return words, last, err
}

// CutFlag cuts the start of a flag, such as "--trace=", from its value. Any other word is all value.
func CutFlag(word string) (flag, value string) {
	flag = flagStart.FindString(word)
	return flag, word[len(flag):]
}

// savedDump reads the arguments of :open as :save writes them, which is by redis-cli's rules.
func savedDump(line string) ([]string, bool) {
	words, err := rediscli.Split(line)
	return words, err == nil && len(words) == 3 && words[1] == "sha256" && rediscli.Join(words) == line
}

// cutWord takes the first word off a line.
func cutWord(line string) (word, rest string, err error) {
	end := strings.IndexAny(line+" ", spaces)
	quote := strings.IndexAny(line[:end], `"'`)
	switch escaped := escapedWord(line); {
	case quote == 0:
		return cutQuoted(line, 0)
	case escaped != "":
		return shellEscape.ReplaceAllString(escaped, "$1"), line[len(escaped):], nil
	case quote > 0 && !strings.Contains(line[:quote], `\`) && closes(line[quote:]):
		return cutQuoted(line, quote)
	}
	return line[:end], line[end:], nil
}

// closes says whether the quote that starts a line has a partner at the end of a word. An
// apostrophe in a name has none.
func closes(line string) bool {
	_, _, err := cutQuoted(line, 0)
	return err == nil
}

// escapedWord is the first word of a line, as typed, if it has a shell's escapes. Else the result is empty.
func escapedWord(line string) string {
	match := shellWord.FindStringSubmatch(line)
	switch {
	case match == nil, !strings.Contains(match[1], `\`), windowsStart.MatchString(line):
		return ""
	case runtime.GOOS == "windows" && !strings.Contains(match[1], `\ `):
		return "" // There data\(old).rdb is a file in a folder.
	}
	return match[1]
}

// cutQuoted is cutWord for a word that has a quote at line[open].
func cutQuoted(line string, open int) (word, rest string, err error) {
	prefix := line[:open]
	quoted := line[open:]
	if typed := withEscapes.FindString(quoted); typed != "" && !quotedDrive.MatchString(quoted) {
		words, _ := rediscli.Split(typed) // The pattern lets only one whole word through.
		return prefix + words[0], quoted[len(typed):], nil
	}
	form := inDoubleQuotes
	if quoted[0] == '\'' {
		form = inSingleQuotes
	}
	match := form.FindStringSubmatch(quoted)
	word = match[1]
	rest = quoted[len(match[0]):]
	if quoted[0] == '\'' {
		word = apostrophe.ReplaceAllString(word, "'")
	}
	switch {
	case match[2] == "":
		err = &rediscli.QuoteError{At: open, Open: true}
	case rest != "" && strings.IndexByte(spaces, rest[0]) < 0:
		err = &rediscli.QuoteError{At: open + len(match[0]) - 1}
	}
	return prefix + word, rest, err
}

// Word is a file's name as one would type it. Split reads it back.
func Word(name string) string {
	if rediscli.Word(name) == name {
		return name
	}
	for _, plain := range []string{name, `"` + name + `"`} {
		words, _, err := Split(plain)
		if err == nil && slices.Equal(words, []string{name}) && rediscli.Visible(name) == name && !strings.Contains(name, "'") {
			return plain
		}
	}
	// Word writes \t and its kin, which would be taken for the start of a name in a folder.
	escaped := letterEscapes.Replace(rediscli.Word(name))
	if quotedDrive.MatchString(escaped) {
		return escaped[:2] + `\x3a` + escaped[3:] // With its colon escaped, it is no drive.
	}
	return escaped
}

var letterEscapes = strings.NewReplacer(`\\`, `\\`, `\a`, `\x07`, `\b`, `\x08`, `\t`, `\x09`, `\n`, `\x0a`, `\r`, `\x0d`)
