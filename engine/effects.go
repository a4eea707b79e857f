package engine

import (
	"slices"
)

// A replica and the AOF do not get the commands that clients sent, but their effects: commands that
// give the same result at any later time. So a TTL becomes a deadline, chance becomes what was
// drawn, and a key that expires or is evicted becomes a DEL.
//
// A command that changed something goes out as it came, unless its handler calls replicateAs.

// Effect is a command as a replica or the AOF gets it.
type Effect struct {
	At   int64
	DB   int
	Args []string

	From  []string // the client's command, if that was rewritten
	Cause Cause    // why Redis removed a key or field of its own accord, if it did
}

// effect is what the present command has done so far. The functions of write.go count the changes.
type effect struct {
	changes       int64
	always        bool     // The command goes out even with no change.
	rewritten     []string // what the handler gave to replicateAs
	deletedKey    *key     // the key that a deadline in the past has deleted
	deletedFields bool     // A deadline in the past has deleted fields, and each is an effect of its own.
}

// replicateAs says what a replica and the AOF get in place of the command, if it changes anything.
// Like emit, replicateAs takes a function, so that a server with neither builds no effect.
func (c *call) replicateAs(args func() []string) {
	if c.wantsEffects() {
		c.effect.rewritten = args()
	}
}

func (e *Engine) wantsEffects() bool {
	return (e.replicates() || e.config.appendOnly) && e.role != loading
}

// replicates also holds for a backlog that has outlasted its replica.
func (e *Engine) replicates() bool { return e.replication.send != nil || e.backlogTakesMemory() }

// recordRemoval follows the removal of a key.
func (e *Engine) recordRemoval(db *database, k *key, cause Cause) {
	switch cause {
	case Lazy, Periodic, Evicted:
		e.recordOwnDeletion(db, cause, "DEL", k.name)
	case Deleted:
		e.call.effect.changes++
	case DeadlineInPast:
		e.call.effect.changes++
		e.call.effect.deletedKey = k
	}
}

// recordOwnDeletion makes an effect of what Redis has deleted without being asked.
func (e *Engine) recordOwnDeletion(db *database, cause Cause, args ...string) {
	if !e.wantsEffects() {
		return
	}
	c := &e.call
	c.effects = append(c.effects, Effect{At: e.now, DB: db.number, Args: slices.Clone(args), Cause: cause})
	// A deletion goes out together with a command only if the command named the key, or is atomic.
	if cause != Lazy || !c.atomic && c.command.flags.has(walksKeys) {
		e.sendEffects()
	}
}

// recordDeletedField follows a field that a deadline in the past has deleted.
func (c *call) recordDeletedField(k *key, field string) {
	c.effect.changes++
	c.effect.deletedFields = true
	if c.wantsEffects() {
		c.effects = append(c.effects, Effect{At: c.now, DB: c.db.number, Args: []string{"HDEL", k.name, field}})
	}
}

// recordEffect ends a command that has changed something.
func (c *call) recordEffect() {
	c.disk.changes += c.effect.changes
	if k := c.effect.deletedKey; k != nil {
		c.replicateAs(func() []string { return []string{"DEL", k.name} })
	}
	if c.wantsEffects() && !c.effect.deletedFields {
		one := Effect{At: c.now, DB: c.db.number, Args: slices.Clone(c.args)}
		if c.effect.rewritten != nil {
			one.From = one.Args
			one.Args = c.effect.rewritten
		}
		c.effects = append(c.effects, one)
	}
	c.effect = effect{} // The EXEC or EVAL around the command has no effect of its own.
}

func (e *Engine) sendEffects() {
	batch := e.call.effects
	if batch == nil {
		return
	}
	if len(batch) > 1 {
		begin := Effect{At: e.now, DB: batch[0].DB, Args: []string{"MULTI"}}
		end := Effect{At: e.now, DB: batch[len(batch)-1].DB, Args: []string{"EXEC"}}
		batch = slices.Concat([]Effect{begin}, batch, []Effect{end})
	}
	e.call.effects = nil
	if e.replicates() {
		bytes := wireSize(batch)
		e.replication.offset += bytes
		e.feedBacklog(bytes)
	}
	if e.replication.send != nil {
		e.replication.send(batch)
	}
	if e.config.appendOnly {
		e.appendToLog(batch)
	}
}

// wireSize is the bytes that effects take in the protocol.
func wireSize(batch []Effect) (bytes int64) {
	for _, one := range batch {
		bytes += headerBytes(int64(len(one.Args)))
		for _, arg := range one.Args {
			bytes += bulkBytes(arg)
		}
	}
	return bytes
}

// withDeadline returns the options with PXAT in the place of the other ways to give a time.
func withDeadline(options []string, t lifetime) []string {
	options = slices.Clone(options)
	for i := 0; i < len(options); i++ {
		option := upper(options[i])
		if _, isTime := timeOption(option); isTime {
			options[i] = "PXAT"
			options[i+1] = t.deadlineText()
		} else if option == "FIELDS" {
			i += 1 + 2*int(mustInt(options[i+1])) // A field or its value may look like an option.
		}
	}
	return options
}

// Apply runs effects, as a replica does, or a server that loads its AOF.
func (e *Engine) Apply(batch []Effect) {
	client := &Client{Name: "primary"}
	for _, one := range batch {
		if one.Args[0] == "MULTI" || one.Args[0] == "EXEC" { // Nothing can come between effects here.
			continue
		}
		client.db = one.DB
		e.call = call{
			Engine:   e,
			client:   client,
			db:       &e.dbs[one.DB],
			command:  findCommand(one.Args),
			args:     one.Args,
			applying: true,
			effects:  e.call.effects,
		}
		e.call.run()
	}
	e.sendEffects()
	e.call = call{}
	e.replication.offset += wireSize(batch)
}
