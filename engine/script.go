package engine

import (
	"math"

	"keyfall/engine/internal/lua"
)

// A script's commands run one after another inside its EVAL, so the clock stands still and nothing
// is evicted between them.

// A Supervisor is asked again and again while a long script runs, and first is true the first
// time in each script. An error stops the script where it is. A Supervisor may look at what the
// engine cannot count, such as the real time, so a run that it has stopped cannot be repeated.
type Supervisor func(first bool) error

// Supervise sets the Supervisor. With none, only the counted limits stop a script.
func (e *Engine) Supervise(s Supervisor) { e.supervisor = s }

// A scriptRun is the server as one script sees it.
type scriptRun struct {
	*call
	client   Client // The script has its own database, so that SELECT ends with the script.
	readOnly bool
	failed   bool // The script's latest command failed.
	// mayGrow says that the script may take memory though there is none. That holds once the script
	// has written, since to stop then would leave its work half done.
	mayGrow bool

	charge  func(steps int64) (keepGoing bool)
	charged Work // the engine's count when the script was last charged
}

func (c *call) runScript(s *luaScript, keys, args []string) Reply {
	readOnly := !c.command.Writes
	if s.declared && !s.noWrites && readOnly {
		refuse("ERR Can not execute a script with write flag using *_ro command.")
	}
	if s.declared && !s.noWrites && !s.allowOOM && c.outOfMemory {
		c.refuseForMemory()
	}
	run := &scriptRun{
		call:     c,
		client:   Client{Name: c.client.Name, db: c.db.number},
		readOnly: readOnly || s.noWrites,
		mayGrow:  s.declared,
	}
	// The script's commands run in this same call, which is put back afterwards.
	outer := *c
	c.client = &run.client
	c.script = run
	c.atomic = true
	result, usage := s.Run(run, keys, args)
	c.client = outer.client
	c.db = outer.db
	c.command = outer.command
	c.args = outer.args
	c.atomic = outer.atomic
	c.script = nil

	c.assignRest()
	c.work.Steps += usage.Steps
	c.work.Bytes += usage.Bytes
	c.work.add(Cost(usage.Bytes / bytesMadePerNanosecond))
	c.assign(LuaPart, 0)
	reply := fromLua(result)
	if reply.Type == ErrorReply && !run.failed { // A failed command has been counted already.
		c.stats.errors++
	}
	return reply
}

// Call implements lua.Server.
func (r *scriptRun) Call(words []string, charge func(steps int64) bool) lua.Reply {
	c := r.call
	r.charge = charge
	r.charged = c.work
	c.command = findCommand(words)
	c.args = words
	c.db = &c.dbs[r.client.db]
	if problem := c.try(func(*call) { r.admit() }); problem != "" {
		c.countRejection()
		c.reply = Error(problem)
	} else {
		r.mayGrow = r.mayGrow || c.command.Writes
		c.run()
	}
	r.failed = c.reply.Type == ErrorReply
	c.emit(func() Event { return ScriptCalled{words, c.reply} })
	r.chargeSoFar()
	return toLua(c.reply)
}

func (r *scriptRun) chargeSoFar() (keepGoing bool) {
	steps := r.work.Since(r.charged).InSteps()
	r.charged = r.work
	return r.charge(steps)
}

// abortIfScriptStopped ends a command whose Lua script has been stopped. One command can take hours,
// so the slow commands call this as they go, and before they change anything.
func (c *call) abortIfScriptStopped() {
	const worthCharging = 1000
	if r := c.script; r != nil && c.work.Since(r.charged).InSteps() > worthCharging && !r.chargeSoFar() {
		refuse("ERR the script was stopped")
	}
}

// MustStop implements lua.Server.
func (r *scriptRun) MustStop(first bool) error {
	if r.supervisor == nil {
		return nil
	}
	return r.supervisor(first)
}

func (r *scriptRun) admit() {
	switch c := r.call; {
	case c.command == nil && isListed(realCommands, upper(c.args[0])):
		c.refuseCommand()
	case c.command == nil:
		refuse("ERR Unknown Redis command called from script")
	case !c.command.Accepts(len(c.args)):
		refuse("ERR Wrong number of args calling Redis command from script")
	case c.command.flags.has(noScript):
		refuse("ERR This Redis command is not allowed from script")
	case c.role == replica && c.command.Writes && !r.readOnly:
		refuse(errReadOnly)
	case r.readOnly && (c.command.Writes || c.command.flags.has(publishes)):
		refuse("ERR Write commands are not allowed from read-only scripts.")
	case c.outOfMemory && !r.mayGrow && c.command.flags.has(denyOOM):
		c.refuseForMemory()
	}
}

// NotModelled implements lua.Server.
func (r *scriptRun) NotModelled(name string) string { return r.reportNotModelled(NamedLibrary, name) }

// RandomState implements lua.Server.
func (r *scriptRun) RandomState() *uint64 { return &r.scripts.randomState }

// luaKinds has Nil for the types that it leaves out.
var (
	luaKinds = [WaitingReply + 1]lua.Kind{
		StatusReply: lua.Status, ErrorReply: lua.Error, IntegerReply: lua.Integer, BulkReply: lua.Bulk, DoubleReply: lua.Double,
		VerbatimReply: lua.Verbatim, ArrayReply: lua.Array, SetReply: lua.Set, MapReply: lua.Map, PairsReply: lua.Pairs,
	}
	replyTypes = [...]ReplyType{
		lua.Status: StatusReply, lua.Error: ErrorReply, lua.Integer: IntegerReply, lua.Bulk: BulkReply, lua.Double: DoubleReply,
		lua.Verbatim: VerbatimReply, lua.Array: ArrayReply, lua.Set: SetReply, lua.Map: MapReply,
	}
)

func toLua(r Reply) lua.Reply {
	converted := lua.Reply{
		Kind:  luaKinds[r.Type],
		Text:  r.Text,
		Int:   r.Int,
		Items: make([]lua.Reply, len(r.Items)),
	}
	for i, item := range r.Items {
		converted.Items[i] = toLua(item)
	}
	return converted
}

func fromLua(r lua.Reply) Reply {
	converted := Reply{Type: replyTypes[r.Kind], Text: r.Text, Int: r.Int}
	if r.Kind == lua.Double {
		converted.Text = "nan"
		if !math.IsNaN(r.Double) {
			converted = scoreReply(r.Double)
		}
	}
	for _, item := range r.Items {
		converted.Items = append(converted.Items, fromLua(item))
	}
	return converted
}
