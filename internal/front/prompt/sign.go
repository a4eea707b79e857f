package prompt

import (
	"strconv"

	"keyfall/internal/redis/monitor"
	"keyfall/internal/repl"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// Sign starts the prompt. It names the client, and says what redis-cli's would of the database and
// a transaction. own stands for the learner's own client, and may be empty.
func Sign(own string, view repl.View) string {
	sign := own
	if view.Client != sim.You {
		sign = text.Plain(view.Client).In(view.Lang)
	}
	if view.DB != 0 {
		sign += "[" + strconv.Itoa(view.DB) + "]"
	}
	if view.InTransaction {
		sign += "(TX)"
	}
	return sign + "> "
}

// Sender is the client to name before the ">" in the echo of a line. It is nil for the learner's
// own client, and for a line that names its client itself.
func Sender(r repl.Result) text.Text {
	command, _, _ := colon.Cut(r.Input)
	switch {
	case r.Client != nil:
		return r.Client
	case r.ClientName == "", r.ClientName == sim.You, command == "as", monitor.Begins(r.Input):
		return nil
	}
	return text.Plain(r.ClientName)
}
