// Package secret finds the passwords in a line, so that none reaches the history, a saved script or
// a log. InLine says whether a line holds a password, and Hide masks the passwords in a command.
package secret

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/redis/rediscli"
)

// Mask stands in for a password. MONITOR shows the same word.
const Mask = "(redacted)"

var (
	settings = []string{"requirepass", "masterauth", "primaryauth", "tls-key-file-pass", "tls-client-key-file-pass"}
	programs = []string{"redis-cli", "redis-server", "redis-benchmark", "valkey-cli", "valkey-server", "redis-cli.exe"}

	// leadIn matches what may come before a command: a count, a length of time, a word of :repeat
	// or :every, or a part of MONITOR's stamp.
	leadIn = regexp.MustCompile(`(?i)^(\+?[\d.]+[\d.smhd]*|every|times|\[\d+|\S+\])$`)
	// In Redis's own addresses, a name alone before the @ is a password too.
	urlPassword = regexp.MustCompile(`(?i)((?:rediss?|valkeys?)://)\S+@|(\w://)[^\s/:@]*:[^\s/]*@`)
	// A comment may give a password in words.
	toldPassword = regexp.MustCompile(`(?i)(password|passwd|密码|\bauth)\s*[:=：]\s*[!-~]|密码\s*[是为]\s*[!-~]|\bauth\s+\pL*\d\S{3}`)
	plainWord    = regexp.MustCompile(`^\pL+\pP?$`)
)

// InLine says whether a line holds a password. The line may have a prompt or an open quote, or be a
// comment.
func InLine(line string) bool {
	if strings.Contains(line, "://") && urlPassword.MatchString(line) {
		return true
	}
	line, isComment := strings.CutPrefix(rediscli.Trim(line), "#")
	if isComment && toldPassword.MatchString(line) {
		return true
	}
	_, line = rediscli.FindPrompt(strings.TrimLeft(line, "# "))
	words, _ := rediscli.Split(line) // The words before a bad quote are enough.
	if logged, err := monitor.Parse(line); err == nil {
		words = logged.Words
	}
	if isComment && isAboutAuth(words) {
		return false
	}
	return !slices.Equal(Hide(words), words)
}

// isAboutAuth tells a sentence such as "Auth tokens expire first" from the command, which has one
// or two arguments and is typed in one letter case.
func isAboutAuth(words []string) bool {
	const longestAuth = 3
	if len(words) > 2 && strings.EqualFold(words[0], "auth") && words[1] == "is" {
		return true
	}
	if len(words) < 2 || words[0] != "Auth" && (words[0] != "auth" || len(words) <= longestAuth) {
		return false
	}
	isOdd := func(word string) bool { return !plainWord.MatchString(word) }
	return !slices.ContainsFunc(words[1:min(len(words), longestAuth)], isOdd)
}

// Hide returns the words with a Mask for each password. The engine refuses each such command
// whatever its password is, so the masked command replays the same.
func Hide(words []string) []string {
	hidden := slices.Clone(words)
	mask(hidden)
	return hidden
}

// mask finds the command among the words, past a count, a colon command or MONITOR's stamp, and
// masks its passwords in place.
func mask(words []string) {
	const longestLeadIn = 100
	for len(words) > 0 {
		name := strings.ToLower(strings.Replace(words[0], "：", ":", 1))
		switch {
		case name == ":as", name == ":on":
			words = words[min(2, len(words)):]
		case name == ":repeat", name == ":every", len(name) < longestLeadIn && leadIn.MatchString(name):
			words = words[1:]
		default:
			_, modelled := engine.FindCommand(words)
			handled := maskCommand(name, words)
			if !handled && !modelled {
				maskShellLine(words)
				maskAddresses(words)
			}
			return
		}
	}
}

// maskCommand masks the passwords of a command, and says whether such a command may hold any.
func maskCommand(name string, words []string) bool {
	if len(words) < 2 {
		return false
	}
	switch sub := strings.ToLower(words[1]); {
	case name == "auth", slices.Contains(settings, name): // A setting's name starts a line of redis.conf.
		maskAll(words[1:])
	case name == "acl" && sub == "setuser":
		maskAll(words[min(3, len(words)):])
	case name == "user": // This is a line of redis.conf or of an ACL file.
		maskRules(words[2:])
	case name == "hello" && (sub == "auth" || leadIn.MatchString(sub)):
		maskAfter(words, 2, "auth")
	case name == "migrate":
		maskAfter(words, 1, "auth")
		maskAfter(words, 2, "auth2")
	case name == "config" && sub == "set":
		maskAfter(words, 1, settings...)
		maskMisspelt(words[2:])
	case name == "sentinel":
		maskAfter(words, 1, "auth-pass", "sentinel-pass")
	default:
		return false
	}
	return true
}

// maskShellLine handles "$ redis-cli -a PASSWORD" and its kin, with or without a command after.
func maskShellLine(words []string) {
	program := slices.IndexFunc(words, func(w string) bool { return slices.Contains(programs, strings.ToLower(path.Base(w))) })
	for i, word := range words {
		if before, _, found := strings.Cut(word, "REDISCLI_AUTH="); found {
			words[i] = before + "REDISCLI_AUTH=" + Mask
		}
	}
	if program < 0 {
		return
	}
	args := words[program+1:]
	maskAfter(args, 1, "-a", "--pass", "--requirepass", "--masterauth")
	for len(args) > 1 && !maskCommand(strings.ToLower(args[0]), args) {
		args = args[1:]
	}
}

// maskMisspelt masks the value of a setting such as requirpass. No modelled setting has such a name.
func maskMisspelt(pairs []string) {
	for pair := range slices.Chunk(pairs, 2) {
		if name := strings.ToLower(pair[0]); strings.Contains(name, "pass") || strings.Contains(name, "auth") {
			maskAll(pair[1:])
		}
	}
}

func maskAddresses(words []string) {
	for i, word := range words {
		words[i] = urlPassword.ReplaceAllString(word, "${1}${2}"+Mask+"@")
	}
}

var passwordRule = regexp.MustCompile(`^([<>].|[#!][[:xdigit:]]{64}$)`)

// maskRules masks the rules of a user that add or remove a password or its hash.
func maskRules(rules []string) {
	for i, rule := range rules {
		if passwordRule.MatchString(rule) {
			rules[i] = Mask
		}
	}
}

func maskAll(words []string) {
	for i := range words {
		words[i] = Mask
	}
}

// maskAfter masks the n words that follow any of the names.
func maskAfter(words []string, n int, names ...string) {
	for i := 0; i < len(words); i++ {
		if slices.Contains(names, strings.ToLower(words[i])) {
			maskAll(words[i+1 : min(i+1+n, len(words))])
			i += n
		}
	}
}
