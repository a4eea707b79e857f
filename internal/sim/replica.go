package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/sim/story"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// keptEffects is how many of the effects that have arrived are kept, for the picture.
const keptEffects = 8

// Replica is a second server, which gets the primary's effects late by the lag.
type Replica struct {
	Engine    *engine.Engine
	Book      *story.Book
	Lag, Skew int64 // in milliseconds; the skew is how far the replica's clock is ahead

	OnTheWay [][]engine.Effect // batches of effects, the oldest first
	Arrived  []engine.Effect   // the latest effects that have arrived
	Sent     int               // how many batches were ever sent
	bytes    int               // the memory that OnTheWay takes

	Stalled   bool // The replica does not read, so nothing arrives.
	NeedsCopy bool // What the stalled replica has missed is gone, and OnTheWay is empty.

	connection *engine.Client
	followed   int // the learner's database at the time of the last :on replica
	listener   func(engine.Event)
}

// StartReplica is the step that makes a replica, or changes the lag of the existing replica.
type StartReplica struct{ Lag, Skew int64 }

func (s StartReplica) check(w *World) error {
	if w.Engine.Down() {
		return text.ServerIsDown.With()
	}
	if now := w.Engine.Now() + s.Skew; now < 0 || now > engine.MaxTime {
		return text.SkewOffTheClock.With()
	}
	return nil
}

func (s StartReplica) run(w *World, _ work.Meter) Outcome {
	if r := w.Replica; r != nil && r.Skew == s.Skew {
		r.Lag = s.Lag
		w.feedReplica()
	} else {
		w.copyToReplica(s)
	}
	return Outcome{steps: []Step{s}}
}

func (s StartReplica) savedLine() string {
	return fmt.Sprintf(":replica on lag %s skew %s", Skip(s.Lag).length(), Skip(s.Skew).length())
}

func (w *World) copyToReplica(s StartReplica) {
	w.work += w.cloneCost()
	w.Replica = &Replica{
		Engine:     w.Engine.NewReplica(s.Skew),
		Book:       story.NewBook(traffic.UsesKey),
		Lag:        s.Lag,
		Skew:       s.Skew,
		connection: &engine.Client{Multiplexed: true},
	}
	w.connectReplica()
}

func (w *World) connectReplica() {
	r := w.Replica
	r.Engine.Receive(w.receive)
	r.Engine.Supervise(w.watch.Check)
	r.Engine.Listen(func(event engine.Event) {
		r.Book.Record(event)
		if r.listener != nil {
			r.listener(event)
		}
	})
	w.Engine.Replicate(func(batch []engine.Effect) {
		if r.NeedsCopy {
			return
		}
		r.OnTheWay = append(r.OnTheWay, batch)
		r.Sent++
		r.bytes += effectBytes(batch)
	})
}

func effectBytes(batch []engine.Effect) (bytes int) {
	for _, effect := range batch {
		bytes += 2*stringCost + size(Command{Words: effect.Args})
	}
	return bytes
}

func (r *Replica) cloneWith(cloneServer serverCloner) *Replica {
	twin := *r
	twin.Engine, twin.Book = cloneServer(r.Engine, r.Book)
	twin.connection = r.connection.Clone()
	twin.OnTheWay = slices.Clone(r.OnTheWay)
	twin.Arrived = slices.Clone(r.Arrived)
	return &twin
}

