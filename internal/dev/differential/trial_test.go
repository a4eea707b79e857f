package differential

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
)

// A trial is one run of a scenario on both sides. Redis goes first, with a TIME between each two
// commands, and the engine's clock follows those readings, so TTLs must agree to the millisecond.
type trial struct {
	redis     *server
	engine    *engine.Engine
	client    engine.Client
	protocol  int
	queued    [][]string // the commands since MULTI
	deadlines []int64    // every deadline that a command has given

	unsure     bool // Redis's clock ticked during a command whose outcome depends on it
	sortIsOpen bool // The last command sorted elements whose order Redis leaves open.
	diverged   bool // The two sides may rightly differ from here on.
	difference string
	compared   int
	seen       map[outcome]bool
	notified   []string // the notifications that the engine has sent
}

// An outcome is how Redis answered a command: with an error that begins so, or "" for no error.
type outcome struct{ command, problem string }

var (
	timeCommand    = []string{"TIME"}
	commandCounter = regexp.MustCompile(`total_commands_processed:\d+| cmdstat_replconf:\S+`)
)

func (r *server) try(s scenario) *trial {
	// A scenario may set a tiny maxmemory-clients, at which Redis would close this very connection.
	reset := r.do(words("RESET"), words("CLIENT NO-EVICT on"), words("HELLO "+strconv.Itoa(s.protocol)), s.settings(),
		words("FLUSHALL"), words("SCRIPT FLUSH"), endMarker, timeCommand)
	r.notifications()
	t := &trial{redis: r, engine: engine.New(1, millis(reset[len(reset)-1])), protocol: s.protocol, seen: map[outcome]bool{}}
	t.engine.Listen(t.notice)
	t.engine.Do(new(engine.Client), subscribeToAll)
	if r.begin != nil {
		r.begin(t)
	}
	batch := step{expiryOff, s.settings(), words("CONFIG RESETSTAT"), {"SCRIPT", "LOAD", "return 1"}}
	for _, step := range s.steps {
		batch = append(batch, step...)
		if step == nil {
			t.run(batch)
			time.Sleep(2 * time.Millisecond)
			batch = nil
		}
	}
	t.run(batch)
	compared := t.compared
	t.run(step{{"DISCARD"}})
	t.compareNotifications()
	if r.tamper != nil {
		r.tamper(t.engine)
	}
	t.run(step{words("INFO stats keyspace commandstats")})
	t.run(t.keyspaceReads())
	if r.end != nil && !t.over() {
		r.end(t)
	}
	t.compared = compared
	return t
}

func millis(reading frame) int64 {
	seconds, _ := strconv.ParseInt(reading.items[0].text, 10, 64)
	micros, _ := strconv.ParseInt(reading.items[1].text, 10, 64)
	return seconds*1000 + micros/1000
}

func (t *trial) notice(event engine.Event) {
	switch e := event.(type) {
	case engine.TimeGiven:
		t.deadlines = append(t.deadlines, e.Deadline)
	case engine.Push:
		t.notified = append(t.notified, e.Reply.Items[2].Text+" "+e.Reply.Items[3].Text)
	case engine.NotModelled, engine.LimitReached:
		t.diverged = true
	case engine.Sorted:
		tied := len(e.Rows) < e.Elements || slices.ContainsFunc(e.Rows, func(row engine.SortRow) bool { return row.Tied })
		if e.Skipped && e.Type == "set" || e.Alpha && e.ByLookups > 0 && tied {
			t.sortIsOpen = true
			t.diverged = t.diverged || e.Limited || e.Stores
		}
	}
}

func (t *trial) over() bool { return t.unsure || t.diverged || t.difference != "" }

