// Web is keyfall for a browser. It runs in a worker, whose script site/worker.js gives it `host`.
package main

import (
	"io"
	"net/url"
	"strings"
	"syscall/js"
	"time"

	"keyfall/internal/lesson"
	"keyfall/internal/link"
	"keyfall/internal/repl"
	"keyfall/internal/statedir"
	"keyfall/internal/styled"
	"keyfall/internal/text"
	"keyfall/tui"
)

var host = js.Global().Get("host")

func main() {
	start := host.Get("start")
	asked, _ := url.ParseQuery(start.Get("asked").String()) // it keeps the parts that are well formed
	lang, _ := text.ParseLang(start.Get("lang").String())
	dropped, state := pageFiles{}, statedir.User()
	session := repl.New(repl.Options{
		Seed: 1, Lang: lang, Progress: state.Progress(), Files: dropped, Site: start.Get("site").String(), Panels: true, Browser: true,
		Start: func() int64 { return time.Now().UnixMilli() }, Wall: time.Now,
	})
	opening, first, problem := follow(session, asked, strings.Contains(start.Get("asked").String(), "script="))
	if problem != nil {
		opening = []text.Block{text.Paragraph(styled.Warn, text.Plain("! "), text.Error(problem))}
	}
	keys, typed := io.Pipe()
	options := tui.Options{Input: keys, Output: screen{}, Width: start.Get("cols").Int(), Height: start.Get("rows").Int(), StateDir: string(state)}
	err := tui.RunInPage(session, opening, first, options, func(resize func(w, h int), run func(string)) {
		go func() {
			for {
				switch event := nextEvent(); event.Get("kind").String() {
				case "keys":
					_, _ = typed.Write(bytesOf(event.Get("bytes"))) // it fails only once the program is over
				case "size":
					resize(event.Get("cols").Int(), event.Get("rows").Int())
				case "file":
					run(dropped.add(event.Get("name").String(), bytesOf(event.Get("bytes"))))
				}
			}
		}()
	})
	if err != nil {
		panic(err)
	}
}

// follow does what a link asks: it shows a script, or gives the line that opens a lesson.
func follow(session *repl.Session, asked url.Values, hasScript bool) (opening []text.Block, first string, err error) {
	switch id := strings.ToLower(asked.Get("lesson")); {
	case hasScript:
		script, err := link.Unpack(asked.Get("script"))
		if err != nil {
			return nil, "", err
		}
		opening, err = session.OfferScript(script)
		return opening, "", err
	case asked.Has("listen"):
		return nil, "", text.BrowserNoShell.With()
	case lesson.Index(id) >= 0:
		return nil, ":lesson " + id, nil
	case id != "":
		return nil, "", text.LinkNoLesson.With(text.Key(id))
	}
	return nil, "", nil
}

// nextEvent waits for the page. A function that JavaScript calls must not block, so it only hands over.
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

type screen struct{}

func (screen) Write(p []byte) (int, error) {
	host.Call("draw", arrayOf(p))
	return len(p), nil
}
