package sim

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/text"
)

func anyMemoryLine(t *rapid.T) string {
	setting := rapid.SampledFrom([]string{
		"maxmemory 150kb maxmemory-policy allkeys-lru", "maxmemory-clients 1", "repl-backlog-size 40kb",
		`client-output-buffer-limit "normal 90kb 20kb 1 pubsub 0 20kb 3 replica 200kb 20kb 2"`, "appendonly yes",
		"activedefrag yes active-defrag-ignore-bytes 1 active-defrag-threshold-lower 0", "notify-keyspace-events KEA",
	}).Draw(t, "setting")
	line := rapid.SampledFrom([]string{
		"CONFIG SET " + setting, "CONFIG SET " + setting, "CONFIG REWRITE", "MEMORY PURGE", "CLIENT KILL TYPE pubsub",
		":stall bob", ":stall ann", ":stall replica", ":stall bob off", ":stall replica off", ":replica off",
		":machine 12500kb", ":machine 14mb", ":machine off", ":skip 65s", ":skip 2h",
		":repeat 300 SETRANGE k:{i} {300..900} x", ":repeat 200 PEXPIRE k:{1..300} {100..20000}", ":repeat 300 DEL k:{1..300}",
		":every 300ms 40 times SETRANGE big:{i} 20000 x", ":as ann 5 GET big:1", ":as ann BLPOP none 1.25", "",
	}).Draw(t, "memory line")
	if line == "" {
		return strings.Replace(anyLine(t), ":every 70ms", ":every 70ms 30 times", 1)
	}
	return line
}

func TestBuffersPagesAndKillsRepeatExactly(t *testing.T) {
	// Hours of traffic or of a job that never ends would only be slow.
	line := func(t *rapid.T) string {
		if line := anyMemoryLine(t); !strings.HasPrefix(line, ":traffic") {
			return line
		}
		return ":tick"
	}
	checkSameState(t, line, ":machine 12600kb", ":replica on lag 300ms", ":as bob PSUBSCRIBE *", ":as ann PING",
		":as cy MONITOR", ":stall bob", ":stall cy", ":repeat 300 SETRANGE k:{i} 399 x")
}

func TestTrafficRepeatsExactlyThroughKills(t *testing.T) {
	line := func(t *rapid.T) string {
		return rapid.SampledFrom([]string{":skip 3s", ":skip 11s", ":as cy MONITOR", ":stall cy", "SAVE"}).Draw(t, "line")
	}
	checkSameState(t, line, ":machine 12330kb", ":traffic start --keys 2000 --rate 40")
}

