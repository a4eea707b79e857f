// Package speed holds the benchmarks of the whole program. Each reports a ratio to a peer in the
// same run: a real Redis, or keyfall at a tenth of the size. docs/speed.md has the figures.
package speed
