package tui

import (
	"testing"

	"keyfall/internal/text"
)

func TestFirstMinuteNeedsOnlyEnter(t *testing.T) {
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		d := open(t, 80, 24, lang)
		d.shows(text.DemoOffer.In(lang))
		for _, part := range []struct {
			heading text.Message
			command string
		}{
			{text.DemoLazyHeading, "> GET code:20"}, {text.DemoCycleHeading, "> :tick"},
			{text.DemoEvictionHeading, "> SET page:44 x"}, {text.DemoSortHeading, "> SORT list BY s:*"},
		} {
			d.hit("enter")
			d.shows(part.heading.In(lang), part.command, text.DemoGoOn.In(lang))
			if d.layout.mechanism.Dy() < mechanismRows || d.layout.keys.Empty() {
				t.Errorf("the picture or the keys lack room:\n%s", d.screen())
			}
		}
		d.hit("enter")
		d.shows(":lesson ttl", text.DemoOver.In(lang))
	}
}

func TestTypingLeavesTheDemo(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("SET mine 1", ":demo eviction", "DBSIZE")
	d.shows("(integer) 1", "noeviction")
	d.hides(text.DemoGoOn.In(text.English))
}
