// Package textfile reads text files as people really save them: UTF-8, UTF-16
// or Windows-1252, with or without a byte-order mark, with any line ends.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MiB is the unit of size limits, and the usual limit for a file that a person writes.
const MiB = 1 << 20

// Load reads a file of at most limit bytes. Its errors begin with the path.
func Load(path string, limit int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", named(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return "", fmt.Errorf("%s: this is a folder, not a file", path)
	}
	return Read(path, file, limit)
}

// Read is Load for a stream, with a name for its errors.
func Read(name string, r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", named(name, err)
	}
	if len(data) > limit {
		return "", fmt.Errorf("%s: the file is larger than the limit of %g MiB; is it the right file?", name, float64(limit)/MiB)
	}
	text, err := Decode(data)
	if err != nil {
		return "", named(name, err)
	}
	return text, nil
}

func named(name string, err error) error {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\f", "\n", "\v", "\n", "\ufeff", "")

// pasted is what comes along from a terminal or a chat: colour codes and Markdown fences.
var pasted = regexp.MustCompile("(?m)\x1b\\[[0-9;]*m|^```\\w*[ \t]*$")

// Decode turns a file's bytes into UTF-8 whose lines end in "\n". It refuses
// bytes that are not text.
func Decode(data []byte) (string, error) {
	if e := encodingOf(data); e != nil {
		var err error
		if data, err = e.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	// DOS tools end a file with Ctrl-Z.
	text := lineEnds.Replace(strings.TrimSuffix(string(data), "\x1a"))
	if strings.ContainsAny(text, "\x1b`") {
		text = pasted.ReplaceAllString(text, "")
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }) {
		return "", errors.New("this is not a text file; save it as plain text")
	}
	return text, nil
}

// encodingOf is nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	// Latin text in UTF-16 has a zero in every other byte.
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > len(data)/3:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > len(data)/3:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\ufeff")):
		return nil
	}
	return charmap.Windows1252
}
