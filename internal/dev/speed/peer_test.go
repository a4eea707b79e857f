package speed

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/dev/testenv"
)

// A peer is a server on a loopback port: keyfall or Redis.
type peer struct{ port, pid string }

func startBoth(b *testing.B, flags ...string) (keyfall, real peer) {
	served := testenv.Serve(b, flags...)
	keyfall = peer{served.Port, strconv.Itoa(served.Command.Process.Pid)}

	// Redis gets a TCP port too, since its socket would be the faster road.
	real.port = testenv.FreePort(b)
	c := redis.NewClient(&redis.Options{Network: "unix", Addr: testenv.Redis(b)})
	defer c.Close()
	for _, setting := range [][2]string{{"bind", "127.0.0.1"}, {"port", real.port}} {
		if err := c.ConfigSet(b.Context(), setting[0], setting[1]).Err(); err != nil {
			b.Fatal(err)
		}
	}
	real.pid = c.InfoMap(b.Context(), "server").Item("Server", "process_id")
	return keyfall, real
}

// send pipes in n inline commands, and times them up to the last byte of the last reply. send only
// skims the replies, so that the client's own work does not blur the ratio.
func (p peer) send(b *testing.B, n int, command func(i int) string) time.Duration {
	conn, err := net.Dial("tcp", "127.0.0.1:"+p.port)
	if err != nil {
		b.Fatal(err)
	}
	defer conn.Close()
	start := time.Now()
	go func() {
		out := bufio.NewWriter(conn)
		for i := range n {
			_, _ = out.WriteString(command(i) + "\r\n")
		}
		_, _ = out.WriteString("QUIT\r\n")
		_ = out.Flush() // A failure shows on the reading side.
	}()
	if _, err := io.Copy(errorSpotter{}, conn); err != nil {
		b.Fatal(err)
	}
	return time.Since(start)
}

// An errorSpotter throws replies away, and fails at the first error among them.
type errorSpotter struct{}

func (errorSpotter) Write(p []byte) (int, error) {
	if at := bytes.Index(p, []byte("-ERR")); at >= 0 {
		return 0, fmt.Errorf("%.100s", p[at:])
	}
	return len(p), nil
}

func number(b *testing.B, word string) float64 {
	n, err := strconv.ParseFloat(strings.Trim(word, "\" \n"), 64)
	if err != nil {
		b.Fatal(err)
	}
	return n
}

func output(b *testing.B, program string, args ...string) string {
	out, err := exec.Command(testenv.Need(b, program), args...).Output()
	if err != nil {
		b.Fatal(program, ": ", err)
	}
	return string(out)
}

// compare measures ours and theirs by turns, and reports the median of five ratios.
func compare[T any](b *testing.B, unit string, ours, theirs T, measure func(T) float64) {
	var ratios []float64
	for range 5 {
		ratios = append(ratios, measure(ours)/measure(theirs))
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[2], unit)
	b.ReportMetric(0, "ns/op")
}
