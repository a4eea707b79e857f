package server

import "time"

// The limits of the port. docs/limits.md states them.
const (
	maxConnections = 1024

	maxInlineBytes   = 64 << 10
	maxArguments     = 1 << 20
	maxArgumentBytes = 64 << 20
	maxCommandBytes  = 128 << 20

	// With maxUnread bytes of replies waiting, a client's commands wait too. A client that then
	// reads nothing for stallTime is dropped, and at once if all clients together leave
	// maxUnreadInAll.
	maxUnread      = 32 << 20
	maxUnreadInAll = 512 << 20
	stallTime      = 10 * time.Second

	// subscriberTime is the longest that a command waits for a subscriber's earlier command.
	subscriberTime = time.Second
	// With more than fewSubscribers, only PUBLISH and PUBSUB wait, since each look costs more.
	fewSubscribers = 32

	// pulseTime is how late, at most, time reaches a client that waits or is subscribed.
	pulseTime = 10 * time.Millisecond
)
