package lessons_test

import (
	"fmt"
	"io/fs"
	"log"

	"keyfall/lessons"
)

// Each lesson has a file in English and one in Chinese.
func ExampleFiles() {
	names, err := fs.Glob(lessons.Files(), "lru.*")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(names)
	// Output: [lru.en.md lru.zh.md]
}
