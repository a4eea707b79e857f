package tui

import (
	"testing"

	"keyfall/internal/dev/testenv"
)

func TestMain(m *testing.M) {
	testenv.FewerCases(15)
	m.Run()
}
