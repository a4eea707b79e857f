package story

import (
	"strings"
	"testing"

	"keyfall/engine"
)

func TestLenCountsLivingGoneAndMissedKeys(t *testing.T) {
	book := NewBook(func(key string) bool { return key == "b" })
	e := engine.New(1, 1000)
	e.Listen(book.Record)
	for _, step := range []struct {
		line string
		want int
	}{{"SET a 1", 1}, {"SET a 2", 1}, {"DEL a", 1}, {"EXPIRE b 5", 2}, {"SET b 1", 2}, {"SET c 1", 3}} {
		e.Do(new(engine.Client), strings.Fields(step.line))
		if book.Len() != step.want {
			t.Errorf("after %s: %d stories, not %d", step.line, book.Len(), step.want)
		}
	}
}
