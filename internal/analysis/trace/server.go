package trace

import (
	"strconv"

	"keyfall/engine"
	"keyfall/internal/text"
)

// A Server is an engine that traffic is played on. It has a client in each database, so that no step
// needs a SELECT.
type Server struct {
	*engine.Engine
	Clients [engine.Databases]engine.Client
	args    []string
}

// NewServer takes settings as names and values by turns. Of two values for one name, the later wins.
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

// Send runs a command in a database. It copies the words to a slice that it reuses, which spares an
// allocation for each command.
func (s *Server) Send(db int, words ...string) engine.Reply {
	s.args = append(s.args[:0], words...)
	return s.Do(&s.Clients[db], s.args)
}

// AdvanceTo lets time pass up to a moment. The clock never goes back.
func (s *Server) AdvanceTo(at int64) {
	if now := s.Now(); at > now {
		s.Advance(at - now)
	}
}

// Refused is the error for a reply that stops a replay, such as a limit of the engine.
func Refused(reply engine.Reply) error { return text.LabRefused.With(text.Plain(reply.Text)) }
