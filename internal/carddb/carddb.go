// Package carddb reads the community card database: a folder with sets.json
// and one file of cards for each set under set/.
package carddb

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/internal/ir"
	"holotable/internal/script"
	"holotable/internal/textfile"
)

const maxFileSize = 16 * textfile.MiB

// Card is one card of the database.
type Card struct {
	ir.Facts
	// Text is the printed text, without markup.
	Text string
	// UnknownSubtypes are those for which the card language has no word.
	UnknownSubtypes []string
}

// DB is a card database.
type DB struct {
	Cards []*Card // in the order of their codes
	Sets  []cards.Set

	dir string
}

// Open reads the database in a folder, or in its subfolder dbJSON.
func Open(dir string) (*DB, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s: no such folder; the card database is the folder that holds sets.json and set/", dir)
	}
	for _, root := range []string{dir, filepath.Join(dir, "dbJSON")} {
		entries, _ := os.ReadDir(filepath.Join(root, "set"))
		var paths []string
		for _, e := range entries {
			if name := e.Name(); filepath.Ext(name) == ".json" && name[0] != '.' {
				paths = append(paths, filepath.Join(root, "set", name))
			}
		}
		if paths != nil {
			return read(root, paths)
		}
	}
	if filepath.Base(dir) == "set" {
		return nil, fmt.Errorf("%s: this is inside the card database; give the folder above it", dir)
	}
	return nil, fmt.Errorf("%s: this is not the card database, which has sets.json and a folder set/ of JSON files", dir)
}

func read(dir string, paths []string) (*DB, error) {
	db := &DB{dir: dir}
	var err error
	if db.Sets, err = readList[cards.Set](filepath.Join(dir, "sets.json")); err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	for _, path := range paths {
		records, err := readList[record](path)
		if err != nil {
			return nil, err
		}
		for i, r := range records {
			card, err := r.card()
			if err != nil {
				return nil, fmt.Errorf("%s: card %s: %w", path, cmp.Or(string(r.Code), fmt.Sprint("number ", i+1)), err)
			}
			db.Cards = append(db.Cards, card)
		}
	}
	slices.SortFunc(db.Cards, func(a, b *Card) int { return cmp.Compare(a.Code, b.Code) })
	for i, c := range db.Cards {
		if i > 0 && c.Code == db.Cards[i-1].Code {
			return nil, fmt.Errorf("%s: two cards have the code %s; remove one", dir, c.Code)
		}
		db.linkSides(c)
	}
	return db, nil
}

func readList[T any](path string) (list []T, err error) {
	text, err := textfile.Load(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal([]byte(text), &list)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("%s:%d: the JSON is malformed: %w", path, 1+strings.Count(text[:min(int(syntax.Offset), len(text))], "\n"), err)
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("%s: this is not a list from the card database: %s cannot be a JSON %s", path, cmp.Or(mismatch.Field, "the file"), mismatch.Value)
	}
	return list, err
}

// linkSides goes by the codes' letters, since the database often leaves out flip_card.
func (db *DB) linkSides(c *Card) {
	stem, side := c.Code[:len(c.Code)-1], c.Code[len(c.Code)-1]
	var others []ir.Code
	if side == 'A' {
		others = []ir.Code{"B", "C", "D"}
	} else if side >= 'B' && side <= 'D' {
		others = []ir.Code{"A"}
	}
	for _, other := range others {
		if db.Card(stem+other) != nil {
			c.Flips = append(c.Flips, stem+other)
		}
	}
}

// Card finds a card by its code, or is nil.
func (db *DB) Card(code ir.Code) *Card {
	if i, ok := slices.BinarySearchFunc(db.Cards, code, func(c *Card, code ir.Code) int { return cmp.Compare(c.Code, code) }); ok {
		return db.Cards[i]
	}
	return nil
}

// Extend is the library with a draft of each card that only the database has.
func (db *DB) Extend(lib *cards.Library) (*cards.Library, error) {
	var scripts []cards.Script
	sets := lib.Sets()
	for _, c := range db.Cards {
		if _, known := lib.Facts(c.Code); known {
			continue
		}
		text := script.Header(&c.Facts)
		isItsSet := func(s cards.Set) bool { return s.Code == c.Set }
		if i := slices.IndexFunc(db.Sets, isItsSet); i >= 0 && !slices.ContainsFunc(sets, isItsSet) {
			sets, text = append(sets, db.Sets[i]), fmt.Sprintf("%sset %s %q\n", text, c.Set, db.Sets[i].Name)
		}
		scripts = append(scripts, cards.Script{Name: fmt.Sprintf("%s (card %s)", db.dir, c.Code), Text: text})
	}
	return lib.With(scripts...)
}
