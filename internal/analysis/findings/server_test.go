package findings_test

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/dev/testenv"
)

// realServers are those that every trouble is staged on. The empty name is Redis 8.8.
var realServers = []string{"redis-server-6.2.6", "redis-server-7.2.11", "", "valkey-server-9.1.0"}

func onEveryServer(t *testing.T, name string, test func(s *realServer)) {
	for _, program := range realServers {
		t.Run(name+"/"+program, func(t *testing.T) {
			if !testenv.Long() && program != "" {
				t.Skip("the other servers are left to CI: set CI=true")
			}
			t.Parallel()
			test(start(t, program))
		})
	}
}

// A realServer is one that a test has started, and is about to get into trouble.
type realServer struct {
	testenv.Client
	t       *testing.T
	program string
	socket  string
	restart func()
	primary *realServer // The server that this one is a replica of, if the test needs it.
}

func start(t *testing.T, program string, flags ...string) *realServer {
	socket, restart := testenv.Start(t, testenv.Program(t, program), flags...)
	return &realServer{Client: testenv.Connect(t, socket), t: t, program: program, socket: socket, restart: restart}
}

// withReplica starts another primary, which has a port, and a replica of it.
func (s *realServer) withReplica() (primary, replica *realServer) {
	port := testenv.FreePort(s.t)
	primary = start(s.t, s.program, "--port", port, "--bind", "127.0.0.1", "--repl-diskless-sync-delay", "0")
	replica = start(s.t, s.program, "--replicaof", "127.0.0.1", port)
	replica.await("the link", func() bool { return strings.Contains(replica.info(), "master_link_status:up") })
	return primary, replica
}

func (s *realServer) isOldest() bool { return s.program == realServers[0] }

// set takes names and values by turns, since Redis 6.2 takes only one setting at a time.
func (s *realServer) set(settings ...string) {
	for i := 0; i < len(settings); i += 2 {
		if err := s.ConfigSet(s.t.Context(), settings[i], settings[i+1]).Err(); err != nil {
			s.t.Fatal(settings[i], err)
		}
	}
}

// logNoStalls leaves only the means to judge by. On a busy machine any one command may be held up.
func (s *realServer) logNoStalls() { s.set("slowlog-log-slower-than", "-1") }

func (s *realServer) info() string { return s.Send("INFO ALL").Val().(string) }

func (s *realServer) figure(name string) int {
	match := regexp.MustCompile(`\n` + name + `:(\d+)`).FindStringSubmatch(s.info())
	if match == nil {
		s.t.Fatalf("INFO has no %s", name)
	}
	n, _ := strconv.Atoi(match[1])
	return n
}

func (s *realServer) log() string {
	content, err := os.ReadFile(filepath.Join(filepath.Dir(s.socket), "log"))
	if err != nil {
		s.t.Fatal(err)
	}
	return string(content)
}

// cli is a command under a prompt, with what redis-cli prints for it.
func (s *realServer) cli(line string) string {
	args := append([]string{"--no-raw", "-s", s.socket}, strings.Fields(line)...)
	reply, _ := exec.Command(testenv.Need(s.t, "redis-cli"), args...).Output() // An error reply is wanted too.
	return "cache:6379> " + line + "\n" + string(reply)
}

// each sends commands for the numbers from 0, and returns how many failed.
func (s *realServer) each(count int, send func(p redis.Pipeliner, i int)) (failed int) {
	const batch = 200
	for from := 0; from < count; from += batch {
		pipe := s.Pipeline()
		for i := from; i < min(from+batch, count); i++ {
			send(pipe, i)
		}
		replies, _ := pipe.Exec(s.t.Context())
		for _, reply := range replies {
			if reply.Err() != nil && !strings.Contains(reply.Err().Error(), "nil") {
				failed++
			}
		}
	}
	return failed
}

// fill writes keys, and returns how many writes failed. A TTL of 0 is none.
func (s *realServer) fill(group string, keys, bytes int, ttl time.Duration) (failed int) {
	value := strings.Repeat("x", bytes)
	return s.each(keys, func(p redis.Pipeliner, i int) { p.Set(s.t.Context(), keyOf(group, i), value, ttl) })
}

// fillSpread is fill with TTLs that are spread over an hour, and some more.
func (s *realServer) fillSpread(group string, keys, bytes int) {
	value := strings.Repeat("x", bytes)
	s.each(keys, func(p redis.Pipeliner, i int) { p.Set(s.t.Context(), keyOf(group, i), value, spread(i)) })
}

func spread(i int) time.Duration { return time.Hour + time.Duration(i*37%7200)*time.Second }

func keyOf(group string, i int) string { return fmt.Sprintf("%s:%d", group, i) }

// deaf is a client that sends some lines, and never reads.
func (s *realServer) deaf(lines string) net.Conn {
	conn, err := net.Dial("unix", s.socket)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = conn.Close() })
	if _, err := io.WriteString(conn, lines); err != nil {
		s.t.Fatal(err)
	}
	return conn
}

func (s *realServer) await(what string, holds func() bool) {
	s.t.Helper()
	for began := time.Now(); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			s.t.Fatalf("%s did not come:\n%s", what, s.info())
		}
	}
}

// settled is the INFO once the figures that the server samples have caught up.
func (s *realServer) settled() string {
	time.Sleep(1200 * time.Millisecond)
	return s.info()
}

func (s *realServer) settledRSS() int {
	s.settled()
	return s.figure("used_memory_rss")
}

func (s *realServer) expect(what string, holds bool) {
	s.t.Helper()
	if !holds {
		s.t.Errorf("it is not so that %s", what)
	}
}
