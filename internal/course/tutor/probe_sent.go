package tutor

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim"
)

// The probes of this file look at the commands that the learner sent, for tasks in which the keys
// alone would not tell a safe solution from a lucky solution. A goal first changes the data, and then
// has the learner's commands sent again.

// fewestTurns lets @race cover a transaction with its WATCH and its reads, however many keys there are.
const fewestTurns = 8

// sentInTask returns the commands since the task began, without those that its goals sent.
func (j judge) sentInTask() []sim.Sent {
	sent := j.world.SentSince(j.attempt.sentBefore)
	return slices.DeleteFunc(sent, func(c sim.Sent) bool { return c.Client == judgeClient })
}

// resend runs a command on a new connection, which is the same for all commands of its client.
func (j judge) resend(c sim.Sent) engine.Reply {
	return j.world.Do(j.ctx, " again "+c.Client, c.Words, nil)
}

// do runs a command as the judge's own client.
func (j judge) do(words ...string) engine.Reply { return j.world.Do(j.ctx, "", words, nil) }

// plainCommand reads a probe's command. It refuses a Lua script, since reading a lesson tries
// each probe, and must take no time.
func plainCommand(line string) (words []string, ok bool) {
	words, err := rediscli.Split(line)
	if err != nil || len(words) == 0 {
		return nil, false
	}
	command, known := engine.FindCommand(words)
	return words, known && !strings.HasPrefix(command.Name, "EVAL")
}

// replay sends the task's commands again on a copy, and then gives the reply to the probe's command.
func (j judge) replay(command string) (engine.Reply, bool) {
	words, ok := plainCommand(command)
	if !ok {
		return engine.Reply{}, false
	}
	rerun := j.onCopy(j.world.DB())
	for _, c := range j.sentInTask() {
		rerun.resend(c)
	}
	return rerun.do(words...), true
}

// lowest is replay for a command that replies with a number. It asks before the first of the task's
// commands and after each, since the client could crash at any of those points.
func (j judge) lowest(command string) (engine.Reply, bool) {
	words, ok := plainCommand(command)
	if !ok {
		return engine.Reply{}, false
	}
	rerun := j.onCopy(j.world.DB())
	least := rerun.do(words...)
	for _, c := range j.sentInTask() {
		rerun.resend(c)
		least.Int = min(least.Int, rerun.do(words...).Int)
	}
	return least, least.Type == engine.IntegerReply
}

// race has another client send a command before each of the task's commands in turn. It counts the
// turns in which the key is there after that command, and the task's commands then remove it.
func (j judge) race(argument string) (engine.Reply, bool) {
	key, command, _ := strings.Cut(argument, " ")
	rival, ok := plainCommand(command)
	if !ok {
		return engine.Reply{}, false
	}
	commands := j.sentInTask()
	usual := make([]engine.Reply, len(commands))
	undisturbed := j.onCopy(j.world.DB())
	for i, c := range commands {
		usual[i] = undisturbed.resend(c)
	}
	// Each turn copies the world, so among very many keys only the last commands are raced.
	turns := max(maxJudgedKeys/(j.world.Engine.State().Keys+1), fewestTurns)
	first := max(len(commands)-turns, 0)
	removed := 0
	beforeTurn := j.onCopy(j.world.DB())
	for _, c := range commands[:first] {
		beforeTurn.resend(c)
	}
	for turn := first; turn < len(commands) && j.ctx.Err() == nil; turn++ {
		raced := beforeTurn.onCopy(j.world.DB())
		raced.do(rival...)
		if raced.removes(key, commands[turn:], usual[turn:]) {
			removed++
		}
		beforeTurn.resend(commands[turn])
	}
	return engine.Integer(removed), true
}

// removes sends commands, and says whether they removed the key. It stops at the first reply that is
// not as usual, since a learner who has seen a change need not go on as before.
func (j judge) removes(key string, commands []sim.Sent, usual []engine.Reply) bool {
	if !j.has(key) {
		return false
	}
	for i, c := range commands {
		reply := j.resend(c)
		if !j.has(key) {
			return true
		}
		if !reflect.DeepEqual(reply, usual[i]) {
			break
		}
	}
	return false
}

func (j judge) has(key string) bool { return j.do("EXISTS", key).Int == 1 }

// sent looks for a regular expression in the task's commands that did not fail, one a line. It gives
// the first match in upper case, or the first group of that match if the expression has one.
func (j judge) sent(expression string) (engine.Reply, bool) {
	pattern, err := regexp.Compile("(?im)" + expression)
	if err != nil {
		return engine.Reply{}, false
	}
	var lines []string
	for _, c := range j.sentInTask() {
		if !c.Failed {
			lines = append(lines, strings.Join(c.Words, " "))
		}
	}
	match := pattern.FindStringSubmatch(strings.Join(lines, "\n"))
	if match == nil {
		return engine.Reply{}, true
	}
	return engine.Bulk(strings.ToUpper(match[min(1, pattern.NumSubexp())])), true
}
