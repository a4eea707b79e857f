package engine

// A buffer is a long string that APPEND or SETRANGE is working on. A Go string cannot change, so
// each call would otherwise copy the whole string. Only its key ever holds a buffer: replies
// and clones get a string.
type buffer struct{ data []byte }

// longString is the length from which a buffer is worth having.
const longString = 1024

func (b *buffer) typeName() string { return "string" }

// overwrite puts patch at an offset of a string, after zero bytes if that is past its end.
func (v *value) overwrite(work *Work, offset int, patch string) {
	length := max(v.length(), offset+len(patch))
	b, buffered := v.items.(*buffer)
	if !buffered {
		b = &buffer{append(make([]byte, 0, length), v.text...)}
		*v = value{items: b}
		work.read(len(b.data))
	}
	work.read(length - len(b.data))
	work.pay(max(offset-len(b.data), 0), perBytePadded)
	b.data = append(b.data, make([]byte, length-len(b.data))...)
	copy(b.data[offset:], patch)
	if length < longString {
		v.closeBuffer()
	}
}

// closeBuffer turns a buffer back into text, so that all who read the whole string share one
// copy. Any other value stays as it is.
func (v *value) closeBuffer() {
	if b, buffered := v.items.(*buffer); buffered {
		*v = value{text: string(b.data)}
	}
}

// wholeString is the text of a value that is a string.
func (v *value) wholeString() string {
	v.closeBuffer()
	return v.text
}

func (v *value) substring(from, to int) string {
	if b, buffered := v.items.(*buffer); buffered {
		return string(b.data[from:to])
	}
	return v.text[from:to]
}
