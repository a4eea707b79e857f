package batch

import (
	"bufio"
	"context"
	"io"
)

// A flushingReader sends the output on before it waits for input, and stops waiting when ctx ends.
type flushingReader struct {
	ctx context.Context
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = r.in.Read(p)
		done <- err
	}()
	select {
	case err := <-done:
		return n, err
	case <-r.ctx.Done():
		return 0, r.ctx.Err() // The goroutine may still fill p, but nothing looks at p after an error.
	}
}
