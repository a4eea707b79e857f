package server

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Redis has one thread, so it runs commands in about the order in which they arrive. Here each
// connection has a goroutine, and a later command can win the race. That shows with Pub/Sub, since
// libraries do not wait for the reply to SUBSCRIBE or UNSUBSCRIBE before they send a PUBLISH on
// another connection. So an ordinary command lets the subscribers' input go first.
type subscribers struct {
	mu  sync.Mutex
	all atomic.Pointer[[]*subscriber] // replaced on every change, so that readers need no lock
}

// A subscriber is a connection that has subscribed, or may be about to: it has only said hello.
// It never waits for another, so no two connections wait for each other.
type subscriber struct {
	socket uintptr
	listed atomic.Bool
	busy   atomic.Bool  // it is reading its input, or running that
	turns  atomic.Int64 // how often it has finished doing so
}

func (s *subscribers) add(one *subscriber) {
	if canPeek && !one.listed.Load() {
		s.change(one, true)
	}
}

func (s *subscribers) remove(one *subscriber) {
	if one.listed.Load() {
		s.change(one, false)
	}
}

func (s *subscribers) change(one *subscriber, listed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	one.listed.Store(listed)
	list := slices.DeleteFunc(slices.Clone(s.list()), func(member *subscriber) bool { return member == one })
	if listed {
		list = append(list, one)
	}
	s.all.Store(&list)
}

func (s *subscribers) list() []*subscriber {
	if list := s.all.Load(); list != nil {
		return *list
	}
	return nil
}

// letGoFirst waits until what has already arrived from the subscribers has run. Looking at
// hundreds of sockets would slow every command, so among many it is done only for Pub/Sub's own.
func (s *subscribers) letGoFirst(commands [][]string) {
	list := s.list()
	if len(list) > fewSubscribers && !slices.ContainsFunc(commands, isPubSub) {
		return
	}
	for _, one := range list {
		if !one.idle() && !one.catchesUp() {
			s.remove(one)
		}
	}
}

func isPubSub(words []string) bool {
	return strings.EqualFold(words[0], "PUBLISH") || strings.EqualFold(words[0], "PUBSUB")
}

// idle looks at the socket first. A subscriber turns busy before it reads, so input shows in one or the other.
func (one *subscriber) idle() bool { return !hasInput(one.socket) && !one.busy.Load() }

// catchesUp waits for a subscriber, and is false if that is stuck. Two turns are enough for one
// that never stops sending: the turn that it is in, and the one for what had arrived.
func (one *subscriber) catchesUp() bool {
	enough := one.turns.Load() + 2
	for start := time.Now(); time.Since(start) < subscriberTime; time.Sleep(20 * time.Microsecond) {
		if one.idle() || one.turns.Load() >= enough || !one.listed.Load() {
			return true
		}
	}
	return false
}

// A role is what a command tells of its connection.
type role int

const (
	working role = iota
	greeting
	subscribing
)

func roleOf(command string) role {
	switch strings.ToUpper(command) {
	case "SUBSCRIBE", "PSUBSCRIBE", "UNSUBSCRIBE", "PUNSUBSCRIBE":
		return subscribing
	case "HELLO", "AUTH", "CLIENT", "SELECT", "PING", "QUIT":
		return greeting
	}
	return working
}
