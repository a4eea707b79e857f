package memory

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A part is one use of memory. Its sign tells it from the others where there is no colour.
type part struct {
	sign   styled.Span
	bytes  int64
	name   text.Text
	slight bool // The part is too small to be worth a cell or a name.
}

var (
	keysSign     = styled.Span{Text: "█", Role: styled.Good}
	backlogSign  = styled.Span{Text: "=", Role: styled.Group2}
	overheadSign = styled.Span{Text: "#", Role: styled.Group3}
	replicaSign  = styled.Span{Text: "+", Role: styled.Group4}
	holesSign    = styled.Span{Text: "░", Role: styled.Warn}
	freedSign    = styled.Span{Text: ":", Role: styled.Dim}
	programSign  = styled.Span{Text: "▓", Role: styled.Faint}
	freeSign     = styled.Span{Text: "·", Role: styled.Faint}

	// The last sign stands for all further clients.
	unreadSigns = []styled.Span{{Text: "▒", Role: styled.Pool}, {Text: "▞", Role: styled.Group1}, {Text: "▚", Role: styled.Pool}}
)

func sized(sign styled.Span, bytes int64, name text.Text) part {
	return part{sign: sign, bytes: bytes, name: name}
}

// counted lists the parts that count against maxmemory, from left to right.
func counted(m engine.Memory) []part {
	keys := []part{sized(keysSign, m.Living, text.PartKeys), sized(diagram.Dead.Sign(), m.Dead, text.PartDead)}
	rest := []part{sized(backlogSign, m.Backlog, text.PartBacklog), sized(overheadSign, m.Overhead, text.PartOverhead)}
	return slices.Concat(keys, unreadParts(m.Unread), rest)
}

// uncounted lists the parts that only the machine counts, but for the program.
func uncounted(m engine.Memory) []part {
	parts := []part{
		sized(replicaSign, m.ReplicaUnread, text.PartReplicaUnread),
		sized(holesSign, m.Holes, text.PartHoles),
		sized(freedSign, m.Freed, text.PartFreed),
	}
	for i := range parts {
		parts[i].slight = parts[i].bytes < m.Process()/100
	}
	return parts
}

func program(m engine.Memory) part { return sized(programSign, m.Program, text.PartProgram) }

// changing lists the parts that the chart shows, from the bottom up.
func changing(m engine.Memory) []part {
	return append(counted(m), slices.DeleteFunc(uncounted(m), func(p part) bool { return p.slight })...)
}

func unreadParts(buffers []engine.OutputBuffer) (parts []part) {
	for i, sign := range unreadSigns[:min(len(buffers), len(unreadSigns))] {
		b := buffers[i]
		switch more := buffers[i:]; {
		case i == len(unreadSigns)-1 && len(more) > 1:
			bytes := engine.Memory{Unread: more}.UnreadBytes()
			parts = append(parts, sized(sign, bytes, text.PartUnreadByMore.With(text.N(len(more)))))
		case b.Client == "":
			parts = append(parts, sized(sign, b.Bytes, text.PartUnreadByAll))
		default:
			parts = append(parts, sized(sign, b.Bytes, text.PartUnread.With(text.Key(b.Client))))
		}
	}
	return parts
}

func total(parts []part) (bytes int64) {
	for _, p := range parts {
		bytes += p.bytes
	}
	return bytes
}

func (p part) fill(cells int) styled.Span {
	return styled.Span{Text: strings.Repeat(p.sign.Text, cells), Role: p.sign.Role}
}

// swatch is the part's sign in the legend. A full block there would seem to drip from the bar.
func (p part) swatch() styled.Line {
	if p.sign == keysSign {
		return styled.Of(keysSign.Role, "■")
	}
	return styled.Line{p.sign}
}

// shownParts lists the parts of the bar, the keys first.
func shownParts(m engine.Memory) []part {
	parts := append(changing(m), program(m))
	return slices.DeleteFunc(parts, func(p part) bool { return p.bytes == 0 && p.sign != keysSign })
}

// legend names each part of the bar, and each that only the chart still has.
func legend(pen diagram.Pen, parts []part, timeline []engine.MemorySample) []styled.Line {
	var entries []styled.Line
	for _, p := range parts {
		entries = append(entries, styled.Join(1, p.swatch(), pen.Plain(p.name), pen.Plain(text.Bytes(p.bytes))))
	}
	for _, p := range goneParts(parts, timeline, pen.Height >= diagram.TallBox) {
		entries = append(entries, styled.Join(1, styled.Line{p.sign}, pen.Dim(text.PartEarlier.With(p.name))))
	}
	return diagram.Flow(pen.Width, entries...)
}

// goneParts lists the parts that were once large enough to be seen, and are no longer.
func goneParts(present []part, timeline []engine.MemorySample, tall bool) (gone []part) {
	least := peakOf(timeline) / 5
	if tall {
		least /= 3
	}
	for _, sample := range slices.Backward(timeline) {
		for _, p := range changing(sample.Memory) {
			named := func(other part) bool { return other.sign == p.sign }
			if p.bytes > least && !slices.ContainsFunc(present, named) && !slices.ContainsFunc(gone, named) {
				gone = append(gone, p)
			}
		}
	}
	return gone
}
