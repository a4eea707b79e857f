package console

import (
	"bufio"
	"context"
	"io"
	"time"

	"keyfall/internal/repl"
)

// Log keeps a session's clock going and prints what happens in it, until ctx ends. A reader that
// falls behind holds no client up: the session sums up what it could not tell.
func Log(ctx context.Context, session *repl.Session, to io.Writer, printer Printer) error {
	out := bufio.NewWriter(to)
	write := func(r repl.Result) { _ = printer.Print(out, r, r.Lang) } // Flush reports any failure
	for ticks := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			session.Run(ctx, "#", write) // any line has the rest told first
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
