package traffic

import (
	"cmp"
	"container/heap"
)

// A pending request goes on at a later time.
type pending struct {
	request
	at     int64
	number int64 // The number orders the requests of one millisecond.
	query  bool  // The request's query ends at that time. If not, the request looks at the cache again.
}

func (a *App) wait(p pending) {
	a.numbered++
	p.number = a.numbered
	a.pending = append(a.pending, p)
	heap.Fix(&a.pending, len(a.pending)-1)
	if !p.answered {
		a.waiting++
		a.record.open.Waiting = max(a.record.open.Waiting, a.waiting)
	}
}

// pendingHeap has the earliest request first. wait and take work on the slice, since heap.Push and
// heap.Pop would allocate for each request.
type pendingHeap []pending

func (h *pendingHeap) take() pending {
	first := (*h)[0]
	heap.Pop(h)
	return first
}

func (h pendingHeap) Len() int      { return len(h) }
func (h pendingHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h pendingHeap) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].at, h[j].at), cmp.Compare(h[i].number, h[j].number)) < 0
}

func (h *pendingHeap) Push(p any) { *h = append(*h, p.(pending)) }

func (h *pendingHeap) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}
