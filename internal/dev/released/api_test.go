package released

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

var public = []string{"engine", "tui", "lessons"}

func TestGoAPI(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		now := load(t, "../../..")
		for _, name := range public {
			for _, change := range breaks(t, read(t, filepath.Join(release, "api", name+".txt")), now["keyfall/"+name], now) {
				t.Errorf("%s: %s", name, change)
			}
		}
	})
}

func TestABrokenAPIIsNoticed(t *testing.T) {
	t.Parallel()
	now := load(t, "../../..")
	for _, old := range []string{"func Gone()", "func New(seed int)", "const Databases = 15", "type Reply struct{ Gone int }", "type Reply struct{}"} {
		if len(breaks(t, "package engine\n"+old, now["keyfall/engine"], now)) == 0 {
			t.Errorf("today's engine passes for one that had %q", old)
		}
	}
}

// loaded holds packages by their import paths.
type loaded map[string]*types.Package

func (l loaded) Import(path string) (*types.Package, error) {
	if l[path] == nil {
		return nil, fmt.Errorf("no public package imports %s any more", path)
	}
	return l[path], nil
}

// load returns the public packages of the module in dir, and those that they mention.
func load(t *testing.T, dir string) loaded {
	t.Helper()
	all := loaded{}
	var paths []string
	for _, name := range public {
		paths = append(paths, "keyfall/"+name)
	}
	found, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: dir}, paths...)
	if err != nil || packages.PrintErrors(found) > 0 {
		t.Fatalf("cannot load %s: %v", paths, err)
	}
	for _, p := range found {
		for _, imported := range append(p.Types.Imports(), p.Types) {
			imported.MarkComplete() // The package holds all that p mentions, which is enough.
			all[imported.Path()] = imported
		}
	}
	return all
}

// breaks lists the incompatible changes since old was declared. Its imports are today's packages,
// so a change inside an internal type, which no other module can name, does not count.
func breaks(t *testing.T, old string, now *types.Package, imports loaded) (changes []string) {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, now.Name(), old, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			function.Body = new(ast.BlockStmt) // A generic function must have a body, though it is not read.
		}
	}
	config := types.Config{Importer: imports, IgnoreFuncBodies: true}
	then, err := config.Check(now.Path(), positions, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range apidiff.Changes(then, now).Changes {
		if !change.Compatible {
			changes = append(changes, change.Message)
		}
	}
	return changes
}

// declarations writes a package's API as Go without bodies. Every later Go can read that, which
// is not so of the compiler's export data.
func declarations(p *types.Package) string {
	var out strings.Builder
	imports := map[string]bool{}
	qualify := func(other *types.Package) string {
		if other == p {
			return ""
		}
		imports[other.Path()] = true
		return other.Name()
	}
	for _, name := range p.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object := p.Scope().Lookup(name).(type) {
		case *types.Const:
			kind := " " + types.TypeString(object.Type(), qualify)
			if strings.HasPrefix(kind, " untyped") {
				kind = ""
			}
			fmt.Fprintf(&out, "const %s%s = %s\n", name, kind, object.Val().ExactString())
		case *types.TypeName:
			declareType(&out, object.Type().(*types.Named), qualify)
		default:
			fmt.Fprintln(&out, types.ObjectString(object, qualify))
		}
	}
	head := "package " + p.Name() + "\n"
	for _, path := range slices.Sorted(maps.Keys(imports)) {
		head += fmt.Sprintf("import %q\n", path)
	}
	return head + out.String()
}

func declareType(out *strings.Builder, named *types.Named, qualify types.Qualifier) {
	name, shape := named.Obj().Name(), named.Underlying()
	if all, ok := shape.(*types.Struct); ok {
		fields := slices.DeleteFunc(slices.Collect(all.Fields()), func(f *types.Var) bool { return !f.Exported() })
		// Of the hidden fields, all that shows is whether they allow ==.
		if !types.Comparable(all) && types.Comparable(types.NewStruct(fields, nil)) {
			fields = append(fields, types.NewField(token.NoPos, nil, "_", types.NewSlice(types.Typ[types.Int]), false))
		}
		shape = types.NewStruct(fields, nil)
	}
	fmt.Fprintf(out, "type %s %s\n", name, types.TypeString(shape, qualify))
	for method := range named.Methods() {
		// A hidden method with no arguments may be what makes the type satisfy an exported interface.
		if s := method.Signature(); method.Exported() || s.Params().Len()+s.Results().Len() == 0 {
			fmt.Fprintf(out, "func (%s) %s%s\n", types.TypeString(s.Recv().Type(), qualify), method.Name(),
				strings.TrimPrefix(types.TypeString(s, qualify), "func"))
		}
	}
}
