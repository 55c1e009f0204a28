package textfile

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, data := range []string{
		"é’\nb", "\ufeffé’\r\nb", "é’\rb\x1a", "\xe9\x92\r\nb", "\x1b[31mé’\x1b[0m\nb",
		"\xff\xfe\xe9\x00\x19\x20\n\x00b\x00", "\xfe\xff\x00\xe9\x20\x19\x00\n\x00b", "\xe9\x00\x19\x20\n\x00b\x00",
	} {
		if got, err := Decode([]byte(data)); got != "é’\nb" {
			t.Errorf("%q: got %q, error %v", data, got, err)
		}
	}
	for _, data := range []string{"PK\x03\x04", "\x00\x00\x00\x00", "a long line of text\x00"} {
		if got, err := Decode([]byte(data)); err == nil {
			t.Errorf("%q was taken for the text %q", data, got)
		}
	}
}

func TestTheLimitIsExact(t *testing.T) {
	full := strings.Repeat("a", MiB)
	if _, err := Read("f", strings.NewReader(full), MiB); err != nil {
		t.Error(err)
	}
	if _, err := Read("f", strings.NewReader(full+"a"), MiB); err == nil || !strings.HasPrefix(err.Error(), "f: the file is larger than the limit of 1 MiB") {
		t.Errorf("got %v", err)
	}
}
