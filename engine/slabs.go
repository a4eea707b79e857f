package engine

import (
	"math/bits"
	"slices"

	"github.com/tidwall/btree"
)

// The allocator, jemalloc, rounds each request up to a size class, and keeps the objects of one class
// together in slabs. It can give a slab back only when the slab is empty. So one living key keeps the
// room of all its dead neighbours, and those holes serve only objects of the same class.

const (
	pageSize = 4096
	// A larger object has pages of its own, and leaves no hole.
	largestInSlab = 14_336
	sizeClasses   = 39
)

// A sizeClass holds the slabs for objects of one size. Slabs are known by their numbers.
type sizeClass struct {
	size    int64
	objects int64
	filled  []uint16 // how many objects each slab holds; an empty slab has gone back

	withRoom btree.Set[uint32] // the slabs that are neither full nor empty
	empty    btree.Set[uint32]
}

// classOf numbers the sizes that Allocation returns, from 0.
func classOf(size int64) uint32 {
	if size <= 64 {
		return uint32(size/8 - 1)
	}
	doublings := bits.Len64(uint64(size-1)) - 7
	quarter := (size - 1) >> (doublings + 4) & 3
	return uint32(8 + 4*doublings + int(quarter))
}

// slabBytes is the least whole number of pages that the size divides.
func (c *sizeClass) slabBytes() int64 { return c.perSlab() * c.size }

func (c *sizeClass) perSlab() int64 {
	return pageSize >> min(bits.TrailingZeros64(uint64(c.size)), bits.TrailingZeros64(pageSize))
}

func (c *sizeClass) slabsInUse() int64 { return int64(len(c.filled) - c.empty.Len()) }

// couldFreeASlab says whether the objects would fit in fewer slabs.
func (c *sizeClass) couldFreeASlab() bool {
	return c.objects > 0 && c.objects <= (c.slabsInUse()-1)*c.perSlab()
}

// add puts an object in the oldest slab that has room, as jemalloc does.
func (c *sizeClass) add() (slab uint32, isNew bool) {
	slab, hasRoom := c.withRoom.Min()
	if !hasRoom {
		slab = c.takeEmptySlab()
		c.withRoom.Insert(slab)
	}
	c.objects++
	c.filled[slab]++
	if int64(c.filled[slab]) == c.perSlab() {
		c.withRoom.Delete(slab)
	}
	return slab, !hasRoom
}

func (c *sizeClass) takeEmptySlab() uint32 {
	if slab, found := c.empty.PopMin(); found {
		return slab
	}
	c.filled = append(c.filled, 0)
	return uint32(len(c.filled) - 1)
}

func (c *sizeClass) remove(slab uint32) (emptied bool) {
	if int64(c.filled[slab]) == c.perSlab() {
		c.withRoom.Insert(slab)
	}
	c.objects--
	c.filled[slab]--
	if c.filled[slab] > 0 {
		return false
	}
	c.withRoom.Delete(slab)
	c.empty.Insert(slab)
	return true
}

func (c *sizeClass) clone() sizeClass {
	return sizeClass{
		size:     c.size,
		objects:  c.objects,
		filled:   slices.Clone(c.filled),
		withRoom: *c.withRoom.Copy(),
		empty:    *c.empty.Copy(),
	}
}

// SlabSurvey is the slabs of one size class: all of them, or some that are evenly spread.
type SlabSurvey struct {
	Size    int64 // the bytes of an object
	PerSlab int   // the objects that a slab has room for
	Slabs   int   // how many slabs there have been at most
	Empty   int   // how many of those have gone back
	Objects int64
	Filled  []int // the objects in each surveyed slab, the oldest slab first
}

// SurveySlabs looks at no more than most slabs of each size class, the smallest size first. It
// returns nothing unless the engine has a machine.
func (e *Engine) SurveySlabs(most int) (surveys []SlabSurvey) {
	if e.machine == nil {
		return nil
	}
	for i := range e.machine.heap.classes {
		if c := &e.machine.heap.classes[i]; len(c.filled) > 0 {
			surveys = append(surveys, c.survey(most))
		}
	}
	return surveys
}

func (c *sizeClass) survey(most int) SlabSurvey {
	filled := make([]int, min(most, len(c.filled)))
	for i := range filled {
		filled[i] = int(c.filled[i*len(c.filled)/len(filled)])
	}
	return SlabSurvey{
		Size:    c.size,
		PerSlab: int(c.perSlab()),
		Slabs:   len(c.filled),
		Empty:   c.empty.Len(),
		Objects: c.objects,
		Filled:  filled,
	}
}
