package story

import (
	"regexp"
	"slices"
	"strings"

	"keyfall/engine"
)

const (
	maxHabits    = 8
	maxHabitName = 256 // the most bytes in a key's name
)

// Habits follows one client, to tell whether the client has left between a write and its EXPIRE. A
// copy is independent of the original.
type Habits struct {
	commands int            // how many commands the client has sent
	write    engine.Subject // the client's last write, while that write has left a key with no TTL
	writeIn  int            // the number of the command that made the write, or 0 if there is no such write
	timed    []timedWrite   // the latest writes that an EXPIRE followed
}

// A timedWrite is a write that got its TTL from a later command.
type timedWrite struct{ by, key, expire string }

// Unfinished is a write that got no EXPIRE, although a similar write did.
type Unfinished struct {
	engine.Subject
	Like   string // the key of the earlier write
	Expire string // the command that followed the earlier write
}

// Begin says that the client has sent another command.
func (h *Habits) Begin() { h.commands++ }

// Hear takes an event of the client's latest command.
func (h *Habits) Hear(event engine.Event) {
	switch e := event.(type) {
	case engine.Created:
		h.wrote(e.Subject, e.Deadline)
	case engine.Replaced:
		h.wrote(e.Subject, e.Deadline)
	case engine.Changed:
		if !h.isLastWrite(e.Subject) {
			h.writeIn = 0
		}
	case engine.TTLChanged:
		// An EXPIRE in the write's own transaction or Lua script cannot be cut off from the write.
		if h.isLastWrite(e.Subject) && e.Deadline != 0 && h.writeIn != h.commands {
			h.learn(timedWrite{by: h.write.By, key: e.Key, expire: e.By})
		}
		h.writeIn = 0
	}
}

func (h *Habits) wrote(write engine.Subject, deadline int64) {
	h.write = write
	h.writeIn = h.commands
	if deadline != 0 || len(write.Key) > maxHabitName {
		h.writeIn = 0
	}
}

func (h *Habits) isLastWrite(s engine.Subject) bool {
	return h.writeIn != 0 && s.DB == h.write.DB && s.Key == h.write.Key
}

func (h *Habits) learn(write timedWrite) {
	if !slices.Contains(h.timed, write) {
		kept := h.timed[max(len(h.timed)+1-maxHabits, 0):]
		h.timed = append(slices.Clip(kept), write) // Clip makes append copy what a clone may share.
	}
}

// Unfinished returns the client's last write, if an EXPIRE was to be expected after it. The same
// command must have written a name that differs only in its ids, or two that differ only in their
// last part. One such name is too little: app:token says nothing of app:title.
func (h *Habits) Unfinished() *Unfinished {
	if h.writeIn == 0 {
		return nil
	}
	siblings := 0
	for _, earlier := range slices.Backward(h.timed) {
		if earlier.by != h.write.By {
			continue
		}
		if parent(earlier.key) != "" && parent(earlier.key) == parent(h.write.Key) {
			siblings++
		}
		if siblings == 2 || withoutIDs(earlier.key) == withoutIDs(h.write.Key) {
			return &Unfinished{Subject: h.write, Like: earlier.key, Expire: earlier.expire}
		}
	}
	return nil
}

// An id is a number, or a run of hex digits with a decimal digit among them.
var id = regexp.MustCompile(`\b[0-9a-fA-F]*[0-9][0-9a-fA-F]*\b|[0-9]+`)

func withoutIDs(name string) string { return id.ReplaceAllString(name, "0") }

// parent is a name up to its last colon.
func parent(name string) string { return name[:strings.LastIndexByte(name, ':')+1] }
