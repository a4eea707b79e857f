package expiry

import (
	"math/bits"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// scanned is the places that a call of SCAN walked.
func scanned(call engine.Scanned) stretch {
	// A cursor counts the buckets with its bits in reverse.
	bucketsBefore := bits.Reverse64(call.Cursor) >> bits.LeadingZeros64(uint64(call.Of-1))
	buckets := float64(call.Of)
	return stretch{from: float64(bucketsBefore) / buckets, to: float64(call.Done) / buckets}
}

func cursorText(cursor uint64) text.Text { return text.Plain(strconv.FormatUint(cursor, 10)) }

// scan shows a call of SCAN: its cursor, the keys that it looks at, and the dead ones going.
// The shot was taken just after the call.
func (s shot) scan(call engine.Scanned, removed removals) []frame {
	walked := scanned(call)
	done := s.scanDone(call, s.table.Left-removed.count, removed.count)
	done.title = text.PicScan.With(cursorText(call.Cursor))
	done.lit = walked
	done.scene.Marked = removed.marks(diagram.Leaving)
	done.scene.Past = removed.putBack(s.Snapshot, 0)

	looks := done.rewound(removed.count)
	looks.caption = text.PicScanBegins
	looks.scene.Marked = removed.marks(diagram.Dead)
	looks.closeUp = func(p diagram.Pen, rows int) []styled.Line {
		return chain(p.Width, rows, p.Signed(diagram.Looked, text.PicScanSeen.With(text.N(call.Seen))))
	}

	begins := looks
	begins.lit = stretch{}
	begins.walked = stretch{}
	begins.closeUp = nil
	begins.scene.Marked = nil
	begins.pointers = s.scanCursors(walked.from)
	if removed.count == 0 {
		return []frame{begins, done}
	}
	return []frame{begins, looks, done}
}

// scanDone shows the board after a call, which may stand for the sum of many calls.
func (s shot) scanDone(call engine.Scanned, gone, deleted int) frame {
	f := s.frame(gone)
	f.walked = scanned(call)
	f.caption = text.PicScanGoesOn
	f.pointers = s.scanCursors(f.walked.to)
	if call.Next == 0 {
		f.caption = text.PicScanEnds
	}
	f.closeUp = func(p diagram.Pen, rows int) []styled.Line {
		return chain(p.Width, rows, p.Signed(diagram.Looked, text.PicScanSeen.With(text.N(call.Seen))),
			p.Signed(diagram.Leaving, text.PicScanDeleted.With(text.N(deleted))),
			p.Plain(text.PicScanReply.With(text.N(call.Returned), cursorText(call.Next))))
	}
	return f
}

func (s shot) scanCursors(place float64) []pointer {
	return []pointer{{place: place, label: text.Plain("SCAN"), atWork: true}, s.restingCursor()}
}
