package engine

import (
	"strings"
	"testing"
)

func TestAValueThatAReplyPointsAtOutlivesItsKey(t *testing.T) {
	e := New(1, 1_767_225_600_000)
	slow := &Client{Name: "slow"}
	e.Do(slow, strings.Fields("SETRANGE big 999999 x"))
	e.Stall(slow)
	for range 50 {
		e.Do(slow, strings.Fields("GET big"))
	}
	if buffers := e.Memory().UnreadBytes(); buffers != blockSize {
		t.Errorf("the buffer takes %d bytes", buffers)
	}
	e.Do(new(Client), strings.Fields("DEL big"))
	if used := e.Memory().Used(); used != blockSize+1<<20 {
		t.Errorf("%d bytes are in use", used)
	}
}

func stalledReaders(e *Engine, key string, names ...string) (readers []*Client) {
	for _, name := range names {
		reader := &Client{Name: name}
		e.Stall(reader)
		e.Do(reader, []string{"GET", key})
		readers = append(readers, reader)
	}
	return readers
}

func TestASharedValueCountsOnceUntilItsLastReaderHasRead(t *testing.T) {
	e := New(1, 0)
	e.Do(new(Client), strings.Fields("SETRANGE big 999999 x"))
	readers := stalledReaders(e, "big", "ann", "bob")
	expect := func(when string, want int64) {
		t.Helper()
		if got := e.Memory().UnreadBytes(); got != want {
			t.Errorf("%s: the buffers take %d bytes, want %d", when, got, want)
		}
	}
	e.Do(new(Client), strings.Fields("RENAME big moved"))
	expect("renamed", 2*blockSize)
	e.Do(new(Client), strings.Fields("DEL moved"))
	expect("deleted", 2*blockSize+1<<20)
	e.Resume(readers[0])
	expect("read by one", blockSize+1<<20)
	e.Resume(readers[1])
	expect("read by both", 0)
}

func TestEvictingASharedValueMakesNoRoom(t *testing.T) {
	e := New(1, 0)
	e.Do(new(Client), strings.Fields("SETRANGE big 999999 x"))
	stalledReaders(e, "big", "ann")
	e.config.MaxMemory = 500 << 10
	e.config.Policy = AllKeysLRU
	if reply := e.Do(new(Client), strings.Fields("SET k v")); reply.Text != errOOM {
		t.Errorf("got %v", reply)
	}
}
