package engine

import (
	"fmt"
	"strings"
)

// A call is one command being run, and is what each handler gets. args[0] is the command's name.
// The commands of an EXEC or of a Lua script take turns in the same call.
type call struct {
	*Engine
	client   *Client
	db       *database
	command  *command
	args     []string
	reply    Reply     // The reply is kept here, to spare copying it up through each function.
	largest  *key      // the largest key that the command wrote
	expanded []*key    // tiny collections, to be made compact when the command ends
	replied  replySize // what the earlier commands of an EXEC have replied
	shared   int64     // the bytes of the reply that only point at values

	outOfMemory bool       // Memory was over the limit as the command or its EXEC began.
	atomic      bool       // The command is inside an EXEC or a Lua script, where nothing may wait.
	script      *scriptRun // the Lua script that sent the command, or nil
	ifAbsent    bool       // The command writes only where there is no key.
	applying    bool       // The command is an effect, so what it finds is never dead.
	resumed     bool       // The command has waited, and monitors were told of it then.
	freesLazily bool       // A second thread frees a large value that the command deletes.
	unmodelled  bool       // keyfall has refused the command as not modelled, so monitors are not told.

	notifications notifications
	effect        effect
	effects       []Effect // the effects that will go out together
}

// A refusal is the text of an error reply. Handlers panic with it through refuse, and try turns
// it into the reply, so that they read as the steps of the command and not as its checks.
// A handler refuses before it changes anything.
type refusal string

const (
	errSyntax     = "ERR syntax error"
	errWrongType  = "WRONGTYPE Operation against a key holding the wrong kind of value"
	errNotInteger = "ERR value is not an integer or out of range"
	errNoSuchKey  = "ERR no such key"
	errDown       = "ERR the server is down"
	errOOM        = "OOM command not allowed when used memory > 'maxmemory'."
)

func refuse(text string) { panic(refusal(text)) }

// Do runs one command for a client. args holds its name and arguments, and the engine may keep
// the strings. The clock stands still meanwhile.
func (e *Engine) Do(client *Client, args []string) Reply {
	c := &e.call
	c.Engine = e
	c.client = client
	c.db = &e.dbs[client.db]
	c.args = args
	defer func() { *c = call{} }()
	c.dispatch()
	if c.replyMayPileUp() {
		c.bufferReply()
	}
	if e.isTooLarge() {
		e.kill(false)
		return Error(errDown)
	}
	e.sendEffects()
	if len(e.waiting.ready) > 0 {
		e.serveWaitingAfter(c)
	}
	e.checkMemory()
	return c.reply
}

// serveWaitingAfter keeps the command's reply, since the waiting clients take turns in the same call.
func (e *Engine) serveWaitingAfter(c *call) {
	reply := c.reply
	e.serveWaiting()
	c.reply = reply
}

// dispatch takes a client's command to its reply: refused, queued or run.
func (c *call) dispatch() {
	if problem := c.try((*call).admit); problem != "" {
		c.countRejection()
		c.reply = Error(c.abortTransaction(problem))
		return
	}
	if c.queues() {
		c.reply = c.enqueue()
		return
	}
	used := c.used
	limit := c.config.MaxMemory
	c.beginBlock(CommandTask)
	c.run()
	c.endBlock(c.now)
	if c.config.MaxMemory != limit {
		c.makeRoom() // A new limit does not wait for the next command.
	}
	if c.used > used && c.overLimit() {
		c.emit(func() Event { return c.overshot(c.used - used) })
	}
}

// admit makes the checks that come before any command, in Redis's order, and evicts if memory
// is short.
func (c *call) admit() {
	c.command = c.findCommand()
	if c.command == nil {
		c.refuseCommand()
	}
	if !c.command.Accepts(len(c.args)) {
		refuse(c.arityError())
	}
	c.client.noteCommand(c.command, c.now)
	c.outOfMemory = !c.makeRoom()
	if c.outOfMemory && c.needsMemory() {
		c.refuseForMemory()
	}
	if c.role != primary {
		c.checkRole()
	}
	if c.client.ticket != nil && !c.client.Multiplexed {
		c.checkSubscriber()
		c.checkNotWaiting()
		c.checkMonitor()
	}
	if c.queues() {
		c.checkQueue()
	}
}

