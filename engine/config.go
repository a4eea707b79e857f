package engine

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

const maxSamples = 64

// Config holds the settings that the engine models. CONFIG SET changes them.
type Config struct {
	MaxMemory    uint64 // 0 for no limit
	Policy       Policy
	Samples      int
	Hz           int
	Effort       int
	LFULogFactor int
	LFUDecayTime int  // minutes
	ActiveExpire bool // DEBUG SET-ACTIVE-EXPIRE

	notify      eventClass
	save        string // the save points: seconds and changes, by turns
	appendOnly  bool
	appendFsync string

	outputLimits  [len(classNames)]outputLimit
	clientsLimit  clientsLimit
	backlogSize   int64
	backlogIsSet  bool
	activeDefrag  bool
	defragBytes   int64 // Defragmentation starts only when the holes are at least this large,
	defragPercent int   // and at least this percentage of what is allocated.

	lazyFree   lazyFreeing
	slowerThan int64 // the microseconds from which SLOWLOG takes a command, or -1 for none
	slowlogLen int64
}

// lazyFreeing says which deletions leave a large collection to a second thread.
type lazyFreeing struct {
	expire, eviction bool
	userDel          bool // DEL
	userFlush        bool // FLUSHDB and FLUSHALL, when they are given no mode
	serverDel        bool // any other command, such as a SET over the collection
}

var defaultConfig = Config{
	Policy:       NoEviction,
	Samples:      5,
	Hz:           10,
	Effort:       1,
	LFULogFactor: 10,
	LFUDecayTime: 1,
	ActiveExpire: true,
	appendFsync:  "everysec",
	outputLimits: [...]outputLimit{
		NormalClient:  {},
		ReplicaClient: {hard: 256 << 20, soft: 64 << 20, seconds: 60},
		PubSubClient:  {hard: 32 << 20, soft: 8 << 20, seconds: 60},
	},
	backlogSize:   1 << 20,
	defragBytes:   100 << 20,
	defragPercent: 10,
	slowerThan:    10_000,
	slowlogLen:    128,
}

// A setting is one of Config's fields as CONFIG sees it. set returns what is wrong with the text.
type setting struct {
	name string
	get  func(*Config) string
	set  func(*Config, string) (problem string)
}

const policySetting = "maxmemory-policy"

var settings = []*setting{
	{"active-defrag-ignore-bytes", getDefragBytes, setDefragBytes},
	intSetting("active-defrag-threshold-lower", 0, 1000, func(c *Config) *int { return &c.defragPercent }),
	intSetting("active-expire-effort", 1, 10, func(c *Config) *int { return &c.Effort }),
	boolSetting("activedefrag", func(c *Config) *bool { return &c.activeDefrag }),
	{"appendfsync", func(c *Config) string { return c.appendFsync }, setAppendFsync},
	boolSetting("appendonly", func(c *Config) *bool { return &c.appendOnly }),
	{"client-output-buffer-limit", getOutputLimits, setOutputLimits},
	{"hz", func(c *Config) string { return strconv.Itoa(c.Hz) }, setHz},
	boolSetting("lazyfree-lazy-eviction", func(c *Config) *bool { return &c.lazyFree.eviction }),
	boolSetting("lazyfree-lazy-expire", func(c *Config) *bool { return &c.lazyFree.expire }),
	boolSetting("lazyfree-lazy-server-del", func(c *Config) *bool { return &c.lazyFree.serverDel }),
	boolSetting("lazyfree-lazy-user-del", func(c *Config) *bool { return &c.lazyFree.userDel }),
	boolSetting("lazyfree-lazy-user-flush", func(c *Config) *bool { return &c.lazyFree.userFlush }),
	intSetting("lfu-decay-time", 0, math.MaxInt32, func(c *Config) *int { return &c.LFUDecayTime }),
	intSetting("lfu-log-factor", 0, math.MaxInt32, func(c *Config) *int { return &c.LFULogFactor }),
	{"maxmemory", func(c *Config) string { return strconv.FormatUint(c.MaxMemory, 10) }, setMaxMemory},
	{"maxmemory-clients", getClientsLimit, setClientsLimit},
	{policySetting, func(c *Config) string { return c.Policy.String() }, setPolicy},
	intSetting("maxmemory-samples", 1, maxSamples, func(c *Config) *int { return &c.Samples }),
	{notifySetting, func(c *Config) string { return c.notify.String() }, setNotify},
	{"repl-backlog-size", getBacklogSize, setBacklogSize},
	{"save", func(c *Config) string { return c.save }, setSave},
	intSetting("slowlog-log-slower-than", -1, math.MaxInt64, func(c *Config) *int64 { return &c.slowerThan }),
	intSetting("slowlog-max-len", 0, math.MaxInt64, func(c *Config) *int64 { return &c.slowlogLen }),
}

// Settings lists the names that CONFIG GET and CONFIG SET model.
func Settings() []string {
	names := make([]string, len(settings))
	for i, s := range settings {
		names[i] = s.name
	}
	return names
}

func intSetting[N int | int64](name string, least, most int64, field func(*Config) *N) *setting {
	return &setting{
		name: name,
		get:  func(c *Config) string { return strconv.FormatInt(int64(*field(c)), 10) },
		set:  func(c *Config, text string) string { return setInt(field(c), text, least, most) },
	}
}

func boolSetting(name string, field func(*Config) *bool) *setting {
	words := map[bool]string{true: "yes", false: "no"}
	return &setting{
		name: name,
		get:  func(c *Config) string { return words[*field(c)] },
		set: func(c *Config, text string) string {
			*field(c) = lower(text) == "yes"
			if words[*field(c)] != lower(text) {
				return "argument must be 'yes' or 'no'"
			}
			return ""
		},
	}
}

func setInt[N int | int64](field *N, text string, least, most int64) string {
	n, ok := parseInt(text)
	if !ok {
		return "argument couldn't be parsed into an integer"
	}
	if n < least || n > most {
		return fmt.Sprintf("argument must be between %d and %d inclusive", least, most)
	}
	*field = N(n)
	return ""
}

// setHz takes a rate outside 1 to 500 as the nearer of the two.
func setHz(c *Config, text string) string {
	problem := setInt(&c.Hz, text, 0, math.MaxInt32)
	c.Hz = min(max(c.Hz, 1), 500)
	return problem
}

func setPolicy(c *Config, text string) string {
	var names []string
	for _, policy := range Policies() {
		if policy.String() == lower(text) {
			c.Policy = policy
			return ""
		}
		names = append(names, policy.String())
	}
	return "argument(s) must be one of the following: " + strings.Join(names, ", ")
}
