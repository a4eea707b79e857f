//go:build !windows

package terminal

import "os"

func enableVirtualTerminal(*os.File) bool { return true }
