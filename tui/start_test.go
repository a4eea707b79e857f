package tui

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"keyfall/internal/text"
)

func TestStartOnStreamsOfItsOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	in, keys := io.Pipe()
	defer keys.Close()
	screen, out := io.Pipe()
	done := make(chan error, 1)
	go func() {
		done <- Start(ctx, Options{Input: in, Output: out, Width: 120, Height: 30, Lang: "zh_CN.UTF-8"})
		out.Close()
	}()
	press := func(typed string) { go func() { _, _ = io.WriteString(keys, typed) }() }
	var drawn strings.Builder
	await := func(words string) {
		t.Helper()
		for !strings.Contains(ansi.Strip(drawn.String()), words) {
			part := make([]byte, 4096)
			n, err := screen.Read(part)
			drawn.Write(part[:n])
			if err != nil {
				t.Fatalf("%q was not drawn in %q", words, &drawn)
			}
		}
	}
	await(text.UIConsole.In(text.Chinese))
	press("PING\r")
	await("PONG")
	press("\x1a") // Ctrl-Z must not stop a program that does not own the terminal.
	await(string([]rune(text.CannotSuspend.In(text.Chinese))[:4]))
	cancel()
	_, _ = io.Copy(io.Discard, screen)

	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("Start returned %v", err)
	}
	if !strings.Contains(drawn.String(), "38;5;") {
		t.Error("there is no colour")
	}
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("it left %v behind", files)
	}
}

func TestStartRefusesBadOptions(t *testing.T) {
	for want, options := range map[string]Options{"fr": {Lang: "fr"}, "-1": {Width: -1}, "5000": {Height: 5000}} {
		options.Input = strings.NewReader("\x04")
		options.Output = io.Discard
		if err := Start(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v", options, err)
		}
	}
}
