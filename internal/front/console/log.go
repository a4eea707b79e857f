package console

import (
	"bufio"
	"context"
	"io"
	"time"

	"keyfall/internal/repl"
)

// Log keeps a session's clock going and prints what happens in it, until ctx ends. A reader that
// falls behind holds no client up: the session sums up what it had no time to tell.
func Log(ctx context.Context, session *repl.Session, to io.Writer, printer Printer) error {
	out := bufio.NewWriter(to)
	write := func(r repl.Result) { _ = printer.Print(out, r, r.Lang) } // Flush reports any failure.
	ticks := time.Tick(100 * time.Millisecond)
	for {
		select {
		case <-ctx.Done():
			session.Run(ctx, "#", write) // Before any line, even a comment, the session tells all that it has held back.
			return out.Flush()
		case <-ticks:
		}
		for _, r := range session.Tick() {
			write(r)
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
}
