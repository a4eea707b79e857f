// Package peer stands in for a real client in tests. A Peer keeps what a session sends it, for the
// test to look at.
package peer

import "keyfall/engine"

// Peer is the far end of a connection that has no socket.
type Peer struct {
	Last   engine.Reply
	Pushes []engine.Push
}

// Reply implements repl.Peer.
func (p *Peer) Reply(reply engine.Reply, _ int) bool {
	p.Last = reply
	return true
}

// Flush implements repl.Peer.
func (p *Peer) Flush() {}

// Push implements repl.Peer.
func (p *Peer) Push(push engine.Push, _ int) { p.Pushes = append(p.Pushes, push) }

// Drop implements repl.Peer.
func (p *Peer) Drop() {}
