package lab

import (
	"runtime"

	"golang.org/x/sync/errgroup"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/text"
)

// A bench is where the runs of one experiment take place. Each has an engine of its own, so
// the order in which they finish changes nothing.
type bench struct {
	Env
	progress *work.Counter // The runs count their steps here.
}

// runAll does n runs of so many steps in all, on every core.
func (b *bench) runAll(n, steps int, run func(i int) error) error {
	b.progress = b.Meter.Count(int64(steps))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && !b.Meter.Cancelled(); i++ {
		group.Go(func() error { return run(i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return b.Meter.Err()
}

// A server is an engine with a client in each database.
type server struct {
	*engine.Engine
	clients [engine.Databases]engine.Client
	args    []string
}

// newServer takes settings as names and values by turns. A later one wins.
func newServer(seed uint64, start int64, settings ...string) *server {
	s := &server{Engine: engine.New(seed, start)}
	for db := range s.clients {
		s.do(db, "SELECT", cell(db))
	}
	for i := 0; i < len(settings); i += 2 {
		s.do(0, "CONFIG", "SET", settings[i], settings[i+1])
	}
	return s
}

// server has the user's settings under the experiment's, and no memory limit but the experiment's.
func (b *bench) server(start int64, settings ...string) *server {
	all := append(append([]string{}, b.Settings...), "maxmemory", "0")
	return newServer(b.Seed, start, append(all, settings...)...)
}

// do copies the words to a slice that it reuses, which spares an allocation for each command.
func (s *server) do(db int, words ...string) engine.Reply {
	s.args = append(s.args[:0], words...)
	return s.Do(&s.clients[db], s.args)
}

func (s *server) advanceTo(at int64) {
	if now := s.Now(); at > now {
		s.Advance(at - now)
	}
}

// refused is an error reply that the experiment has no use for, such as a limit of the engine.
func refused(reply engine.Reply) error { return text.LabRefused.With(text.Plain(reply.Text)) }
