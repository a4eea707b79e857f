package versions

import (
	"slices"

	"keyfall/internal/text"
)

// A Difference is one way in which some servers behave otherwise than Redis 8.8.
type Difference struct {
	Subject  string       // The command, setting or field of INFO that differs.
	Words    text.Message // The sentence names its versions, since a finding shows it alone.
	Findings []string     // The ids of the findings that the difference bears on.
	servers  []span
}

var valkey91 = Server{Valkey: true, Major: 9, Minor: 1}

// differences is in the order of the versions. A row says "before" only where the tests run the
// versions on both sides. Otherwise the row keeps to the versions that the tests run.
var differences = []Difference{{
	Subject:  "maxmemory-clients",
	Words:    text.VersionNoClientsLimit,
	Findings: []string{"client-buffers", "many-clients"},
	servers:  []span{before(redis(7, 0))},
}, {
	Subject:  "repl-backlog-size",
	Words:    text.VersionWholeBacklog,
	Findings: []string{"backlog"},
	servers:  []span{before(redis(7, 0))},
}, {
	Subject:  "mem_clients_slaves",
	Words:    text.VersionBufferPerReplica,
	Findings: []string{"replica-buffer"},
	servers:  []span{before(redis(7, 0))},
}, {
	Subject:  "TTL",
	Words:    text.VersionRelativeTTLs,
	Findings: []string{"replica"},
	servers:  []span{before(redis(7, 0))},
}, {
	Subject:  "EXPIRE",
	Words:    text.VersionExpireOverflows,
	Findings: []string{"key-vanished", "invalid-expire-time"},
	servers:  []span{before(redis(7, 0))},
}, {
	Subject:  "EXPIRE NX",
	Words:    text.VersionNoExpireNX,
	Findings: []string{"few-ttls", "nothing-to-evict", "ttl-lost", "lost-ttls", "leak"},
	servers:  []span{before(redis(7, 0))},
}, {
	Subject:  "SORT_RO",
	Words:    text.VersionNoSortRO,
	Findings: []string{"readonly-replica"},
	servers:  []span{before(redis(7, 0))},
}, {
	Subject:  "MULTI",
	Words:    text.VersionMultiRefused,
	Findings: []string{"oom-error", "full-noeviction", "nothing-to-evict"},
	servers:  []span{between(redis(6, 2), redis(7, 2))},
}, {
	Subject:  "EVAL",
	Words:    text.VersionScriptsStay,
	Findings: []string{"script-cache"},
	servers:  []span{before(redis(7, 4))},
}, {
	Subject:  "used_memory_lua",
	Words:    text.VersionLuaUncounted,
	Findings: []string{"script-cache", "killed-by-machine"},
	servers:  []span{before(redis(7, 4)), only(valkey91)},
}, {
	Subject:  "FLUSHALL",
	Words:    text.VersionFlushHoldsAll,
	Findings: []string{"flushed"},
	servers:  []span{before(redis(7, 4)), only(valkey91)},
}, {
	Subject:  "GET",
	Words:    text.VersionRepliesCopied,
	Findings: []string{"client-buffers", "big-key"},
	servers:  []span{upTo(redis(7, 4))},
}, {
	Subject:  "mem_clients_normal",
	Words:    text.VersionSharedRepliesCounted,
	Findings: []string{"client-buffers"},
	servers:  []span{only(valkey91)},
}, {
	Subject:  "repl-backlog-size",
	Words:    text.VersionLargerBacklog,
	Findings: []string{"backlog"},
	servers:  []span{only(valkey91)},
}, {
	Subject:  "DEL",
	Words:    text.VersionLazyByDefault,
	Findings: []string{"big-key", "slow-commands"},
	servers:  []span{only(valkey91)},
}}

// Differences is the whole table.
func Differences() []Difference { return slices.Clone(differences) }

// Bearing has a sentence for each difference of a server that bears on the finding with that id.
// There are at most two. The zero Server, whose version is not known, has none.
func Bearing(server Server, finding string) []text.Text {
	if server.Major == 0 {
		return nil
	}
	var sentences []text.Text
	for _, d := range differences {
		if d.holdsFor(server) && slices.Contains(d.Findings, finding) {
			sentences = append(sentences, d.Words)
		}
	}
	return sentences
}

// Differs says whether the table has a row on a subject that holds for the server.
func Differs(server Server, subject string) bool {
	return slices.ContainsFunc(differences, func(d Difference) bool { return d.Subject == subject && d.holdsFor(server) })
}

func (d Difference) holdsFor(server Server) bool {
	return slices.ContainsFunc(d.servers, func(s span) bool { return s.has(server) })
}

// A span is a run of versions of Redis, or of Valkey. It has its first version, but not its end.
type span struct{ first, end Server }

func before(end Server) span { return span{end: end} }

func upTo(last Server) span { return between(Server{}, last) }

func only(server Server) span { return between(server, server) }

func between(first, last Server) span {
	end := last
	end.Minor++
	return span{first: first, end: end}
}

func (s span) has(server Server) bool {
	return server.Valkey == s.end.Valkey && !server.olderThan(s.first) && server.olderThan(s.end)
}
