// Package demos holds the scripts that :demo plays. Each file of this folder is one demo, and its
// name is the demo's.
//
// A demo opens with :reset and a seed of its own, since its captions say what the random draws
// bring. One Enter plays all the lines under one caption. A caption is written in both languages,
// and its first row in each is its heading.
package demos

import (
	"embed"
	"strings"
)

//go:embed *.txt
var scripts embed.FS

// FirstMinute names the demos that play when none is asked for.
var FirstMinute = []string{"expiry", "eviction", "sort"}

// Names lists the demos.
func Names() []string {
	files, _ := scripts.ReadDir(".") // An embedded folder can always be read.
	var names []string
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".txt"))
	}
	return names
}

// Script is the named demos, one after the other. A name may be in any letter case.
func Script(names ...string) (script string, found bool) {
	for _, name := range names {
		lines, err := scripts.ReadFile(strings.ToLower(name) + ".txt")
		if err != nil {
			return "", false
		}
		script += string(lines)
	}
	return script, true
}
