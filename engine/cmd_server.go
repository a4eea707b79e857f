package engine

import (
	"regexp"
	"strconv"
	"strings"
)

var serverCommands = []row{
	{
		name: "PING", arity: -1, flags: whileSubscribed, handler: ping,
		syntax:  "[message]",
		summary: "Answers PONG, or the message.",
		example: "PING",
	},
	{
		name: "ECHO", arity: 2, flags: reads, handler: echo,
		syntax:  "message",
		summary: "Answers with the message.",
		example: `ECHO "hello"`,
	},
	{
		name: "TIME", arity: 1, flags: reads, handler: timeCommand,
		summary: "The server's clock: seconds since 1970, and microseconds.",
		example: "TIME",
	},
	{
		name: "INFO", arity: -1, flags: reads, handler: infoCommand,
		syntax:  "[section [section ...]]",
		summary: "Figures about the server. The sections are server, clients, memory, persistence, stats, replication, commandstats and keyspace.",
		example: "INFO stats",
	},
	{
		name: "MEMORY PURGE", arity: 2, flags: reads, handler: memoryPurge,
		summary: "Gives empty pages back to the machine at once. It closes no holes.",
		example: "MEMORY PURGE",
	},
	{
		name: "CONFIG GET", arity: -3, flags: noScript | admin, handler: configGet,
		syntax:  "parameter [parameter ...]",
		summary: "Reads settings, by name or by pattern.",
		example: "CONFIG GET maxmemory*",
	},
	{
		name: "CONFIG SET", arity: -4, flags: noScript | admin | takesSettings, handler: configSet,
		syntax:  "parameter value [parameter value ...]",
		summary: "Changes settings: all of them or, if one is bad, none.",
		example: "CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lru",
	},
	{
		name: "CONFIG RESETSTAT", arity: 2, flags: noScript | admin, handler: resetStats,
		summary: "Sets the counters of INFO stats and commandstats back to zero.",
		example: "CONFIG RESETSTAT",
	},
	{
		name: "DEBUG SET-ACTIVE-EXPIRE", arity: -2, flags: noScript | admin, handler: setActiveExpire,
		syntax:  "0|1",
		summary: "Switches periodic deletion off or on. With it off, dead keys wait for lazy deletion.",
		example: "DEBUG SET-ACTIVE-EXPIRE 0",
	},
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

func memoryPurge(c *call) Reply {
	c.machine.purge()
	return okReply
}

func resetStats(c *call) Reply {
	c.stats = Stats{peakMemory: c.stats.peakMemory}
	c.commandStats = nil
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
	c.emit(func() Event { return SettingChanged{Name: "active-expire", Old: old, New: digit()} })
	return okReply
}
