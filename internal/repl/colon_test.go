package repl

import (
	"maps"
	"slices"
	"testing"

	"keyfall/internal/repl/colon"
)

func TestEveryColonCommandHasAHandlerAndNoOtherDoes(t *testing.T) {
	var described []string
	for _, c := range colon.All() {
		described = append(described, c.Name)
	}
	slices.Sort(described)
	if handled := slices.Sorted(maps.Keys(handlers)); !slices.Equal(handled, described) {
		t.Errorf("handled   %v\ndescribed %v", handled, described)
	}
}
