package sim

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
	"keyfall/internal/sim/thread"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// StartTraffic is the step that starts the application, in place of any that is running.
type StartTraffic struct{ traffic.Change }

func (s StartTraffic) check(*World) error {
	_, err := s.Apply(traffic.Defaults)
	return err
}

func (s StartTraffic) run(w *World, meter work.Meter) Outcome {
	StopTraffic{}.run(w, meter)
	w.trafficServer = trafficServer{connection: w.newConnection(traffic.Client)}
	w.Traffic = traffic.Start(w.serverForTraffic(), w.trafficNow(), w.seed, s.Change)
	return w.trafficServer.outcome(s)
}

// savedLine spells out the defaults, so that a saved script outlives a change of them.
func (s StartTraffic) savedLine() string {
	settings, _ := s.Apply(traffic.Defaults)
	words := settings.Words()
	if s.Preload {
		words = append(words, traffic.Preload)
	}
	return ":traffic start " + strings.Join(words, " ")
}

// SetTraffic is the step that changes the flags of the application.
type SetTraffic struct{ traffic.Change }

func (s SetTraffic) check(w *World) error {
	if !w.TrafficRuns() {
		return text.TrafficNotRunning.With()
	}
	_, err := s.Apply(w.Traffic.Settings)
	return err
}

func (s SetTraffic) run(w *World, _ work.Meter) Outcome {
	w.Traffic.Set(w.serverForTraffic(), w.trafficNow(), s.Change)
	return w.trafficServer.outcome(s)
}

func (s SetTraffic) savedLine() string { return ":traffic set " + strings.Join(s.Words(), " ") }

// StopTraffic is the step that ends the application. The application's keys and figures stay.
type StopTraffic struct{}

func (s StopTraffic) run(w *World, _ work.Meter) Outcome {
	if w.TrafficRuns() {
		w.Traffic.Stop(w.serverForTraffic())
	}
	return w.trafficServer.outcome(s)
}

func (StopTraffic) savedLine() string { return ":traffic stop" }

func init() { parseWith("traffic", parseTraffic) }

func parseTraffic(args []string, usage error) (Step, error) {
	verb, flags := args[0], args[1:]
	change, err := traffic.Parse(flags)
	verb = strings.ToLower(verb)
	switch {
	case verb == "start":
		return StartTraffic{change}, err
	case verb == "set" && len(flags) > 0 && (err != nil || len(change.Words()) > 0):
		return SetTraffic{change}, err
	case verb == "stop" && len(flags) == 0:
		return StopTraffic{}, nil
	case verb == "--help" || verb == "-h":
		return nil, traffic.ErrHelp
	}
	return nil, usage
}

// TrafficRuns says whether the application is sending requests.
func (w *World) TrafficRuns() bool { return w.Traffic != nil && w.Traffic.Running }

// A trafficServer is the server as the application sees it. It implements traffic.Server.
type trafficServer struct {
	world      *World
	connection *client
	refused    Tally // the errors that are not yet reported
	skew       int64 // how far the server's clock is ahead of the application's, after a failover
}

// trafficNow is the time on the application's clock.
func (w *World) trafficNow() int64 { return w.Engine.Now() - w.trafficServer.skew }

// serverForTraffic points the trafficServer at this world, since a clone starts with a copy.
func (w *World) serverForTraffic() *trafficServer {
	w.trafficServer.world = w
	return &w.trafficServer
}

func (s *trafficServer) Do(words []string) engine.Reply {
	s.world.work++
	s.world.blockSender = theTraffic
	reply := s.world.Engine.Do(s.connection.Client, words)
	if reply.Type == engine.ErrorReply {
		s.refused.count(reply)
	}
	return reply
}

func (s *trafficServer) State() engine.State {
	state := s.world.Engine.State()
	state.Now -= s.skew
	return state
}

func (s *trafficServer) Census() engine.Census { return s.world.Engine.Census(s.connection.DB()) }

// report hands over the errors that the application has met.
func (s *trafficServer) report(done *Background) {
	if s.refused.Errors > 0 {
		done.Add(Background{Tally: Tally{Errors: s.refused.Errors, FirstError: s.refused.FirstError}})
		s.refused = Tally{}
	}
}

func (s *trafficServer) outcome(step Step) Outcome {
	o := Outcome{steps: []Step{step}}
	s.report(&o.Background)
	return o
}

func (w *World) runTraffic(done *Background) {
	if w.Traffic != nil {
		done.Requests += w.Traffic.Run(w.serverForTraffic(), w.trafficNow())
		w.trafficServer.report(done)
	}
}

// markOnChart notes a command that may explain a turn in the traffic's figures.
func (w *World) markOnChart(words []string, reply engine.Reply, cost engine.Cost) {
	if !w.TrafficRuns() || reply.Type == engine.ErrorReply {
		return
	}
	command, _ := engine.FindCommand(words)
	aboutItsKeys := len(words) < 2 || traffic.UsesKey(words[1]) || strings.HasPrefix(command.Name, "FLUSH")
	if cost >= thread.Slow || command.Writes && aboutItsKeys || command.Name == "CONFIG SET" || strings.HasPrefix(command.Name, "DEBUG") {
		const mostWords = 8
		w.noteOnChart(rediscli.Join(secret.Hide(words[:min(len(words), mostWords)])))
	}
}

func (w *World) noteOnChart(did string) {
	if w.TrafficRuns() {
		w.Traffic.Note(w.trafficNow(), did)
	}
}
