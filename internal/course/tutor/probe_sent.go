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

// The probes of this file judge a way, where the keys that it left would not tell a safe one from a
// lucky one. A goal first changes the data, and then has the learner's commands sent again.

// fewestTurns is enough for a transaction with its WATCH and its reads.
const fewestTurns = 8

// sentInTask is the commands since the task began, without those of its goals.
func (s tester) sentInTask() []sim.Sent {
	return slices.DeleteFunc(s.SentSince(s.sentBefore), func(c sim.Sent) bool { return c.Client == goalClient })
}

// resend runs a command on a new connection, which is the same for all commands of its client.
func (s tester) resend(c sim.Sent) engine.Reply {
	return s.Do(s.ctx, " again "+c.Client, c.Words, nil)
}

func (s tester) do(words ...string) engine.Reply { return s.Do(s.ctx, "", words, nil) }

// plainCommand reads a probe's command. It refuses a script, since reading a lesson tries
// each probe, and must take no time.
func plainCommand(line string) (words []string, ok bool) {
	words, err := rediscli.Split(line)
	if err != nil || len(words) == 0 {
		return nil, false
	}
	command, known := engine.FindCommand(words)
	return words, known && !strings.HasPrefix(command.Name, "EVAL")
}

// replay sends the task's commands again on a copy, and then answers one more.
func (s tester) replay(command string) (engine.Reply, bool) {
	words, ok := plainCommand(command)
	if !ok {
		return engine.Reply{}, false
	}
	twin := s.onCopy(s.DB())
	for _, c := range s.sentInTask() {
		twin.resend(c)
	}
	return twin.do(words...), true
}

// lowest is replay for a command that replies with a number. It asks before the first of the task's
// commands and after each, since the client could crash at any of those points.
func (s tester) lowest(command string) (engine.Reply, bool) {
	words, ok := plainCommand(command)
	if !ok {
		return engine.Reply{}, false
	}
	twin := s.onCopy(s.DB())
	least := twin.do(words...)
	for _, c := range s.sentInTask() {
		twin.resend(c)
		least.Int = min(least.Int, twin.do(words...).Int)
	}
	return least, least.Type == engine.IntegerReply
}

// race has another client send a command before each of the task's commands in turn. It counts the
// turns in which the key is there after that command, and the task's commands then remove it.
func (s tester) race(argument string) (engine.Reply, bool) {
	key, command, _ := strings.Cut(argument, " ")
	rival, ok := plainCommand(command)
	if !ok {
		return engine.Reply{}, false
	}
	commands := s.sentInTask()
	usual := make([]engine.Reply, len(commands))
	calm := s.onCopy(s.DB())
	for i, c := range commands {
		usual[i] = calm.resend(c)
	}
	// Each turn copies the world, so among very many keys only the last commands are raced.
	turns := max(maxJudgedKeys/(s.Engine.State().Keys+1), fewestTurns)
	first := max(len(commands)-turns, 0)
	removed := 0
	soFar := s.onCopy(s.DB())
	for _, c := range commands[:first] {
		soFar.resend(c)
	}
	for turn := first; turn < len(commands) && s.ctx.Err() == nil; turn++ {
		raced := soFar.onCopy(s.DB())
		raced.do(rival...)
		if raced.removes(key, commands[turn:], usual[turn:]) {
			removed++
		}
		soFar.resend(commands[turn])
	}
	return engine.Integer(removed), true
}

// removes sends commands, and says whether they removed the key. It stops at the first reply that is
// not the usual one, since a learner who has seen a change need not go on as before.
func (s tester) removes(key string, commands []sim.Sent, usual []engine.Reply) bool {
	if !s.has(key) {
		return false
	}
	for i, c := range commands {
		reply := s.resend(c)
		if !s.has(key) {
			return true
		}
		if !reflect.DeepEqual(reply, usual[i]) {
			break
		}
	}
	return false
}

func (s tester) has(key string) bool { return s.do("EXISTS", key).Int == 1 }

// sent looks for a regular expression in the task's commands that did not fail, one a line. It gives
// the first match in upper case, or the first group of that match if the expression has one.
func (s tester) sent(expression string) (engine.Reply, bool) {
	pattern, err := regexp.Compile("(?im)" + expression)
	if err != nil {
		return engine.Reply{}, false
	}
	var lines []string
	for _, c := range s.sentInTask() {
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
