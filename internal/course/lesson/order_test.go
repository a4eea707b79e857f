package lesson

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"keyfall/internal/text"
)

// courseOf reads a folder with an order.txt and the named files, and describes its course or its error.
func courseOf(t *testing.T, order string, names ...string) string {
	t.Helper()
	dir := t.TempDir()
	contents := map[string][]byte{orderFile: []byte(order), "lfu.md": []byte("# Only notes\n")}
	for _, name := range names {
		contents[name] = Example(text.English)
	}
	for name, content := range contents {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	folder, err := ReadFolder(dir)
	if err != nil {
		return err.Error()
	}
	var described []string
	for _, source := range folder.Lessons {
		words := source.ID
		if source.IsBuiltIn() {
			words += " built in"
		}
		if source.OnShortPath {
			words += " *"
		}
		if source.Chapter != nil {
			words += fmt.Sprintf(" (%s/%s)", source.Chapter.In(text.English), source.Chapter.In(text.Chinese))
		}
		described = append(described, words)
	}
	return strings.Join(described, ", ")
}

func TestOrders(t *testing.T) {
	for _, c := range []struct{ about, order, files, want string }{
		{"no order", "", "10-b.md 2-a.md", "2-a, 10-b"},
		{"a comment is no chapter", "# Ours\nb\n## More\na.zh.md\nb", "a.md b.md c.md", "b, a, c"},
		{"built-in lessons", "lru\na\nttl", "a.md", "lru built in, a, ttl built in"},
		{"only built-in lessons", "sort", "", "sort built in"},
		{"the folder's file wins", "ttl\nlru", "ttl.zh.md", "ttl, lru built in"},
		{"chapters", "a\n[One | 一]\nb\n[Empty]\n[Two]\nc", "a.md b.md c.md d.md", "a, b (One/一), c (Two/Two), d"},
		{"a wide bar", "[One｜一]\na", "a.md", "a (One/一)"},
		{"a short path", "a *\nttl*\nb.md  *\nc", "a.md b.md c.md", "a *, ttl built in *, b *, c"},
		{"a file's name is never a chapter", "[b]\na", "a.md [b].md", "[b], a"},
	} {
		if got := courseOf(t, c.order, strings.Fields(c.files)...); got != c.want {
			t.Errorf("%s: got %s, want %s", c.about, got, c.want)
		}
	}
}

func TestAnOrderAsPeopleSaveIt(t *testing.T) {
	const clean = "[一]\nttl *\nmine\n[二]\nlru\n"
	want := courseOf(t, clean, "mine.md")
	for about, order := range map[string]string{
		"CRLF":        strings.ReplaceAll(clean, "\n", "\r\n"),
		"BOM":         "\ufeff" + clean,
		"upper case":  strings.ToUpper(clean),
		"blank lines": strings.ReplaceAll(clean, "\n", " \n\n\t"),
	} {
		if got := courseOf(t, order, "mine.md"); got != want || !strings.HasPrefix(got, "ttl built in *") {
			t.Errorf("%s: got %s, want %s", about, got, want)
		}
	}
}

func TestAMistakeInAnOrderNamesItsCause(t *testing.T) {
	for line, want := range map[string]string{
		"tll":     "tll is no lesson in this folder, and no built-in lesson",
		"tll *":   "tll is no lesson",
		"lru.md":  "has no file lru.md",
		"lfu":     "The file for lfu is no lesson",
		"[Basics": "A chapter is written",
		"【基础】":    "A chapter is written",
		"[ | ]":   "A chapter is written",
		"ttl *":   "Rename that lesson's file",

		strings.Repeat("x", maxLineBytes+1): "longer",
	} {
		got := courseOf(t, "# Ours\n"+line, "short-path.md")
		if !strings.Contains(got, want) || !strings.Contains(got, "order.txt, line 2") {
			t.Errorf("%.20q gave %q, want line 2 and %q", line, got, want)
		}
	}
}
