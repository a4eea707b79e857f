package engine

import "fmt"

// A replica does what its primary tells it, and nothing of its own accord: it hides a key that is
// dead by its own clock, and never deletes or evicts one.

// A role is what a server is just now, which decides what it may do of its own accord.
type role uint8

const (
	primary role = iota
	replica
	crashed
	loading
)

// replication is one end of the stream of effects. Offsets count the stream's bytes.
type replication struct {
	send                 func([]Effect)
	offset, acknowledged int64
}

var roleCommands = []row{
	{
		name: "ROLE", arity: 1, flags: noScript, handler: roleCommand,
		summary: "Says whether this is the primary or a replica, and how far the replica has come.",
		example: "ROLE",
	},
}

const errReadOnly = "READONLY You can't write against a read only replica."

func (c *call) checkRole() {
	if c.role == crashed {
		refuse(errDown)
	}
	if c.command.Writes && !c.command.flags.has(runsScript) {
		refuse(errReadOnly)
	}
}

// NewReplica returns a replica that has e's keys and settings, and a clock that is skew ahead.
func (e *Engine) NewReplica(skew int64) *Engine {
	r := e.blank(e.config, skew)
	r.config.appendOnly = false
	r.config.save = ""
	r.disk = disk{settings: e.disk.settings, savedAt: r.now}
	r.load(e, false)
	r.role = replica
	r.replication.offset = e.replication.offset
	e.replication.acknowledged = e.replication.offset
	e.connectReplica()
	e.checkMemory()
	return r
}

// Replicate has send called with the effects of each command, for a replica to Apply. send may keep
// the effects, and may not use the engine. A nil send ends replication.
func (e *Engine) Replicate(send func([]Effect)) {
	e.replication.send = send
	if send == nil {
		e.disconnectReplica()
		e.checkMemory()
	}
}

// hasReplica is false for a stalled replica whose connection was closed.
func (e *Engine) hasReplica() bool { return e.replication.send != nil && e.backlog.freeAt == 0 }

// Acknowledge tells e how far its replica has come.
func (e *Engine) Acknowledge(r *Engine) { e.replication.acknowledged = r.replication.offset }

// FailOver makes e what its replica is, as the new primary. r is not to be used again.
func (e *Engine) FailOver(r *Engine) {
	r.role = primary
	r.pubSub = pubSub{}
	r.config.save = e.config.save
	r.config.appendOnly = e.config.appendOnly
	done := e.replaceWith(r, func(int, *key) Cause { return LostInFailover })
	e.replication.send = nil
	if e.config.appendOnly {
		e.rewriteLog()
	}
	e.emit(func() Event { return FailedOver{done} })
	e.startOnMachine()
}

// Neither server has an address, so these stand in.
const (
	host                     = "127.0.0.1"
	primaryPort, replicaPort = 6379, 6380
)

func roleCommand(c *call) Reply {
	if c.role == replica {
		return Array(Bulk("slave"), Bulk(host), Integer(primaryPort), Bulk("connected"), Integer(c.replication.offset))
	}
	replicas := Array()
	if c.hasReplica() {
		replicas = Array(bulks([]string{host, fmt.Sprint(replicaPort), fmt.Sprint(c.replication.acknowledged)}))
	}
	return Array(Bulk("master"), Integer(c.replication.offset), replicas)
}

func replicationInfo(c *call) []string {
	if !c.backlogTakesMemory() {
		return roleInfo(c)
	}
	return append(roleInfo(c),
		"repl_backlog_active:1",
		infoField("repl_backlog_size", c.config.backlogSize),
		infoField("repl_backlog_histlen", max(c.backlog.held, c.backlog.unread())),
	)
}

func roleInfo(c *call) []string {
	offset := infoField("master_repl_offset", c.replication.offset)
	switch {
	case c.role == replica:
		return []string{
			"role:slave", infoField("master_host", host), infoField("master_port", primaryPort), "master_link_status:up",
			infoField("slave_repl_offset", c.replication.offset), "slave_read_only:1", "connected_slaves:0", offset,
		}
	case !c.hasReplica():
		return []string{"role:master", "connected_slaves:0", offset}
	}
	slave := fmt.Sprintf("slave0:ip=%s,port=%d,state=online,offset=%d", host, replicaPort, c.replication.acknowledged)
	return []string{"role:master", "connected_slaves:1", slave, offset}
}
