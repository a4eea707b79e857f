package engine

import "maps"

// A heap knows in which slabs each key lies. A key is at most two objects: its name with its deadline,
// and its value. A collection counts as one object, though a large one is many in Redis.
type heap struct {
	classes    [sizeClasses]sizeClass
	placements map[uint32]placement // by the key's id, so that a key is no larger without a heap

	slabBytes   int64 // the slabs that are not empty
	objectBytes int64 // the objects in those slabs
	keyBytes    int64 // the part of used_memory that those objects stand for
}

// An address is a size class, counted from 1, and a slab of that class. 0 is no object.
type address uint32

const slabBits = 24

func (a address) class() uint32 { return uint32(a>>slabBits) - 1 }
func (a address) slab() uint32  { return uint32(a) & (1<<slabBits - 1) }

type placement struct {
	objects  [2]address
	keyBytes int32
}

func (h *heap) clone() heap {
	twin := *h
	twin.placements = maps.Clone(h.placements)
	for i := range h.classes {
		twin.classes[i] = h.classes[i].clone()
	}
	return twin
}

// objects gives the bytes of the key's two objects by the size model, which may not have rounded them.
func (k *key) objects() [2]int64 {
	usage := k.usage()
	if k.isString() && len(k.name)+k.length() <= maxEmbedded {
		return [2]int64{usage, 0}
	}
	head := Allocation(headBytes(int64(len(k.name)), k.deadline != 0))
	return [2]int64{head, usage - head}
}

// isLargeAndShrank says whether a collection that lies in no slab has lost members since it was measured.
func (k *key) isLargeAndShrank() bool {
	return !k.isString() && k.size > largestInSlab && k.length() < int(k.count)-1
}

// place follows a key that is new or has changed. An object moves only if its size class changes.
func (h *heap) place(k *key) {
	p := h.placements[k.id]
	h.keyBytes -= int64(p.keyBytes)
	p.keyBytes = 0
	for i, bytes := range k.objects() {
		if bytes > largestInSlab {
			bytes = 0
		}
		p.objects[i] = h.resize(p.objects[i], Allocation(bytes))
		p.keyBytes += int32(bytes)
	}
	h.keyBytes += int64(p.keyBytes)
	h.placements[k.id] = p
}

// release frees a key's objects.
func (h *heap) release(k *key) {
	p := h.placements[k.id]
	for _, at := range p.objects {
		h.free(at)
	}
	h.keyBytes -= int64(p.keyBytes)
	delete(h.placements, k.id)
}

func (h *heap) resize(at address, size int64) address {
	if at != 0 && h.classes[at.class()].size == size {
		return at
	}
	h.free(at)
	return h.allocate(size)
}

func (h *heap) allocate(size int64) address {
	if size == 0 {
		return 0
	}
	number := classOf(size)
	class := &h.classes[number]
	class.size = size
	slab, isNew := class.add()
	h.objectBytes += size
	if isNew {
		h.slabBytes += class.slabBytes()
	}
	return address((number+1)<<slabBits | slab)
}

func (h *heap) free(at address) {
	if at == 0 {
		return
	}
	class := &h.classes[at.class()]
	h.objectBytes -= class.size
	if emptied := class.remove(at.slab()); emptied {
		h.slabBytes -= class.slabBytes()
	}
}

// holes is the room in the slabs that no object takes.
func (h *heap) holes() int64 { return h.slabBytes - h.objectBytes }
