package plain

import (
	"context"
	"errors"

	"keyfall/internal/repl"
)

// Interactive is line mode. It runs first, if not empty, as though it had been typed unseen.
func Interactive(ctx context.Context, session *repl.Session, first string) error {
	return errors.ErrUnsupported
}
