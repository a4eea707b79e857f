// Pictures remakes the animations in docs/pictures by pressing Enter in the real UI. Run it from the
// top of the checkout: go run ./internal/dev/pictures. It needs tmux, rsvg-convert, and the fonts DejaVu
// Sans Mono and Noto Sans CJK.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/gif"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// maxBytes keeps the README quick to load.
const maxBytes = 1_500_000

func main() {
	if err := remakeAll(); err != nil {
		log.Fatal(err)
	}
}

func remakeAll() error {
	dir, err := os.MkdirTemp("", "pictures")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "keyfall")
	if _, err := run("", "go", "build", "-o", binary, "."); err != nil {
		return err
	}
	languages := []string{"en", "zh"}
	failures := make([]error, len(languages))
	var both sync.WaitGroup
	for i, lang := range languages {
		both.Go(func() { failures[i] = remake(binary, dir, lang) })
	}
	both.Wait()
	return errors.Join(failures...)
}

func remake(binary, dir, lang string) error {
	shots, err := record(binary, dir, lang)
	if err != nil {
		return err
	}
	font, err := drawGlyphs(shots)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animate(shots, font)); err != nil {
		return err
	}
	path := "docs/pictures/demo." + lang + ".gif"
	if file.Len() > maxBytes {
		return fmt.Errorf("%s would take %d bytes, and may take %d", path, file.Len(), maxBytes)
	}
	log.Printf("%s: %d frames, %d bytes", path, len(shots), file.Len())
	return os.WriteFile(path, file.Bytes(), 0o644)
}

func run(input, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Stdin = strings.NewReader(input)
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", program, err)
	}
	return string(out), nil
}
