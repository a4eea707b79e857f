package engine

import "testing"

func TestAReplyPrintsNoControlBytes(t *testing.T) {
	reply := Array(Bulk("键\n\xff"), Error("ERR unknown command '\x1b[2J'"), Status("a\x9bb"), Array())
	const want = `["键\n\xff" (error) "ERR unknown command '\x1b[2J'" "a\x9bb" []]`
	if got := reply.String(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
