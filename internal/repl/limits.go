package repl

// The limits of a session. docs/limits.md states them.
const (
	// MaxLineBytes is the longest line that is run.
	MaxLineBytes = 16 << 20

	maxTimes        = 1_000_000 // the number before a command
	maxRepliesBytes = 256 << 20 // of such a line, in memory
	maxRepeat       = 10_000_000
	maxBlanks       = 1000 // such as {i}, in one :repeat
	maxSkip         = 100 * 365 * 86_400_000
	minSpeed        = 0.001
	maxSpeed        = 10_000

	maxLoadBytes = 256 << 20
	maxLoadDepth = 8
	maxLoadFiles = 1000 // for one line, however deep

	maxJournalSteps    = 200_000
	maxJournalBytes    = 32 << 20
	maxCheckpointKeys  = 50_000
	maxCheckpointBytes = 16 << 20

	maxTraces     = 50
	maxListedKeys = 200
)
