package testenv

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// Server is a running `keyfall serve`.
type Server struct {
	Port    string
	Command *exec.Cmd
	log     io.Reader
}

// Serve starts the binary on a free port, for the length of the test.
func Serve(t testing.TB, flags ...string) Server {
	t.Helper()
	keyfall := exec.Command(Binary(t), append([]string{"serve", "--port", "0", "--lang", "en"}, flags...)...)
	pipe, _ := keyfall.StdoutPipe()
	if err := keyfall.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = keyfall.Process.Kill()
		_ = keyfall.Wait()
	})
	log := bufio.NewReader(pipe)
	first, _ := log.ReadString('\n')
	found := regexp.MustCompile(`127\.0\.0\.1:(\d+)`).FindStringSubmatch(first)
	if found == nil {
		t.Fatalf("keyfall serve said %q", first)
	}
	return Server{Port: found[1], Command: keyfall, log: log}
}

// Stop ends the server as Ctrl-C does, and returns the rest of its log.
func (s Server) Stop(t testing.TB) string {
	t.Helper()
	_ = s.Command.Process.Signal(os.Interrupt)
	log, _ := io.ReadAll(s.log)
	if err := s.Command.Wait(); err != nil {
		t.Errorf("on Ctrl-C: %v", err)
	}
	return string(log)
}
