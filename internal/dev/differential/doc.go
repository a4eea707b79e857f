// Package differential holds the tests that send the same commands to the engine and to a real
// Redis 8.8, and compare what comes back. A generator makes a scenario from the command table, a
// trial runs that on both sides, and a campaign adds up many trials and shrinks any that differs.
// Start with differential_test.go. For a longer run, or another one:
//
//	go test ./internal/dev/differential -run Random -v -commands 1000000 -seed 2
package differential
