package engine

import (
	"cmp"
	"math"
	"slices"
)

// Redis cannot evict a buffer. All that it can do is close the client, which frees the buffer.

// ClientClass is a sort of client, with a client-output-buffer-limit of its own.
type ClientClass int

// The classes. A MONITOR client is a normal client.
const (
	NormalClient ClientClass = iota
	ReplicaClient
	PubSubClient
)

var classNames = [...]string{NormalClient: "normal", ReplicaClient: "replica", PubSubClient: "pubsub"}

// String is the class as the setting names it.
func (c ClientClass) String() string { return classNames[c] }

func classNamed(word string) (class ClientClass, known bool) {
	if lower(word) == "slave" {
		return ReplicaClient, true
	}
	at := slices.Index(classNames[:], lower(word))
	return ClientClass(at), at >= 0
}

func (c *Client) class() ClientClass {
	switch {
	case c.isReplica:
		return ReplicaClient
	case c.Subscribed():
		return PubSubClient
	}
	return NormalClient
}

// CloseReason is why the server closed a connection.
type CloseReason string

// The reasons.
const (
	HardLimit        CloseReason = "hard-limit"
	SoftLimit        CloseReason = "soft-limit"
	MaxMemoryClients CloseReason = "maxmemory-clients"
	ClientKill       CloseReason = "client-kill"
	ReplicaTimeout   CloseReason = "repl-timeout"
)

// Disconnected is a client that the server has closed. What the client had not read is lost.
type Disconnected struct {
	At      int64
	Client  string // the client's Name, or "replica"
	Class   ClientClass
	Reason  CloseReason
	Unread  int64 // the length of the client's buffer
	Limit   int64 // the bytes of the limit that was reached, if any
	Seconds int64 // how long the soft limit or the timeout had allowed
}

func reaches(bytes int64, limit uint64) bool { return limit != 0 && uint64(bytes) >= limit }

// A moment is when something began, if it has. A time of 0 would not do, since the clock may start there.
type moment struct {
	began bool
	at    int64
}

// softDeadline is when a buffer that stays over its soft limit is closed. Redis counts whole seconds.
func (l outputLimit) softDeadline(overSoft moment) int64 {
	if !overSoft.began {
		return math.MaxInt64
	}
	return overSoft.at + (l.seconds+1)*1000
}

// judge returns the reason to close a buffer of that length, which has no Reason if there is none. It
// keeps overSoft up to date.
func (l outputLimit) judge(length int64, overSoft *moment, now int64) Disconnected {
	if isOver := reaches(length, l.soft); isOver != overSoft.began {
		*overSoft = moment{began: isOver, at: now}
	}
	switch {
	case reaches(length, l.hard):
		return Disconnected{Reason: HardLimit, Limit: asInt(l.hard)}
	case now >= l.softDeadline(*overSoft):
		return Disconnected{Reason: SoftLimit, Limit: asInt(l.soft), Seconds: l.seconds}
	}
	return Disconnected{}
}

// limitOutputs closes each client that is past its own limit. Then it closes the largest, until
// all together are within maxmemory-clients.
func (e *Engine) limitOutputs() {
	for _, o := range slices.Backward(e.outputs) {
		why := cmp.Or(o.closing, e.config.outputLimits[o.class].judge(o.length(), &o.overSoft, e.now))
		if why.Reason != "" {
			e.closeStalled(o, why)
		}
	}
	limit := e.config.clientsMayHold()
	for limit != 0 && e.outputsMemory() >= limit {
		e.closeStalled(e.largestOutput(), Disconnected{Reason: MaxMemoryClients, Limit: limit})
	}
}

func (e *Engine) outputsMemory() int64 { return e.buffers - e.backlog.counted }

// largestOutput needs a stalled client.
func (e *Engine) largestOutput() *output {
	return slices.MaxFunc(e.outputs, func(a, b *output) int { return cmp.Compare(a.memory(), b.memory()) })
}

func (e *Engine) closeStalled(o *output, why Disconnected) {
	why.Client = o.client
	why.Class = o.class
	why.Unread = o.length()
	e.markMemory(MarkClosed, o.client)
	e.freeOutput(o)
	for _, client := range e.allClients() {
		if client.Name == o.client {
			e.Release(client)
		}
	}
	e.reportClosed(why)
}

func (e *Engine) reportClosed(why Disconnected) {
	switch why.Reason {
	case HardLimit, SoftLimit:
		e.stats.closedAtLimit++
	case MaxMemoryClients:
		e.stats.evictedClients++
	}
	why.At = e.now
	e.emit(func() Event { return why })
}
