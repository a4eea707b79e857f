package tui

import (
	"os"
	"testing"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
)

func TestFirstMinuteNeedsOnlyEnter(t *testing.T) {
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		d := open(t, 80, 24, lang)
		d.shows(text.DemoOffer.In(lang))
		for _, part := range []struct {
			en, zh, command string
		}{
			{"A dead key stays in memory", "键过期了，却还在内存里", "> GET code:20"},
			{"The periodic cycle finds the rest", "剩下的交给定期删除", "> :tick"},
			{"Memory is full: which key goes?", "内存满了，淘汰谁？", "> SET page:44 x"},
			{"SORT looks up a weight for each element", "SORT 为每个元素查一个权重", "> SORT list BY s:*"},
		} {
			d.hit("enter")
			heading := map[text.Lang]string{text.English: part.en, text.Chinese: part.zh}[lang]
			d.shows(heading, part.command, text.DemoContinue.In(lang))
			if d.layout.mechanism.Dy() < mechanismRows || d.layout.keys.Empty() {
				t.Errorf("the picture or the keys lack room:\n%s", d.screen())
			}
		}
		d.hit("enter")
		d.shows(":lesson "+lesson.ShortPath, text.DemoOver.In(lang))
	}
}

func TestTypingLeavesTheDemo(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("SET mine 1", ":demo eviction", "DBSIZE")
	d.shows("(integer) 1", "noeviction")
	d.hides(text.DemoContinue.In(text.English))
}

func TestKeysThatOnlyLookEndNeitherTheDemoNorItsOffer(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.hit("f6 f2 esc")
	d.shows(text.DemoOffer.In(text.English))
	d.hit("enter f6 f2 esc")
	heads := tea.Mouse{X: d.layout.keys.Min.X, Y: d.layout.keys.Min.Y, Button: tea.MouseLeft}
	d.clickAt(heads)
	d.shows("A dead key stays in memory", text.DemoContinue.In(text.English))
}

func TestATalksRepliesAreStillThereAfterALesson(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("talk", []byte("ECHO seen\nPING"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := open(t, 120, 50, text.English)
	d.run(":play talk", "", ":lesson lru", ":leave")
	d.shows(`"seen"`, "PING")
}
