package keytable

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
)

func TestKeyTable(t *testing.T) {
	for _, policy := range []string{"noeviction", "allkeys-lru", "allkeys-lfu"} {
		t.Run(policy, func(t *testing.T) {
			server := diagramtest.Play(t, "CONFIG SET maxmemory-policy "+policy+"; SET page:2 x EX 1; +2s; DEBUG SET-ACTIVE-EXPIRE 0; "+
				"SET token:9 x EX 25; SET code:3 x EX 30; SET user:1 x EX 5; RPUSH list a b c d e; SET 用户:7 x; "+
				"SET old x; RENAME old new; DEL new; HSET prefs a 1 b 2 c 3; HEXPIRE prefs 31 FIELDS 2 a b; "+
				"+24s; SET cart:7 x EX 30; +3100ms; GET user:1")
			keys := server.InspectAll("token:9", "code:3", "cart:7", "list", "用户:7", "prefs")
			table := Table{
				Keys:  keys,
				Gone:  server.Removed,
				State: server.State(),
				Marks: map[string]diagram.Mark{"cart:7": diagram.Looked, "list": diagram.Picked},
				Elements: map[string][]engine.Element{
					"list":  server.Value(0, "list", 4),
					"prefs": server.Value(0, "prefs", 4),
				},
			}
			var s diagramtest.Sheet
			for _, lang := range diagramtest.Languages {
				for _, width := range []int{36, 38, 65, 77} {
					s.Add(table.Draw(width, lang), "%s %d columns", lang, width)
				}
			}
			golden.RequireEqual(t, s.String())
		})
	}
}

func TestAFieldsTTLAndItsKeysDoNotRunTogether(t *testing.T) {
	server := diagramtest.Play(t, "HSET cart:1 tea 1; HEXPIRE cart:1 3600 FIELDS 1 tea; EXPIRE cart:1 60")
	table := Table{Keys: server.InspectAll("cart:1"), State: server.State()}
	for width := 30; width < 80; width++ {
		var s diagramtest.Sheet
		s.Add(table.Draw(width, diagramtest.Languages[0]), "%d columns", width)
		if strings.Contains(s.String(), "1h 1m") {
			t.Error(s.String())
		}
	}
}

func TestLongNames(t *testing.T) {
	const id = "3f2a9c1b-77d0-4e5f-8a21-9c1b77d0aa12"
	names := []string{"spring:session:sessions:" + id, "spring:session:sessions:expires:" + id, "spring:session:expirations:1767225600000"}
	server := diagramtest.Play(t, "SET "+names[0]+" x EX 2100; SET "+names[1]+" x EX 1800; SADD "+names[2]+" x; "+
		"SET spring:session:sessions:e81c04d7-1b2a-4c3d-9e8f-0a1b2c3d4e5f x EX 1; +2s")
	table := Table{Keys: server.InspectAll(names...), Gone: server.Removed, State: server.State()}
	var s diagramtest.Sheet
	for _, lang := range diagramtest.Languages {
		for _, width := range []int{36, 65, 117} {
			s.Add(table.Draw(width, lang), "%s %d columns", lang, width)
		}
	}
	golden.RequireEqual(t, s.String())
}