// findCommand remembers one command for each first letter, since most traffic uses only a few.
func (c *call) findCommand() *command {
	if len(c.args) == 0 || c.args[0] == "" {
		return nil
	}
	recent := &c.recent[c.args[0][0]%32]
	if recent.word == c.args[0] {
		return recent.command
	}
	found := findCommand(c.args)
	if found != nil && found.words == 1 && !found.family {
		recent.word = c.args[0]
		recent.command = found
	}
	return found
}

func (c *call) refuseForMemory() {
	c.emit(func() Event {
		return OutOfMemory{
			By:     c.command.Name,
			Policy: c.config.Policy,
			Used:   c.used,
			Limit:  c.config.MaxMemory,
			Keys:   c.countKeys(),
		}
	})
	refuse(errOOM)
}

// run calls the handler of an admitted command, and sends on what the command has done.
func (c *call) run() {
	began := c.Spent()
	c.unmodelled = false
	monitored := len(c.pubSub.monitors) > 0
	if monitored && c.command.flags.has(runsScript) { // A monitor sees an EVAL before the script's own commands.
		c.feedMonitors()
		monitored = false
	}
	problem := c.try(func(c *call) {
		c.checkRoom()
		c.notifications.event = c.command.event
		c.ifAbsent = false
		c.freesLazily = c.config.lazyFree.serverDel
		c.effect = effect{}
		c.reply = c.command.handler(c)
	})
	c.announceFields()
	if c.effect.changes > 0 || c.effect.always {
		c.recordEffect()
	}
	if monitored && !c.unmodelled {
		c.feedMonitors()
	}
	c.compactUsed()
	c.stats.Commands++
	if problem != "" {
		c.reply = Error(problem)
	}
	c.payForWords()
	if c.atomic && !c.command.flags.has(runsQueue) {
		c.assign(CallPart, 1)
	}
	c.countCall(c.Spent() - began)
}

// payForWords counts the command's arguments and its reply.
func (c *call) payForWords() {
	c.work.pay(1, perCommand)
	c.work.visitAll(c.args)
	if len(c.reply.Items) == 0 {
		c.work.visitReply(&c.reply)
		return
	}
	c.assignRest()
	c.work.visitReply(&c.reply)
	switch {
	case c.command.flags.has(runsQueue): // Its commands have paid for their replies.
		c.spareShare(1, 1)
	case c.script == nil:
		c.assign(ReplyPart, len(c.reply.Items))
	}
}

// try runs a step, and returns the text of its refusal, if there is one.
func (c *call) try(step func(*call)) (problem string) {
	defer func() {
		if cause := recover(); cause != nil {
			text, ok := cause.(refusal)
			if !ok {
				panic(cause)
			}
			c.stats.errors++
			problem = string(text)
		}
	}()
	step(c)
	return ""
}

func (c *call) overshot(grew int64) Overshot {
	event := Overshot{
		By:       c.command.Name,
		Policy:   c.config.Policy,
		Used:     c.used,
		Limit:    c.config.MaxMemory,
		Grew:     grew,
		CanEvict: c.canEvict(),
	}
	if c.largest != nil {
		event.Key = c.largest.name
		event.Largest = int64(c.largest.size)
	}
	return event
}

// headline is enough of the command to name it by: "SET page:9".
func (c *call) headline() []string {
	words := []string{c.command.Name}
	if after := c.command.words; after < len(c.args) {
		words = append(words, c.args[after])
	}
	return words
}

// errorName is the command as Redis's errors spell it: "set", or "config|set".
func (c *call) errorName() string { return wireName(c.command.Name) }

func (c *call) arityError() string { return arityError(c.errorName()) }

func arityError(name string) string {
	return fmt.Sprintf("ERR wrong number of arguments for '%s' command", name)
}

// quoted is a user's word as an error reply repeats it: up to a NUL or n bytes, and on one line.
func quoted(word string, n int) string {
	word, _, _ = strings.Cut(word[:min(len(word), n)], "\x00")
	return strings.NewReplacer("\r", " ", "\n", " ").Replace(word)
}
