package repl

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"keyfall/internal/host/files"
	"keyfall/internal/host/work"
	"keyfall/internal/text/recording"
)

// recordedLines has the session :save a recording, and gives the lines that a viewer sees.
func recordedLines(t *testing.T, s *Session) (lines []string) {
	t.Helper()
	s.options.Recorder = func(_ work.Meter, stage *Stage, _ recording.Format, _ image.Point) (string, error) {
		for range stage.Steps {
			for _, r := range typeLine(stage.Session, "") {
				lines = append(lines, r.Input)
			}
		}
		return "", stage.Problem
	}
	if r := enter(s, ":save "+files.Word(filepath.Join(t.TempDir(), "out.svg"))); r.Problem != nil {
		t.Fatal(r.Problem)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func TestARecordingEndsWithTimeOnlyIfItWasAskedForOrMadeAPicture(t *testing.T) {
	for typed, last := range map[string]string{
		"SET a 1 EX 60":            "SET a 1 EX 60",
		"SET a 1 EX 1":             ":skip 2s",
		"SET a 1 EX 60\n:skip 30s": ":skip 30s",
	} {
		s, wall := liveSession()
		enter(s, typed)
		wall.wait(2 * time.Second)
		if lines := recordedLines(t, s); lines[len(lines)-1] != last {
			t.Errorf("%q is recorded as %q", typed, lines)
		}
	}
}

func TestALookAfterTheLastWaitIsRecorded(t *testing.T) {
	s, wall := liveSession()
	enter(s, "SET a 1 EX 60")
	wall.wait(2 * time.Second)
	enter(s, ":why a")
	if lines := strings.Join(recordedLines(t, s), "; "); lines != "SET a 1 EX 60; :skip 2s; :why a" {
		t.Errorf("the recording is %s", lines)
	}
}
