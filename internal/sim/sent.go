package sim

// A world keeps so many of the latest commands, and none that would be costly to keep or to run again.
const (
	maxSent      = 100
	maxSentBytes = 4 << 10
	maxSentWork  = 50_000 // enough to compile a Lua script of maxSentBytes
)

// Sent is a command that a lesson's goal can send again, to see what it does to other data.
// Background jobs and traffic leave none.
type Sent struct {
	Client string // empty for the learner's own client
	Words  []string
	Failed bool
}

// sentLog holds the latest commands in a ring, so that keeping a command allocates nothing.
type sentLog struct {
	ring  [maxSent]Sent
	count int // how many commands were ever kept
}

func (l *sentLog) keep(c Sent, work int64) {
	if work > maxSentWork || sizeOfWords(c.Words) > maxSentBytes {
		return
	}
	l.ring[l.count%maxSent] = c
	l.count++
}

// SentCount is a place among the commands, from which SentSince can later start.
func (w *World) SentCount() int { return w.sent.count }

// SentSince returns the commands after a SentCount that are still kept, the oldest first.
func (w *World) SentSince(count int) []Sent {
	var commands []Sent
	for i := max(count, w.sent.count-maxSent); i < w.sent.count; i++ {
		commands = append(commands, w.sent.ring[i%maxSent])
	}
	return commands
}
