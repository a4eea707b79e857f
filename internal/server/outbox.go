package server

import (
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// parcelBytes is the most that is gathered before sending, and written in one go.
const parcelBytes = 64 << 10

var errStalled = errors.New("the client does not read its replies")

// An outbox holds a client's replies until it reads them. Many clients send a whole pipeline
// before they read anything, so reading from them must not wait for writing to them.
type outbox struct {
	inAll    *atomic.Int64 // bytes unread by all clients
	patience time.Duration
	posted   chan struct{} // there is something to write; closed when there will be no more
	progress chan struct{} // something was written; closed when the writer has stopped

	mu      sync.Mutex
	parcels [][]byte
	unread  atomic.Int64
}

func newOutbox(w io.Writer, inAll *atomic.Int64, patience time.Duration) *outbox {
	o := &outbox{inAll: inAll, patience: patience, posted: make(chan struct{}, 1), progress: make(chan struct{}, 1)}
	go o.deliver(w)
	return o
}

// post takes over a parcel. It waits only while too much is unread.
func (o *outbox) post(parcel []byte) error {
	o.count(len(parcel))
	o.mu.Lock()
	o.parcels = append(o.parcels, parcel)
	o.mu.Unlock()
	nudge(o.posted)
	if o.inAll.Load() > maxUnreadInAll && o.unread.Load() > parcelBytes {
		return errStalled
	}
	return o.drainTo(maxUnread)
}

func (o *outbox) drainTo(bytes int64) error {
	for o.unread.Load() > bytes {
		select {
		case _, writing := <-o.progress:
			if !writing {
				return io.ErrClosedPipe
			}
		case <-time.After(o.patience):
			return errStalled
		}
	}
	return nil
}

// close comes after the connection's own, which ends any write that is under way.
func (o *outbox) close() {
	close(o.posted)
	for range o.progress {
	}
	o.count(-int(o.unread.Load()))
}

func (o *outbox) deliver(w io.Writer) {
	defer close(o.progress)
	var parcels [][]byte
	for range o.posted {
		o.mu.Lock()
		parcels, o.parcels = o.parcels, parcels[:0]
		o.mu.Unlock()
		for i, parcel := range parcels {
			parcels[i] = nil
			for piece := range slices.Chunk(parcel, parcelBytes) {
				if _, err := w.Write(piece); err != nil {
					return
				}
				o.count(-len(piece))
				nudge(o.progress)
			}
		}
	}
}

func (o *outbox) count(bytes int) {
	o.unread.Add(int64(bytes))
	o.inAll.Add(int64(bytes))
}

func nudge(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}
