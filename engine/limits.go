package engine

import (
	"fmt"

	"keyfall/internal/redis/glob"
)

// keyfall's own limits, far above what a lesson needs. They keep a slip of the finger from
// taking all of the machine's memory.
const (
	maxNameBytes   = 64 << 10
	maxValueBytes  = 64 << 20
	maxDataBytes   = 512 << 20
	maxItems       = 10_000_000 // keys and their elements, which Go cannot pack as tightly as Redis does
	maxCombined    = 20_000_000 // members of the sets that one command reads, which may be one set many times
	maxReplyBytes  = 256 << 20
	maxReplyItems  = 5_000_000
	maxQueued      = 100_000 // commands in one transaction
	maxQueuedBytes = 256 << 20

	maxSubscriptions = 10_000 // one client's subscriptions; also patterns in all, and one channel's subscribers
	maxWaiting       = 10_000 // waiting clients; also the keys that one client waits for
	maxScripts       = 10_000
	maxScriptBytes   = 16 << 20 // the source of all Lua scripts
	maxSlowEntries   = 10_000   // whatever slowlog-max-len says
	maxCommandNames  = 1000     // the names that COMMAND INFO or COMMAND DOCS is asked about
)

// checkLimit refuses the command if n is past a limit.
func (c *call) checkLimit(limit string, n, most int64) {
	if n > most {
		refuse(c.LimitReached(limit, most))
	}
}

// LimitReached reports a limit, and returns its error.
func (c *call) LimitReached(limit string, most int64) string {
	if c.script != nil {
		c.thread.isCutShort = true
	}
	c.emit(func() Event { return LimitReached{limit, most} })
	return fmt.Sprintf("ERR keyfall's limit on %s is %d", limit, most)
}

// checkRoom comes before each command. Once the replies of an EXEC have passed the limit, it
// refuses the rest, so that no command has its effect and loses its reply.
func (c *call) checkRoom() {
	if c.command.flags.has(denyOOM) {
		c.checkGrowth(0)
		c.checkLimit("keys and elements", c.items, maxItems)
	}
	c.checkReply(c.replied.items, c.replied.bytes)
}

func (c *call) checkGrowth(bytes int64) {
	c.checkLimit("bytes of data", c.data()-c.dumpSizes.added+bytes, maxDataBytes)
}

func (c *call) checkName(name string) {
	c.checkLimit("bytes in a key name", int64(len(name)), maxNameBytes)
}

func (c *call) checkValue(size int64) { c.checkLimit("bytes in a value", size, maxValueBytes) }

func (c *call) checkPattern(pattern string) {
	c.checkLimit("bytes in a pattern", int64(len(pattern)), glob.MaxPatternBytes)
}

func (c *call) checkCombined(members int) {
	c.checkLimit("members that one command combines", int64(members), maxCombined)
}

// checkReply is for commands whose reply can be far larger than the data, before they build it.
func (c *call) checkReply(items, bytes int64) {
	c.checkLimit("items in a reply", items, maxReplyItems)
	c.checkLimit("bytes in a reply", bytes, maxReplyBytes)
}

func (c *call) checkQueue() {
	t := &c.client.transaction
	if c.command.flags.has(noMulti) {
		refuse("ERR Command not allowed inside a transaction")
	}
	c.checkLimit("commands in a transaction", int64(len(t.queue))+1, maxQueued)
	c.checkLimit("bytes in a transaction", t.bytes+argumentBytes(c.args), maxQueuedBytes)
}

// argumentBytes counts each word's string header too, since a word may be empty.
func argumentBytes(args []string) int64 {
	bytes := 16 * int64(len(args))
	for _, arg := range args {
		bytes += int64(len(arg))
	}
	return bytes
}

type replySize struct{ items, bytes int64 }

func (s *replySize) add(r Reply) {
	s.items += int64(len(r.Items))
	s.bytes += int64(len(r.Text))
	for _, item := range r.Items {
		s.add(item)
	}
}
