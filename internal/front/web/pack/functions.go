package main

import (
	"bytes"
	"log"
	"slices"
)

// A function is one that the module defines. The imported ones have the numbers before these.
type function struct {
	number    int // as the linker gave it
	signature int
	body      []byte
	opcodes   []byte // of the body, without their operands
	calls     []call
}

// A call says where in a body the number of another function stands.
type call struct{ from, to, callee int }

// sortFunctions puts similar functions side by side, by sorting them on their opcodes. gzip looks back
// only 32 kB, and the linker scatters the copies of a generic function over all the packages that use it.
//
// A function's number is its place, so the calls, the exports and the table are given the new numbers.
// Go's own pointers to functions are places in that table, and stay as they are.
func sortFunctions(m module) {
	imported := countImports(m)
	functions := readFunctions(m, imported)
	slices.SortStableFunc(functions, func(a, b function) int { return bytes.Compare(a.opcodes, b.opcodes) })

	renumbered := make([]int, imported+len(functions))
	for number := range imported {
		renumbered[number] = number
	}
	for place, f := range functions {
		renumbered[f.number] = imported + place
	}
	writeFunctions(m, functions, renumbered)
	renumberExports(m.section(exportSection), renumbered)
	renumberTable(m.section(elementSection), renumbered)
}

// functionKind marks an import or an export as a function.
const functionKind = 0

func countImports(m module) int {
	r := reader{m.section(importSection).content}
	count := r.number()
	for range count {
		r.sized() // its module
		r.sized() // its name
		r.expect(functionKind)
		r.number() // its signature
	}
	return count
}

func readFunctions(m module, imported int) []function {
	signatures := reader{m.section(functionSection).content}
	bodies := reader{m.section(codeSection).content}
	functions := make([]function, signatures.number())
	bodies.number() // the same count
	for i := range functions {
		functions[i] = function{number: imported + i, signature: signatures.number(), body: bodies.sized()}
		functions[i].scan()
	}
	return functions
}

// scan finds the opcodes and the calls.
func (f *function) scan() {
	r := reader{f.body}
	for range r.number() { // the local variables: how many, and of which type
		r.number()
		r.byte()
	}
	for len(r.rest) > 0 {
		opcode := r.byte()
		f.opcodes = append(f.opcodes, opcode)
		if opcode != opCall {
			r.skipOperands(opcode)
			continue
		}
		from := len(f.body) - len(r.rest)
		callee := r.number()
		f.calls = append(f.calls, call{from, len(f.body) - len(r.rest), callee})
	}
}

func (r *reader) skipOperands(opcode byte) {
	within := func(first, last byte) bool { return first <= opcode && opcode <= last }
	switch {
	case within(0x00, 0x01), opcode == 0x05, opcode == opEnd, opcode == 0x0f: // unreachable, nop; else; end; return
	case within(0x1a, 0x1b), within(0x45, 0xc4): // drop, select; arithmetic
	case within(0x02, 0x04), within(0x0c, 0x0d), within(0x20, 0x24), within(0x3f, 0x42): // blocks; branches; variables; pages, integers
		r.number()
	case opcode == 0x11, within(0x28, 0x3e): // call_indirect; loads, stores
		r.number()
		r.number()
	case opcode == 0x0e: // br_table
		for range r.number() + 1 {
			r.number()
		}
	case opcode == 0x43: // f32.const
		r.take(4)
	case opcode == 0x44: // f64.const
		r.take(8)
	case opcode == 0xfc:
		switch second := r.number(); {
		case second <= 7: // trunc_sat
		case second == 10: // memory.copy
			r.expect(0, 0)
		case second == 11: // memory.fill
			r.expect(0)
		default:
			log.Panicf("unknown opcode 0xfc %d", second)
		}
	default:
		log.Panicf("unknown opcode %#x", opcode)
	}
}

func writeFunctions(m module, functions []function, renumbered []int) {
	signatures := appendNumber(nil, len(functions))
	bodies := appendNumber(nil, len(functions))
	for _, f := range functions {
		var body []byte
		done := 0
		for _, c := range f.calls {
			body = append(body, f.body[done:c.from]...)
			body = appendNumber(body, renumbered[c.callee])
			done = c.to
		}
		signatures = appendNumber(signatures, f.signature)
		bodies = appendSized(bodies, append(body, f.body[done:]...))
	}
	m.section(functionSection).content = signatures
	m.section(codeSection).content = bodies
}

func renumberExports(exports *section, renumbered []int) {
	r := reader{exports.content}
	count := r.number()
	out := appendNumber(nil, count)
	for range count {
		out = appendSized(out, r.sized()) // its name
		kind := r.byte()
		number := r.number()
		if kind == functionKind {
			number = renumbered[number]
		}
		out = appendNumber(append(out, kind), number)
	}
	exports.content = out
}

func renumberTable(elements *section, renumbered []int) {
	r := reader{elements.content}
	r.expect(1) // segment
	r.segmentStart()
	count := r.number()
	out := slices.Clone(elements.content[:len(elements.content)-len(r.rest)])
	for range count {
		out = appendNumber(out, renumbered[r.number()])
	}
	elements.content = out
}
