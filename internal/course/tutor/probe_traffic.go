package tutor

import (
	"cmp"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/sim/traffic"
)

// traffic answers with the value of one of the flags of :traffic, or with one of its figures. A
// figure counts from the start, unless a number of recent seconds follows its name.
func (j judge) traffic(argument string) (engine.Reply, bool) {
	app := cmp.Or(j.world.Traffic, new(traffic.App))
	name, period, hasPeriod := strings.Cut(strings.ToLower(argument), " ")
	if value, isFlag := app.Value(name); isFlag {
		return engine.Bulk(value), !hasPeriod
	}
	var seconds int64
	if hasPeriod {
		var err error
		seconds, err = strconv.ParseInt(period, 10, 64)
		if err != nil || seconds < 1 || seconds > traffic.RecentSeconds {
			return engine.Reply{}, false
		}
	}
	n, known := namedFigures(app, j.trafficFigures(seconds))[name]
	return engine.Integer(n), known
}

// trafficFigures sums up the last so many seconds, or all of the traffic if seconds is 0.
func (j judge) trafficFigures(seconds int64) traffic.Figures {
	if j.world.Traffic == nil {
		return traffic.Figures{}
	}
	record := j.world.Traffic.Record()
	if seconds == 0 {
		return record.Total()
	}
	return record.Between(record.Seconds()-seconds, record.Seconds()+1)
}

// namedFigures has the figures by the names that a lesson uses.
func namedFigures(app *traffic.App, f traffic.Figures) map[string]int64 {
	var running int64
	if app.Running {
		running = 1
	}
	longestTTL := app.TTL + app.Jitter
	if app.TTL == 0 {
		longestTTL = -1
	}
	return map[string]int64{
		"running":      running,
		"requests":     f.Requests,
		"hits":         f.Hits,
		"misses":       f.Misses(),
		"hit-percent":  int64(100 * f.HitRatio()),
		"stale":        f.Stale,
		"queries":      f.Queries,
		"peak":         f.PeakQueries,
		"failed":       f.Failed,
		"waiting":      int64(f.Waiting),
		"longest-wait": int64(f.LongestWait / engine.Millisecond),
		"memory":       f.Memory,
		"longest-ttl":  longestTTL,
	}
}
