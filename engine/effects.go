package engine

import (
	"slices"
	"strconv"
	"strings"
)

// A replica and the AOF do not get the commands that clients sent, but their effects: commands that
// give the same result at any later time. So a TTL becomes a deadline, chance becomes what was
// drawn, and a key that expires or is evicted becomes a DEL.

// Effect is one such command.
type Effect struct {
	At   int64
	DB   int
	Args []string

	From  []string // the command that it stands for, if that was another
	Cause Cause    // if it deletes what Redis removed of its own accord
}

// effect is what the present command has done so far.
type effect struct {
	changes  int64
	always   bool     // it goes out even with no change
	deadline int64    // that it was given
	tooLate  bool     // which deleted its key
	timed    []string // fields whose TTL it changed
	passed   bool     // its deadline deleted fields, each of which is an effect of its own
}

// countChange counts the elements that came or went, or else one.
func (c *call) countChange(k *key) {
	var changes int64
	if !k.isString() {
		changes = int64(k.length()) + 1 - int64(k.count)
	}
	if changes == 0 && c.command.Name != "LTRIM" {
		changes = 1
	}
	c.effect.changes += max(changes, -changes)
}

func (e *Engine) wantsEffects() bool {
	return (e.link.send != nil || e.config.appendOnly) && e.role != loading
}

func (e *Engine) recordRemoval(db *database, cause Cause, args ...string) {
	switch c := &e.call; cause {
	case Lazy, Periodic, Evicted:
		if !e.wantsEffects() {
			return
		}
		c.effects = append(c.effects, Effect{At: e.now, DB: db.number, Args: slices.Clone(args), Cause: cause})
		// Only what a command meets under a name of its own goes out together with it.
		if cause != Lazy || !c.atomic && (c.command.Name == "SCAN" || c.command.Name == "RANDOMKEY") {
			e.sendEffects()
		}
	case Deleted, DeadlineInPast:
		c.effect.changes, c.effect.tooLate = c.effect.changes+1, cause == DeadlineInPast
	}
}

func (c *call) recordPassedField(k *key, field string) {
	c.effect.changes, c.effect.passed = c.effect.changes+1, true
	if c.wantsEffects() {
		c.effects = append(c.effects, Effect{At: c.now, DB: c.db.number, Args: []string{"HDEL", k.name, field}})
	}
}

func (c *call) recordEffect() {
	c.disk.changes += c.effect.changes
	if c.wantsEffects() && !c.effect.passed {
		one := Effect{At: c.now, DB: c.db.number, Args: slices.Clone(c.args)}
		if args := c.rewrite(); args != nil {
			one.Args, one.From = args, one.Args
		}
		c.effects = append(c.effects, one)
	}
	c.effect = effect{} // so that the EXEC or EVAL around it has none
}

func (e *Engine) sendEffects() {
	batch := e.call.effects
	if batch == nil {
		return
	}
	if first, last := batch[0], batch[len(batch)-1]; len(batch) > 1 {
		batch = slices.Concat([]Effect{{At: e.now, DB: first.DB, Args: []string{"MULTI"}}}, batch, []Effect{{At: e.now, DB: last.DB, Args: []string{"EXEC"}}})
	}
	e.call.effects = nil
	if e.link.send != nil {
		e.link.offset += wireSize(batch)
		e.link.send(batch)
	}
	if e.config.appendOnly {
		e.appendToLog(batch)
	}
}

// wireSize is the bytes that effects take in the protocol.
func wireSize(batch []Effect) (bytes int64) {
	header := func(n int) int64 { return int64(len(strconv.Itoa(n)) + len("*\r\n")) }
	for _, one := range batch {
		bytes += header(len(one.Args))
		for _, arg := range one.Args {
			bytes += header(len(arg)) + int64(len(arg)+len("\r\n"))
		}
	}
	return bytes
}

