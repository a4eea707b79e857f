package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"keyfall/internal/dev/testenv"
)

var (
	placeholder = regexp.MustCompile(`\{(\d)(\|[^|}]*\|[^|}]*)?\}`)
	prose       = regexp.MustCompile(`[A-Za-z][a-z]+ [a-z]{2,}`)
	han         = regexp.MustCompile(`\p{Han}`)
)

// An entry is a Message as the source has it, since Go cannot list a package's variables.
type entry struct{ at, name, en, zh string }

func walk(t *testing.T, paths []string, visit func(at string, node ast.Node)) {
	files := token.NewFileSet()
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			visit(files.Position(node.Pos()).String(), node)
		}
	}
}

func literal(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		value, _ := strconv.Unquote(e.Value)
		return value
	case *ast.BinaryExpr:
		return literal(e.X) + literal(e.Y)
	}
	return ""
}

func catalogue(t *testing.T) (entries []entry) {
	paths, _ := fs.Glob(os.DirFS("."), "*.go")
	names := map[ast.Expr]string{}
	walk(t, paths, func(at string, node ast.Node) {
		switch node := node.(type) {
		case *ast.ValueSpec:
			for i, value := range node.Values {
				names[value] = node.Names[i].Name
			}
		case *ast.CompositeLit:
			// Inside a map or a slice of Messages the type is left out.
			kind, _ := node.Type.(*ast.Ident)
			mayBeMessage := node.Type == nil || kind != nil && kind.Name == "Message"
			if mayBeMessage && len(node.Elts) == 2 && literal(node.Elts[0]) != "" {
				if _, isText := node.Elts[1].(*ast.CompositeLit); !isText {
					entries = append(entries, entry{at, names[node], literal(node.Elts[0]), literal(node.Elts[1])})
				}
			}
		}
	})
	if len(entries) < 500 {
		t.Fatalf("found only %d messages", len(entries))
	}
	return entries
}

// shown lists the arguments that a message prints. An argument that only picks a plural is not
// among them.
func shown(message string) []string {
	var numbers []string
	for _, match := range placeholder.FindAllStringSubmatch(message, -1) {
		if match[2] == "" {
			numbers = append(numbers, match[1])
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func TestEveryMessageIsTranslated(t *testing.T) {
	for _, e := range catalogue(t) {
		stillEnglish := prose.MatchString(e.en) && !strings.HasPrefix(e.en, ":lang") && !han.MatchString(e.zh)
		missing := e.zh == "" && strings.TrimSpace(e.en) != ""
		if stillEnglish || missing {
			t.Errorf("%s: no Chinese for %q", e.at, e.en)
		}
		// Chinese says "A 等 5 个", counting all, where English says "A and 4 more".
		en := strings.ReplaceAll(e.en, "and {2} more", "{3}")
		if !slices.Equal(shown(e.en), shown(e.zh)) && !slices.Equal(shown(en), shown(e.zh)) {
			t.Errorf("%s: %q and %q show different arguments", e.at, e.en, e.zh)
		}
	}
}

func TestEveryMessageGetsItsArguments(t *testing.T) {
	needs := map[string]int{}
	for _, e := range catalogue(t) {
		for _, match := range placeholder.FindAllStringSubmatch(e.en+e.zh, -1) {
			needs[e.name] = max(needs[e.name], int(match[1][0]-'0'))
		}
	}
	walk(t, testenv.GoFiles(t), func(at string, node ast.Node) {
		call, _ := node.(*ast.CallExpr)
		if call == nil || call.Ellipsis.IsValid() {
			return
		}
		if method, _ := call.Fun.(*ast.SelectorExpr); method != nil && method.Sel.Name == "With" {
			if message, _ := method.X.(*ast.SelectorExpr); message != nil && len(call.Args) < needs[message.Sel.Name] {
				t.Errorf("%s: %s needs %d arguments", at, message.Sel.Name, needs[message.Sel.Name])
			}
		}
	})
}

func TestAPhraseFillsInItsArguments(t *testing.T) {
	m := Message{"{1} {1|key|keys} like {2}, {i}", "{2} 等 {1} 个"}
	for got, want := range map[string]string{
		m.With(N(1), Key("{1}")).In(English):        "1 key like {1}, {i}",
		m.With(N(12_000), Key("a\x1b")).In(English): `12,000 keys like "a\x1b", {i}`,
		m.With(N(2), Plain("键\u009b")).In(Chinese):  `键\xc2\x9b 等 2 个`,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
