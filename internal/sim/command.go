package sim

import (
	"context"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim/backstop"
)

// Command is the step that runs a Redis command, as many times as the number before the command
// says.
type Command struct {
	Client string // empty for the present client
	Times  int
	Words  []string

	// unmodelled is set for a queued command, and turns true if EXEC refuses that command as not
	// modelled.
	unmodelled *bool
	// withStandIn is set for a queued command whose replies may wait in a buffer.
	withStandIn bool
}

// Select is the command that moves a client to a database.
func Select(client string, db int) Command {
	return Command{Client: client, Times: 1, Words: []string{"SELECT", strconv.Itoa(db)}}
}

func (c Command) check(w *World) error { return w.checkClient(c.Client) }

func (c Command) run(w *World, meter work.Meter) Outcome {
	var o Outcome
	from := w.client(c.Client)
	if from.InTransaction() && c.unmodelled == nil {
		c.unmodelled = new(bool)
		c.withStandIn = w.Engine.StalledClients() > 0
	}
	before := w.counters()
	kills := w.Kills
	o.Unread = w.Stalled(from.Name)
	for held := 0; o.Commands < c.Times && !o.Stopped && !o.Killed; {
		reply := w.doInForeground(from, c.Words, c.unmodelled, o.Commands == c.Times-1)
		o.Killed = w.Kills > kills
		o.count(reply)
		o.Replies = append(o.Replies, reply)
		if o.Commands < c.Times {
			held += Weight(reply)
			o.Flooded = held > MaxRepliesBytes
			o.Stopped = o.Flooded || !w.continues(meter, int64(o.Commands), int64(c.Times))
		}
	}
	c.Times = o.Commands
	o.steps = []Step{c}
	if standIn, refused := w.refusedAll(before, o.Tally, c.Words); refused {
		left := leftOut{Step: c}
		switch {
		case o.Unread:
			left.standIn = Command{Client: c.Client, Times: c.Times, Words: standIn}
		case from.InTransaction() || w.counters().evicted != before.evicted:
			left.standIn = Command{Client: c.Client, Times: 1, Words: standIn}
		}
		o.steps[0] = left
	}
	return o
}

// Do runs one command of a client and records nothing, for a server that keeps no History.
func (w *World) Do(ctx context.Context, client string, words []string, listener func(engine.Event)) engine.Reply {
	w.listener = listener
	w.watch = backstop.Watch{Context: ctx}
	from := w.client(client)
	w.blockSender = senderOf(from)
	w.Thread.BeginStep()
	reply := w.send(from, words)
	w.listener = nil
	return reply
}

// send gives the engine a client's command, and has the client's habits follow it.
func (w *World) send(from *client, words []string) engine.Reply {
	from.habits.Begin()
	w.sender = from
	reply := w.Engine.Do(from.Client, words)
	w.sender = nil
	if w.senderClosed {
		w.senderClosed = false
		w.renew(from)
	}
	if w.Stalled(from.Name) && reply.Type != engine.WaitingReply {
		w.keepUnread(engine.Push{At: w.Engine.Now(), Client: from.Name, Reply: reply, Answers: strings.ToUpper(words[0])})
	}
	w.restartIfKilled()
	return reply
}

// doInForeground runs a command that is no background job's, and remembers the command for lessons
// and for the pictures. isLast says that the line has no more commands.
func (w *World) doInForeground(from *client, words []string, unmodelled *bool, isLast bool) engine.Reply {
	workBefore := w.Work()
	costBefore := w.Engine.Work().Cost()
	w.blockSender = senderOf(from)
	w.hearShortBlocks(isLast && w.blockSender.Typed)
	reply := w.do(from, words, unmodelled)
	w.hearShortBlocks(false)
	w.Latest.Words = words
	w.Latest.Reply = reply
	w.sent.keep(Sent{Client: from.Name, Words: words, Failed: reply.Type == engine.ErrorReply}, w.Work()-workBefore)
	w.markOnChart(words, reply, w.Engine.Work().Cost()-costBefore)
	if len(reply.Items) == 2 && strings.EqualFold(words[0], "SCAN") {
		w.Latest.Cursor = reply.Items[0].Text
	}
	return reply
}

// do runs a command and feeds the replica. At EXEC, do flags each queued command that proved not to
// be modelled.
func (w *World) do(from *client, words []string, unmodelled *bool) engine.Reply {
	reply := w.send(from, words)
	w.feedReplica()
	if from.InTransaction() && reply.Text == "QUEUED" {
		from.queued = append(from.queued, unmodelled)
	} else if !from.InTransaction() && from.queued != nil {
		for i, item := range reply.Items[:min(len(reply.Items), len(from.queued))] {
			if from.queued[i] != nil && isUnmodelled(item) {
				*from.queued[i] = true
			}
		}
		from.queued = nil
	}
	return reply
}

func (c Command) savedLine() string {
	line := rediscli.Join(secret.Hide(c.Words))
	if isUnknown(c.Words) {
		line = unknownName
	}
	// Without a count in front, QUIT would be read back as keyfall's own command.
	if _, _, isColon := colon.Cut(line); c.Times > 1 || isColon {
		line = strconv.Itoa(c.Times) + " " + line
	}
	if c.Client != "" {
		line = Become(c.Client).savedLine() + " " + line
	}
	switch {
	case c.unmodelled == nil || !*c.unmodelled:
		return line
	case c.withStandIn:
		return leftOutComment + line + "\n" + Command{Client: c.Client, Times: c.Times, Words: silentStandIn(c.Words)}.savedLine()
	}
	return leftOutComment + line
}

// stringCost is roughly what holding a string costs, beyond its bytes.
const stringCost = 48

// Weight is the memory that a reply takes once it is printed.
func Weight(r engine.Reply) int {
	bytes := stringCost + len(r.Text)
	for _, item := range r.Items {
		bytes += Weight(item)
	}
	return bytes
}

// Words returns the Redis command that a step sends, or nil.
func Words(step Step) []string {
	switch s := step.(type) {
	case Command:
		return s.Words
	case OnReplica:
		return s.Words
	case Repeat:
		return s.template.words
	case Every:
		return s.template.words
	case leftOut:
		return Words(s.Step)
	}
	return nil
}

// size is the memory that a recorded step takes.
func size(step Step) int { return sizeOfWords(Words(step)) }

func sizeOfWords(words []string) int {
	bytes := 0
	for _, word := range words {
		bytes += stringCost + len(word)
	}
	return bytes
}
