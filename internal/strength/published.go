package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"holotable/engine"
	"holotable/internal/corpus"
)

//go:embed published.txt
var publishedText string

// publishedPairs reads published.txt, in which a line is a pair: for each deck,
// its kind and its id in the corpus.
func publishedPairs() (pairs []pair, err error) {
	field, _, err := corpus.Legal("any")
	if err != nil {
		return nil, err
	}
	for _, line := range dataLines(publishedText) {
		var p pair
		var both [2]engine.Deck
		words := strings.Fields(line)
		for seat := range both {
			id := words[2*seat+1]
			i := slices.IndexFunc(field, func(d corpus.Deck) bool { return d.ID == id })
			if i < 0 {
				return nil, fmt.Errorf("published.txt, pair %d: the corpus has no legal, playable deck with the id %s", len(pairs)+1, id)
			}
			p.kinds[seat], both[seat] = kind(words[2*seat]), field[i].Deck
		}
		if p.match, err = engine.NewMatch(engine.DefaultSettings(), both[:]...); err != nil {
			return nil, fmt.Errorf("published.txt, pair %d: %w", len(pairs)+1, err)
		}
		pairs = append(pairs, p)
	}
	return pairs, nil
}

// choosePublished writes a new published.txt: it pairs off the legal decks in a
// shuffled order, and keeps the first fifty pairs that are even under heuristic.
func choosePublished(w io.Writer) error {
	field, _, err := corpus.Legal("any")
	if err != nil {
		return err
	}
	shuffle(field, 1)
	fmt.Fprintln(w, "# The published decks that measure strength, from: go run ./internal/strength -published -choose")
	found := 0
	for i := 0; i+1 < len(field); i += 2 {
		both := [2]engine.Deck{field[i].Deck, field[i+1].Deck}
		kinds, even, err := evenPair(both, func([2]kind) bool { return true })
		if err != nil {
			return err
		}
		if even {
			fmt.Fprintln(w, kinds[0], field[i].ID, kinds[1], field[i+1].ID)
			if found++; found == 50 {
				return nil
			}
		}
	}
	return errors.New("the corpus has too few even pairs")
}

func shuffle(field []corpus.Deck, random engine.Random) {
	for i := range field {
		j := random.Below(i + 1)
		field[i], field[j] = field[j], field[i]
	}
}
