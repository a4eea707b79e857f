package tui

import (
	"flag"
	"log"
	"testing"

	"keyfall/internal/dev/testenv"
)

// TestMain gives each property fewer cases outside CI. The flag -rapid.checks still wins.
func TestMain(m *testing.M) {
	if !testenv.Long() {
		if err := flag.Set("rapid.checks", "15"); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}
