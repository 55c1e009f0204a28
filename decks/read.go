package decks

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/internal/textfile"
)

// MaxFileSize is the size in bytes of the largest deck file.
const MaxFileSize = textfile.MiB

//go:embed builtin/*.txt
var builtinDecks embed.FS

// Builtins lists the names of the built-in decks.
func Builtins() []string { return []string{"kylo-ren", "rey", "gs-villain", "gs-hero"} }

// Reader reads deck lists. It is not safe for concurrent use.
type Reader struct {
	// Stdin is what "-" reads. It starts as the process's standard input.
	Stdin io.Reader

	*catalog
	format *Format
	index  *index
}

// NewReader makes a reader that settles unclear lines by what is legal in the
// format; nil means "any". It reads illegal decks too.
func NewReader(lib *cards.Library, format *Format) *Reader {
	return &Reader{Stdin: os.Stdin, catalog: newCatalog(lib), format: format}
}

// Load reads one deck with a new Reader, for any format.
func Load(arg string, lib *cards.Library) (*Deck, error) { return NewReader(lib, nil).Load(arg) }

// Load reads a built-in deck, a file, or standard input for "-".
func (r *Reader) Load(arg string) (*Deck, error) {
	if name := strings.ToLower(arg); slices.Contains(Builtins(), name) {
		data, err := builtinDecks.ReadFile("builtin/" + name + ".txt")
		if err != nil {
			return nil, err
		}
		return r.Parse(name, data)
	}
	var text string
	var err error
	if arg == "-" {
		arg = "stdin"
		text, err = textfile.Read(arg, r.Stdin, MaxFileSize)
	} else if text, err = textfile.Load(arg, MaxFileSize); errors.Is(err, os.ErrNotExist) {
		err = fmt.Errorf("no file or built-in deck %q%s", arg, hintOrList(arg, "built-in decks", Builtins()))
	}
	if err != nil {
		return nil, err
	}
	return r.parse(arg, text)
}

var deckExtensions = []string{".txt", ".json", ".deck"}

// LoadAll is Load, but for a folder it reads each .txt, .json and .deck file
// directly in it, in the order of their names.
func (r *Reader) LoadAll(arg string) ([]*Deck, error) {
	paths := []string{arg}
	if entries, err := os.ReadDir(arg); err == nil && !slices.Contains(Builtins(), arg) {
		paths = nil
		for _, e := range entries {
			if name := e.Name(); !e.IsDir() && name[0] != '.' && slices.Contains(deckExtensions, strings.ToLower(filepath.Ext(name))) {
				paths = append(paths, filepath.Join(arg, name))
			}
		}
		if paths == nil {
			return nil, fmt.Errorf("%s: the folder has no deck files (%s)", arg, strings.Join(deckExtensions, ", "))
		}
	}
	all, faults := make([]*Deck, len(paths)), make([]error, len(paths))
	for i, path := range paths {
		all[i], faults[i] = r.Load(path)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	return all, nil
}

// Parse reads a list in any of the known forms. The path is for messages, and
// names a deck that has no title.
func (r *Reader) Parse(path string, data []byte) (*Deck, error) {
	text, err := textfile.Read(path, strings.NewReader(string(data)), MaxFileSize)
	if err != nil {
		return nil, err
	}
	return r.parse(path, text)
}

func (r *Reader) parse(path, text string) (*Deck, error) {
	if strings.TrimSpace(text) == "" {
		return nil, fmt.Errorf("%s: the file is empty", path)
	}
	s := r.sheet(path)
	if body, ok := jsonBody(text); ok {
		if stored := s.readJSON(body); stored != nil {
			return stored, nil
		}
	} else {
		s.readText(text)
	}
	if len(s.items) == 0 && len(s.faults) == 0 {
		s.fault(0, `found no cards; a list has lines like "2x Lightsaber"`)
	}
	list, err := s.settle(nil)
	if err != nil {
		return nil, err
	}
	if s.downloadEnd > 0 {
		s.noteShortDownload(list)
	}
	d := newDeck(s.title, list)
	d.Assumed = s.assumed
	return d, nil
}

// stem is a file's name without its folder and extension.
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// maxFaults is how many faults of one file are reported before the reader gives up.
const maxFaults = 20

// A sheet is one list being read.
type sheet struct {
	*Reader
	path, title string
	downloadEnd int // the last line of a site's download, or 0 for another list
	items       []*item
	assumed     []string
	faults      []error
}

func (r *Reader) sheet(path string) *sheet {
	if r.index == nil {
		r.index = newIndex(r.lib)
	}
	return &sheet{Reader: r, path: path, title: stem(path)}
}

// place names a line of the list, or the whole of it for line 0.
func (s *sheet) place(line int) string {
	if line == 0 {
		return s.path
	}
	return fmt.Sprintf("%s:%d", s.path, line)
}

func (s *sheet) fault(line int, format string, args ...any) {
	if s.givenUp() {
		return
	}
	s.faults = append(s.faults, fmt.Errorf("%s: %s", s.place(line), fmt.Sprintf(format, args...)))
	if s.givenUp() {
		s.faults = append(s.faults, fmt.Errorf("%s: giving up after %d faults", s.path, maxFaults))
	}
}

func (s *sheet) givenUp() bool { return len(s.faults) >= maxFaults }

func (s *sheet) assume(line int, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if line != 0 {
		text = fmt.Sprintf("line %d: %s", line, text)
	}
	s.assumed = append(s.assumed, text)
}

// excerpt quotes the user's text, or the start of a long one.
func excerpt(text string) string {
	const most = 80
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return fmt.Sprintf("%q", text)
}
