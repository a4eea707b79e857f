// Keyfall is a terminal REPL that shows how Redis expires, evicts and sorts keys.
package main

import (
	"os"

	"keyfall/internal/front/cli"
)

func main() { os.Exit(cli.Main()) }
