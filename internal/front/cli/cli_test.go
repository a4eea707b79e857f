package cli_test

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"

	"keyfall/internal/front/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"keyfall": func() { os.Exit(cli.Main()) }})
}

func TestScripts(t *testing.T) {
	data, err := filepath.Abs("testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 data,
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("TESTDATA", data)
			env.Setenv("XDG_STATE_HOME", filepath.Join(env.WorkDir, "state"))
			env.Setenv("ESC", "\x1b")
			env.Setenv("C1", "\u009b")
			return nil
		},
		Condition: func(name string) (bool, error) {
			info, _ := debug.ReadBuildInfo()
			return slices.Contains(info.Settings, debug.BuildSetting{Key: "-" + name, Value: "true"}), nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "resave": resave, "write": write},
	})
}

// exits CODE PROGRAM ARG... is exec with a check of the exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if failed, ok := err.(interface{ ExitCode() int }); ok {
		code = failed.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// write FILE [COUNT TEXT]... makes a file of each TEXT, with Go's escapes, so many times over.
func write(ts *testscript.TestScript, _ bool, args []string) {
	var content strings.Builder
	for i := 1; i < len(args); i += 2 {
		count, err := strconv.Atoi(args[i])
		ts.Check(err)
		piece, err := strconv.Unquote(`"` + args[i+1] + `"`)
		ts.Check(err)
		content.WriteString(strings.Repeat(piece, count))
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content.String()), 0o600))
}

// resave FILE writes FILE.windows, FILE.mac and FILE.utf16, as other editors would have saved it.
func resave(ts *testscript.TestScript, _ bool, args []string) {
	clean := strings.TrimSuffix(ts.ReadFile(args[0]), "\n")
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	ts.Check(err)
	for ending, content := range map[string]string{
		".windows": "\ufeff" + crlf,
		".mac":     strings.ReplaceAll(clean, "\n", "\r"),
		".utf16":   utf16,
	} {
		ts.Check(os.WriteFile(ts.MkAbs(args[0]+ending), []byte(content), 0o600))
	}
}
