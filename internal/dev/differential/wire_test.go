package differential

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"slices"
	"strconv"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

// A frame is a reply as the protocol carries it. Client libraries blur the types, which are part
// of what is compared.
type frame struct {
	kind  byte
	text  string
	items []frame
}

func (f frame) failed() bool { return f.kind == '-' }

func (f frame) String() string {
	if f.items == nil {
		return fmt.Sprintf("%c%q", f.kind, f.text)
	}
	return fmt.Sprintf("%c%v", f.kind, f.items)
}

// A server is a connection to a real Redis, with the hooks by which a test adds to each trial.
type server struct {
	t      testing.TB
	in     *bufio.Reader
	out    io.Writer
	tamper func(*engine.Engine) // a hook that spoils the engine before the keyspaces are compared

	begin, end func(*trial) // what else a trial compares
	announced  func()       // a hook for when endMarker has been sent, after the scenario

	subscriber *server // another connection, which gets all keyspace notifications
}

func startServer(t testing.TB) *server { return connect(t, testenv.Redis(t)) }

func connect(t testing.TB, socket string) *server {
	s := dial(t, socket)
	s.subscriber = dial(t, socket)
	s.subscriber.do(subscribeToAll)
	return s
}

func dial(t testing.TB, socket string) *server {
	conn, err := net.Dial("unix", socket)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	return &server{t: t, in: bufio.NewReader(conn), out: conn}
}

// do sends the commands in one write, so that Redis never waits between two of them.
func (s *server) do(commands ...[]string) []frame {
	var pipeline []byte
	for _, words := range commands {
		pipeline = fmt.Appendf(pipeline, "*%d\r\n", len(words))
		for _, word := range words {
			pipeline = fmt.Appendf(pipeline, "$%d\r\n%s\r\n", len(word), word)
		}
	}
	if _, err := s.out.Write(pipeline); err != nil {
		s.t.Fatal(err)
	}
	replies := make([]frame, len(commands))
	for i := range replies {
		replies[i] = s.read()
	}
	return replies
}

func (s *server) read() frame {
	line, err := s.in.ReadString('\n')
	if err != nil {
		s.t.Fatal(err)
	}
	f := frame{kind: line[0], text: line[1 : len(line)-2]}
	n, _ := strconv.Atoi(f.text)
	switch {
	case !strings.Contains("$=*~%", line[:1]):
	case n < 0:
		return frame{kind: '_', text: line[:1]}
	case f.kind == '$' || f.kind == '=':
		text := make([]byte, n+2)
		if _, err := io.ReadFull(s.in, text); err != nil {
			s.t.Fatal(err)
		}
		f.text = string(text[:n])
	default:
		if f.kind == '%' {
			n *= 2
		}
		f.text = ""
		f.items = make([]frame, n)
		for i := range f.items {
			f.items[i] = s.read()
		}
	}
	return f
}

// The frame that each type of reply becomes, in RESP2 and in RESP3.
var kinds = map[engine.ReplyType]string{
	engine.NilReply: "$_", engine.NilArrayReply: "*_", engine.StatusReply: "++", engine.ErrorReply: "--",
	engine.IntegerReply: "::", engine.BulkReply: "$$", engine.DoubleReply: "$,", engine.VerbatimReply: "$=",
	engine.ArrayReply: "**", engine.SetReply: "*~", engine.MapReply: "*%", engine.PairsReply: "**",
}

func frameOf(r engine.Reply, protocol int) frame {
	f := frame{kind: kinds[r.Type][protocol-2], text: r.Text}
	switch r.Type {
	case engine.NilReply, engine.NilArrayReply:
		return frame{kind: '_', text: strings.Trim(string(f.kind), "_")}
	case engine.IntegerReply:
		f.text = strconv.FormatInt(r.Int, 10)
	case engine.ArrayReply, engine.SetReply, engine.MapReply, engine.PairsReply:
		f.items = make([]frame, len(r.Items))
		for i, item := range r.Items {
			f.items[i] = frameOf(item, protocol)
		}
	}
	if r.Type == engine.PairsReply && protocol == 3 {
		f.items = grouped(f.items, 2)
	}
	return f
}

func grouped(items []frame, width int) []frame {
	groups := []frame{}
	for group := range slices.Chunk(items, width) {
		groups = append(groups, frame{kind: '*', items: group})
	}
	return groups
}
