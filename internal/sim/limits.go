package sim

import "keyfall/internal/text"

// The limits of a world and its history. docs/limits.md states them.
const (
	MaxRepliesBytes = 256 << 20  // the replies of one Command, in memory
	MaxRepeat       = 10_000_000 // the commands of one Repeat, and the background commands of one step
	MaxSkip         = 100 * 365 * 86_400_000
	MaxClients      = 100_000
	MaxJobs         = 100
	MaxStalled      = 100
	MaxUnreadBytes  = 32 << 20 // the replies that are kept for all stalled clients, in memory
	MaxKills        = 10       // After so many, the server stays down.

	maxOverhead  = 1 << 40
	maxMachine   = 1 << 40
	maxOnTheWay  = 256 << 20 // the effects on their way to the replica, in memory
	maxTimes     = 1_000_000 // the number before a command
	maxBlanks    = 1000      // the blanks, such as {i}, in one command
	maxNameBytes = 128

	MaxSteps     = 200_000
	MaxStepBytes = 32 << 20
	maxRedo      = 100
)

var errSkipTooLong = text.SkipTooLong.With(text.Span(MaxSkip))
