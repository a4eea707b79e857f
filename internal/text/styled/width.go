package styled

import (
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"
)

// Terminals disagree on the width of a cluster of characters, such as ｶﾞ, हि or 👍🏽. Most add up the
// parts. Some measure the cluster as one, and say so when asked. A program has one terminal, so
// the choice is made here for all text. A recording sets its own while it is made.
var byCluster atomic.Bool

// MeasureBy sets how the terminal measures text. The default is ansi.WcWidth, part by part.
func MeasureBy(method ansi.Method) { byCluster.Store(method == ansi.GraphemeWidth) }

// Method is how the terminal measures text.
func Method() ansi.Method {
	if byCluster.Load() {
		return ansi.GraphemeWidth
	}
	return ansi.WcWidth
}

// IsNarrow says whether so many columns are as few as a phone has. A sentence then takes two rows,
// and few things can share a row.
func IsNarrow(width int) bool { return width < 60 }

// Width is the number of columns that text takes.
func Width(text string) int { return Method().StringWidth(text) }

// Head is as much of the start of text as fits in width columns. The library's TruncateWc will
// not do: it returns whole any text that fits when measured by cluster.
func Head(text string, width int) string {
	end := 0
	for end < len(text) {
		cluster, columns := ansi.FirstGraphemeCluster(text[end:], Method())
		width -= columns
		if width < 0 {
			break
		}
		end += len(cluster)
	}
	return text[:end]
}

// Tail is as much of the end of text as fits in width columns.
func Tail(text string, width int) string {
	for over := Width(text) - width; over > 0 && text != ""; {
		cluster, columns := ansi.FirstGraphemeCluster(text, Method())
		text = text[len(cluster):]
		over -= columns
	}
	return text
}
