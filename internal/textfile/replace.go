package textfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
)

// Replace writes a file whole or not at all, so that a failure leaves any earlier one as it was.
func Replace(path string, write func(io.Writer) error) error {
	partial := fmt.Sprintf("%s.%d.partial", path, os.Getpid())
	file, err := os.Create(partial)
	if err == nil {
		buffer := bufio.NewWriterSize(file, 1<<16)
		if err = write(buffer); err == nil {
			err = buffer.Flush()
		}
		if err = errors.Join(err, file.Close()); err == nil {
			err = os.Rename(partial, path)
		}
	}
	if err != nil {
		_ = os.Remove(partial) // It may never have been made.
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
