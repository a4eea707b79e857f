package released

import (
	"encoding/json"
	"flag"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"keyfall/engine"
)

var checkout = flag.String("record", "", "record the release that is checked out in this `folder`, under the folder's name")

var labCalls = map[string]string{
	"policies":     "policies --keys 300 --warmup 300 --requests 1500",
	"policies-ttl": "policies --workload scan --keys 300 --warmup 300 --requests 1500 --maxmemory 10kb --ttl 1s --ttl-share 50% --seed 7",
	"lru":          "lru --keys 200 --samples 10,3",
	"expiry":       "expiry --long 2000 --short 300 --mass 1000 --duration 3s",
}

var eventKind = regexp.MustCompile(`Kind\(\) string\s*{ return "(.*)"`)

func TestRecord(t *testing.T) {
	if *checkout == "" {
		return // CI forbids a skip.
	}
	to := filepath.Join("testdata", "releases", filepath.Base(*checkout))
	keyfall := program{filepath.Join(t.TempDir(), "keyfall"), t.TempDir()}
	if out, err := exec.Command("go", "build", "-C", *checkout, "-o", keyfall.binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	api := load(t, *checkout)
	for _, name := range public {
		write(t, to+"/api/"+name+".txt", declarations(api["keyfall/"+name]))
	}

	var kinds strings.Builder
	for _, match := range eventKind.FindAllStringSubmatch(read(t, filepath.Join(*checkout, "engine", "event_kinds.go")), -1) {
		kinds.WriteString(match[1] + "\n")
	}
	write(t, to+"/event-kinds.txt", kinds.String())

	for _, script := range files(t, "testdata/inputs/run/*.txt") {
		args := "run --json " + filepath.ToSlash(script)
		write(t, to+"/json/run-"+filepath.Base(script), args+"\n"+withoutWhy(t, keyfall.json(t, args)))
	}
	for name, flags := range labCalls {
		args := "lab " + flags + " --json"
		write(t, to+"/json/lab-"+name+".txt", args+"\n"+keyfall.json(t, args))
	}

	for _, policy := range engine.Policies() {
		typed := "CONFIG SET maxmemory-policy " + policy.String() + " maxmemory 6000\n" + read(t, "testdata/inputs/session.txt")
		recordSaved(t, keyfall, typed, to+"/saved/"+policy.String())
	}
	for _, session := range files(t, "testdata/inputs/sessions/*.txt") {
		recordSaved(t, keyfall, read(t, session), to+"/saved/"+strings.TrimSuffix(filepath.Base(session), ".txt"))
	}
	recordLink(t, keyfall, to)

	example := filepath.Join(t.TempDir(), "example.md")
	keyfall.run(t, "", "lessons", "new", example)
	write(t, to+"/lessons/example.md", read(t, example))
	for _, name := range []string{"ttl.en.md", "lru.en.md", "sort-by.zh.md"} {
		write(t, to+"/lessons/"+name, read(t, filepath.Join(*checkout, "lessons", name)))
	}
	keyfall.run(t, "", append([]string{"lessons", "check"}, files(t, to+"/lessons/*.md")...)...)

	keyfall.run(t, "\nb\n", "learn", "ttl")
	keyfall.run(t, strings.Repeat(":next\n", 9)+"EXPIRE session:ann 1800\nPERSIST price:tea\n:next\n", "learn", "ttl")
	keyfall.run(t, ":next\n:next\n", "learn", "lru")
	write(t, to+"/progress.json", read(t, keyfall.progressFile()))
	recordClass(t, keyfall, to)
}

// withoutWhy leaves out the answers of :why, which later releases may correct.
func withoutWhy(t *testing.T, stream string) string {
	var kept strings.Builder
	for _, line := range decode(t, stream) {
		delete(line.(map[string]any), "why")
		if err := json.NewEncoder(&kept).Encode(line); err != nil {
			t.Fatal(err)
		}
	}
	return kept.String()
}

// recordSaved keeps the script that :save makes of some typed lines, and what that script prints.
func recordSaved(t *testing.T, keyfall program, typed, name string) {
	saved := filepath.Join(t.TempDir(), "saved.txt")
	keyfall.run(t, typed+":save "+saved+"\n", "run", "-")
	write(t, name+".txt", read(t, saved))
	write(t, name+".out", keyfall.run(t, read(t, saved)+lookAtKeys, "run", "-"))
}

// recordLink shares the same lines that are saved as lua.txt.
func recordLink(t *testing.T, keyfall program, to string) {
	typed := read(t, "testdata/inputs/sessions/lua.txt") + ":share https://example.org/keyfall/\n"
	out := keyfall.run(t, typed, "run", "-", "--allow-write")
	write(t, to+"/link.txt", out[strings.LastIndex(out, "https://"):])
}

// recordClass keeps a learner's results with their report, and the order of the lessons as a course.
func recordClass(t *testing.T, keyfall program, to string) {
	write(t, to+"/ann.json", keyfall.run(t, "", "lessons", "--json"))
	write(t, to+"/report.csv", keyfall.run(t, "", "lessons", "report", "--csv", to+"/ann.json"))
	write(t, to+"/lessons/order.txt", "# Ours\nttl\nsort-by.zh.md\n")
	write(t, to+"/course.json", keyfall.run(t, "", "lessons", to+"/lessons", "--json"))
}
