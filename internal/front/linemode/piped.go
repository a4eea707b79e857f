package linemode

import (
	"context"
	"io"

	"keyfall/internal/front/prompt"
	"keyfall/internal/host/textfile"
	"keyfall/internal/redis/kind"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// readPiped stands in for the editor when there is nobody typing.
func (f *frontEnd) readPiped(ctx context.Context, in io.Reader) {
	found, in, err := kind.Peek(in)
	if err != nil {
		f.send(ctx, edit{request: leave, err: text.CannotRead.With(text.CLIStdin, text.Error(err))})
		return
	}
	f.session.Expect(found)
	var failure error
	for line, err := range textfile.Lines(in, repl.MaxLineBytes) {
		next := edit{request: runLine, line: line.Text, source: prompt.Piped}
		if line.TooLong {
			next.request = refuseLine
		}
		if err != nil {
			failure = text.CannotRead.With(text.CLIStdin, text.Error(err))
		} else if !f.send(ctx, next) {
			return
		}
	}
	f.send(ctx, edit{request: leave, err: failure})
}
