package engine

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// dumped has four hashes of eight fields, which took other room than the model gives them.
func dumped(t rapid.TB) *Engine {
	e := New(1, 1_000_000)
	var sizes []DumpSize
	for i := range 4 {
		k := Stored{Name: fmt.Sprint("k", i), Type: "hash", Use: Use{Idle: 100}}
		for field := range 8 {
			k.Elements = append(k.Elements, Element{Text: fmt.Sprint("f", field), Value: strings.Repeat("x", 100)})
		}
		if err := e.Restore(0, k); err != nil {
			t.Fatal(err)
		}
		sizes = append(sizes, DumpSize{Used: int64(100 + 1000*i), Usage: int64(90 + 1000*i)})
	}
	tableSize := func(_ int, left, _ Entries) int64 { return 50 * left.Keys }
	e.SetDumpSizes(sizes, NewTables(tableSize, ShrinksAtOnce, [Databases]Entries{{Keys: 4}}))
	return e.CloneFromDump()
}

func TestADumpsKeysKeepTheirSizesThroughARestart(t *testing.T) {
	e := dumped(t)
	client := new(Client)
	expectAsDumped := func() {
		t.Helper()
		usage := e.Do(client, strings.Fields("MEMORY USAGE k3")).Int
		idle := e.Do(client, strings.Fields("OBJECT IDLETIME k3")).Int
		if used := e.State().Used; used != 6400+200 || usage != 3090 || idle != 100 {
			t.Errorf("%d bytes are in use; k3 takes %d and has been idle for %d s", used, usage, idle)
		}
	}
	expectAsDumped()
	e.Do(client, strings.Fields("DEL k0 k1"))
	if used := e.State().Used; used != 5200+100 {
		t.Errorf("%d bytes are in use once two keys have gone", used)
	}
	e.Do(client, strings.Fields("SET new 1"))
	e.Crash()
	e.Restart()
	expectAsDumped()
}

func TestANewValueLeavesTheDumpsSizeBehind(t *testing.T) {
	e := dumped(t)
	client := new(Client)
	do := func(e *Engine, line string) int64 { return e.Do(client, strings.Fields(line)).Int }
	value := strings.Repeat("x", 2000)
	do(e, "SET k0 "+value)
	before := e.Clone()
	do(e, "SET k3 "+value)
	do(e, "SET k9 "+value)
	if old, fresh := do(e, "MEMORY USAGE k3"), do(e, "MEMORY USAGE k9"); old != fresh {
		t.Errorf("the value takes %d bytes under a name of the dump, and %d under a new one", old, fresh)
	}
	if usage := do(before, "MEMORY USAGE k3"); usage != 3090 {
		t.Errorf("in an earlier clone k3 takes %d bytes", usage)
	}
}

func TestADumpsMemoryIsAllGivenBack(t *testing.T) {
	lines := []string{
		"HDEL k0 f0 f1 f2 f3 f4 f5 f6", "HDEL k3 f0 f1", "HSET k1 more value", "SET k2 short", "SET k0 1", "RENAME k3 k4",
		"COPY k1 k5", "MOVE k1 1", "EXPIRE k0 100", "PERSIST k0", "DEL k2", "SAVE", "restart",
	}
	rapid.Check(t, func(t *rapid.T) {
		e := dumped(t)
		client := new(Client)
		for _, line := range rapid.SliceOf(rapid.SampledFrom(lines)).Draw(t, "lines") {
			if line == "restart" {
				e.Crash()
				e.Restart()
				continue
			}
			e.Do(client, strings.Fields(line))
			for k := range e.All(0) {
				if k.Size <= 0 || k.Size > 3200 {
					t.Fatalf("%s takes %d bytes", k.Name, k.Size)
				}
			}
		}
		e.Do(client, []string{"FLUSHALL"})
		if used := e.State().Used; used != 0 {
			t.Fatalf("%d bytes are still in use", used)
		}
	})
}
