// Package corpus reads the published decks in the reference material, for
// tests and measurements. The lists are not part of this repository.
package corpus

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
)

// ErrAbsent says that there is no reference material to read.
var ErrAbsent = errors.New("HOLOTABLE_SHARED does not name the reference material")

// Deck is a published deck, compiled.
type Deck struct {
	engine.Deck
	ID string // in the corpus
}

// Legal compiles the published decks that are legal in a format, in the
// corpus's order, and counts those of them that hold an unplayable card.
func Legal(formatName string) (playable []Deck, unplayable int, err error) {
	shared := os.Getenv("HOLOTABLE_SHARED")
	if shared == "" {
		return nil, 0, ErrAbsent
	}
	path := filepath.Join(shared, "decks", "corpus.jsonl")
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, 0, err
	}
	library := cards.Builtin()
	format, err := decks.LoadFormat(formatName, library)
	if err != nil {
		return nil, 0, err
	}
	reader, number := decks.NewReader(library, nil), 0
	for line := range strings.Lines(string(text)) {
		number++
		var entry struct {
			ID string `json:"id"`
		}
		list, err := reader.Parse("corpus", []byte(line))
		if err == nil {
			err = json.Unmarshal([]byte(line), &entry)
		}
		if err != nil {
			return nil, 0, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		if verdict, err := list.Check(library, format); err != nil || verdict.Err() != nil {
			continue
		}
		if deck, err := list.Compile(library, decks.CompileOptions{}); err == nil {
			playable = append(playable, Deck{deck, entry.ID})
		} else {
			unplayable++
		}
	}
	return playable, unplayable, nil
}
