package engine

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestEachSizeHasItsOwnClassAndWholePages(t *testing.T) {
	want := uint32(0)
	for size := Allocation(1); size <= largestInSlab; size = Allocation(size + 1) {
		class := sizeClass{size: size}
		leastPages := int64(1)
		for leastPages*pageSize%size != 0 {
			leastPages++
		}
		if classOf(size) != want || class.slabBytes() != leastPages*pageSize {
			t.Errorf("%d bytes: class %d, in slabs of %d", size, classOf(size), class.slabBytes())
		}
		want++
	}
	if want != sizeClasses {
		t.Errorf("there are %d classes", want)
	}
}

// Whatever happens to the keys, the running totals equal a fresh count.
func TestThePartsOfMemoryAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := New(1, 1_767_225_600_000)
		e.SetMachine(1 << 30)
		you, slow := new(Client), &Client{Name: "slow"}
		e.Stall(slow)
		for range rapid.IntRange(1, 60).Draw(t, "commands") {
			line := rapid.SampledFrom([]string{
				"SET @ #", "SET @ 7 PX 300", "SETRANGE @ # x", "APPEND @ xyz", "PEXPIRE @ 200", "PERSIST @", "DEL @", "GET @", "GETDEL @",
				"RENAME @ k0", "COPY @ k1 REPLACE", "MOVE @ 1", "RPUSH @ a b", "LPOP @", "HSET @ # #", "HPEXPIRE @ 100 FIELDS 1 400", "FLUSHDB",
				"ZADD @ 1 #", "SORT @ STORE k2", "DEBUG SET-ACTIVE-EXPIRE 0", "CONFIG SET maxmemory 60kb maxmemory-policy allkeys-random",
				"CONFIG SET activedefrag yes active-defrag-ignore-bytes 1 active-defrag-threshold-lower 0",
			}).Draw(t, "line")
			key := "k" + strconv.Itoa(rapid.IntRange(0, 5).Draw(t, "key"))
			size := rapid.SampledFrom([]string{"3", "400", "9000", "20000"}).Draw(t, "size")
			e.Do(rapid.SampledFrom([]*Client{you, slow}).Draw(t, "client"), strings.Fields(strings.NewReplacer("@", key, "#", size).Replace(line)))
			e.Advance(rapid.SampledFrom([]int64{0, 0, 100, 200}).Draw(t, "ms"))
			if rapid.Bool().Draw(t, "looks") {
				checkParts(t, e)
			}
			if rapid.IntRange(0, 9).Draw(t, "clones") == 0 {
				e = e.Clone()
			}
		}
	})
}

func checkParts(t *rapid.T, e *Engine) {
	var living, dead int64
	for db := range Databases {
		for key := range e.All(db) {
			if key.Dead {
				dead += key.Size
			} else {
				living += key.Size
			}
		}
	}
	m := e.Memory()
	if m.Living != living || m.Dead != dead || m.Counted() != e.State().Used || m.Holes < 0 || m.Freed < 0 {
		t.Fatalf("%+v, with %d living and %d dead", m, living, dead)
	}
	got, want := &e.machine.heap, &e.Clone().newMachine(1).heap
	if got.objectBytes != want.objectBytes || got.keyBytes != want.keyBytes || len(got.placements) != e.countKeys() {
		t.Fatalf("%d and %d bytes, want %d and %d", got.objectBytes, got.keyBytes, want.objectBytes, want.keyBytes)
	}
}

// holeyEngine has had three of each four keys deleted.
func holeyEngine(kept func(i int) bool) *Engine {
	e := New(1, 1_767_225_600_000)
	e.SetMachine(1 << 30)
	for i := range 20_000 {
		e.Do(new(Client), []string{"SETRANGE", fmt.Sprint("k:", i), "399", "x"})
	}
	for i := range 20_000 {
		if !kept(i) {
			e.Do(new(Client), []string{"DEL", fmt.Sprint("k:", i)})
		}
	}
	return e
}

func TestOnlyEmptyPagesGoBack(t *testing.T) {
	oldest := holeyEngine(func(i int) bool { return i >= 15_000 })
	scattered := holeyEngine(func(i int) bool { return i%4 == 0 })
	before := oldest.Memory().Process()
	if before != scattered.Memory().Process() {
		t.Errorf("at first %+v and %+v", oldest.Memory(), scattered.Memory())
	}
	oldest.Advance(10_000)
	scattered.Advance(10_000)
	if before-oldest.Memory().Process() < 6<<20 || before-scattered.Memory().Process() > 1<<20 {
		t.Errorf("then %+v and %+v", oldest.Memory(), scattered.Memory())
	}
}

func TestDefragEndsEvenWithNoThreshold(t *testing.T) {
	e := holeyEngine(func(i int) bool { return i%4 == 0 })
	e.Do(new(Client), strings.Fields("CONFIG SET activedefrag yes active-defrag-ignore-bytes 1 active-defrag-threshold-lower 0"))
	e.Advance(100 * 365 * 86_400_000)
	if holes := e.machine.heap.holes(); holes > 40<<10 || e.wantsDefrag() {
		t.Errorf("%d bytes of holes are left", holes)
	}
}
