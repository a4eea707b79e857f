package engine

import (
	"strings"
	"testing"
)

func TestAFlushOrARestartRenewsTheTablesOfAFullServer(t *testing.T) {
	for _, lines := range []string{"FLUSHALL", "FLUSHDB", "DEL k0 k1 k2 k3; CONFIG REWRITE; SAVE; restart"} {
		e := dumped(t)
		client := new(Client)
		e.used -= e.dumpSizes.tables.Bytes(0)
		tableSize := func(_ int, _, fitted Entries) int64 { return 1000 * fitted.Keys }
		e.addTables(NewTables(tableSize, ShrinksIfRoom, [Databases]Entries{{Keys: 4}}))
		e.Do(client, strings.Fields("CONFIG SET maxmemory 500"))
		for line := range strings.SplitSeq(lines, "; ") {
			if line == "restart" {
				e.Crash()
				e.Restart()
			} else {
				e.Do(client, strings.Fields(line))
			}
		}
		if used := e.State().Used; used != 0 {
			t.Errorf("%s leaves %d bytes in use", lines, used)
		}
	}
}
