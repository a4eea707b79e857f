// Package differential holds the tests that send the same commands to the engine and to a real
// Redis 8.8, and compare what comes back. For a longer run, or another one:
//
//	go test ./internal/dev/differential -run Random -v -commands 1000000 -seed 2
package differential
