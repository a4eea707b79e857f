package batch

import (
	"context"
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"time"

	"keyfall/internal/front/console"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

var (
	controlByte = regexp.MustCompile(`[\x00-\x09\x0b-\x1f\x7f-\x9f]`)
	// touchesFiles also leaves out the lab, whose experiments take seconds.
	touchesFiles = regexp.MustCompile(`(?i)save|load|lab|lesson|open|results`)
)

// FuzzJob sends any text through the session and both printers.
func FuzzJob(f *testing.F) {
	f.Add("SET k \"\\x1b\" EX 5\n:skip 6s\n:why k\n:undo\n:keys *\n:tick\n:trace 1", 80)
	f.Add("CONFIG SET maxmemory 300 maxmemory-policy allkeys-lfu\n:repeat 9 every 1s SET 键{i} {1..9}\n：why 键1\n:trace", 1)
	f.Add("RPUSH l 1 \x1b\n2 SORT l BY w*->f GET # ALPHA LIMIT 0 1 STORE d\nHSETEX h EX 1 FIELDS 1 f v\nMULTI\nEXEC", 30)
	f.Add("redis> GET “k” \"\xff\nhelp set\n:lang zh\n:speed 2\n:reset seed 2 start 2030-01-01\nhelp eviction", 7)
	f.Add(`CO"`, 1)
	f.Fuzz(func(t *testing.T, lines string, width int) {
		if touchesFiles.MatchString(lines) {
			t.Skip()
		}
		for _, asJSON := range []bool{false, true} {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			var out, complaints strings.Builder
			job := Job{
				Name:    text.CLIStdin,
				In:      strings.NewReader(lines),
				Out:     &out,
				Err:     &complaints,
				JSON:    asJSON,
				Printer: console.Printer{Width: min(max(width, 1), console.MaxWidth), Explain: true, Echo: true, Gloss: true},
			}
			clean, _ := job.Run(ctx, repl.New(repl.Options{Start: func() int64 { return 1e12 }}))
			if clean != (complaints.Len() == 0) {
				t.Errorf("clean is %v after %q", clean, &complaints)
			}
			for line := range strings.Lines(out.String()) {
				if asJSON && !json.Valid([]byte(line)) {
					t.Errorf("not JSON: %s", line)
				}
			}
			if all := out.String() + complaints.String(); controlByte.MatchString(all) {
				t.Errorf("control bytes in %q", all)
			}
		}
	})
}
