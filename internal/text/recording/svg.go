package recording

import (
	"cmp"
	"fmt"
	"html"
	"image"
	"maps"
	"slices"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// The look of the picture, in pixels. Most monospace fonts are 0.6 of their size wide.
const (
	fontSize   = 15
	cellWidth  = 9
	cellHeight = 18
	baseline   = 14
	padding    = 6

	fonts      = `Menlo,Consolas,'DejaVu Sans Mono','Liberation Mono',monospace`
	background = "#181818"
)

// An svg draws each mark once, for as long as it stays on the screen. So the file grows with what
// changes, and a browser repaints only that. CSS animates it, since GitHub runs no script.
type svg struct {
	title, lang string
	size        image.Point

	since map[mark]time.Duration // The marks that are in sight, with the time at which each came.
	marks map[interval][]mark    // The marks that have gone.
	bytes int
}

// An interval is the time for which a mark is in sight.
type interval struct{ from, to time.Duration }

func newSVG(title, lang string, size image.Point) Writer {
	return &svg{title: title, lang: lang, size: size, since: map[mark]time.Duration{}, marks: map[interval][]mark{}}
}

// Method is by cluster, since a browser draws an emoji as one, whatever its parts.
func (*svg) Method() ansi.Method { return ansi.GraphemeWidth }

func (s *svg) Show(screen *uv.Buffer, at time.Duration) {
	since := map[mark]time.Duration{}
	for _, m := range marksOf(screen) {
		from, stays := s.since[m]
		if !stays {
			from = at
			s.bytes += len(m.path) + len(m.text)
		}
		since[m] = from
		delete(s.since, m)
	}
	s.takeAway(at)
	s.since = since
}

// takeAway ends the interval of the marks that are still in s.since.
func (s *svg) takeAway(at time.Duration) {
	for m, from := range s.since {
		over := interval{from, at}
		if from < at {
			s.marks[over] = append(s.marks[over], m)
		}
	}
}

func (s *svg) Size() int { return s.bytes }

// End leaves the last screen in sight where nothing is animated: under reduced motion, or in an
// editor. The animation overrides that.
func (s *svg) End(at time.Duration) string {
	s.takeAway(at)
	var rules, groups strings.Builder
	byTime := func(a, b interval) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to)) }
	for i, in := range slices.SortedFunc(maps.Keys(s.marks), byTime) {
		fmt.Fprintf(&rules, "#s%d{animation-name:s%[1]d}@keyframes s%[1]d{%s}\n", i, in.keyframes(at))
		hidden := ""
		if in.to < at {
			hidden = ` visibility="hidden"`
		}
		fmt.Fprintf(&groups, "<g id=\"s%d\"%s>%s</g>\n", i, hidden, draw(s.marks[in]))
	}

	width, height := s.size.X*cellWidth+2*padding, s.size.Y*cellHeight+2*padding
	var file strings.Builder
	fmt.Fprintf(&file, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %[3]d %[1]d %[2]d"`, width, height, -padding)
	fmt.Fprintf(&file, " role=\"img\" xml:lang=\"%s\" font-family=\"%s\" font-size=\"%d\">\n", s.lang, fonts, fontSize)
	fmt.Fprintf(&file, "<title>%s</title>\n", html.EscapeString(s.title))
	fmt.Fprintf(&file, "<style>text{font-variant-ligatures:none}@media (prefers-reduced-motion:no-preference){\n")
	fmt.Fprintf(&file, "g[id]{animation:%dms step-end infinite}\n%s}</style>\n", at.Milliseconds(), rules.String())
	fmt.Fprintf(&file, "<rect x=\"%d\" y=\"%[1]d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"%s\"/>\n", -padding, width, height, padding, background)
	return file.String() + groups.String() + "</svg>\n"
}

// keyframes show an interval within a recording of some length. Of two at one time, the later counts.
func (in interval) keyframes(length time.Duration) string {
	percent := func(at time.Duration) float64 { return 100 * float64(at) / float64(length) }
	return fmt.Sprintf("0%%,%.4f%%{visibility:hidden}%.4f%%{visibility:visible}", percent(in.to), percent(in.from))
}

// draw writes marks, with those of one ink together.
func draw(marks []mark) string {
	byInk := map[ink][]mark{}
	slices.SortFunc(marks, func(a, b mark) int { return cmp.Compare(a.path+a.text, b.path+b.text) })
	for _, m := range marks {
		byInk[m.ink] = append(byInk[m.ink], m)
	}
	var out strings.Builder
	for _, ink := range slices.Sorted(maps.Keys(byInk)) {
		var paths, texts strings.Builder
		for _, m := range byInk[ink] {
			paths.WriteString(m.path)
			texts.WriteString(m.text)
		}
		if paths.Len() > 0 {
			fmt.Fprintf(&out, `<path %s d="%s"/>`, ink, paths.String())
		}
		if texts.Len() > 0 {
			fmt.Fprintf(&out, `<g %s>%s</g>`, ink, texts.String())
		}
	}
	return out.String()
}