func (t *trial) run(commands step) {
	if t.over() {
		return
	}
	var sent step
	for _, command := range commands {
		sent = append(sent, timeCommand, command)
	}
	replies := t.redis.do(append(sent, timeCommand)...)
	for i, command := range sent {
		want := replies[i]
		reading := replies[i-i%2]
		if command[0] == "EXEC" {
			// The TIME before it was queued, so it is in the reply, if there is one.
			reading = replies[i+1]
			if len(want.items) > 0 {
				reading = want.items[len(want.items)-1]
			}
		}
		if len(reading.items) == 2 {
			t.engine.Advance(millis(reading) - t.engine.Now())
		}
		if i%2 == 1 && len(replies[i-1].items) == 2 && len(replies[i+1].items) == 2 {
			t.unsure = t.turnsOnTime(command, millis(replies[i-1]), millis(replies[i+1]))
			if t.unsure {
				return
			}
		}
		t.check(command, want)
		if t.over() {
			return
		}
		t.compared += i % 2
	}
	t.check(timeCommand, replies[len(sent)])
}

// turnsOnTime says whether it matters at which moment between two readings Redis ran a command.
func (t *trial) turnsOnTime(command []string, from, to int64) bool {
	if from == to {
		return false
	}
	luaReadsClock := len(command) > 3 && strings.HasPrefix(command[0], "EVAL") && readsClock(command[3])
	fallsBetween := func(deadline int64) bool { return from <= deadline && deadline <= to }
	return readsClock(command[0]) || luaReadsClock || slices.ContainsFunc(t.deadlines, fallsBetween)
}

func readsClock(name string) bool {
	return strings.HasSuffix(name, "TTL") || slices.ContainsFunc(commandTable, func(c engine.Command) bool {
		return c.Name == name && strings.Contains(c.Syntax, "seconds")
	})
}

func (t *trial) check(command []string, want frame) {
	t.sortIsOpen = false
	got := frameOf(t.engine.Do(&t.client, command), t.protocol)
	switch {
	case t.diverged:
	case command[0] == "EXEC" && len(want.items) > 0 && len(got.items) == len(want.items):
		t.seen[outcome{"EXEC", ""}] = true
		for i, queued := range t.queued {
			t.compare(queued, got.items[i], want.items[i])
		}
	default:
		t.compare(command, got, want)
	}
	if !t.client.InTransaction() {
		t.queued = nil
	} else if want.text == "QUEUED" {
		t.queued = append(t.queued, command)
	}
}

func (t *trial) compare(command []string, got, want frame) {
	if want.failed() {
		t.seen[outcome{nameOf(command), words(want.text)[0]}] = true
	} else if want.text != "QUEUED" {
		t.seen[outcome{nameOf(command), ""}] = true
	}
	if got.kind == want.kind && (isPage(command, got) || isPage(command, want)) {
		return
	}
	got = normalize(command, got, t.sortIsOpen)
	want = normalize(command, want, t.sortIsOpen)
	if t.redis.announced != nil { // A replica sends commands of its own.
		got.text = commandCounter.ReplaceAllString(got.text, "")
		want.text = commandCounter.ReplaceAllString(want.text, "")
	}
	if t.difference == "" && !equal(got, want) {
		t.difference = fmt.Sprintf("%.200s\nengine %.400s\nRedis  %.400s", rediscli.Join(command), got, want)
	}
}

// keyspaceReads reads all that the engine holds. INFO has shown that Redis holds no more.
func (t *trial) keyspaceReads() (reads step) {
	for db := range engine.Databases {
		if t.engine.Census(db).Keys > 0 {
			reads = append(reads, []string{"SELECT", strconv.Itoa(db)})
		}
		for k := range t.engine.Keys(db, 0) {
			reads = append(reads, []string{"OBJECT", "FREQ", k.Name}, []string{"PEXPIRETIME", k.Name})
			read := words(map[string]string{
				"string": "GET", "list": "LRANGE 0 -1", "set": "SMEMBERS", "hash": "HGETALL", "zset": "ZRANGE 0 -1 WITHSCORES",
			}[k.Type])
			reads = append(reads, slices.Insert(read, 1, k.Name))
			if k.Type != "hash" {
				continue
			}
			deadlines := []string{"HPEXPIRETIME", k.Name, "FIELDS", strconv.Itoa(k.Len)}
			for _, field := range t.engine.Value(db, k.Name, k.Len) {
				deadlines = append(deadlines, field.Text)
			}
			reads = append(reads, []string{"HLEN", k.Name}, deadlines)
		}
	}
	return reads
}
