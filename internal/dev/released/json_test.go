package released

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// A JSON file's first line holds the arguments that gave the rest, and its second the exit code.
func TestJSON(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		for _, path := range files(t, release+"/json/*") {
			t.Run(filepath.Base(path), func(t *testing.T) {
				args, old, _ := strings.Cut(read(t, path), "\n")
				now := decode(t, today(t).json(t, args))
				dropNewKinds(now, read(t, filepath.Join(release, "event-kinds.txt")))
				for _, difference := range differences("", decode(t, old), now) {
					t.Error(difference)
				}
			})
		}
	})
}

func (p program) json(t *testing.T, args string) string {
	t.Helper()
	out, exit := p.try(t, "", strings.Fields(args)...)
	return fmt.Sprintf("{\"exit\":%d}\n%s", exit, out)
}

func decode(t *testing.T, stream string) (values []any) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(stream))
	decoder.UseNumber()
	for decoder.More() {
		var value any
		if err := decoder.Decode(&value); err != nil {
			t.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

// dropNewKinds removes the events of kinds that a release did not have, which its readers pass over.
func dropNewKinds(lines []any, oldKinds string) {
	for _, line := range lines {
		line, _ := line.(map[string]any)
		if events, ok := line["events"].([]any); ok {
			line["events"] = slices.DeleteFunc(events, func(event any) bool {
				return !slices.Contains(strings.Fields(oldKinds), fmt.Sprint(event.(map[string]any)["kind"]))
			})
		}
	}
}

// prose names the fields that may be reworded. They keep only their names and types.
var prose = []string{"remarks", "answer", "problem", "text", "headline", "story", "outlook"}

// differences lists what now has lost or changed. It may have more fields, and more notes.
func differences(path string, old, now any) (found []string) {
	if reflect.TypeOf(old) != reflect.TypeOf(now) {
		return []string{fmt.Sprintf("%s was %#v, and is %#v", path, old, now)}
	}
	isProse := slices.ContainsFunc(prose, func(name string) bool { return strings.Contains(path+".", "."+name+".") })
	switch old := old.(type) {
	case map[string]any:
		for name, value := range old {
			if current, ok := now.(map[string]any)[name]; ok {
				found = append(found, differences(path+"."+name, value, current)...)
			} else {
				found = append(found, path+"."+name+" is gone")
			}
		}
	case []any:
		return listDifferences(path, old, now.([]any), isProse)
	default:
		if old != now && !isProse {
			return []string{fmt.Sprintf("%s was %#v, and is %#v", path, old, now)}
		}
	}
	return found
}

func listDifferences(path string, old, now []any, isProse bool) (found []string) {
	switch {
	case strings.HasSuffix(path, ".notes"):
		for _, note := range old {
			if !slices.ContainsFunc(now, func(n any) bool { return differences(path, note, n) == nil }) {
				found = append(found, fmt.Sprintf("%s has lost %v", path, note))
			}
		}
	case len(old) != len(now) && !isProse:
		return []string{fmt.Sprintf("%s had %d items, and has %d: %v", path, len(old), len(now), now)}
	default:
		for i := range min(len(old), len(now)) {
			found = append(found, differences(fmt.Sprint(path, ".", i), old[i], now[i])...)
		}
	}
	return found
}

func TestWhatCountsAsADifference(t *testing.T) {
	for _, c := range []struct {
		old, now string
		differs  bool
	}{
		{`{"at":1}`, `{"at":1,"client":"you"}`, false},
		{`{"at":1}`, `{"at":2}`, true},
		{`{"at":1}`, `{"at":"1"}`, true},
		{`{"at":null}`, `{}`, true},
		{`{"events":[1]}`, `{"events":[1,2]}`, true},
		{`{"remarks":["a"]}`, `{"remarks":["b","c"]}`, false},
		{`{"remarks":["a"]}`, `{"remarks":null}`, true},
		{`{"story":[{"what":"a"}]}`, `{"story":[{"how":"a"}]}`, true},
		{`{"notes":[{"id":"a","text":"x"}]}`, `{"notes":[{"id":"b"},{"id":"a","text":"y"}]}`, false},
		{`{"notes":[{"id":"a","text":"x"}]}`, `{"notes":[{"id":"b","text":"x"}]}`, true},
	} {
		if found := differences("", decode(t, c.old), decode(t, c.now)); (found != nil) != c.differs {
			t.Errorf("from %s to %s: %q", c.old, c.now, found)
		}
	}
}
