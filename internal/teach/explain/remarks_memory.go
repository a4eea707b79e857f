package explain

import (
	"cmp"
	"strings"

	"keyfall/engine"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// The remarks on memory that is not keys.

// held says how much a part held, as a clause: "worker's unread replies held 44 MB".
func held(share engine.MemoryShare) text.Text {
	bytes := text.Bytes(share.Bytes)
	switch share.Part {
	case engine.UnreadPart:
		return pick(share.Clients > 1, text.HeldByAllUnread, text.HeldByUnread).With(bytes, text.Key(share.Client), text.N(share.Clients))
	case engine.BacklogPart:
		return text.HeldByBacklog.With(bytes)
	}
	return text.HeldByOverhead.With(bytes)
}

// isBuffer leaves out the overhead, since every dump has some.
func isBuffer(share engine.MemoryShare) bool {
	return share.Bytes > 0 && share.Part != engine.OverheadPart
}

// crowding names the buffer that was in the keys' way at the latest eviction.
func (r *Report) crowding() []text.Text {
	if !isBuffer(r.notData) {
		return nil
	}
	return []text.Text{text.EvictedWhile.With(held(r.notData))}
}

var closedFor = map[engine.CloseReason]text.Message{
	engine.HardLimit:        text.ClosedAtHardLimit,
	engine.SoftLimit:        text.ClosedAtSoftLimit,
	engine.MaxMemoryClients: text.ClosedForAllClients,
	engine.ClientKill:       text.ClosedByKill,
	engine.ReplicaTimeout:   text.ClosedAtTimeout,
}

// closedClients says which clients the server has closed, and why.
func (r *Report) closedClients() (remarks []text.Text) {
	for _, event := range r.Events {
		if e, ok := event.(engine.Disconnected); ok && len(remarks) < maxRemarks {
			remarks = append(remarks, closedRemark(e))
		}
	}
	if more := r.kinds[engine.Disconnected{}.Kind()] - len(remarks); more > 0 {
		remarks = append(remarks, text.MoreClosed.With(text.N(more)))
	}
	return remarks
}

func closedRemark(e engine.Disconnected) text.Text {
	name := text.ClientOrReplica(cmp.Or(e.Client, sim.You))
	why := closedFor[e.Reason].With(name, text.Bytes(e.Limit), text.Plain(e.Class.String()), text.Span(1000*e.Seconds))
	if e.Unread == 0 || e.Class == engine.ReplicaClient { // A replica may still find it all in the backlog.
		return why
	}
	return text.Sentences(why, text.UnreadIsLost.With(text.Bytes(e.Unread)))
}

func (r *Report) killedRemark(e engine.Killed) text.Text {
	needed, limit := text.Bytes(e.Memory.Process()), text.Bytes(e.Memory.Machine)
	if e.Loading {
		return text.KilledLoading.With(needed, limit)
	}
	return text.KilledAt.With(r.clock(e.At), limit)
}

// idleSetting says why a setting on memory does nothing yet, or returns nil.
func (r *Report) idleSetting(e engine.SettingChanged) text.Text {
	switch {
	case e.Name == "maxmemory-clients" && strings.HasSuffix(e.New, "%") && r.engine.State().Config.MaxMemory == 0:
		return text.PercentOfNoLimit
	case e.Name == "activedefrag" && e.New == "yes" && r.engine.Memory().Machine == 0:
		return text.DefragNeedsMachine
	case e.Name == "repl-backlog-size" && !r.engine.HasBacklog():
		return text.BacklogNeedsReplica
	}
	return nil
}
