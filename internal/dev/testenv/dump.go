package testenv

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
)

// Program is the path of a server such as "redis-server-6.2.6", from the folder of that name in
// $KEYFALL_SERVERS. The empty name stands for Redis 8.8.
func Program(t testing.TB, name string) string {
	t.Helper()
	if name == "" {
		return referenceRedis(t)
	}
	program := filepath.Join(os.Getenv("KEYFALL_SERVERS"), name, "bin", name[:strings.LastIndex(name, "-")])
	if _, err := os.Stat(program); err != nil {
		Missing(t, "needs "+name+" in $KEYFALL_SERVERS")
	}
	return program
}

// OtherServer starts the Program of that name, and returns its socket.
func OtherServer(t testing.TB, name string, flags ...string) string {
	t.Helper()
	socket, _ := Start(t, Program(t, name), flags...)
	return socket
}

// A Client is a connection to a server that a test has started. An error reply fails the test.
type Client struct {
	*redis.Client
	t      testing.TB
	socket string
}

// Connect opens a Client, in RESP2, which every version speaks.
func Connect(t testing.TB, socket string) Client {
	c := redis.NewClient(&redis.Options{
		Network:         "unix",
		Addr:            socket,
		Protocol:        2,
		PoolSize:        1,
		ReadTimeout:     -1,
		DisableIdentity: true,
	})
	t.Cleanup(func() { _ = c.Close() })
	return Client{Client: c, t: t, socket: socket}
}

// Send runs a command whose words have spaces between them.
func (c Client) Send(line string) *redis.Cmd { return c.send(strings.Fields(line)...) }

// Lua runs a Lua script, which is the quickest way to make many keys.
func (c Client) Lua(script string, args ...string) *redis.Cmd {
	return c.send(append([]string{"EVAL", script, "0"}, args...)...)
}

func (c Client) send(words ...string) *redis.Cmd {
	c.t.Helper()
	args := make([]any, len(words))
	for i, word := range words {
		args[i] = word
	}
	reply := c.Do(c.t.Context(), args...)
	if reply.Err() != nil {
		c.t.Fatalf("%.200q: %v", words, reply.Err())
	}
	return reply
}

// SaveDump has the server write a dump, and returns its path.
func (c Client) SaveDump() string {
	c.Send("SAVE")
	return filepath.Join(filepath.Dir(c.socket), "dump.rdb")
}
