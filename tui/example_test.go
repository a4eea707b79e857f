package tui_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"keyfall/tui"
)

// Open the interface in the program's terminal, in Chinese.
func ExampleStart() {
	if err := tui.Start(context.Background(), tui.Options{Lang: "zh"}); err != nil {
		log.Fatal(err)
	}
}

// The keys can come from any reader, and the screen can go to any writer.
func ExampleStart_streams() {
	dir, err := os.MkdirTemp("", "keyfall")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	const enter, ctrlD = "\r", "\x04"
	keys := strings.NewReader("SET user:1 Tom EX 60" + enter + ":skip 61s" + enter + ctrlD)
	err = tui.Start(context.Background(), tui.Options{Input: keys, Output: io.Discard, StateDir: dir})

	history, _ := os.ReadFile(filepath.Join(dir, "history"))
	fmt.Println(err)
	fmt.Print(string(history))
	// Output:
	// <nil>
	// SET user:1 Tom EX 60
	// :skip 61s
}
