package textfile

import (
	"regexp"
	"slices"
	"strings"
)

// Kind is a kind of file that people have near a Redis, and give in the place of another.
type Kind int

// The kinds.
const (
	Other Kind = iota
	RDB
	AOF
	Info
	Compose
	Manifest // of Kubernetes
	Zip      // which a workbook is too
)

// KindLines is how many of a file's first lines KindOf looks at.
const KindLines = 30

var marks = [...]*regexp.Regexp{
	RDB: regexp.MustCompile(`\A(REDIS\d{4}|VALKEY\d{3})[^ -~\n]`),
	AOF: regexp.MustCompile(`(?m)^\*\d+\n\$\d+$|^file \S+ seq \d+ type [bhi]\b`),
	Info: regexp.MustCompile(`(?m)^(redis_version:\d+\.|db\d+:keys=\d|cmdstat_\S+:calls=\d)|` +
		`^# [A-Z]\w+\n(connected_clients|used_memory|loading|total_connections_received|used_cpu_sys|cluster_enabled):\d|^role:\w+\n(connected_slaves|master_host):`),
	Compose:  regexp.MustCompile(`(?m)^services:[ \t]*(#.*)?$`),
	Manifest: regexp.MustCompile(`(?m)^apiVersion: `),
	Zip:      regexp.MustCompile(`\APK\x03\x04`),
}

// KindOf tells a file by its first lines.
func KindOf(lines []string) Kind {
	top := strings.Join(lines[:min(len(lines), KindLines)], "\n")
	at := slices.IndexFunc(marks[:], func(mark *regexp.Regexp) bool { return mark != nil && mark.MatchString(top) })
	return max(Kind(at), Other)
}
