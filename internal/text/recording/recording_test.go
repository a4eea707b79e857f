package recording

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

var testSize = image.Pt(40, 3)

func screenOf(rows ...string) *uv.Buffer {
	screen := uv.NewScreenBuffer(testSize.X, testSize.Y)
	uv.NewStyledString(strings.Join(rows, "\n")).Draw(screen, screen.Bounds())
	return screen.Buffer
}

// record shows each screen for a second.
func record(file string, screens ...*uv.Buffer) string {
	w := FormatOf(file)("<a & b>", "en", testSize)
	for i, screen := range screens {
		w.Show(screen, time.Duration(i)*time.Second)
	}
	return w.End(time.Duration(len(screens)) * time.Second)
}

// parsedSVG is what an XML reader finds in a recording.
type parsedSVG struct {
	Title  string `xml:"title"`
	Style  string `xml:"style"`
	Groups []struct {
		ID         string `xml:"id,attr"`
		Visibility string `xml:"visibility,attr"`
		Texts      []struct {
			X     int    `xml:"x,attr"`
			Y     int    `xml:"y,attr"`
			Words string `xml:",chardata"`
		} `xml:"g>text"`
	} `xml:"g"`
}

// rows sets the text of the groups that are in sight back into cells.
func (p parsedSVG) rows(inSight func(id, visibility string) bool) string {
	screen := uv.NewScreenBuffer(testSize.X, testSize.Y)
	for _, group := range p.Groups {
		for _, text := range group.Texts {
			x, y := text.X/cellWidth, text.Y/cellHeight
			if inSight(group.ID, group.Visibility) {
				uv.NewStyledString(text.Words).Draw(screen, image.Rect(x, y, x+ansi.StringWidth(text.Words), y+1))
			}
		}
	}
	return textOf(screen.Buffer)
}

var endSpaces = regexp.MustCompile(`(?m) +$`)

func textOf(screen *uv.Buffer) string { return endSpaces.ReplaceAllString(screen.String(), "") }

// showsAt reads a group's keyframes.
func (p parsedSVG) showsAt(id string, percent float64) bool {
	times := regexp.MustCompile(`@keyframes ` + id + `\{0%,([\d.]+)%\{visibility:hidden\}([\d.]+)%\{visibility:visible\}`).FindStringSubmatch(p.Style)
	to, _ := strconv.ParseFloat(times[1], 64)
	from, _ := strconv.ParseFloat(times[2], 64)
	return from <= percent && percent < to
}

var anyScreen = rapid.Custom(func(t *rapid.T) *uv.Buffer {
	pieces := []string{"a", "b", " ", "  ", "键", "，", "😀", "é", "<b>", "&lt;", `"`, "]]>", "</text>", "\x1b[36m", "\x1b[1m", "\x1b[m"}
	var rows []string
	for range testSize.Y {
		rows = append(rows, strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 5).Draw(t, "row"), ""))
	}
	return screenOf(rows...)
})

func TestAnSVGShowsEachScreenAtItsTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		screens := rapid.SliceOfN(anyScreen, 1, 6).Draw(t, "screens")
		file := record("a.svg", screens...)
		var parsed parsedSVG
		if err := xml.Unmarshal([]byte(file), &parsed); err != nil || parsed.Title != "<a & b>" {
			t.Fatalf("%v in\n%s", err, file)
		}
		for i, screen := range screens {
			percent := 100 * (float64(i) + 0.5) / float64(len(screens))
			got := parsed.rows(func(id, _ string) bool { return parsed.showsAt(id, percent) })
			if got != textOf(screen) {
				t.Fatalf("screen %d is\n%s\nwant\n%s", i, got, screen)
			}
		}
		still := parsed.rows(func(_, visibility string) bool { return visibility != "hidden" })
		if last := screens[len(screens)-1]; still != textOf(last) {
			t.Fatalf("without motion it shows\n%s\nwant\n%s", still, last)
		}
		if record("A.SVG", screens...) != file {
			t.Fatal("the same screens gave other bytes")
		}
	})
}

func TestBarsAndBordersNeedNoFont(t *testing.T) {
	file := record("a.svg", screenOf("──┐ ▄▄"))
	for _, path := range []string{"M0 9h18v1h-18z", "M22 9h1v9h-1zM18 9h5v1h-5z", "M36 9h18v9h-18z"} {
		if !strings.Contains(file, path) {
			t.Errorf("want the path %s in\n%s", path, file)
		}
	}
}

func TestAReversedCellIsDarkTextOnItsInk(t *testing.T) {
	const want = `<g fill="#36cfcf"><path d="M0 0h9v18h-9z"/><g fill="#181818"><text x="0" y="14">&lt;</text></g></g>`
	if file := record("a.svg", screenOf("\x1b[36;7m<")); !strings.Contains(file, want) {
		t.Errorf("want %s in\n%s", want, file)
	}
}

func TestACastWritesTheRowsThatChange(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(record("a.cast", screenOf("one", "键"), screenOf("one", "two"))), "\n")
	var header castHeader
	if err := json.Unmarshal([]byte(lines[0]), &header); err != nil || header != (castHeader{2, 40, 3, "<a & b>"}) {
		t.Errorf("the header is %s: %v", lines[0], err)
	}
	var events []string
	for _, line := range lines[1:] {
		var event [3]json.RawMessage
		var output string
		if json.Unmarshal([]byte(line), &event) != nil || json.Unmarshal(event[2], &output) != nil {
			t.Fatalf("%s is no event", line)
		}
		events = append(events, fmt.Sprintf("%s %s %s", event[0], event[1], strings.Join(strings.Fields(ansi.Strip(output)), "")))
	}
	if want := []string{`0.000 "o" `, `0.000 "o" one键`, `1.000 "o" two`, `2.000 "o" `}; !slices.Equal(events, want) {
		t.Errorf("the events are %q", events)
	}
}
