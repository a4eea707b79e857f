package engine

import (
	"regexp"
	"strconv"
	"strings"
)

var serverCommands = []spec{
	{"PING", -1, reads, ping, "[message]", "Answers PONG, or the message.", "PING"},
	{"ECHO", 2, reads, echo, "message", "Answers with the message.", `ECHO "hello"`},
	{"TIME", 1, reads, timeCommand, "", "The server's clock: seconds since 1970, and microseconds.", "TIME"},
	{"INFO", -1, reads, infoCommand, "[section [section ...]]", "Figures about the server. The sections are server, memory, persistence, stats, replication and keyspace.", "INFO stats"},
	{"CONFIG GET", -3, noScript, configGet, "parameter [parameter ...]", "Reads settings, by name or by pattern.", "CONFIG GET maxmemory*"},
	{"CONFIG SET", -4, noScript, configSet, "parameter value [parameter value ...]", "Changes settings: all of them or, if one is bad, none.", "CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lru"},
	{"CONFIG RESETSTAT", 2, noScript, resetStats, "", "Sets the counters of INFO stats back to zero.", "CONFIG RESETSTAT"},
	{"DEBUG SET-ACTIVE-EXPIRE", -2, noScript, setActiveExpire, "0|1", "Switches periodic deletion off or on. With it off, dead keys wait for lazy deletion.", "DEBUG SET-ACTIVE-EXPIRE 0"},
}

func ping(c *call) Reply {
	if len(c.args) > 2 {
		refuse(c.arityError())
	}
	if c.client.inSubscriberMode() {
		return Array(Bulk("pong"), Bulk(strings.Join(c.args[1:], "")))
	}
	if len(c.args) == 2 {
		return echo(c)
	}
	return Status("PONG")
}

func echo(c *call) Reply { return Bulk(c.args[1]) }

func timeCommand(c *call) Reply {
	return bulks([]string{strconv.FormatInt(c.now/1000, 10), strconv.FormatInt(c.now%1000*1000, 10)})
}

func resetStats(c *call) Reply {
	c.stats = Stats{peakMemory: c.stats.peakMemory}
	return okReply
}

// Redis reads the switch with C's atoi, to which any word, even "yes", is 0.
var nonZero = regexp.MustCompile(`^\s*[-+]?0*[1-9]`)

func setActiveExpire(c *call) Reply {
	if len(c.args) != 3 {
		refuse(unknownSubcommand("DEBUG", c.args[1]))
	}
	digit := func() string { return strconv.FormatInt(boolean(c.config.ActiveExpire).Int, 10) }
	old := digit()
	c.config.ActiveExpire = nonZero.MatchString(c.args[2])
	c.emit(func() Event { return SettingChanged{"active-expire", old, digit()} })
	return okReply
}
