// Package speed holds the benchmarks of the whole program. Each benchmark reports a ratio to a peer
// in the same run: a real Redis, or keyfall at a tenth of the size. Start at compare, in
// peer_test.go. docs/speed.md has the figures.
package speed
