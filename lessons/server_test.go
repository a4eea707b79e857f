package lessons_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/sim"
)

// A realRedis is a server that the test has started, with a connection for each of a lesson's clients.
type realRedis struct {
	t      *testing.T
	server *redis.Client
	conn   *redis.Conn            // This connection is the present client's.
	conns  map[string]*redis.Conn // The key is the client's name in the lesson.
	ids    map[string]string      // These are the connections' ids, for CLIENT KILL.

	// These fields are about the time since the last reset.
	began   time.Time
	skipped bool
	steered bool // Redis was told which keys to lose, so asking which are left proves nothing.
}

func startRedis(t *testing.T) *realRedis {
	client := redis.NewClient(&redis.Options{
		Network:     "unix",
		Addr:        testenv.Redis(t),
		Protocol:    2,
		MaxRetries:  -1,
		PoolSize:    100,
		ReadTimeout: time.Minute,
	})
	t.Cleanup(func() { _ = client.Close() })
	r := &realRedis{t: t, server: client, conns: map[string]*redis.Conn{}, ids: map[string]string{}}
	r.become(sim.You)
	return r
}

// become sends the next commands as a client, and connects that client if it is new.
func (r *realRedis) become(client string) {
	if r.conns[client] == nil {
		r.conns[client] = r.server.Conn()
		r.ids[client] = fmt.Sprint(r.conns[client].ClientID(r.t.Context()).Val())
	}
	r.conn = r.conns[client]
}

// doAll sends commands as one pipeline.
func (r *realRedis) doAll(commands ...[]string) (replies [][]string) {
	pipeline := r.conn.Pipeline()
	for _, words := range commands {
		args := make([]any, len(words))
		for i, word := range words {
			args[i] = word
		}
		pipeline.Do(r.t.Context(), args...)
	}
	done, _ := pipeline.Exec(r.t.Context()) // Each command has its own error.
	for _, command := range done {
		value, err := command.(*redis.Cmd).Result()
		_, isErrorReply := errors.AsType[redis.Error](err)
		switch {
		case err == nil, errors.Is(err, redis.Nil):
		case isErrorReply:
			value = err
		default:
			r.t.Fatal(err)
		}
		replies = append(replies, flatRedis(value))
	}
	return replies
}

func (r *realRedis) do(words ...string) []string { return r.doAll(words)[0] }

func (r *realRedis) must(words ...string) {
	reply := r.do(words...)
	if len(reply) > 0 && strings.HasPrefix(reply[0], "(error)") {
		r.t.Fatalf("%.40q: %s", words, reply)
	}
}

// flatRedis is a reply from go-redis as a list of strings.
func flatRedis(value any) (values []string) {
	switch v := value.(type) {
	case nil:
		return []string{"(nil)"}
	case error:
		return []string{"(error) " + v.Error()}
	case []any:
		for _, item := range v {
			values = append(values, flatRedis(item)...)
		}
		return values
	}
	return []string{fmt.Sprint(value)}
}

// quit closes a client's connection, and returns the reply of CLIENT KILL.
func (r *realRedis) quit(client string) []string {
	delete(r.conns, client)
	return r.do("CLIENT", "KILL", "ID", r.ids[client])
}

// reset empties the server, and gives it the settings of a new engine.
func (r *realRedis) reset() {
	for client := range r.conns {
		if client != sim.You {
			r.quit(client)
		}
	}
	fresh := engine.New(0, 0)
	for _, name := range engine.Settings() {
		nameAndValue := flatReply(fresh.Do(new(engine.Client), []string{"CONFIG", "GET", name}))
		r.must("CONFIG", "SET", name, nameAndValue[1])
	}
	r.must("DEBUG", "SET-ACTIVE-EXPIRE", "1")
	r.must("FLUSHALL")
	r.must("CONFIG", "RESETSTAT")
	r.must("SELECT", "0")
	r.began = time.Now()
	r.skipped = false
	r.steered = false
}
