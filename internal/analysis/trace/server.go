package trace

import (
	"strconv"

	"keyfall/engine"
	"keyfall/internal/text"
)

// A server is an engine with a client in each database.
type Server struct {
	*engine.Engine
	Clients [engine.Databases]engine.Client
	args    []string
}

// newServer takes settings as names and values by turns. A later one wins.
func NewServer(seed uint64, start int64, settings ...string) *Server {
	s := &Server{Engine: engine.New(seed, start)}
	for db := range s.Clients {
		s.Send(db, "SELECT", strconv.Itoa(db))
	}
	for i := 0; i < len(settings); i += 2 {
		s.Send(0, "CONFIG", "SET", settings[i], settings[i+1])
	}
	return s
}

// do copies the words to a slice that it reuses, which spares an allocation for each command.
func (s *Server) Send(db int, words ...string) engine.Reply {
	s.args = append(s.args[:0], words...)
	return s.Do(&s.Clients[db], s.args)
}

func (s *Server) AdvanceTo(at int64) {
	if now := s.Now(); at > now {
		s.Advance(at - now)
	}
}

// refused is an error reply that the experiment has no use for, such as a limit of the engine.
func Refused(reply engine.Reply) error { return text.LabRefused.With(text.Plain(reply.Text)) }
