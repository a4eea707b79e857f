package differential

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

// tapStream joins as a replica, and passes over the snapshot that comes first.
func tapStream(t *testing.T, socket string) *server {
	s := dial(t, socket)
	_, _ = io.WriteString(s.out, "SYNC\r\n")
	for {
		line, err := s.in.ReadString('\n')
		if err != nil {
			t.Fatal(err)
		}
		if size, err := strconv.Atoi(strings.Trim(line, "$\r\n")); err == nil {
			_, _ = s.in.Discard(size)
			return s
		}
	}
}

// A tap reads the effects that Redis sends.
type tap struct {
	*server
	db string
}

func (s *tap) effects() (all [][]string) {
	for {
		var args []string
		for _, item := range s.read().items {
			args = append(args, item.text)
		}
		switch name := strings.ToUpper(args[0]); {
		case name == "SELECT":
			s.db = args[1]
		case name == "PUBLISH" && args[1] == endMarker[1]:
			return all
		case name != "PING" && name != "REPLCONF":
			all = append(all, append([]string{s.db}, args...))
		}
	}
}

// effectTexts leaves out what is left to chance: the members that SPOP drew, and the order of deletions.
func effectTexts(effects [][]string) (texts []string) {
	from := 0
	for i, effect := range effects {
		effect = slices.Clone(effect)
		switch strings.ToUpper(effect[1]) {
		case "MULTI", "EXEC", "FLUSHALL":
			effect[0] = ""
		case "SREM":
			effect = append(effect[:3], strconv.Itoa(len(effect)))
		}
		texts = append(texts, strings.ToLower(strings.Join(effect, " ")))
		if !strings.HasSuffix(effect[1], "DEL") {
			from = i + 1
		}
		slices.Sort(texts[from:])
	}
	return texts
}

func TestAReplicaGetsTheSameEffectsAndGivesTheSameReplies(t *testing.T) {
	port := testenv.FreePort(t)
	socket := testenv.Redis(t, "--port", port, "--bind", "127.0.0.1", "--repl-diskless-sync", "no")
	real := connect(t, testenv.Redis(t, "--replicaof", "127.0.0.1", port, "--repl-diskless-sync", "no"))
	for !strings.Contains(real.do(words("INFO replication"))[0].text, "master_link_status:up") {
		time.Sleep(10 * time.Millisecond)
	}
	c := campaignOn(t, connect(t, socket))
	g := newGenerator(t)
	stream := &tap{server: tapStream(t, socket)}
	var replica *engine.Engine
	var sent [][]string
	var effects, replies int
	var behind int // the end markers that the tap and the real replica have not read
	c.redis.begin = func(t *trial) {
		for behind++; behind > 0; behind-- {
			stream.effects()
			real.notifications()
		}
		replica = t.engine.NewReplica(0)
		sent = nil
		t.engine.Replicate(func(batch []engine.Effect) {
			replica.Advance(t.engine.Now() - replica.Now())
			replica.Apply(batch)
			for _, one := range batch {
				sent = append(sent, append([]string{strconv.Itoa(one.DB)}, one.Args...))
			}
		})
	}
	c.redis.announced = func() { behind++ }
	c.redis.end = func(t *trial) {
		behind--
		end := slices.IndexFunc(sent, func(effect []string) bool { return slices.Equal(effect[1:], endMarker) })
		got := effectTexts(sent[:end])
		want := effectTexts(stream.effects())
		real.notifications() // The real replica has then applied every effect.
		t.difference = firstDifference("effect", got, want)
		if t.over() {
			return
		}
		onReplica := &trial{redis: real, engine: replica, protocol: 2, deadlines: t.deadlines, seen: t.seen}
		commands := step{words("SELECT 0"), words("DBSIZE")}
		for range 40 {
			command := g.randomCommand()
			if !unlikeOnAReplica.MatchString(nameOf(command)) && len(new(scenario).settle(command)) == 1 {
				commands = append(commands, command)
			}
		}
		onReplica.run(commands)
		onReplica.run(slices.DeleteFunc(onReplica.keyspaceReads(), func(read []string) bool { return read[0] == "OBJECT" }))
		t.difference = onReplica.difference
		effects += len(got)
		replies += onReplica.compared
	}
	for c.compared < *commandCount/5 {
		c.run(g.scenario(scenarioSteps))
	}
	t.Logf("compared %d effects and %d replies of the replica", effects, replies)
	if effects < c.compared/10 || replies < effects/4 {
		t.Error("that is too few")
	}
}

// These tell of the server's own settings, counters or scenarios, or change the connection.
var unlikeOnAReplica = regexp.MustCompile(`^(CONFIG|INFO|OBJECT|MULTI|EXEC|WATCH|DISCARD|SCRIPT|EVALSHA|PUBLISH)`)

func firstDifference(what string, got, want []string) string {
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	got, want = got[same:], want[same:]
	if len(got)+len(want) == 0 {
		return ""
	}
	return fmt.Sprintf("%s %d\nengine %.80q\nRedis  %.80q", what, same, got[:min(len(got), 6)], want[:min(len(want), 6)])
}
