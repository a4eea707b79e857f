package memory

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/text"
)

// A suspect is a part that is not living keys, with what there is to say of it.
type suspect struct {
	bytes int64
	words text.Text
}

func larger(a, b suspect) int { return cmp.Compare(a.bytes, b.bytes) }

// headline names the part that a reader should look at first. That is whatever crowds the keys out of a
// full server, or else the largest part that is not living keys, unless it is small.
func (p *picture) headline() text.Text {
	m := p.Memory
	crowder := slices.MaxFunc([]suspect{
		unreadSuspect(m),
		{m.Backlog, text.MemoryBacklog.With(text.Bytes(m.Backlog))},
		{m.Overhead, text.MemoryOverhead.With(text.Bytes(m.Overhead))},
	}, larger)
	largest := slices.MaxFunc([]suspect{
		crowder,
		{m.Dead, text.MemoryDead.With(text.Bytes(m.Dead))},
		{holesThatMatter(m), p.aboutHoles().With(text.Bytes(m.Holes))},
		{m.Freed, text.MemoryFreed.With(text.Bytes(m.Freed))},
	}, larger)
	full := m.MaxMemory != 0 && m.Counted() >= m.MaxMemory-m.MaxMemory/20
	switch {
	case p.Down:
		return text.MemoryDown
	case p.wasJustKilled():
		return killedFor(p.History[len(p.History)-2].Memory)
	case matters(m.ReplicaUnread, m.Used()) && m.ReplicaUnread > m.UnreadBytes(): // It is still growing, and the backlog is not.
		return text.MemoryReplica.With(text.Bytes(m.ReplicaUnread))
	case full && matters(crowder.bytes, m.Counted()):
		return text.Sentences(crowder.words, roomForKeys(m))
	case matters(largest.bytes, m.Used()):
		return largest.words
	case full:
		return text.MemoryIsFull
	case m.Used() == 0:
		return text.MemoryIsEmpty
	}
	return text.MemoryIsKeys.With(text.Bytes(m.Keys()))
}

// wasJustKilled says that nothing has changed since the restart that followed a kill.
func (p *picture) wasJustKilled() bool {
	return len(p.History) > 1 && p.History[len(p.History)-2].Began == engine.MarkKilled
}

func killedFor(m engine.Memory) text.Text {
	switch notData := m.Counted() - m.Keys(); {
	case m.MaxMemory == 0:
		return text.MemoryKilledUnlimited
	case notData > m.MaxMemory:
		return text.MemoryKilledByNotData.With(text.Bytes(notData))
	}
	return text.MemoryKilled.With(text.Bytes(m.Counted()), text.Bytes(m.Process()))
}

func matters(part, whole int64) bool { return part > 0 && part >= whole/10 }

// holesThatMatter leaves out the room that any heap has in the last slab of each size.
func holesThatMatter(m engine.Memory) int64 {
	const usualSlack = 256 << 10
	if m.Holes < usualSlack {
		return 0
	}
	return m.Holes
}

// aboutHoles tells why the holes are not used, if another size has filled pages of its own.
func (p *picture) aboutHoles() text.Message {
	isPacked := func(s engine.SlabSurvey) bool { return fullness(s) > 0.9 }
	if slices.ContainsFunc(p.mainSizes(), isPacked) {
		return text.MemoryHolesOfOneSize
	}
	return text.MemoryHoles
}

func unreadSuspect(m engine.Memory) suspect {
	bytes := m.UnreadBytes()
	if len(m.Unread) == 1 && m.Unread[0].Client != "" {
		return suspect{bytes, text.MemoryUnread.With(text.Key(m.Unread[0].Client), text.Bytes(bytes))}
	}
	return suspect{bytes, text.MemoryUnreadAll.With(text.Bytes(bytes))}
}

func roomForKeys(m engine.Memory) text.Text {
	if room := m.MaxMemory - (m.Counted() - m.Keys()); room > 0 {
		return text.MemoryLeavesKeys.With(text.Bytes(room))
	}
	return text.MemoryLeavesNone
}
