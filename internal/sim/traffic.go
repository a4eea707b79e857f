package sim

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// StartTraffic starts the application, in place of one that is running.
type StartTraffic struct{ traffic.Change }

func (s StartTraffic) check(*World) error {
	_, err := s.Apply(traffic.Defaults)
	return err
}

func (s StartTraffic) run(w *World, meter work.Meter) Outcome {
	StopTraffic{}.run(w, meter)
	w.link = link{connection: w.newConnection(traffic.Client)}
	w.Traffic = traffic.Start(w.trafficLink(), w.trafficNow(), w.seed, s.Change)
	return w.link.outcome(s)
}

// script spells out the defaults, so that a script outlives a change of them.
func (s StartTraffic) script() string {
	settings, _ := s.Apply(traffic.Defaults)
	words := settings.Words()
	if s.Preload {
		words = append(words, traffic.Preload)
	}
	return ":traffic start " + strings.Join(words, " ")
}

// SetTraffic changes the flags of the application.
type SetTraffic struct{ traffic.Change }

func (s SetTraffic) check(w *World) error {
	if !w.TrafficRuns() {
		return text.TrafficNotRunning.With()
	}
	_, err := s.Apply(w.Traffic.Settings)
	return err
}

func (s SetTraffic) run(w *World, _ work.Meter) Outcome {
	w.Traffic.Set(w.trafficLink(), w.trafficNow(), s.Change)
	return w.link.outcome(s)
}

func (s SetTraffic) script() string { return ":traffic set " + strings.Join(s.Words(), " ") }

// StopTraffic ends the application. Its keys and its figures stay.
type StopTraffic struct{}

func (s StopTraffic) run(w *World, _ work.Meter) Outcome {
	if w.TrafficRuns() {
		w.Traffic.Stop(w.trafficLink())
	}
	return w.link.outcome(s)
}

func (StopTraffic) script() string { return ":traffic stop" }

func parseTraffic(verb string, flags []string, usage error) (Step, error) {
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

// A link is the application's way to the server. It implements traffic.Server.
type link struct {
	world      *World
	connection *client
	refused    Tally // not yet reported
	skew       int64 // of the server's clock against the application's, after a failover
}

func (w *World) trafficNow() int64 { return w.Engine.Now() - w.link.skew }

func (w *World) trafficLink() *link {
	w.link.world = w
	return &w.link
}

func (l *link) Do(words []string) engine.Reply {
	l.world.work++
	reply := l.world.Engine.Do(l.connection.Client, words)
	if reply.Type == engine.ErrorReply {
		l.refused.count(reply)
	}
	return reply
}

func (l *link) State() engine.State {
	state := l.world.Engine.State()
	state.Now -= l.skew
	return state
}

func (l *link) Census() engine.Census { return l.world.Engine.Census(l.connection.DB()) }

// report hands over the errors that the application has met.
func (l *link) report(done *Background) {
	if l.refused.Errors > 0 {
		done.Add(Background{Tally: Tally{Errors: l.refused.Errors, FirstError: l.refused.FirstError}})
		l.refused = Tally{}
	}
}

func (l *link) outcome(step Step) Outcome {
	o := Outcome{steps: []Step{step}}
	l.report(&o.Background)
	return o
}

func (w *World) runTraffic(done *Background) {
	if w.Traffic != nil {
		done.Requests += w.Traffic.Run(w.trafficLink(), w.trafficNow())
		w.link.report(done)
	}
}

// markOnChart notes a command that may explain a turn in the traffic's figures.
func (w *World) markOnChart(words []string, reply engine.Reply) {
	if !w.TrafficRuns() || reply.Type == engine.ErrorReply {
		return
	}
	command, _ := engine.FindCommand(words)
	aboutItsKeys := len(words) < 2 || traffic.UsesKey(words[1]) || strings.HasPrefix(command.Name, "FLUSH")
	if command.Writes && aboutItsKeys || command.Name == "CONFIG SET" || strings.HasPrefix(command.Name, "DEBUG") {
		const mostWords = 8
		w.noteOnChart(rediscli.Join(secret.Hide(words[:min(len(words), mostWords)])))
	}
}

func (w *World) noteOnChart(did string) {
	if w.TrafficRuns() {
		w.Traffic.Note(w.trafficNow(), did)
	}
}
