package server

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// subscribers lists the connections whose input goes first.
//
// Redis has one thread, so it runs commands in about the order in which they arrive. Here each
// connection has a goroutine, and a later command can win the race. That shows with Pub/Sub, since
// libraries do not wait for the reply to SUBSCRIBE or UNSUBSCRIBE before they send a PUBLISH on
// another connection. So an ordinary command lets the subscribers' input go first.
type subscribers struct {
	mu  sync.Mutex
	all atomic.Pointer[[]*subscriber] // The list is replaced on every change, so that readers need no lock.
}

// A subscriber is a connection that has subscribed, or may be about to: it has only said hello.
// A subscriber never waits for another, so no two connections wait for each other.
type subscriber struct {
	socket uintptr
	listed atomic.Bool  // The subscriber is among the subscribers.
	busy   atomic.Bool  // The subscriber is reading its input, or running those commands.
	turns  atomic.Int64 // how often the subscriber has finished being busy
}

func (s *subscribers) add(sub *subscriber) {
	if canPeek && !sub.listed.Load() {
		s.change(sub, true)
	}
}

func (s *subscribers) remove(sub *subscriber) {
	if sub.listed.Load() {
		s.change(sub, false)
	}
}

func (s *subscribers) change(sub *subscriber, listed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	sub.listed.Store(listed)
	list := slices.DeleteFunc(slices.Clone(s.list()), func(member *subscriber) bool { return member == sub })
	if listed {
		list = append(list, sub)
	}
	s.all.Store(&list)
}

func (s *subscribers) list() []*subscriber {
	if list := s.all.Load(); list != nil {
		return *list
	}
	return nil
}

// letGoFirst waits until what has already arrived from the subscribers has run. Looking at hundreds
// of sockets would slow every command, so among many subscribers only the commands of Pub/Sub wait.
func (s *subscribers) letGoFirst(commands [][]string) {
	list := s.list()
	if len(list) > fewSubscribers && !slices.ContainsFunc(commands, isPubSub) {
		return
	}
	for _, sub := range list {
		if !sub.idle() && !sub.catchesUp() {
			s.remove(sub)
		}
	}
}

func isPubSub(words []string) bool {
	return strings.EqualFold(words[0], "PUBLISH") || strings.EqualFold(words[0], "PUBSUB")
}

// idle says whether a subscriber has nothing to run. The socket is looked at first: a subscriber
// turns busy before it reads, so input shows in the socket or in the flag.
func (sub *subscriber) idle() bool { return !hasInput(sub.socket) && !sub.busy.Load() }

// catchesUp waits for a subscriber, and is false if the subscriber is stuck. Two turns are enough
// even if it never stops sending: the present turn, and the turn for what had arrived.
func (sub *subscriber) catchesUp() bool {
	enough := sub.turns.Load() + 2
	for start := time.Now(); time.Since(start) < subscriberTime; time.Sleep(20 * time.Microsecond) {
		if sub.idle() || sub.turns.Load() >= enough || !sub.listed.Load() {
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
