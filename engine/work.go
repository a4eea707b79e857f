package engine

import "keyfall/internal/redis/glob"

// Work counts what commands really go through, and not the size of the keys that they name. So
// LREM of a long list's first element is one visit. Work is the same on every machine.
type Work struct {
	Elements int64 // keys, members, arguments and items of replies
	Bytes    int64 // bytes that were copied, compared, hashed or matched
	Steps    int64 // steps of Lua scripts, without their commands

	extra Cost // what Redis pays for the work beyond those counts; see prices.go
}

// Work is all that the engine has done so far.
func (e *Engine) Work() Work { return e.work }

// Since is the work that was done after an earlier count.
func (w Work) Since(earlier Work) Work {
	return Work{
		Elements: w.Elements - earlier.Elements,
		Bytes:    w.Bytes - earlier.Bytes,
		Steps:    w.Steps - earlier.Steps,
		extra:    w.extra - earlier.extra,
	}
}

// Cost is how long Redis's thread would take over the work. It is a model, and never moves the clock.
func (w Work) Cost() Cost {
	return times(w.Elements, perElement) + Cost(w.Bytes/bytesReadPerNanosecond) + times(w.Steps, perLuaStep) + w.extra
}

// InSteps weighs all of the work in steps of Lua, by about how long keyfall takes over each kind.
func (w Work) InSteps() int64 {
	const stepsPerElement, bytesPerStep = 2, 64
	return w.Steps + stepsPerElement*w.Elements + w.Bytes/bytesPerStep
}

// pass counts elements whose text is not read.
func (w *Work) pass(elements int) { w.Elements += int64(elements) }

// The next three change only the cost. A Lua script's limit and the checkpoints go by the counts.

func (w *Work) add(cost Cost) { w.extra += cost }

// pay adds the price of so many things that Redis does.
func (w *Work) pay(count int, price Cost) { w.add(times(count, price)) }

// spare takes back the price of elements that keyfall has gone through, where Redis would not.
func (w *Work) spare(elements int) { w.pay(-elements, perElement) }

// read counts bytes that are no element of their own.
func (w *Work) read(bytes int) { w.Bytes += int64(bytes) }

// visit counts an element whose text is read.
func (w *Work) visit(text string) {
	w.pass(1)
	w.read(len(text))
}

// visitAll returns the elements, so that it can stand where they are handed on.
func (w *Work) visitAll(elements []string) []string {
	for _, text := range elements {
		w.visit(text)
	}
	return elements
}

// gather is visitAll for a command that has changed nothing yet, and so may still give up.
func (c *call) gather(elements ...string) []string {
	c.work.visitAll(elements)
	c.abortIfScriptStopped()
	return elements
}

func (w *Work) visitReply(reply *Reply) {
	w.visit(reply.Text)
	w.pay(len(reply.Items), perReplyItem)
	for i := range reply.Items {
		w.visitReply(&reply.Items[i])
	}
}

// equal compares an element with another text. Texts of different lengths are not read.
func (w *Work) equal(element, other string) bool {
	w.pass(1)
	if len(element) == len(other) {
		w.read(len(element))
	}
	return element == other
}

// match is glob.Match, for which a long pattern may read the name many times.
func (w *Work) match(pattern, name string) bool {
	const patternBytesPerReading = 8
	w.pass(1)
	w.read(len(name) * (1 + len(pattern)/patternBytesPerReading))
	return glob.Match(pattern, name)
}
