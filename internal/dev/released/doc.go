// Package released tests that what each release promised still holds: its Go API, its JSON and
// its files. testdata has a folder for each release, which that release wrote and nobody edits.
package released