// rewrite is the effect of the command that has just run, or nil if that is the command itself.
func (c *call) rewrite() []string {
	if len(c.args) < 2 {
		return nil
	}
	name := c.args[1]
	args := c.args
	deadline := strconv.FormatInt(c.effect.deadline, 10)
	command, timed := c.command.Name, c.effect.deadline != 0
	switch {
	case c.effect.tooLate, command == "GETDEL", command == "DELEX" && len(args) > 2:
		return []string{"DEL", name}
	case c.command.Group == "field expiry" || c.command.Group == "hash":
		return c.rewriteFields(deadline)
	}
	switch command {
	case "SET":
		return c.rewriteSet(deadline)
	case "SETEX", "PSETEX":
		return []string{"SET", name, args[3], "PXAT", deadline}
	case "GETSET":
		return []string{"SET", name, args[2]}
	case "MSETEX":
		pairs := 2 + 2*int(mustInt(args[1]))
		if c.parseSetOptions(args[pairs:]).ttl == "EXAT" {
			return nil
		}
		return slices.Concat(args[:pairs], withDeadline(args[pairs:], deadline))
	case "EXPIRE", "PEXPIRE", "EXPIREAT":
		return append([]string{"PEXPIREAT", name, deadline}, args[3:]...)
	case "GETEX":
		if timed {
			return []string{"PEXPIREAT", name, deadline}
		}
		return []string{"PERSIST", name}
	case "INCRBYFLOAT", "INCREX":
		set := []string{"SET", name, asString(c.db.find(name))}
		if timed {
			return append(set, "PXAT", deadline)
		} else if command == "INCREX" && slices.ContainsFunc(args[2:], func(arg string) bool { return upper(arg) == "PERSIST" }) {
			return set
		}
		return append(set, "KEEPTTL")
	case "SPOP":
		if len(args) == 2 {
			return []string{"SREM", name, c.reply.Text}
		} else if c.db.find(name) == nil {
			return []string{"DEL", name}
		}
		members := []string{"SREM", name}
		for _, member := range c.reply.Items {
			members = append(members, member.Text)
		}
		return members
	case "BLPOP", "BRPOP", "BZPOPMIN", "BZPOPMAX":
		return []string{command[1:], c.reply.Items[0].Text}
	case "BLMOVE", "BRPOPLPUSH":
		return append([]string{command[1:]}, args[1:len(args)-1]...)
	}
	return nil
}

func (c *call) rewriteSet(deadline string) []string {
	switch o := c.parseSetOptions(c.args[3:]); {
	case o.ttl == "PXAT", o.time == "" && !o.get:
		return nil
	case o.time != "":
		return []string{"SET", c.args[1], c.args[2], "PXAT", deadline}
	}
	args := slices.Clone(c.args[:3])
	for i := 3; i < len(c.args); i++ {
		if option := upper(c.args[i]); isComparison(option) {
			args, i = append(args, c.args[i:i+2]...), i+1
		} else if option != "GET" {
			args = append(args, c.args[i])
		}
	}
	return args
}

// withDeadline puts PXAT in the place of the other ways to give a time.
func withDeadline(options []string, deadline string) []string {
	options = slices.Clone(options)
	for i := 0; i < len(options); i++ {
		if _, isTime := timeOption(upper(options[i])); isTime {
			options[i], options[i+1] = "PXAT", deadline
		} else if upper(options[i]) == "FIELDS" {
			i += 1 + 2*int(mustInt(options[i+1]))
		}
	}
	return options
}

func (c *call) rewriteFields(deadline string) []string {
	name, command := c.args[1], c.command.Name
	fields := func(names []string, head ...string) []string {
		return slices.Concat(head, []string{"FIELDS", strconv.Itoa(len(names))}, names)
	}
	switch {
	case command == "HGETDEL":
		return append([]string{"HDEL", name}, c.fieldList()...)
	case command == "HINCRBYFLOAT":
		return []string{"HSETEX", name, "KEEPTTL", "FIELDS", "1", c.args[2], c.reply.Text}
	case command == "HSETEX":
		return append([]string{c.args[0], name}, withDeadline(c.args[2:], deadline)...)
	case command == "HGETEX" && c.effect.deadline == 0:
		return fields(c.parseFieldOptions("PERSIST", 1).fields, "HPERSIST", name)
	case command == "HGETEX":
		return fields(c.parseFieldOptions("PERSIST", 1).fields, "HPEXPIREAT", name, deadline)
	case strings.Contains(command, "EXPIRE"):
		at := 3 + slices.IndexFunc(c.args[3:], func(arg string) bool { return upper(arg) == "FIELDS" })
		before, after := c.args[3:at], c.args[at+2+int(mustInt(c.args[at+1])):]
		return append(fields(c.effect.timed, append([]string{"HPEXPIREAT", name, deadline}, before...)...), after...)
	}
	return nil
}

// Apply runs effects, as a replica does, or a server that loads its AOF.
func (e *Engine) Apply(batch []Effect) {
	client := &Client{Name: "primary"}
	for _, one := range batch {
		if one.Args[0] == "MULTI" || one.Args[0] == "EXEC" { // nothing can come between them here
			continue
		}
		client.db = one.DB
		e.call = call{Engine: e, client: client, db: &e.dbs[one.DB], command: findCommand(one.Args), args: one.Args, applying: true, effects: e.call.effects}
		e.call.run()
	}
	e.sendEffects()
	e.call, e.link.offset = call{}, e.link.offset+wireSize(batch)
}
