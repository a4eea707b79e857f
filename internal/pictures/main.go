// Pictures remakes the screenshots in docs/pictures by typing into the real UI. Run it from the top
// of the checkout: go run ./internal/pictures. It needs tmux, rsvg-convert, and the fonts DejaVu
// Sans Mono and Noto Sans CJK.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const columns, rows = 100, 28

var scripts = map[string][]string{
	"expiry": {
		"DEBUG SET-ACTIVE-EXPIRE 0", "SET user:1 Tom EX 5", "SET token:9 x EX 8", "SET code:3 4711 EX 15",
		"SET cart:7 book EX 60", "SET motd hello", "clear", ":skip 10s", "GET user:1", "DBSIZE",
	},
	"eviction": {
		"CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lru", "clear",
		":repeat 13 every 3s SET page:{i} content EX 90", ":skip 2s", "SET page:new content", "GET page:1",
	},
	"sort": {"RPUSH list b c e d a", "MSET s:a 3 s:b 5 s:c -2", "SORT list BY s:*"},
}

func main() {
	dir, err := os.MkdirTemp("", "pictures")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "keyfall")
	run("", "go", "build", "-o", binary, ".")
	for name, lines := range scripts {
		for _, lang := range []string{"en", "zh"} {
			tmux := func(args ...string) string {
				return run("", "tmux", append([]string{"-u", "-f", os.DevNull, "-S", filepath.Join(dir, name+lang)}, args...)...)
			}
			tmux("new", "-d", "-x", fmt.Sprint(columns), "-y", fmt.Sprint(rows), "-e", "XDG_STATE_HOME="+dir, binary, "--lang", lang)
			time.Sleep(time.Second)
			for _, line := range append([]string{":pause", ":reset start 2026-01-01", "clear"}, lines...) {
				tmux("send-keys", line, "Enter")
				time.Sleep(200 * time.Millisecond)
			}
			tmux("send-keys", "Escape") // to the last step of the playback
			time.Sleep(time.Second)
			screen := tmux("capture-pane", "-e", "-p")
			tmux("kill-server")
			run(paint(screen), "rsvg-convert", "-o", fmt.Sprintf("docs/pictures/%s.%s.png", name, lang))
		}
	}
}

func run(input, program string, args ...string) string {
	command := exec.Command(program, args...)
	command.Stdin, command.Stderr = strings.NewReader(input), os.Stderr
	out, err := command.Output()
	if err != nil {
		log.Fatalf("%s: %v", program, err)
	}
	return string(out)
}
