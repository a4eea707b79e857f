//go:build unix

package speed

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/memory"
)

func BenchmarkMachine(b *testing.B) {
	for _, work := range []struct{ name, lines string }{
		{"create", ":repeat 1000000 SET key:{i} value EX {60..3600}\n"},
		{"create and delete", ":repeat 1000000 SETRANGE key:{i} 99 x\n:repeat 1000000 DEL key:{1..1000000}\n"},
	} {
		b.Run(work.name, func(b *testing.B) {
			write := func(script string) string {
				path := filepath.Join(b.TempDir(), "script")
				if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
					b.Fatal(err)
				}
				return path
			}
			with, without := write(":machine 1gb\n"+work.lines), write(work.lines)
			compare(b, "time/without", with, without, func(path string) float64 {
				took, _ := run(b, path)
				return took
			})
			compare(b, "rss/without", with, without, func(path string) float64 {
				_, rss := run(b, path)
				return rss
			})
		})
	}
}

func BenchmarkDrawMemory(b *testing.B) {
	holey := func(keys int) *repl.Session {
		session := repl.New(repl.Options{Start: func() int64 { return 0 }})
		for _, line := range []string{":machine 1gb", fmt.Sprintf(":repeat %d SET key:{i} value EX {1..100}", keys), ":skip 50s"} {
			session.Run(b.Context(), line, func(repl.Result) {})
		}
		return session
	}
	compare(b, "time/hundred", holey(1_000_000), holey(100), func(session *repl.Session) float64 {
		start := time.Now()
		for range 5000 { // That is long enough to even out the garbage collections.
			session.Live(memory.Tab).Draw(0, diagram.Box{Width: 76, Height: 14})
		}
		return time.Since(start).Seconds()
	})
}
