package repl

// The limits of a session. docs/limits.md states them.
const (
	// MaxLineBytes is the longest line that is run.
	MaxLineBytes = 16 << 20

	minSpeed = 0.001
	maxSpeed = 10_000

	maxLoadBytes = 256 << 20
	maxLoadDepth = 8
	maxLoadFiles = 1000 // One line may load so many files, however deep.

	maxKeptPictures  = 50
	maxListedKeys    = 200
	maxListedClients = 50
)
