// Package tracetest makes traces for tests: MONITOR logs that are written out in brief, and the logs
// and dumps of a real server. Start at Log.
package tracetest

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"testing"

	"keyfall/internal/dev/testenv"
	"keyfall/internal/redis/rediscli"
)

// Log makes a log from lines of the form "seconds database command".
func Log(commands ...string) string {
	var log strings.Builder
	log.WriteString("OK\n")
	for _, command := range commands {
		words, _ := rediscli.Split(command)
		seconds, _ := strconv.ParseFloat(words[0], 64)
		fmt.Fprintf(&log, "%.6f [%s [::1]:5000]", 1_800_000_000+seconds, words[1])
		for _, word := range words[2:] {
			log.WriteString(" " + rediscli.Quote(word))
		}
		log.WriteString("\n")
	}
	return log.String()
}

// LogOfScript is Log for commands with semicolons between them.
func LogOfScript(script string) string { return Log(strings.Split(script, ";")...) }

// CallOne runs a command whose reply may be nil, which would fail the test.
const CallOne = "redis.call(unpack(ARGV)) return 1"

// Monitored returns what MONITOR shows of the work.
func Monitored(t *testing.T, server testenv.Client, work func()) string {
	connection, err := net.Dial("unix", server.Options().Addr)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	fmt.Fprint(connection, "MONITOR\r\n")
	lines := bufio.NewScanner(connection)
	lines.Buffer(nil, 16<<20)
	lines.Scan()
	work()
	server.Send("ECHO the-end")
	var log strings.Builder
	for lines.Scan() && !strings.HasSuffix(lines.Text(), `"the-end"`) {
		log.WriteString(lines.Text() + "\n")
	}
	return log.String()
}

// Info reads a number from INFO.
func Info(server testenv.Client, name string) int64 {
	return server.Lua("return tonumber(redis.call('INFO'):match(ARGV[1] .. ':(%d+)'))", name).Val().(int64)
}

// Dump has the server save, and returns the bytes of its dump.
func Dump(t *testing.T, server testenv.Client) string {
	dump, err := os.ReadFile(server.SaveDump())
	if err != nil {
		t.Fatal(err)
	}
	return string(dump)
}
