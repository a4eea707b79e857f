package released

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"keyfall/internal/dev/testenv"
	_ "keyfall/internal/front/cli" // so that a change to the program discards cached test results
)

// eachRelease runs a test with the folder of each release.
func eachRelease(t *testing.T, test func(t *testing.T, release string)) {
	t.Parallel()
	for _, release := range files(t, "testdata/releases/*") {
		t.Run(filepath.Base(release), func(t *testing.T) { test(t, release) })
	}
}

func files(t *testing.T, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return paths
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

// A program is a keyfall binary, with a state folder of its own.
type program struct{ binary, state string }

func today(t *testing.T) program { return program{testenv.Binary(t), t.TempDir()} }

func (p program) progressFile() string { return filepath.Join(p.state, "keyfall", "progress.json") }

// try returns standard output and the exit code.
func (p program) try(t *testing.T, input string, args ...string) (string, int) {
	t.Helper()
	c := exec.Command(p.binary, append(args, "--lang", "en")...)
	c.Env = append(os.Environ(), "XDG_STATE_HOME="+p.state)
	c.Stdin = strings.NewReader(input)
	c.Stderr = t.Output()
	out, err := c.Output()
	if c.ProcessState == nil {
		t.Fatal(err)
	}
	return string(out), c.ProcessState.ExitCode()
}

// run is try for a call that must succeed.
func (p program) run(t *testing.T, input string, args ...string) string {
	t.Helper()
	out, exit := p.try(t, input, args...)
	if exit != 0 {
		t.Fatalf("keyfall %s: exit code %d\n%s", strings.Join(args, " "), exit, out)
	}
	return out
}
