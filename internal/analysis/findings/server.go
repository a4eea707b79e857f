package findings

import (
	"slices"
	"strings"

	"keyfall/internal/redis/evidence"
	"keyfall/internal/redis/info"
	"keyfall/internal/teach/scenes"
	"keyfall/internal/teach/symptoms"
	"keyfall/internal/teach/versions"
)

const (
	mb = 1 << 20
	gb = 1 << 30

	minute = 60 // seconds
	hour   = 60 * minute
	day    = 24 * hour
)

// A server is one INFO, with all else that was brought.
type server struct {
	*Case
	symptom *symptoms.Symptom // What the user's own words describe, or nil.

	now    info.Info // The INFO and the settings.
	before info.Info // An earlier INFO of the same run, or nil.
	place  int       // The place of the INFO in the input, from 1.
}

func hasStart(name string, starts ...string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(name, start) })
}

func hasField(i info.Info, start string) bool { return fieldsOf(i, start) != nil }

// fieldsOf lists the fields whose names have a start, by name.
func fieldsOf(i info.Info, start string) (fields []info.Field) {
	for name, field := range i {
		if strings.HasPrefix(name, start) {
			fields = append(fields, field)
		}
	}
	slices.SortFunc(fields, func(a, b info.Field) int { return strings.Compare(a.Name, b.Name) })
	return fields
}

func (s *server) has(names ...string) bool { return s.now.Has(names...) }

// number is the figure of a field, or 0 if it is missing.
func (s *server) number(name string) float64 { return s.now[name].Number }

// rise is how much a counter has grown between two INFOs. It is not known from one.
func (s *server) rise(name string) (by float64, known bool) {
	isNew := hasStart(name, "cmdstat_") && hasField(s.before, "cmdstat_") ||
		hasStart(name, "errorstat_") && s.before.Has("total_error_replies")
	return s.number(name) - s.before[name].Number, s.before.Has(name) || isNew
}

// stopped says that two INFOs show a counter standing still.
func (s *server) stopped(name string) bool {
	by, known := s.rise(name)
	return known && by == 0
}

// isHistory says that a counter has stopped, or has moved less than once a month.
func (s *server) isHistory(name string) bool {
	by, known := s.rise(name)
	return by == 0 || !known && s.number("uptime_in_seconds") > by*30*day
}

// seconds is the time between two INFOs, or 0 if that is not known.
func (s *server) seconds() float64 {
	if !s.before.Has("uptime_in_seconds") || s.before.Has("server_time_usec") != s.has("server_time_usec") {
		return 0
	}
	return max(clock(s.now)-clock(s.before), 0)
}

// complainsOf says whether the user's symptom could come from a finding. A transcript in which a key
// vanishes is such a complaint too.
func (s *server) complainsOf(id string) bool {
	return s.symptom != nil && s.symptom.Suggests(id) || s.Transcript.Vanished != nil && symptoms.Vanished.Suggests(id)
}

func (s *server) saw(sign evidence.Sign) bool { return s.Signs[sign].Lines > 0 }

func (s *server) version() versions.Server {
	if valkey, ok := versions.Parse(s.now["valkey_version"].Text, true); ok {
		return valkey
	}
	redis, known := versions.Parse(s.now["redis_version"].Text, false)
	if !known && s.Dump != nil {
		return s.Dump.Server
	}
	return redis // The zero value stands for an unknown version.
}

func (s *server) isReplica() bool { return s.now["role"].Text == "slave" }

func (s *server) policy() string { return s.now["maxmemory_policy"].Text }

func (s *server) scenePolicy() string {
	if s.unlimited() {
		return scenes.NoLimit
	}
	return s.policy()
}

func (s *server) keys() (keys, withTTL float64, known bool) { return keysOf(s.now) }

// keysOf counts the keys of all databases, and those with a TTL.
func keysOf(i info.Info) (keys, withTTL float64, known bool) {
	return sumOf(i, "keys"), sumOf(i, "expires"), hasField(i, "db") || i.Has(info.KeyspaceHeading)
}

// expiring counts the keys that time may take, which hashes with TTLs on their fields are too.
func (s *server) expiring() float64 { return sumOf(s.now, "expires") + sumOf(s.now, "subexpiry") }

func sumOf(i info.Info, part string) (sum float64) {
	for _, db := range fieldsOf(i, "db") {
		sum += db.Parts[part]
	}
	return sum
}

// wasReset says that the counters do not go back to the start.
func (s *server) wasReset() bool { return s.has("cmdstat_config|resetstat") }
