// Web is keyfall for a browser. It runs in a worker, whose script site/worker.js gives it `host`.
//
// Start at main, in this file, which opens the full-screen UI on the page's terminal. A browserTab
// keeps the session across reloads and follows links, and pageFiles stands in for the disk. The
// page itself starts at site/start.js.
package main

import (
	"image"
	"io"
	"syscall/js"
	"time"

	"keyfall/internal/host/statedir"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/tui"
)

// host is the worker's object through which the program reaches the page.
var host = js.Global().Get("host")

func main() {
	start := host.Get("start")
	lang, _ := text.ParseLang(start.Get("lang").String())
	files := pageFiles{}
	state := statedir.User()
	session := repl.New(repl.Options{
		Seed:     1,
		Lang:     lang,
		Progress: state.Progress(),
		Files:    files,
		Site:     start.Get("site").String(),
		Start:    func() int64 { return time.Now().UnixMilli() },
		Wall:     time.Now,
		Recorder: tui.Record,
	})
	t := &browserTab{session: session, files: files}
	keys, typed := io.Pipe()
	page := tui.Page{
		First:      t.reopen(start.Get("kept").String(), start.Get("asked").String()),
		NoKeyboard: start.Get("noKeyboard").Bool(),
		Connect:    func(remote tui.Remote) { go listen(t, typed, remote) },
		Controls:   func(encoded string) { host.Call("controls", encoded) },
		Settled:    t.keep,
	}
	options := tui.Options{
		Input:    keys,
		Output:   screen{},
		Width:    start.Get("cols").Int(),
		Height:   start.Get("rows").Int(),
		StateDir: string(state),
	}
	if err := tui.RunInPage(session, page, options); err != nil {
		panic(err)
	}
}

// listen hands on what the page sends.
func listen(t *browserTab, typed io.Writer, remote tui.Remote) {
	for {
		switch event := nextEvent(); event.Get("kind").String() {
		case "keys":
			_, _ = typed.Write(bytesOf(event.Get("bytes"))) // Write fails only once the program is over.
		case "size":
			remote.Resize(event.Get("cols").Int(), event.Get("rows").Int())
		case "file":
			remote.Start(t.drop(event.Get("name").String(), bytesOf(event.Get("bytes"))))
		case "link":
			remote.Start(t.openLink(event.Get("asked").String()))
		case "noKeyboard":
			remote.SetNoKeyboard(event.Get("noKeyboard").Bool())
		case "press":
			remote.Press(event.Get("id").String())
		case "tap":
			remote.Tap(cellOf(event))
		case "swipe":
			remote.Swipe(cellOf(event), event.Get("rows").Int())
		case "type":
			remote.Type(event.Get("before").String(), event.Get("after").String(), event.Get("pasted").Bool())
		case "enter":
			remote.Enter()
		}
	}
}

func cellOf(event js.Value) image.Point { return image.Pt(event.Get("x").Int(), event.Get("y").Int()) }

// nextEvent waits for the page. A function that JavaScript calls must not block, so the
// callback only hands the event over.
func nextEvent() js.Value {
	events := make(chan js.Value, 1)
	take := js.FuncOf(func(_ js.Value, args []js.Value) any {
		events <- args[0]
		return nil
	})
	defer take.Release()
	host.Call("next", take)
	return <-events
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
