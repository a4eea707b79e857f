// Package span reads a length of time as a user types it, such as 90s or 1h 30m. The package also
// holds the date that simulated time starts from. To show a length of time, use text.Span.
package span

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"keyfall/internal/text"
)

// DefaultStart is 2026-01-01 UTC, in Unix milliseconds. Saved scripts, lessons and the lab start their
// clocks there, so that they always print the same.
const DefaultStart int64 = 1_767_225_600_000

var (
	form  = regexp.MustCompile(`^(?:(?:\d+\.?\d*|\.\d+) ?(?:ms|[smhd]) ?)+$`)
	part  = regexp.MustCompile(`([\d.]+) ?(ms|[smhd])`)
	units = map[string]float64{"ms": 1, "s": 1000, "m": 60_000, "h": 3_600_000, "d": 86_400_000}
)

const (
	maxBytes = 1000
	// forever stands for any time too long to count, and is past every caller's limit.
	forever = 1 << 62
)

// Parse reads 250ms, 1.5s, 1h30m, 1h 30m, 5 s or 30d as milliseconds. A bare number is seconds.
func Parse(word string) (int64, error) {
	span := strings.ToLower(word)
	if strings.Trim(span, "0123456789.") == "" {
		span += "s"
	}
	if len(span) > maxBytes || !form.MatchString(span) {
		return 0, text.BadSpan.With(text.Key(word))
	}
	var ms float64
	for _, match := range part.FindAllStringSubmatch(span, -1) {
		amount, _ := strconv.ParseFloat(match[1], 64) // Too large a number gives infinity.
		ms += amount * units[match[2]]
	}
	return int64(math.Round(min(ms, forever))), nil
}
