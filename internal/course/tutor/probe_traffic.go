package tutor

import (
	"cmp"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/sim/traffic"
)

// traffic answers with a flag's value, or with a figure since the start or of the last so many seconds.
func (s tester) traffic(argument string) (engine.Reply, bool) {
	app := cmp.Or(s.Traffic, new(traffic.App))
	name, lately, limited := strings.Cut(strings.ToLower(argument), " ")
	if value, isFlag := app.Value(name); isFlag {
		return engine.Bulk(value), !limited
	}
	seconds, err := strconv.ParseInt(lately, 10, 64)
	if limited && (err != nil || seconds < 1 || seconds > traffic.RecentSeconds) {
		return engine.Reply{}, false
	}
	var f traffic.Figures
	if record := app.Record(); s.Traffic != nil && limited {
		f = record.Between(record.Seconds()-seconds, record.Seconds()+1)
	} else if s.Traffic != nil {
		f = record.Total()
	}
	var running int64
	if app.Running {
		running = 1
	}
	longestTTL := app.TTL + app.Jitter
	if app.TTL == 0 {
		longestTTL = -1
	}
	n, known := map[string]int64{
		"running": running, "requests": f.Requests, "hits": f.Hits, "misses": f.Misses(), "hit-percent": int64(100 * f.HitRatio()),
		"stale": f.Stale, "queries": f.Queries, "peak": f.PeakQueries, "failed": f.Failed, "waiting": int64(f.Waiting), "memory": f.Memory,
		"longest-ttl": longestTTL,
	}[name]
	return engine.Integer(n), known
}
