package released

import (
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
		return // not a skip, which CI forbids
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

	recordJSON := func(name, args string) { write(t, to+"/json/"+name, args+"\n"+keyfall.json(t, args)) }
	for _, script := range files(t, "testdata/inputs/run/*.txt") {
		recordJSON("run-"+filepath.Base(script), "run --json "+filepath.ToSlash(script))
	}
	for name, args := range labCalls {
		recordJSON("lab-"+name+".txt", "lab "+args+" --json")
	}

	for _, policy := range engine.Policies() {
		script := to + "/saved/" + policy.String()
		saved := filepath.Join(t.TempDir(), "saved.txt")
		typed := "CONFIG SET maxmemory-policy " + policy.String() + " maxmemory 6000\n" + read(t, "testdata/inputs/session.txt")
		keyfall.run(t, typed+":save "+saved+"\n", "run", "-")
		write(t, script+".txt", read(t, saved))
		write(t, script+".out", keyfall.run(t, read(t, saved)+lookAtKeys, "run", "-"))
	}

	example := filepath.Join(t.TempDir(), "example.md")
	keyfall.run(t, "", "lessons", "new", example)
	write(t, to+"/lessons/example.md", read(t, example))
	for _, name := range []string{"ttl.en.md", "lru.en.md", "sort-by.zh.md"} {
		write(t, to+"/lessons/"+name, read(t, filepath.Join(*checkout, "lessons", name)))
	}
	keyfall.run(t, "", append([]string{"lessons", "check"}, files(t, to+"/lessons/*.md")...)...)

	keyfall.run(t, strings.Repeat(":next\n", 9)+"EXPIRE session:ann 1800\nPERSIST price:tea\n:next\n", "learn", "ttl")
	keyfall.run(t, ":next\n:next\n", "learn", "lru")
	write(t, to+"/progress.json", read(t, keyfall.progressFile()))
}
