package trace

import "keyfall/engine"

// A log shows a blocking pop when it begins, and not when it gets its element. So the pop waits in
// the model too, until it is served, its time is up, or its client sends another command.

// run gives a blocking pop a client of its own to wait with.
func (l *logReader) run(spec *commandSpec, c loggedCommand) engine.Reply {
	if spec.Group != "blocking" {
		return l.model.Send(c.db, c.words...)
	}
	client := l.model.Clients[c.db].Clone()
	reply := l.model.Do(client, c.words)
	if reply.Type == engine.WaitingReply {
		l.waiting[c.client] = client
	}
	if c.client == "lua" { // a script never waits
		l.endWait(c.client)
	}
	return reply
}

func (l *logReader) endWait(address string) {
	if client := l.waiting[address]; client != nil {
		l.model.Release(client)
		delete(l.waiting, address)
	}
}
