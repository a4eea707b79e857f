package trace

import (
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
)

// The engine has no streams, so their entries and bytes are counted here. The figures were measured
// on Redis 8.8. They foretell how commands change a stream, whereas package dump adds up the nodes
// that a stream already has.
const (
	streamNodeBytes  = 4096                  // The first entry reserves a whole node.
	newStreamBytes   = streamNodeBytes + 250 // A new stream also has structures of its own.
	streamEntryBytes = 9                     // An entry adds this to its values. Entries share their field names.
)

// A streamWrite is XADD, XTRIM or XDEL, for what it does to a stream's size.
type streamWrite struct {
	added     int // bytes
	deleted   int // entries
	maxLength int // the most entries that stay, or -1
	creates   bool
	byID      bool // The command trims by MINID, and a log does not show the IDs.
}

func isStreamWrite(c loggedCommand) bool {
	return slices.Contains([]string{"XADD", "XTRIM", "XDEL"}, c.name)
}

func parseStreamWrite(c loggedCommand) (w streamWrite, ok bool) {
	if !isStreamWrite(c) || len(c.words) < 3 {
		return w, false
	}
	w = streamWrite{maxLength: -1, creates: c.name == "XADD"}
	args := c.words[2:]
	if c.name == "XDEL" {
		w.deleted = len(args)
		return w, true
	}
	args = w.takeOptions(args)
	if c.name == "XTRIM" {
		return w, len(args) == 0
	}
	w.added = streamEntryBytes
	for i := 2; i < len(args); i += 2 { // After the ID come fields and values by turns.
		w.added += len(args[i]) + 2
	}
	return w, len(args) >= 3 && len(args)%2 == 1
}

// takeOptions returns the arguments that follow the options.
func (w *streamWrite) takeOptions(args []string) []string {
	for len(args) > 0 {
		option := strings.ToUpper(args[0])
		taken := 1
		switch option {
		case "NOMKSTREAM":
			w.creates = false
		case "KEEPREF", "DELREF", "ACKED":
		case "LIMIT", "IDMPAUTO":
			taken = 2
		case "IDMP":
			taken = 3
		case "MAXLEN", "MINID":
			taken = 2
			if len(args) > 1 && (args[1] == "~" || args[1] == "=") {
				taken = 3
			}
		default:
			return args
		}
		if taken > len(args) {
			return args
		}
		w.byID = w.byID || option == "MINID"
		if n, err := strconv.Atoi(args[taken-1]); err == nil && option == "MAXLEN" {
			w.maxLength = n
		}
		args = args[taken:]
	}
	return args
}

func (w streamWrite) applyTo(size valueSize) valueSize {
	if w.added > 0 {
		size.entries++
		if size.bytes < streamNodeBytes || size.entries*w.added > streamNodeBytes {
			size.bytes += w.added
		}
	}
	kept := max(size.entries-w.deleted, 0)
	if w.maxLength >= 0 {
		kept = min(kept, w.maxLength)
	}
	// Redis frees only whole nodes, so about one node stays, half used at each end.
	stays := min(size.bytes, newStreamBytes)
	size.bytes = stays + resized(size.bytes-stays, size.entries, kept)
	size.entries = kept
	return size
}

// writeStream notes a write to a stream, and says whether Redis would take the command.
func (l *logReader) writeStream(k Key, w streamWrite) bool {
	l.load(k)
	if w.byID {
		l.Unsized++
	}
	alone := w.applyTo(valueSize{bytes: newStreamBytes})
	made := Content{Length: alone.bytes, Opaque: true}
	if l.model.Send(k.DB, "EXISTS", k.Name).Int == 0 {
		if w.creates {
			l.addOpaque(k, "stream", 0)
			l.note(Store, k, made)
			l.remember(k, engine.KeyInfo{Type: "stream"}, alone)
		}
		return true
	}
	info, _ := l.model.Inspect(k.DB, k.Name)
	if info.Type != "stream" {
		return false
	}
	old := l.stateOf(k).valueSize
	e := Edit{Source: l.id(k), bytesBefore: old.bytes, ifMissing: made, Creates: w.creates, Refusable: w.added > 0}
	l.noteEdit(k, info, w.applyTo(old), e)
	return true
}
