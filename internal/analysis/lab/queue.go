package lab

import "container/heap"

// A queue is a heap of keys, lowest rank first, that knows where each of them is.
type queue struct {
	entries []entry
	places  []int32 // the place of each key, counted from 1
}

type entry struct {
	rank int64
	key  int32
}

func newQueue(keys int) queue { return queue{places: make([]int32, keys)} }

// rank is 0 for a key that is not in the queue.
func (q *queue) rank(key int32) int64 {
	if place := q.places[key]; place > 0 {
		return q.entries[place-1].rank
	}
	return 0
}

func (q *queue) set(key int32, rank int64) {
	if q.places[key] == 0 {
		heap.Push(q, entry{rank, key})
		return
	}
	at := int(q.places[key] - 1)
	q.entries[at].rank = rank
	heap.Fix(q, at)
}

func (q *queue) remove(key int32) {
	if place := q.places[key]; place > 0 {
		heap.Remove(q, int(place-1))
	}
}

// The rest implements heap.Interface.

func (q *queue) Len() int           { return len(q.entries) }
func (q *queue) Less(i, j int) bool { return q.entries[i].rank < q.entries[j].rank }

func (q *queue) Swap(i, j int) {
	q.entries[i], q.entries[j] = q.entries[j], q.entries[i]
	q.places[q.entries[i].key] = int32(i + 1)
	q.places[q.entries[j].key] = int32(j + 1)
}

func (q *queue) Push(e any) {
	q.entries = append(q.entries, e.(entry))
	q.places[e.(entry).key] = int32(len(q.entries))
}

func (q *queue) Pop() any {
	last := len(q.entries) - 1
	q.places[q.entries[last].key] = 0
	q.entries = q.entries[:last]
	return nil
}
