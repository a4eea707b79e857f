// Package released tests that what each release promised still holds: its Go API, its JSON and its
// files. testdata has a folder for each release, which that release wrote and nobody edits.
//
// api_test.go, json_test.go and files_test.go hold the guards. record_test.go writes the folder of
// a new release, as docs/contributing.md describes.
package released
