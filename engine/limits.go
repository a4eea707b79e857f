package engine

import "fmt"

// keyfall's own limits, far above what a lesson needs. They keep a slip of the finger from
// taking all of the machine's memory.
const (
	maxValueBytes = 64 << 20
	maxDataBytes  = 512 << 20
	maxReplyBytes = 256 << 20
	maxReplyItems = 5_000_000
	maxQueued     = 100_000 // commands in one transaction
)

// within refuses the command if n is past a limit.
func (c *call) within(limit string, n, most int64) {
	if n > most {
		c.emit(func() Event { return LimitReached{limit, most} })
		refuse(fmt.Sprintf("ERR keyfall's limit on %s is %d", limit, most))
	}
}

func (c *call) checkRoom() {
	if c.command.flags&denyOOM != 0 {
		c.within("bytes of data", c.used, maxDataBytes)
	}
}

func (c *call) checkValue(size int64) { c.within("bytes in a value", size, maxValueBytes) }

// checkReply is for commands whose reply can be far larger than the data, before they build it.
func (c *call) checkReply(items, bytes int64) {
	c.within("items in a reply", items, maxReplyItems)
	c.within("bytes in a reply", bytes, maxReplyBytes)
}
