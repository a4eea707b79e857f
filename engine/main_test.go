package engine_test

import (
	"testing"

	"keyfall/internal/dev/testenv"
)

func TestMain(m *testing.M) {
	testenv.FewerCases(30)
	m.Run()
}
