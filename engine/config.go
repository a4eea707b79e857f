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
}

// A setting is one of Config's fields as CONFIG sees it. set returns what is wrong with the text.
type setting struct {
	name string
	get  func(*Config) string
	set  func(*Config, string) (problem string)
}

const policySetting = "maxmemory-policy"

var settings = []*setting{
	intSetting("active-expire-effort", 1, 10, func(c *Config) *int { return &c.Effort }),
	{"appendfsync", func(c *Config) string { return c.appendFsync }, setAppendFsync},
	{"appendonly", getAppendOnly, setAppendOnly},
	{"hz", func(c *Config) string { return strconv.Itoa(c.Hz) }, setHz},
	intSetting("lfu-decay-time", 0, math.MaxInt32, func(c *Config) *int { return &c.LFUDecayTime }),
	intSetting("lfu-log-factor", 0, math.MaxInt32, func(c *Config) *int { return &c.LFULogFactor }),
	{"maxmemory", func(c *Config) string { return strconv.FormatUint(c.MaxMemory, 10) }, setMaxMemory},
	{policySetting, func(c *Config) string { return c.Policy.String() }, setPolicy},
	intSetting("maxmemory-samples", 1, maxSamples, func(c *Config) *int { return &c.Samples }),
	{notifySetting, func(c *Config) string { return c.notify.String() }, setNotify},
	{"save", func(c *Config) string { return c.save }, setSave},
}

// Settings lists the names that CONFIG GET and CONFIG SET model.
func Settings() []string {
	names := make([]string, len(settings))
	for i, s := range settings {
		names[i] = s.name
	}
	return names
}

func intSetting(name string, least, most int64, field func(*Config) *int) *setting {
	return &setting{
		name: name,
		get:  func(c *Config) string { return strconv.Itoa(*field(c)) },
		set:  func(c *Config, text string) string { return setInt(field(c), text, least, most) },
	}
}

func setInt(field *int, text string, least, most int64) string {
	n, ok := parseInt(text)
	if !ok {
		return "argument couldn't be parsed into an integer"
	}
	if n < least || n > most {
		return fmt.Sprintf("argument must be between %d and %d inclusive", least, most)
	}
	*field = int(n)
	return ""
}

// setHz takes a rate outside 1 to 500 as the nearer of the two.
func setHz(c *Config, text string) string {
	problem := setInt(&c.Hz, text, 0, math.MaxInt32)
	c.Hz = min(max(c.Hz, 1), 500)
	return problem
}

var memoryUnits = map[string]uint64{
	"": 1, "b": 1, "k": 1e3, "kb": 1 << 10, "m": 1e6, "mb": 1 << 20, "g": 1e9, "gb": 1 << 30,
}

func setMaxMemory(c *Config, text string) string {
	unit := strings.TrimLeft(text, "0123456789")
	size, ok := memoryUnits[lower(unit)]
	if !ok {
		return "argument must be a memory value"
	}
	// As in Redis, no digits are 0 and too many are the largest number: what ParseUint returns.
	n, _ := strconv.ParseUint(strings.TrimSuffix(text, unit), 10, 64)
	c.MaxMemory = n * size
	return ""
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
