package lab

// The limits of the lab, beside those of package trace. docs/lab.md states them.
const (
	maxWork       = 40_000_000 // steps times capacities
	maxRate       = 10_000_000
	maxMemory     = 1 << 40
	maxValueSize  = 1 << 20
	maxTTL        = 365 * 86_400_000
	maxCacheSizes = 16

	maxSamples = 64 // as in Redis
	maxCurves  = 9  // in one picture of lru or expiry

	maxExpiryKeys = 1_000_000
	maxWatch      = 3_600_000
)
