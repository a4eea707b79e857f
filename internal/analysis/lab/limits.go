package lab

// The limits of the lab. docs/lab.md states them.
const (
	maxKeys      = 2_000_000
	maxSteps     = 10_000_000 // requests with the warm-up, or the reads and writes of a trace
	maxWork      = 40_000_000 // steps times capacities
	maxRate      = 10_000_000
	maxMemory    = 1 << 40
	maxData      = 400 << 20 // in one cache; with one more value, still within the engine's limit
	maxValueSize = 1 << 20
	maxTTL       = 365 * 86_400_000
	maxRooms     = 16

	maxTraceBytes = 1 << 30
	maxLineBytes  = 16 << 20
	maxNameBytes  = 64 << 10 // as in the engine

	maxSamples = 64 // as in Redis
	maxCurves  = 9  // in one picture of lru or expiry

	maxExpiryKeys = 1_000_000
	maxWatch      = 3_600_000
)
