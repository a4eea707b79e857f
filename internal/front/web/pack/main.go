// Pack rearranges the WebAssembly file that it is given, so that gzip makes it smaller. The program
// keeps the same instructions and starts with the same memory. `scripts/web` runs it.
//
// Start at pack, in this file. It knows only what Go's linker writes with -s, and panics at anything
// else. The format is at https://webassembly.github.io/spec/core/binary/.
package main

import (
	"log"
	"os"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: pack FILE.wasm")
	}
	file, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], pack(file), 0o644); err != nil {
		log.Fatal(err)
	}
}

func pack(file []byte) []byte {
	m := readModule(file)
	joinData(m)
	return m.bytes()
}
