//go:build unix

package speed

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"keyfall/internal/course/tutor"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

func BenchmarkUndoAfterAMillionCommands(b *testing.B) {
	for _, keys := range []int{1000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint(keys, "-keys"), func(b *testing.B) {
			session := repl.New(repl.Options{Start: func() int64 { return 0 }})
			seconds := func(lines string) float64 {
				runtime.GC()
				start := time.Now()
				for line := range strings.Lines(lines) {
					session.Run(b.Context(), line, func(r repl.Result) {
						if r.Problem != nil {
							b.Fatal(r.Problem)
						}
					})
				}
				return time.Since(start).Seconds()
			}
			commands := seconds(fmt.Sprintf(":repeat 1000000 SET key:{1..%d} value", keys))
			b.ReportMetric(seconds(strings.Repeat("PING\n:undo\n", 10))/commands, "time/commands")
			b.ReportMetric(seconds(strings.Repeat("SET key:1 other\n:undo\n", 10))/commands, "writes/commands")
		})
	}
}

func BenchmarkCheckALongSolution(b *testing.B) {
	compare(b, "time/tenth", 10_000, 1000, func(lines int) float64 {
		var source strings.Builder
		fmt.Fprintf(&source, "---\nformat: 1\ntitle: Long\n---\n\n## Fill\n\nFill it.\n\n"+
			"```task\n# Too few.\nDBSIZE => %d\n```\n\n```hint\nSET.\n```\n\n```solution\n", lines)
		for i := range lines {
			fmt.Fprintf(&source, "SET key:%d value\n", i)
		}
		l, mistakes := tutor.Read(strings.NewReader(source.String() + "```\n\nDone.\n"))
		start := time.Now()
		if l != nil {
			mistakes = repl.CheckLesson(b.Context(), l, text.English)
		}
		if mistakes != nil {
			b.Fatal(mistakes[0].In("long").In(text.English))
		}
		return time.Since(start).Seconds()
	})
}
