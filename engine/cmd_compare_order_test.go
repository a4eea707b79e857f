package engine

import (
	"strings"
	"testing"
)

// The replies are those of Redis 8.8.
func TestSetTakesNoComparisonAfterXX(t *testing.T) {
	for line, refused := range map[string]bool{
		"SET s 1 IFEQ 1 XX":        false,
		"SET s 1 IFEQ 1 IFEQ 2":    false,
		"SET s 1 XX IFEQ 1":        true,
		"SET s 1 IFEQ 1 XX IFEQ 2": true,
	} {
		if reply := New(1, 0).Do(new(Client), strings.Fields(line)); (reply.Text == errSyntax) != refused {
			t.Errorf("%s gives %s", line, reply)
		}
	}
}
