// Package testenv gives tests what lies outside Go: other programs, a real Redis and the keyfall
// binary. A test that lacks a program is skipped, except in CI, where it fails.
package testenv

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// Missing ends a test that cannot run on this machine.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Need returns the path of a program that the test depends on.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		Missing(t, "needs "+program+" on PATH")
	}
	return path
}

// Redis starts an empty Redis 8.8 for the length of the test, and returns the path of its Unix
// socket. It has no TCP port, allows DEBUG, and compares text byte by byte.
func Redis(t testing.TB) string {
	t.Helper()
	program := Need(t, "redis-server")
	version, err := exec.Command(program, "--version").Output()
	if err != nil || !strings.Contains(string(version), " v=8.8.") {
		Missing(t, fmt.Sprintf("needs Redis 8.8, but %s --version says %q", program, version))
	}
	// t.TempDir holds the test's name, which can make it too long for a socket.
	dir, err := os.MkdirTemp("", "redis")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	socket, log := filepath.Join(dir, "socket"), filepath.Join(dir, "log")
	server := exec.Command(program, "--port", "0", "--unixsocket", socket, "--dir", dir,
		"--logfile", log, "--save", "", "--enable-debug-command", "yes")
	server.Env = append(os.Environ(), "LC_ALL=C")
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	for start := time.Now(); time.Since(start) < 30*time.Second; time.Sleep(5 * time.Millisecond) {
		if conn, err := net.Dial("unix", socket); err == nil {
			_ = conn.Close()
			return socket
		}
	}
	said, _ := os.ReadFile(log)
	t.Fatalf("redis-server did not start:\n%s", said)
	return ""
}

// Binary returns the path of the keyfall program, built once for the test process. The file is
// in Go's build cache, so there is nothing to clean up, and other packages' tests share it.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

var build = sync.OnceValues(func() (string, error) {
	var complaints strings.Builder
	tool := exec.Command("go", "tool", "-n", "keyfall")
	tool.Stderr = &complaints
	path, err := tool.Output()
	if err != nil {
		return "", fmt.Errorf("building keyfall: %w\n%s", err, &complaints)
	}
	return strings.TrimSpace(string(path)), nil
})
