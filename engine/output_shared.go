package engine

// Redis 8.8 does not copy a long string into a reply. It points at the key's own value. That costs nothing
// until the key changes or goes. Then the value stays in memory for as long as any reply points at it.

const sharedFrom = 16 << 10

// A valueID is the id of the key that has a value. A value that has lost its key gets a number under 0.
type valueID int64

type heldValue struct {
	size    int64
	counted bool // The value has lost its key, and of all buffers that point at it, this one counts it.
}

// share notes that a key's long string goes into the reply.
func (c *call) share(k *key) {
	if c.script != nil {
		return
	}
	c.shared += int64(k.length())
	if o := c.outputOf(c.client.Name); o != nil {
		c.changeOutput(o, func() { o.shared += int64(k.length()) })
		o.values[valueID(k.id)] = heldValue{size: Allocation(int64(k.length()))}
	}
}

// unshare comes before a key loses its value.
func (e *Engine) unshare(k *key) {
	if len(e.outputs) > 0 {
		e.keepAlive(e.detachValue(k))
	}
}

// detachValue has the replies that point at a key's value point at the value alone.
func (e *Engine) detachValue(k *key) valueID {
	e.lastDetached--
	e.renameValue(valueID(k.id), e.lastDetached)
	return e.lastDetached
}

func (e *Engine) renameValue(from, to valueID) {
	for _, o := range e.outputs {
		if value, found := o.values[from]; found {
			delete(o.values, from)
			o.values[to] = value
		}
	}
}

// keepAlive counts a value that has no key in the first buffer that points at it.
func (e *Engine) keepAlive(id valueID) {
	for _, o := range e.outputs {
		if value, found := o.values[id]; found {
			value.counted = true
			o.values[id] = value
			e.changeOutput(o, func() { o.keptAlive += value.size })
			return
		}
	}
}

// bufferBlocks is the memory of the buffers and the backlog, without the values that they keep alive.
func (e *Engine) bufferBlocks() int64 {
	bytes := e.buffers
	for _, o := range e.outputs {
		bytes -= o.keptAlive
	}
	return bytes
}
