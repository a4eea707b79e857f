package tui

import (
	"fmt"
	"image"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/course/tutor"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/text"
)

var pickerSizes = [][2]int{{60, 18}, {80, 24}, {120, 36}}

// madeUpCourse keeps these tests apart from the real course, which grows.
func madeUpCourse(lessons int) []tutor.Entry {
	var entries []tutor.Entry
	for i := range lessons {
		entries = append(entries, tutor.Entry{
			ID:          fmt.Sprintf("lesson-%03d", i),
			Chapter:     inBoth("Chapter %d", "第 %d 章", i/5+1),
			Title:       inBoth("The lesson number %03d", "编号为 %03d 的一节课", i),
			Minutes:     4 + i%8,
			OnShortPath: i < 12 && i%3 == 0,
			Steps:       8,
		})
	}
	entries[0].Done = true
	entries[0].Missed = 2
	entries[1].Step = 3
	entries[1].Resume = true
	return entries
}

func inBoth(english, chinese string, number int) text.Text {
	return text.Func(func(lang text.Lang) string { return fmt.Sprintf([]string{english, chinese}[lang], number) })
}

func openPicker(t *testing.T, size [2]int, lang text.Lang, lessons int) (*driver, *picker) {
	d := open(t, size[0], size[1], lang)
	list := newPicker(madeUpCourse(lessons))
	d.cover = list
	d.send(tea.FocusMsg{})
	return d, list
}

// eachPicker runs a test on a course of 35 lessons, and in CI of 100 too, at each size and in each language.
func eachPicker(t *testing.T, test func(d *driver, list *picker, entries []tutor.Entry, lang text.Lang)) {
	courses := []int{35}
	if testenv.Long() {
		courses = append(courses, 100)
	}
	for _, lessons := range courses {
		for _, size := range pickerSizes {
			for _, lang := range []text.Lang{text.English, text.Chinese} {
				d, list := openPicker(t, size, lang, lessons)
				test(d, list, madeUpCourse(lessons), lang)
			}
		}
	}
}

func TestPicker(t *testing.T) {
	var frames strings.Builder
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		for _, size := range pickerSizes {
			d, _ := openPicker(t, size, lang, 35)
			frames.WriteString(d.frame(lang.String()))
		}
	}
	golden.RequireEqual(t, frames.String())
}

func TestEveryLessonCanBeReachedAndClicked(t *testing.T) {
	eachPicker(t, func(d *driver, list *picker, entries []tutor.Entry, lang text.Lang) {
		d.hit("home down")
		d.shows(":lesson short-path")
		for _, e := range entries {
			d.hit("down")
			d.shows(":lesson " + e.ID)
			chosen := list.chosen
			at := d.find(e.Title.In(lang))
			if !list.chooseAt(image.Pt(at.X, at.Y)) || list.chosen != chosen {
				t.Fatalf("a click on %s would run %s:\n%s", e.ID, list.accept(), d.screen())
			}
		}
	})
}

func TestTheWheelScrollsThePickerToBothEnds(t *testing.T) {
	eachPicker(t, func(d *driver, list *picker, entries []tutor.Entry, _ text.Lang) {
		overflows := list.pager.below > 0
		d.send(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
		if overflows && list.pager.top != wheelRows {
			t.Fatalf("one notch scrolled by %d rows:\n%s", list.pager.top, d.screen())
		}
		for by, want := range map[int]string{1: ":lesson " + entries[len(entries)-1].ID, -1: ":review"} {
			for range list.rows {
				list.wheel(by)
			}
			d.send(tea.FocusMsg{})
			d.shows(want)
		}
	})
}

func TestLeftAndRightInThePicker(t *testing.T) {
	d, _ := openPicker(t, [2]int{80, 24}, text.English, 35)
	d.hit("right right")
	d.shows(":lesson lesson-010", "Chapter 3")
	d.hit("down left left")
	d.shows(":lesson lesson-005")

	d, _ = openPicker(t, [2]int{120, 36}, text.English, 35)
	d.hit("right")
	d.hides(":lesson lesson-001")
	d.hit("left")
	d.shows(":lesson lesson-001")
}

func TestAClickOpensWhatItIsOn(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.hit("f2")
	d.clickAt(d.find("Short path"))
	right := d.find("Lazy deletion")
	right.Button = tea.MouseRight
	d.clickAt(right)
	if d.cover == nil {
		t.Fatalf("a heading or the right button closed the list:\n%s", d.screen())
	}
	d.clickAt(d.find("Keys that expire"))
	if d.view.Caption == nil || d.view.Caption.Subject != "ttl" {
		t.Fatalf("the lesson is not open:\n%s", d.screen())
	}
	d.run("", "a")
	d.hit("f2")
	d.clickAt(d.find("Review 1 missed question"))
	d.shows("Review: Keys that expire")
}

func TestEnterInThePickerStartsANewcomerOnTheShortPath(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.hit("f2")
	d.write("P")
	d.holds("P")
	d.hit("ctrl+c f2 enter")
	d.shows("Keys that expire", "Short path: lesson 1")
}
