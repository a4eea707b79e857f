package trace

// The limits on traffic. docs/lab.md states them.
const (
	MaxKeys  = 2_000_000
	MaxSteps = 10_000_000 // requests with the warm-up, or the reads and writes of a trace
	// MaxData is the most bytes in a cache that starts empty. One more value still leaves it within the engine's limit.
	MaxData = 400 << 20

	maxTraceBytes = 1 << 30
	maxLineBytes  = 16 << 20
	maxNameBytes  = 64 << 10 // as in the engine
)
