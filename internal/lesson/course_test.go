package lesson

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"keyfall/internal/text"
	"keyfall/lessons"
)

func TestTheCourseIsWhole(t *testing.T) {
	page, err := os.ReadFile("../../docs/lessons.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| Chapter |")
	table, _, _ = strings.Cut(table, "\n\n")
	var listed, offered, wanted []string
	for _, found := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(table, -1) {
		listed = append(listed, found[1])
	}
	for _, l := range Course() {
		offered = append(offered, l.ID)
		wanted = append(wanted, FileName(l.ID, text.English), FileName(l.ID, text.Chinese))
		if l.In(text.Chinese).Title == l.In(text.English).Title {
			t.Errorf("%s has no Chinese of its own", l.ID)
		}
	}
	if len(listed) < 21 || !slices.Equal(offered, listed) || !slices.Equal(IDs(), listed) {
		t.Errorf("the docs list\n%v\nbut the course has\n%v\nof which these can be opened\n%v", listed, IDs(), offered)
	}
	if files, _ := fs.Glob(lessons.Files(), "*"); !slices.Equal(files, slices.Sorted(slices.Values(wanted))) {
		t.Errorf("the files are\n%v\nwant\n%v", files, wanted)
	}
}
