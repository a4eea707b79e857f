package main

// joinData makes one segment of all the data. The linker leaves out each run of eight or more zeros,
// by starting another segment. But zeros compress to almost nothing, and the addresses of 100,000
// segments hardly compress at all.
func joinData(m module) {
	data := m.section(dataSection)
	r := reader{data.content}
	var memory []byte
	for range r.number() {
		address := r.segmentStart()
		content := r.sized()
		if lacking := address + len(content) - len(memory); lacking > 0 {
			memory = append(memory, make([]byte, lacking)...)
		}
		copy(memory[address:], content)
	}
	data.content = appendSized([]byte{1, 0, opConst32, 0, opEnd}, memory) // one segment, at address 0
}
