package engine

import "math"

// A primary keeps one list of the effects that it has sent lately. The newest part is the backlog,
// from which a replica that has lost its connection can catch up. The backlog counts against maxmemory.
// A replica that does not read makes the list longer. That part is left out of the comparison with
// maxmemory, since each eviction would add a DEL to it.

const (
	replicaName = "replica"

	replicaTimeout = 60_000    // repl-timeout: the primary gives up on a replica that is silent so long
	backlogTTL     = 3_600_000 // repl-backlog-ttl: the backlog outlasts the last replica by so long
)

type backlog struct {
	exists bool
	held   int64 // the bytes of effects, up to repl-backlog-size
	freeAt int64 // 0 while a replica is connected

	// A saved script must meet the same victims as ever, so the backlog takes no memory until the
	// learner sets its size or stalls the replica.
	everStalled bool

	stall     moment
	missed    int64 // the bytes of effects since the stall began
	overSoft  moment
	replicaID int64 // the replica's number in CLIENT LIST

	counted, uncounted int64 // the memory that maxmemory does and does not count
}

func (e *Engine) backlogTakesMemory() bool {
	return e.backlog.exists && (e.config.backlogIsSet || e.backlog.everStalled)
}

// HasBacklog says whether a replica is connected, or was within the last hour.
func (e *Engine) HasBacklog() bool { return e.backlog.exists }

// ReplicaIsStalled says whether the replica has stopped reading.
func (e *Engine) ReplicaIsStalled() bool { return e.backlog.stall.began }

// isFollowed says whether a replica is connected. A stalled one may have been closed.
func (b *backlog) isFollowed() bool { return b.exists && b.freeAt == 0 }

// unread is the bytes that wait for a replica that is stalled, and still connected.
func (b *backlog) unread() int64 {
	if b.isFollowed() {
		return b.missed
	}
	return 0
}

func (e *Engine) feedBacklog(bytes int64) {
	b := &e.backlog
	if !b.exists {
		return
	}
	b.held += bytes
	if b.stall.began {
		b.missed += bytes
	}
	e.measureBacklog()
}

func (e *Engine) measureBacklog() {
	b := &e.backlog
	b.held = min(max(b.held, b.unread()), e.config.backlogSize)
	before := b.counted
	b.counted = 0
	b.uncounted = 0
	if e.backlogTakesMemory() {
		b.counted = inBlocks(b.held)
		b.uncounted = max(inBlocks(b.unread())-b.counted, 0)
	}
	e.addToBuffers(b.counted - before)
}

// connectReplica follows a replica that has all the effects so far.
func (e *Engine) connectReplica() {
	b := &e.backlog
	b.exists = true
	b.freeAt = 0
	b.stall = moment{}
	b.missed = 0
	b.overSoft = moment{}
	e.measureBacklog()
}

func (e *Engine) disconnectReplica() {
	if b := &e.backlog; b.isFollowed() {
		b.freeAt = e.now + backlogTTL
		b.overSoft = moment{}
		b.replicaID = 0
		e.measureBacklog()
	}
}

// StallReplica has the replica stop reading. Its effects are still handed out, and count as waiting.
func (e *Engine) StallReplica() {
	if b := &e.backlog; b.isFollowed() && !b.stall.began {
		b.stall = moment{began: true, at: e.now}
		b.everStalled = true
		e.measureBacklog()
		e.markMemory(MarkStalled, replicaName)
		e.checkMemory()
	}
}

// ResumeReplica has the replica read again, and connect again if need be. Ask ReplicaCanCatchUp first.
func (e *Engine) ResumeReplica() {
	e.markMemory(MarkResumed, replicaName)
	e.connectReplica()
	e.checkMemory()
}

// ReplicaCanCatchUp says whether the primary still has all that a stalled replica has missed. If not,
// the replica needs a new copy of all keys.
func (e *Engine) ReplicaCanCatchUp() bool {
	b := &e.backlog
	return b.isFollowed() || b.exists && b.missed <= b.held
}

// limitBacklog closes a stalled replica that is past a limit, and frees a backlog that nobody needs.
func (e *Engine) limitBacklog() {
	b := &e.backlog
	if b.freeAt != 0 && e.now >= b.freeAt {
		e.addToBuffers(-b.counted)
		*b = backlog{everStalled: b.everStalled}
	}
	if !b.stall.began || !b.isFollowed() {
		return
	}
	limit := e.config.outputLimits[ReplicaClient]
	if limit.hard != 0 { // A smaller limit would save nothing, as the backlog holds the same bytes.
		limit.hard = max(limit.hard, uint64(e.config.backlogSize))
	}
	if why := limit.judge(inBlocks(b.missed), &b.overSoft, e.now); why.Reason != "" {
		e.closeReplica(why)
	} else if e.now > b.stall.at+replicaTimeout {
		e.closeReplica(Disconnected{Reason: ReplicaTimeout, Seconds: replicaTimeout / 1000})
	}
}

// closeReplica leaves a replica that reads as it was, since that connects again at once.
func (e *Engine) closeReplica(why Disconnected) {
	why.Client = replicaName
	why.Class = ReplicaClient
	why.Unread = inBlocks(e.backlog.unread())
	if e.backlog.stall.began {
		e.markMemory(MarkClosed, replicaName)
		e.disconnectReplica()
	}
	e.reportClosed(why)
}

// nextBacklogLimit is when time alone will next give limitBacklog something to do.
func (e *Engine) nextBacklogLimit() int64 {
	switch b := &e.backlog; {
	case b.freeAt != 0:
		return b.freeAt
	case b.stall.began:
		return min(b.stall.at+replicaTimeout+1, e.config.outputLimits[ReplicaClient].softDeadline(b.overSoft))
	}
	return math.MaxInt64
}
