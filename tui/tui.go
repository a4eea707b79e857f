// Package tui is keyfall's full-screen interface: a console, the keys, and the mechanism that
// last acted, all in sight together.
package tui

import (
	"context"
	"errors"

	"keyfall/internal/repl"
)

// Run shows the interface until the learner leaves or ctx ends. If first is not empty, it is run
// as a line, without being echoed.
func Run(ctx context.Context, session *repl.Session, first string) error {
	return errors.ErrUnsupported
}
