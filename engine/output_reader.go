package engine

// A client that reads has a buffer too, while one reply is on its way. So a limit can close a healthy client.

const (
	ownRoom    = 16 << 10 // Each connection has this room, which no limit counts.
	socketRoom = 4 << 20  // Linux takes about this much at once, before Redis looks at maxmemory-clients.

	errClosed = "ERR the server closed the connection"
)

// replyMayPileUp is false for the usual command, which no buffer or limit concerns. A subscriber has a
// ticket, and a limit by default.
func (c *call) replyMayPileUp() bool {
	return len(c.outputs) > 0 || c.client.ticket != nil ||
		c.config.outputLimits[NormalClient].hard != 0 || c.config.clientsLimit != clientsLimit{}
}

// bufferReply counts the reply of a stalled client, or takes away one that closes its client.
func (c *call) bufferReply() {
	stalled := c.hold(c.client.Name, &c.reply)
	if !stalled && c.overflow(c.client.Name, c.client.class(), &c.reply, c.shared) {
		c.reply = Error(errClosed)
	}
}

// overflow says whether one reply is too large for a client that reads. If so, the reply stays in a
// buffer, which the next checkMemory closes. Of the reply's bytes, shared only point at values.
func (e *Engine) overflow(client string, class ClientClass, reply *Reply, shared int64) bool {
	hard, forAll := e.config.outputLimits[class].hard, e.config.clientsMayHold()
	if hard == 0 && forAll == 0 {
		return false
	}
	o := output{client: client, class: class, sent: replyBytes(reply), shared: shared}
	switch {
	case o.sent > ownRoom && reaches(o.length(), hard):
		o.closing = Disconnected{Reason: HardLimit, Limit: asInt(hard)}
	case o.memory() > socketRoom && reaches(o.memory(), uint64(forAll)):
		o.closing = Disconnected{Reason: MaxMemoryClients, Limit: forAll}
	default:
		return false
	}
	e.addOutput(o)
	return true
}
