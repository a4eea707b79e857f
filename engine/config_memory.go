package engine

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The settings whose value is an amount of memory.

var memoryUnits = map[string]uint64{
	"": 1, "b": 1, "k": 1e3, "kb": 1 << 10, "m": 1e6, "mb": 1 << 20, "g": 1e9, "gb": 1 << 30,
}

const notMemory = "argument must be a memory value"

func parseMemory(text string) (bytes uint64, ok bool) {
	unit := strings.TrimLeft(text, "0123456789")
	size, ok := memoryUnits[lower(unit)]
	// As in Redis, no digits are 0 and too many are the largest number: what ParseUint returns.
	n, _ := strconv.ParseUint(strings.TrimSuffix(text, unit), 10, 64)
	return n * size, ok
}

func setMaxMemory(c *Config, text string) string {
	bytes, ok := parseMemory(text)
	if !ok {
		return notMemory
	}
	c.MaxMemory = bytes
	return ""
}

// setSize sets an amount of memory that may not be 0.
func setSize(field *int64, text string) string {
	bytes, ok := parseMemory(text)
	if !ok {
		return notMemory
	}
	if bytes < 1 || bytes > math.MaxInt64 {
		return fmt.Sprintf("argument must be between 1 and %d inclusive", int64(math.MaxInt64))
	}
	*field = int64(bytes)
	return ""
}

func getBacklogSize(c *Config) string { return strconv.FormatInt(c.backlogSize, 10) }

func setBacklogSize(c *Config, text string) string {
	const smallest = 16 << 10
	problem := setSize(&c.backlogSize, text)
	c.backlogSize = max(c.backlogSize, smallest)
	c.backlogIsSet = true
	return problem
}

func getDefragBytes(c *Config) string              { return strconv.FormatInt(c.defragBytes, 10) }
func setDefragBytes(c *Config, text string) string { return setSize(&c.defragBytes, text) }

// A clientsLimit is maxmemory-clients: a number of bytes, a percentage of maxmemory, or neither.
type clientsLimit struct{ bytes, percent uint64 }

func getClientsLimit(c *Config) string {
	if percent := c.clientsLimit.percent; percent != 0 {
		return fmt.Sprintf("%d%%", percent)
	}
	return strconv.FormatUint(c.clientsLimit.bytes, 10)
}

func setClientsLimit(c *Config, text string) string {
	bytes, isMemory := parseMemory(text)
	if isMemory && bytes > math.MaxInt64 { // Redis keeps a percentage as a negative number, and this overflows into one.
		return setClientsPercent(c, -bytes)
	}
	if isMemory {
		c.clientsLimit = clientsLimit{bytes: bytes}
		return ""
	}
	digits, isPercent := strings.CutSuffix(text, "%")
	percent, ok := parseInt(digits)
	if !isPercent || !ok || percent < 0 {
		return "argument must be a memory or percent value"
	}
	return setClientsPercent(c, uint64(percent))
}

func setClientsPercent(c *Config, percent uint64) string {
	if percent > 100 {
		return "percentage argument must be less or equal to 100"
	}
	c.clientsLimit = clientsLimit{percent: percent}
	return ""
}

// clientsMayHold is what maxmemory-clients allows in bytes, or 0 for no limit.
func (c *Config) clientsMayHold() int64 {
	const smallest = 128 << 10 // Redis takes a lower limit as this, so that it can still be reached.
	bytes := c.clientsLimit.bytes + c.MaxMemory/100*c.clientsLimit.percent
	if bytes == 0 {
		return 0
	}
	return max(asInt(bytes), smallest)
}

// asInt stops at the largest int64, which no amount of memory reaches.
func asInt(bytes uint64) int64 { return int64(min(bytes, math.MaxInt64)) }

// An outputLimit is one class's part of client-output-buffer-limit. A buffer may never reach the
// hard limit, and may stay at the soft limit for so many seconds. 0 is no limit.
type outputLimit struct {
	hard, soft uint64
	seconds    int64
}

func getOutputLimits(c *Config) string {
	var classes []string
	for class, limit := range c.outputLimits {
		classes = append(classes, fmt.Sprintf("%s %d %d %d", ClientClass(class), limit.hard, limit.soft, limit.seconds))
	}
	return strings.Replace(strings.Join(classes, " "), "replica", "slave", 1) // Redis replies with the older word.
}

// setOutputLimits leaves the classes that the text does not name as they are.
func setOutputLimits(c *Config, text string) string {
	const where = " in buffer limit configuration."
	if text == "" {
		return ""
	}
	words := strings.Split(text, " ")
	if len(words)%4 != 0 {
		return "Wrong number of arguments" + where
	}
	for four := range slices.Chunk(words, 4) {
		class, known := classNamed(four[0])
		if !known {
			return "Invalid client class specified" + where
		}
		hard, hardIsGood := parseMemory(four[1])
		soft, softIsGood := parseMemory(four[2])
		seconds, err := strconv.ParseInt(four[3], 10, 32)
		if !hardIsGood || !softIsGood || err != nil || seconds < 0 {
			return "Error in hard, soft or soft_seconds setting" + where
		}
		c.outputLimits[class] = outputLimit{hard: hard, soft: soft, seconds: seconds}
	}
	return ""
}
