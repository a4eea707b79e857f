package engine

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var anyMember = rapid.SampledFrom([]string{
	"", "a", "b", "2", "1", "70000", strings.Repeat("x", 64), strings.Repeat("y", 256),
})

func TestCompactFormLosesNothing(t *testing.T) {
	scores := rapid.OneOf(rapid.Float64(), rapid.Just(0.0))
	rapid.Check(t, func(t *rapid.T) {
		l := emptyList()
		s := newSet()
		h := newHash()
		z := newSortedSet()
		for range 8 {
			member := anyMember.Draw(t, "member")
			if rapid.IntRange(0, 5).Draw(t, "action") == 5 {
				l.removeEqual(new(Work), leftSide, member, 1)
				s.remove(member)
				h.remove(member)
				z.remove(member)
			} else {
				l.push(leftSide, member)
				s.add(member)
				h.put(member, anyMember.Draw(t, "text"))
				z.put(member, scores.Draw(t, "score"))
			}
			for _, items := range []collection{l, s, h, z} {
				v := value{items: items}
				v.compact()
				back := v.collection()
				alike := back.bytes() == items.bytes() && slices.Equal(back.elements(8), items.elements(8))
				if !alike || items != l && !reflect.DeepEqual(back, items) { // A list's ring may start anywhere.
					t.Fatalf("%+v came back as %+v", items, back)
				}
			}
		}
	})
}

func TestTinyCollectionsAreCompactWhenNotInUse(t *testing.T) {
	tr := newTrial(1)
	for _, line := range []string{
		"RPUSH l a", "LRANGE l 0 -1", "SADD s a b", "SADD s c", "HSET h f v", "LLEN h", "ZADD z 1 a", "PEXPIRE z 50",
	} {
		tr.play(line)
		tr.play("GET other")
		if _, isCompact := tr.dbs[0].find(strings.Fields(line)[1]).items.(compact); !isCompact {
			t.Errorf("not compact after %s", line)
		}
	}
}

func TestListBehavesAsASlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := emptyList()
		model := []string{}
		t.Repeat(map[string]func(*rapid.T){
			"insert": func(t *rapid.T) {
				for _, element := range rapid.SliceOf(anyMember).Draw(t, "elements") {
					at := rapid.IntRange(0, len(model)).Draw(t, "at")
					l.insert(at, element)
					model = slices.Insert(model, at, element)
				}
			},
			"remove": func(t *rapid.T) {
				end := side(rapid.Bool().Draw(t, "end"))
				element := anyMember.Draw(t, "element")
				most := rapid.Int64Range(1, 9).Draw(t, "most")
				left := l.removeEqual(new(Work), end, element, most)
				if end == rightSide {
					slices.Reverse(model)
					defer func() { slices.Reverse(model) }()
				}
				for at := slices.Index(model, element); at >= 0 && most > 0; at = slices.Index(model, element) {
					model = slices.Delete(model, at, at+1)
					most--
					left--
				}
				if left != 0 {
					t.Fatalf("the count is off by %d", left)
				}
			},
			"": func(t *rapid.T) {
				if got := l.elements(l.len()); !slices.Equal(got, model) || l.bytes() != listOf(model).bytes() {
					t.Fatalf("%q of %d bytes, want %q", got, l.bytes(), model)
				}
			},
		})
	})
}

func TestEditingAStringLeavesItsCopiesAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := newTrial(1)
		model := ""
		var copies []func() string
		var wanted []string
		for i := range 12 {
			offset := rapid.SampledFrom([]int{0, 3, longString - 2, 3 * longString}).Draw(t, "offset")
			patch := fmt.Sprint("p", i)
			tr.play(fmt.Sprintf("SETRANGE k %d %s", offset, patch))
			tr.play("APPEND k !")
			model += strings.Repeat("\x00", max(offset+len(patch)-len(model), 0))
			model = model[:offset] + patch + model[offset+len(patch):] + "!"

			ways := []string{"clone", "copy", "GET k", "GETRANGE k 0 -1", "SORT one BY nosort GET *"}
			switch way := rapid.SampledFrom(ways).Draw(t, "way"); way {
			case "clone":
				twin := tr.twin()
				copies = append(copies, func() string { return twin.play("GET k").Text })
			case "copy":
				tr.play("COPY k " + patch)
				copies = append(copies, func() string { return tr.play("GET " + patch).Text })
			default:
				tr.play("SADD one k")
				reply := tr.play(way)
				if len(reply.Items) > 0 {
					reply = reply.Items[0]
				}
				copies = append(copies, func() string { return reply.Text })
			}
			wanted = append(wanted, model)
		}
		for i, read := range copies {
			if got := read(); got != wanted[i] {
				t.Fatalf("copy %d is %q, want %q", i, got, wanted[i])
			}
		}
	})
}

func listOf(elements []string) *list {
	l := emptyList()
	for _, element := range elements {
		l.push(rightSide, element)
	}
	return l
}
