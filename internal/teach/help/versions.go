package help

import "keyfall/internal/text"

// commandSince has the first version of each command that Redis 6.2 lacks.
var commandSince = map[string]string{
	"EXPIRETIME": "7.0", "PEXPIRETIME": "7.0", "SINTERCARD": "7.0", "SORT_RO": "7.0",
	"HEXPIRE": "7.4", "HEXPIREAT": "7.4", "HEXPIRETIME": "7.4", "HTTL": "7.4", "HPERSIST": "7.4",
	"HPEXPIRE": "7.4", "HPEXPIREAT": "7.4", "HPEXPIRETIME": "7.4", "HPTTL": "7.4",
	"HGETDEL": "8.0", "HGETEX": "8.0", "HSETEX": "8.0",
	"EVAL_RO": "7.0", "EVALSHA_RO": "7.0", "COMMAND DOCS": "7.0", "CLIENT SETINFO": "7.2",
	"DELEX": "8.4", "DIGEST": "8.4", "MSETEX": "8.4", "INCREX": "8.8",
}

// newerOptions tells of the options that Redis 6.2 lacks, in commands that it has.
var newerOptions = map[string]text.Text{
	"EXPIRE":      text.HelpConditionsSince,
	"EXPIREAT":    text.HelpConditionsSince,
	"PEXPIRE":     text.HelpConditionsSince,
	"PEXPIREAT":   text.HelpConditionsSince,
	"CLIENT KILL": optionSince("MAXAGE", "7.4"),
	"CONFIG GET":  text.HelpSeveralSince,
	"CONFIG SET":  text.HelpSeveralSince,
	"INFO":        text.HelpSeveralSince,
	"SET":         text.Sentences(text.HelpNXGetSince, optionSince("IF…", "8.4")),
	"HSCAN":       optionSince("NOVALUES", "7.4"),
	"ZRANK":       optionSince("WITHSCORE", "7.2"),
	"ZREVRANK":    optionSince("WITHSCORE", "7.2"),
	"ZINTERSTORE": optionSince("AGGREGATE COUNT", "8.8"),
	"ZUNIONSTORE": optionSince("AGGREGATE COUNT", "8.8"),
}

func optionSince(option, version string) text.Text {
	return text.HelpOptionSince.With(text.Plain(option), text.Plain(version))
}

// versionNeeded is nil for a command that works whole on Redis 6.2.
func versionNeeded(command string) text.Text {
	if version, ok := commandSince[command]; ok {
		return text.HelpSince.With(text.Plain(version))
	}
	return newerOptions[command]
}
