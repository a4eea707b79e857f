package repl

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
	"pgregory.net/rapid"

	"keyfall/internal/redis/kind"
	"keyfall/internal/text"
)

// waysToBring are the doors by which a text comes in.
var waysToBring = map[string]func(s *Session, content string, show func(Result)){
	"paste": func(s *Session, content string, show func(Result)) {
		lines := strings.Split(content, "\n")
		s.Expect(kind.Of(lines))
		for _, line := range lines {
			s.RunPasted(context.Background(), line, show)
		}
		s.EndText(show)
	},
	"load": func(s *Session, content string, show func(Result)) {
		s.options.Files = oneFile("\ufeff" + strings.ReplaceAll(content, "\n", "\r\n"))
		s.Run(context.Background(), ":load f", show)
	},
	"play": func(s *Session, content string, show func(Result)) {
		s.options.Files = oneFile(content)
		s.Run(context.Background(), ":play f", show)
		for !s.onOwnKeys() && s.Look(0, 0).Caption.Offer != "" {
			s.Run(context.Background(), "", show)
		}
	},
}

// brought is what came of a text.
type brought struct{ ran, faults, counts []string }

func bring(way, content string) (b brought) {
	waysToBring[way](New(testOptions()), content, func(r Result) {
		all := shown(r, text.English)
		if r.Input != "" && !strings.HasSuffix(r.Input, " f") {
			b.ran = append(b.ran, r.Input)
		}
		if r.Problem != nil || r.Errors > 0 || r.Action == Quit || strings.Contains(all, "the article shows") {
			b.faults = append(b.faults, r.Input+": "+all)
		}
		if strings.Contains(all, "Passed over") {
			b.counts = append(b.counts, all)
		}
	})
	return b
}

func TestArticlesRunTheirCommandsAndNothingElse(t *testing.T) {
	paths, _ := filepath.Glob("testdata/articles/*.txtar")
	if len(paths) < 10 {
		t.Fatalf("there are only %d articles", len(paths))
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		article := string(archive.Files[0].Data)
		want := strings.Split(strings.TrimSpace(string(archive.Files[1].Data)), "\n")
		for way := range waysToBring {
			got := bring(way, article)
			if !slices.Equal(got.ran, want) || got.faults != nil || len(got.counts) != 1 {
				t.Errorf("%s, by %s:\nran    %q\nwant   %q\nfaults %q\ncounts %q", path, way, got.ran, want, got.faults, got.counts)
			}
		}
	}
}

func TestNoTextAroundThePromptsRuns(t *testing.T) {
	around := rapid.SliceOfN(rapid.SampledFrom([]string{
		"", "FLUSHALL", `"flushall"`, "Set a timeout", "> del n", "quit", "clear", "help", "```", ":wq", ":1", "3 INCR n", "删除之后",
		`1700000000.1 [0 a:1] "DEL" "n"`, "services:", "redis_version:7.0.0",
	}), 0, 5)
	rapid.Check(t, func(t *rapid.T) {
		lines := around.Draw(t, "before")
		var want []string
		for range rapid.IntRange(1, 4).Draw(t, "commands") {
			lines = slices.Concat(lines, []string{"127.0.0.1:6379> INCR n"}, around.Draw(t, "after"))
			want = append(want, "INCR n")
		}
		for way := range waysToBring {
			if got := bring(way, strings.Join(lines, "\n")).ran; !slices.Equal(got, want) {
				t.Fatalf("by %s it ran %q", way, got)
			}
		}
	})
}

func TestOnlyProseIsCounted(t *testing.T) {
	const article = "A title\n\nredis> INFO\n# Server\n\nredis_version:7.0.0\nredis> help get\n\n  GET key\n  summary: x\n\nThe end\n"
	for way := range waysToBring {
		if got := bring(way, article).counts; len(got) != 1 || got[0] != "  Passed over 2 lines of other text." {
			t.Errorf("by %s: %q", way, got)
		}
	}
}

func TestADifferenceIsFoundAcrossBlankLines(t *testing.T) {
	for way := range waysToBring {
		if got := bring(way, "redis> RPUSH l a b\n\nredis> LRANGE l 0 -1\n\n1) \"a\"\n\n2) \"c\"\n").faults; len(got) != 1 || !strings.Contains(got[0], `2) "c"`) {
			t.Errorf("by %s: %q", way, got)
		}
	}
}
