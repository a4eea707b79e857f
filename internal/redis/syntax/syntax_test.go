package syntax_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	. "keyfall/internal/redis/syntax"
)

func TestEveryCommandsSyntaxReadsBack(t *testing.T) {
	for _, c := range engine.Commands() {
		if got := Parse(c.Syntax).String(); got != c.Syntax {
			t.Errorf("%s: %q came back as %q", c.Name, c.Syntax, got)
		}
	}
}

func TestEveryExampleFitsItsSyntax(t *testing.T) {
	for _, c := range engine.Commands() {
		form := Parse(c.Syntax)
		words, _ := rediscli.Split(strings.TrimPrefix(c.Example, c.Name))
		for _, word := range words {
			var ok bool
			form, ok = form.After(word)
			if !ok {
				t.Fatalf("%s: %q does not fit", c.Example, word)
			}
		}
		if !complete(form) && !strings.HasSuffix(c.Syntax, "...] timeout") { // The timeout could be one more key.
			t.Errorf("%s: still needs %s", c.Example, form)
		}
	}
}

func complete(f Form) bool {
	return !slices.ContainsFunc(f.Arguments(), func(a Argument) bool { return !a.Optional })
}

func TestNextTellsKeywordsFromValues(t *testing.T) {
	for syntax, want := range map[string]string{
		"[NX|XX] [CH] score member":       "NX XX CH / score",
		"en|zh":                           "en zh / ",
		"[every duration] command":        "every / command",
		"[count [WITHVALUES]]":            " / count",
		"[field value ...]":               " / field",
		"[AGGREGATE SUM|MIN] [--keys n]":  "AGGREGATE --keys / ",
		"[EX seconds|PX milliseconds] TO": "EX PX TO / ",
	} {
		if keywords, value := Parse(syntax).Next(); strings.Join(keywords, " ")+" / "+value != want {
			t.Errorf("%s: got %v and %q, want %s", syntax, keywords, value, want)
		}
	}
}

// The engine is the judge: a line that follows the hints has no syntax error.
func TestWhatIsOfferedIsAccepted(t *testing.T) {
	for _, c := range engine.Commands() {
		// In these, which options may be used depends on more than the other options' absence.
		irregular := []string{"ZRANGE", "ZRANGESTORE", "INCREX", "HELLO", "SET", "CLIENT LIST", "CLIENT KILL"}
		if len(Parse(c.Syntax).Keywords()) == 0 || slices.Contains(irregular, c.Name) {
			continue
		}
		values := map[string]string{"source": "a", "type": "list"}
		if strings.HasSuffix(c.Name, "BYLEX") {
			values["min"], values["max"] = "-", "+"
		}
		rapid.Check(t, func(t *rapid.T) {
			words, form := strings.Fields(c.Name), Parse(c.Syntax)
			for !complete(form) || len(form) > 0 && len(words) < 20 && rapid.IntRange(0, 4).Draw(t, "more") > 0 {
				offered, value := form.Next()
				// A second score or weight would need a reason that the syntax does not give.
				if value != "" && (!complete(form) || !form.Arguments()[0].Repeats) {
					offered = append(offered, cmp.Or(values[value], "1"))
				}
				if len(offered) == 0 {
					break
				}
				word := rapid.SampledFrom(offered).Draw(t, "word")
				form, _ = form.After(word)
				words = append(words, word)
			}
			reply := engine.New(1, 0).Do(new(engine.Client), words)
			if reply.Type == engine.ErrorReply {
				t.Fatalf("%v: %s", words, reply.Text)
			}
		})
	}
}

func TestAnySyntaxCanBeFollowed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SampledFrom([]string{"[", "]", "|", "...", "A", "B", "key", "numkeys", "2"})
		form := Parse(strings.Join(rapid.SliceOf(pieces).Draw(t, "syntax"), " "))
		for _, word := range rapid.SliceOf(pieces).Draw(t, "words") {
			before := form.String()
			keywords, value := form.Next()
			rest, ok := form.After(word)
			if want := value != "" || slices.Contains(keywords, word); want && !ok {
				t.Fatalf("%s refused %q", form, word)
			}
			if form.String() != before {
				t.Fatalf("After changed %s to %s", before, form)
			}
			form = rest
		}
	})
}