// feedReplica brings the replica's clock up to the primary's, with each effect that is due applied
// at its own time. Past a limit on what is on the way, the oldest effects arrive early.
func (w *World) feedReplica() {
	r := w.Replica
	if r == nil {
		return
	}
	now := w.Engine.Now()
	advanceTo := func(at int64) { r.Engine.Advance(min(at, now) + r.Skew - r.Engine.Now()) }
	if r.Stalled && (!w.Engine.ReplicaCanCatchUp() || r.bytes > maxOnTheWay) {
		r.NeedsCopy = true
		r.OnTheWay = nil
		r.bytes = 0
	}
	for !r.Stalled && len(r.OnTheWay) > 0 && (r.nextDue() <= now || r.bytes > maxOnTheWay) {
		batch := r.OnTheWay[0]
		advanceTo(r.nextDue())
		r.Engine.Apply(batch)
		r.OnTheWay[0] = nil // The array would keep the batch in memory.
		r.OnTheWay = r.OnTheWay[1:]
		r.bytes -= effectBytes(batch)
		r.Arrived = append(r.Arrived, batch[max(len(batch)-keptEffects, 0):]...)
		r.Arrived = slices.Delete(r.Arrived, 0, max(len(r.Arrived)-keptEffects, 0))
		w.work += int64(len(batch))
	}
	advanceTo(now)
	w.Engine.Acknowledge(r.Engine)
}

func (r *Replica) nextDue() int64 {
	if r == nil || len(r.OnTheWay) == 0 {
		return math.MaxInt64
	}
	return r.OnTheWay[0][0].At + r.Lag
}

func (w *World) needReplica() error {
	if w.Replica == nil {
		return text.NoReplica.With()
	}
	return nil
}

// StopReplica is the step that takes the replica away.
type StopReplica struct{}

func (StopReplica) check(w *World) error { return w.needReplica() }
func (StopReplica) savedLine() string    { return ":replica off" }

func (s StopReplica) run(w *World, _ work.Meter) Outcome {
	w.Replica = nil
	w.Engine.Replicate(nil)
	return Outcome{steps: []Step{s}}
}

// OnReplica is the step that runs a command on the replica. The connection to the replica follows
// the learner from one database to another.
type OnReplica struct{ Words []string }

func (OnReplica) check(w *World) error { return w.needReplica() }

func (s OnReplica) savedLine() string {
	return ":on replica " + Command{Times: 1, Words: s.Words}.savedLine()
}

func (s OnReplica) run(w *World, _ work.Meter) Outcome {
	r := w.Replica
	if r.followed != w.DB() && !r.connection.InTransaction() {
		r.followed = w.DB()
		engine.New(0, 0).Do(r.connection, Select("", w.DB()).Words)
	}
	r.listener = w.listener
	before := r.Engine.Work()
	spent := r.Engine.Spent()
	reply := r.Engine.Do(r.connection, s.Words)
	w.work += r.Engine.Work().Since(before).InSteps() / stepsPerUnit
	r.listener = nil
	w.Latest.Words = s.Words
	w.Latest.Reply = reply
	o := Outcome{Replies: []engine.Reply{reply}, Cost: r.Engine.Spent() - spent, steps: []Step{s}}
	o.count(reply)
	if isUnmodelled(reply) && !r.connection.InTransaction() {
		o.steps[0] = leftOut{Step: s}
	}
	return o
}

func init() { parseWith("replica", parseReplica) }

func parseReplica(args []string, usage error) (Step, error) {
	var s StartReplica
	if len(args) == 1 && strings.EqualFold(args[0], "off") {
		return StopReplica{}, nil
	}
	if !strings.EqualFold(args[0], "on") || len(args)%2 == 0 {
		return nil, usage
	}
	for pair := range slices.Chunk(args[1:], 2) {
		length, negative := strings.CutPrefix(strings.TrimPrefix(pair[1], "+"), "-")
		ms, err := parseSpan(length)
		switch name := strings.ToLower(pair[0]); {
		case name != "lag" && name != "skew":
			return nil, usage
		case err != nil:
			return nil, err
		case name == "lag" && negative:
			return nil, text.NegativeLag.With()
		case name == "lag":
			s.Lag = ms
		case negative:
			s.Skew = -ms
		default:
			s.Skew = ms
		}
	}
	return s, nil
}

func init() { parseWith("on", parseOn) }

func parseOn(args []string, usage error) (Step, error) {
	if !strings.EqualFold(args[0], "replica") || isColon(args[1]) {
		return nil, usage
	}
	command, err := ParseCommand(args[1:])
	if command.Times > 1 {
		err = cmp.Or(err, usage)
	}
	return OnReplica{command.Words}, err
}
