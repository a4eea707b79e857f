package server

import (
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// batchBytes is the most that is gathered before sending, and written in one go.
const batchBytes = 64 << 10

var errStalled = errors.New("the client does not read its replies")

// An outbox holds a client's replies until it reads them. Many clients send a whole pipeline
// before they read anything, so reading from them must not wait for writing to them.
type outbox struct {
	totalUnread *atomic.Int64 // bytes unread by all clients
	timeout     time.Duration
	posted      chan struct{} // says that there is something to write; closed when there will be no more
	progress    chan struct{} // says that something was written; closed when the writer has stopped

	mu      sync.Mutex
	batches [][]byte
	unread  atomic.Int64
}

func newOutbox(w io.Writer, totalUnread *atomic.Int64, timeout time.Duration) *outbox {
	o := &outbox{
		totalUnread: totalUnread,
		timeout:     timeout,
		posted:      make(chan struct{}, 1),
		progress:    make(chan struct{}, 1),
	}
	go o.deliver(w)
	return o
}

// add takes over a batch.
func (o *outbox) add(batch []byte) {
	o.count(len(batch))
	o.mu.Lock()
	o.batches = append(o.batches, batch)
	o.mu.Unlock()
	notify(o.posted)
}

// keepUp waits while too much is unread.
func (o *outbox) keepUp() error {
	if o.crowded() {
		return errStalled
	}
	return o.drainTo(maxUnread)
}

// crowded says whether all clients together leave too much unread, and this client has a part in
// that.
func (o *outbox) crowded() bool {
	return o.totalUnread.Load() > maxUnreadInAll && o.unread.Load() > batchBytes
}

func (o *outbox) full() bool { return o.unread.Load() > maxUnread || o.crowded() }

// drainTo waits until no more than so many bytes are unread.
func (o *outbox) drainTo(bytes int64) error {
	for o.unread.Load() > bytes {
		select {
		case _, writing := <-o.progress:
			if !writing {
				return io.ErrClosedPipe
			}
		case <-time.After(o.timeout):
			return errStalled
		}
	}
	return nil
}

// close ends the writer. The connection must be closed first, which ends any write that is under
// way.
func (o *outbox) close() {
	close(o.posted)
	for range o.progress {
	}
	o.count(-int(o.unread.Load()))
}

// deliver is the writer, which has a goroutine of its own.
func (o *outbox) deliver(w io.Writer) {
	defer close(o.progress)
	var batches [][]byte
	for range o.posted {
		o.mu.Lock()
		batches, o.batches = o.batches, batches[:0]
		o.mu.Unlock()
		for i, batch := range batches {
			batches[i] = nil
			for piece := range slices.Chunk(batch, batchBytes) {
				if _, err := w.Write(piece); err != nil {
					return
				}
				o.count(-len(piece))
				notify(o.progress)
			}
		}
	}
}

func (o *outbox) count(bytes int) {
	o.unread.Add(int64(bytes))
	o.totalUnread.Add(int64(bytes))
}

func notify(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}