func (r *rig) run(t *testing.T, line string) Outcome {
	t.Helper()
	step, err := Parse(line)
	if err == nil {
		err = r.Check(step)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r.Run(step, work.Meter{}, nil)
}

func TestABadStallOrMachineSaysWhatToDo(t *testing.T) {
	r := newRig()
	r.enter("SETRANGE big 5000000 x")
	for line, want := range map[string]string{
		":stall nobody": ":as nobody MONITOR", ":stall you": ":as worker MONITOR", ":stall replica": ":replica on",
		":stall traffic": ":traffic", ":stall bob now": ":stall name [off]",
		":machine 1mb": ":machine 16mb", ":machine 14mb": "free some memory", ":machine 0": ":machine off", ":machine big": ":machine 64mb",
		":machine 1.5gb": "a whole number",
	} {
		step, err := Parse(line)
		if err == nil {
			err = r.Check(step)
		}
		if err == nil || !strings.Contains(text.Error(err).In(text.English), want) {
			t.Errorf("%s: %v, want %q", line, err, want)
		}
	}
}

func TestAStalledClientGetsEverythingInOrderWhenItReadsAgain(t *testing.T) {
	r := newRig()
	r.enter(":as bob HELLO 3", ":as bob SUBSCRIBE news", ":stall bob")
	for _, line := range []string{"PUBLISH news one", ":as bob ECHO two", "PUBLISH news three"} {
		if done := r.run(t, line); done.Background.Pushes.First != nil || done.Unread != strings.Contains(line, "bob") {
			t.Errorf("%s: %+v", line, done)
		}
	}
	var got []string
	for _, push := range r.run(t, ":stall bob off").Background.Pushes.First {
		got = append(got, push.Reply.String())
	}
	if want := `["message" "news" "one"] "two" ["message" "news" "three"]`; strings.Join(got, " ") != want {
		t.Errorf("got %v", got)
	}
	if used := r.Engine.State().Used; used != 0 {
		t.Errorf("%d bytes are left", used)
	}
}

func TestAHugeBufferIsCountedAndNotKept(t *testing.T) {
	r := newRig()
	r.enter("SETRANGE k 9999 x", ":as bob PING", ":stall bob", ":as bob", ":repeat 200000 GET k")
	if counted := r.Engine.Memory().UnreadBytes(); counted < 2e9 || r.unreadBytes > MaxUnreadBytes {
		t.Errorf("%d bytes are counted, and %d kept", counted, r.unreadBytes)
	}
	if pushes := r.run(t, ":stall bob off").Background.Pushes; len(pushes.First)+pushes.More != 200_000 || r.unreadBytes != 0 {
		t.Errorf("%d and %d more arrived", len(pushes.First), pushes.More)
	}
}

func TestAClosedClientConnectsAgainWithNoSubscription(t *testing.T) {
	r := newRig()
	r.enter(`CONFIG SET client-output-buffer-limit "pubsub 40kb 0 0"`, ":as bob SELECT 3", ":as bob SUBSCRIBE news", ":stall bob",
		":repeat 2000 PUBLISH news hello")
	if bob := r.Client("bob"); r.Stalled("bob") || bob.Subscribed() || bob.DB() != 0 || r.Latest.Reply.Int != 0 {
		t.Errorf("bob is %+v, and PUBLISH gives %v", bob, r.Latest.Reply)
	}
}

func TestAStalledReplicaCatchesUpOnlyFromWhatIsKept(t *testing.T) {
	for _, c := range []struct {
		lines     []string
		needsCopy bool
	}{
		{[]string{":repeat 3000 SETRANGE k:{i} 0 x", ":skip 59s"}, false},
		{[]string{":repeat 3000 SETRANGE k:{i} 0 x", ":skip 61s"}, true},
		{[]string{":repeat 100 SETRANGE k:{i} 0 x", ":skip 61s"}, false},
		{[]string{":repeat 100 SETRANGE k:{i} 0 x", ":skip 62m"}, true},
	} {
		r := newRig()
		r.enter("CONFIG SET repl-backlog-size 20kb", ":replica on", ":stall replica")
		r.enter(c.lines...)
		if r.Replica.NeedsCopy != c.needsCopy || r.Replica.Engine.State().Keys != 0 {
			t.Errorf("%v: %+v", c.lines, r.Replica)
		}
		r.enter(":stall replica off")
		if ours, theirs := r.Engine.State().Keys, r.Replica.Engine.State().Keys; ours != theirs {
			t.Errorf("%v: %d keys, and %d on the replica", c.lines, ours, theirs)
		}
	}
}

func TestAKillIsARestartThatLosesTheLastWrite(t *testing.T) {
	r := newRig()
	r.enter(":machine 13mb", "CONFIG SET appendonly yes", "CONFIG REWRITE", "SET kept 1")
	done := r.run(t, "3 SETRANGE big 2000000 x")
	if !done.Killed || len(done.Replies) != 1 || done.Replies[0].Type != engine.ErrorReply {
		t.Errorf("got %+v", done)
	}
	if keys := r.Do(context.Background(), "", []string{"KEYS", "*"}, nil); keys.String() != `["kept"]` {
		t.Errorf("the keys are %v", keys)
	}
}

func TestAServerThatIsKilledAgainAndAgainStaysDown(t *testing.T) {
	r := newRig()
	r.enter(":machine 13mb", ":every 1s SETRANGE big 2000000 x", ":skip 1h")
	if r.Kills != MaxKills || !r.Engine.Down() {
		t.Errorf("%d kills", r.Kills)
	}
	r.enter(":machine 16mb", ":skip 1m")
	if r.Kills != MaxKills || r.Engine.State().Keys != 1 {
		t.Errorf("%d kills, and %+v", r.Kills, r.Engine.State())
	}
}

func TestKeysThatDoNotFitLeaveTheServerDown(t *testing.T) {
	r := newRig()
	r.enter("SETRANGE big 2000000 x", "SAVE", "DEL big", ":machine 13mb", ":restart")
	if r.Kills != 1 || !r.Engine.Down() {
		t.Errorf("%d kills", r.Kills)
	}
	r.enter(":machine off")
	if r.Engine.Down() || r.Engine.State().Keys != 1 {
		t.Errorf("got %+v", r.Engine.State())
	}
}

func TestNothingCountsUntilItIsAskedFor(t *testing.T) {
	r := newRig()
	r.enter(":replica on", ":as bob MONITOR", ":as ann PSUBSCRIBE *", ":repeat 1000 PUBLISH news hello", "SET k v", "DEL k")
	if m := r.Engine.Memory(); m.Process() != 0 || r.MemoryInPlay {
		t.Errorf("got %+v", m)
	}
}

func TestRefusedLinesFillTheSameBuffersWhenReplayed(t *testing.T) {
	for _, lines := range [][]string{
		{":as bob 2000 XADD s * a 1"}, {":as bob 2000 INFO cpu"}, {"2000 INFO cpu"}, {":as bob 2000 no such command, and a long one"},
		{":as bob", ":repeat 2000 INFO cpu"}, {":as bob MULTI", ":as bob 2000 INFO cpu", ":as bob EXEC"},
	} {
		r := newRig()
		r.enter(":as bob PING", ":as cy MONITOR", ":stall bob", ":stall cy")
		r.enter(lines...)
		if got, want := r.replayed().Engine.Memory().Unread, r.Engine.Memory().Unread; !slices.Equal(got, want) {
			t.Errorf("%v: got %v, want %v", lines, got, want)
		}
	}
}

func TestAClientThatKillsItselfFinishesItsTransactionInItsDatabase(t *testing.T) {
	r := newRig()
	r.enter(":as bob", "SELECT 3", "MULTI", "CLIENT KILL bob:0", "SET a b", "EXEC")
	if _, found := r.Engine.Inspect(3, "a"); !found || r.DB() != 0 {
		t.Errorf("found is %v, and bob is in database %d", found, r.DB())
	}
}

func TestNothingIsCopiedFromAServerThatIsDown(t *testing.T) {
	r := newRig()
	r.enter("SETRANGE big 2000000 x", "SAVE", "DEL big", ":replica on", ":stall replica", ":machine 13mb", ":restart")
	for _, step := range []Step{StartReplica{Skew: 1}, Stall{Name: ReplicaName, Off: true}} {
		if r.Check(step) == nil {
			t.Errorf("%s is let through", step.savedLine())
		}
	}
}

func TestStallsAreTimedFromTheFirstMillisecondOf1970(t *testing.T) {
	r := newRig()
	r.World = New(Reset{Seed: 1})
	r.enter(`CONFIG SET client-output-buffer-limit "normal 0 1kb 5"`,
		":replica on", ":stall replica", ":as bob PING", ":stall bob", ":as bob PING", ":skip 7s")
	if r.Stalled("bob") {
		t.Error("the soft limit has not closed bob")
	}
	r.enter(":skip 55s", "ROLE")
	if replicas := r.Latest.Reply.Items[2].Items; len(replicas) > 0 {
		t.Errorf("the replica has not timed out: %v", replicas)
	}
}

func TestAStalledClientCalledReplicaCanReadAgain(t *testing.T) {
	r := newRig()
	r.enter(":as replica PING", ":stall replica", ":replica on", ":stall replica off")
	if r.Stalled("replica") {
		t.Error("it is still stalled")
	}
}

// A refused line is a comment in a saved script, so the statistics may differ. The victims may not.
func TestRefusedLinesLeaveTheSameVictims(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newRig()
		r.enter(":repeat 300 SETRANGE k:{i} 399 x", "CONFIG SET maxmemory 150kb maxmemory-policy allkeys-random",
			":as bob PING", ":as cy MONITOR", ":stall bob", ":stall cy")
		r.enter(rapid.SliceOfN(rapid.SampledFrom([]string{
			":as bob", ":as you", "MULTI", "EXEC", "200 XADD s * a 1", "200 INFO cpu", ":repeat 200 INFO cpu", "200 a-secret", "200 PING",
		}), 1, 10).Draw(t, "lines")...)
		keys := func(r *rig) string { return fmt.Sprint(slices.Collect(r.Engine.Keys(0, 0)), r.Engine.Memory()) }
		if keys(r.replayed()) != keys(r) {
			t.Fatalf("got %+v, want %+v", r.replayed().Engine.Memory(), r.Engine.Memory())
		}
	})
}

func TestAMachineTakesAPodsLimit(t *testing.T) {
	for line, want := range map[string]Machine{":machine 512Mi": 512 << 20, ":machine 2Gi": 2 << 30, ":machine 500M": 500e6} {
		if step, err := Parse(line); step != want {
			t.Errorf("%s is %v, %v", line, step, err)
		}
	}
}
