//go:build !unix

package plain

// stopJob does nothing where there is no job control.
func stopJob() {}
