package engine

import (
	"maps"
	"slices"
	"strconv"
)

// What a client has not read yet waits in its output buffer. That is inside used_memory, so one
// client that stops reading can get every key evicted. The engine counts those bytes, and stores none.

const (
	// A buffer is a list of blocks. Each holds blockRoom bytes, and takes a little more.
	blockRoom = 20_464
	blockSize = 20_504

	// Every error counts as long as the OOM error, since a saved script does not keep a refused line's words.
	errorBytes = int64(len("-" + errOOM + "\r\n"))
)

// inBlocks is the memory that so many bytes take in a buffer.
func inBlocks(bytes int64) int64 { return (bytes + blockRoom - 1) / blockRoom * blockSize }

// An output is the buffer of a client that does not read.
type output struct {
	client string
	class  ClientClass
	sent   int64 // the bytes that the client would read

	shared    int64                 // the part of sent that only points at values
	values    map[valueID]heldValue // the values that are pointed at
	keptAlive int64                 // the size of those that count in this buffer

	overSoft moment // since when the buffer is over its soft limit

	// closing is the reason to close a client that reads. It stands even if the same EXEC lifts the limit.
	closing Disconnected
}

// memory is the buffer's share of used_memory.
func (o *output) memory() int64 { return inBlocks(max(o.sent-o.shared, 0)) + o.keptAlive }

// length is what CLIENT LIST calls omem, and what client-output-buffer-limit goes by.
func (o *output) length() int64 { return inBlocks(max(o.sent-o.shared, 0)) + o.shared }

func cloneOutputs(outputs []*output) (twins []*output) {
	for _, o := range outputs {
		twin := *o
		twin.values = maps.Clone(o.values)
		twins = append(twins, &twin)
	}
	return twins
}

// Stall has every connection with the client's Name stop reading. Their replies and pushes are still
// handed out, and count as waiting in one buffer. A limit on that buffer ends the stall with the
// event Disconnected. The engine then releases those of the connections that ListClients gives.
func (e *Engine) Stall(client *Client) {
	if e.outputOf(client.Name) == nil {
		e.addOutput(output{client: client.Name, class: client.class()})
		e.markMemory(MarkStalled, client.Name)
	}
}

// Resume has a stalled client read all that has waited.
func (e *Engine) Resume(client *Client) {
	if o := e.outputOf(client.Name); o != nil {
		e.markMemory(MarkResumed, client.Name)
		e.freeOutput(o)
		e.checkMemory()
	}
}

// Unread is the length of a client's buffer, which CLIENT LIST calls omem.
func (e *Engine) Unread(name string) (bytes int64, stalled bool) {
	if o := e.outputOf(name); o != nil {
		return o.length(), true
	}
	return 0, false
}

// StalledClients counts the clients that do not read.
func (e *Engine) StalledClients() int { return len(e.outputs) }

// outputOf is nil for a client that reads.
func (e *Engine) outputOf(name string) *output {
	for _, o := range e.outputs {
		if o.client == name {
			return o
		}
	}
	return nil
}

func (e *Engine) addOutput(o output) {
	o.values = map[valueID]heldValue{}
	e.outputs = append(e.outputs, &o)
	e.addToBuffers(o.memory())
}

func (e *Engine) freeOutput(o *output) {
	e.addToBuffers(-o.memory())
	e.outputs = slices.DeleteFunc(e.outputs, func(other *output) bool { return other == o })
	for id, value := range o.values {
		if value.counted {
			e.keepAlive(id)
		}
	}
}

func (e *Engine) addToBuffers(bytes int64) {
	e.buffers += bytes
	e.used += bytes
	e.notePeak()
}

// changeOutput keeps used_memory in step with a change to a buffer.
func (e *Engine) changeOutput(o *output, change func()) {
	before := o.memory()
	change()
	e.addToBuffers(o.memory() - before)
}

// hold counts a reply into a client's buffer, and says whether the client is stalled.
func (e *Engine) hold(client string, reply *Reply) (stalled bool) {
	o := e.outputOf(client)
	if o == nil {
		return false
	}
	// A client at its hard limit is about to be closed, and gets nothing more.
	if !reaches(o.length()-o.shared, e.config.outputLimits[o.class].hard) {
		e.changeOutput(o, func() { o.sent += replyBytes(reply) })
	}
	return true
}

// reclassify follows a change of a client's subscriptions.
func (e *Engine) reclassify(client *Client) {
	if o := e.outputOf(client.Name); o != nil {
		o.class = client.class()
	}
}

// replyBytes is the length of a reply in RESP2. RESP3 differs by a few bytes.
func replyBytes(r *Reply) (bytes int64) {
	for i := range r.Items {
		bytes += replyBytes(&r.Items[i])
	}
	switch r.Type {
	case WaitingReply, SeveralReply:
		return bytes
	case NilReply, NilArrayReply:
		return headerBytes(-1)
	case IntegerReply:
		return headerBytes(r.Int)
	case ErrorReply:
		return errorBytes
	case StatusReply:
		return int64(len(r.Text) + len("+\r\n"))
	case BulkReply, DoubleReply, VerbatimReply:
		return bulkBytes(r.Text)
	}
	return headerBytes(int64(len(r.Items))) + bytes
}

// headerBytes is the length of a line of the protocol that holds a number.
func headerBytes(n int64) int64 { return int64(len(strconv.FormatInt(n, 10)) + len("*\r\n")) }

func bulkBytes(text string) int64 {
	return headerBytes(int64(len(text))) + int64(len(text)+len("\r\n"))
}
