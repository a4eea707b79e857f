package engine

import (
	"fmt"
	"slices"
	"strings"
)

// INFO has Redis's field names, but only the fields that the model has a true figure for.

type infoSection struct {
	title  string
	fields func(*call) []string
}

var (
	infoSections = []infoSection{
		{"Server", serverInfo}, {"Clients", clientsInfo}, {"Memory", memoryInfo}, {"Persistence", persistenceInfo},
		{"Stats", statsInfo}, {"Replication", replicationInfo}, {"Commandstats", commandsInfo}, {"Keyspace", keyspaceInfo},
	}
	onlyWhenAsked = []string{"commandstats"}
	leftOutOfInfo = []string{
		"threads", "cpu", "hotkeys", "modules", "module_list",
		"errorstats", "latencystats", "cluster", "keysizes", "debug",
	}
)

func infoCommand(c *call) Reply {
	asked := map[string]bool{}
	for _, arg := range c.args[1:] {
		name := lower(arg)
		if slices.Contains(leftOutOfInfo, name) {
			c.notModelled(NamedOption, "INFO "+name)
		}
		asked[name] = true
	}
	all := asked["all"] || asked["everything"]
	usual := len(c.args) == 1 || asked["default"]
	var sections []string
	for _, section := range infoSections {
		name := lower(section.title)
		if all || asked[name] || usual && !slices.Contains(onlyWhenAsked, name) {
			lines := append([]string{"# " + section.title}, section.fields(c)...)
			sections = append(sections, strings.Join(lines, "\r\n")+"\r\n")
		}
	}
	return Reply{Type: VerbatimReply, Text: strings.Join(sections, "\r\n")}
}

func infoField[T string | int | int64 | uint64](name string, figure T) string {
	return fmt.Sprintf("%s:%v", name, figure)
}

func serverInfo(c *call) []string {
	uptime := (c.now - c.upSince) / 1000
	return []string{
		infoField("redis_version", "8.8.0"),
		infoField("redis_mode", "standalone"),
		infoField("arch_bits", 64),
		infoField("server_time_usec", c.now*1000),
		infoField("uptime_in_seconds", uptime),
		infoField("uptime_in_days", uptime/(24*60*60)),
		infoField("hz", c.config.Hz),
		infoField("configured_hz", c.config.Hz),
		infoField("lru_clock", int64(lruClock(c.now)&lruClockMax)),
	}
}

func statsInfo(c *call) []string {
	return []string{
		infoField("total_commands_processed", c.stats.Commands),
		infoField("expired_subkeys", c.stats.expiredFields),
		infoField("expired_keys", c.stats.Expired),
		infoField("expired_keys_active", c.stats.expiredActive),
		infoField("expired_time_cap_reached_count", c.stats.TimeCapped),
		infoField("evicted_keys", c.stats.Evicted),
		infoField("evicted_clients", c.stats.evictedClients),
		infoField("keyspace_hits", c.stats.Hits),
		infoField("keyspace_misses", c.stats.Misses),
		infoField("active_defrag_hits", c.stats.defragHits),
		infoField("total_error_replies", c.stats.errors),
		infoField("client_output_buffer_limit_disconnections", c.stats.closedAtLimit),
		infoField("slowlog_commands_count", c.stats.slow.count),
		infoField("slowlog_commands_time_ms_max", inMilliseconds(c.stats.slow.longest)),
		infoField("slowlog_commands_time_ms_sum", inMilliseconds(c.stats.slow.sum)),
	}
}

func keyspaceInfo(c *call) []string {
	var fields []string
	for i := range c.dbs {
		if census := c.Census(i); census.Keys > 0 {
			c.reportCount(&c.dbs[i])
			fields = append(fields, fmt.Sprintf("db%d:keys=%d,expires=%d,avg_ttl=%.0f,subexpiry=%d",
				i, census.Keys, census.WithTTL, c.dbs[i].meanTTL(c.now), census.TimedHashes))
		}
	}
	return fields
}
