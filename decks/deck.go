// Package decks reads deck lists in whatever form players have them, says
// whether they are legal, and compiles them for the engine. It also derives
// variants of a deck and generates random ones. See docs/decks.md.
package decks

import (
	"cmp"
	"slices"

	"holotable/cards"
	"holotable/engine"
)

// MaxCards is the most physical cards that a list may hold.
const MaxCards = 200

// Deck is one player's team, plots, battlefields and draw deck. It survives a
// trip through encoding/json whole, and a Reader reads that form too.
type Deck struct {
	Name  string `json:"name"`
	Cards []Card `json:"cards"`
	// Assumed says how each unclear line of the list was read.
	Assumed []string `json:"assumed,omitempty"`
}

// Card is one physical card.
type Card struct {
	Code cards.Code `json:"code"`
	// Grade counts from 1 through the card's point values: 2 is elite.
	Grade int `json:"grade"`
	// Aside is true for a card that the list sets aside for another's ability.
	Aside bool `json:"aside,omitempty"`
	// Blank is true for a card that plays as its cards.Blank.
	Blank bool `json:"blank,omitempty"`
	// Key ties the card to its luck; see engine.Entry.
	Key engine.ChanceKey `json:"key,string"`
}

// newDeck puts the cards in a fixed order and gives each its usual key, so
// that the order of a list's lines changes no game.
func newDeck(name string, list []Card) *Deck {
	d := &Deck{Name: name, Cards: list}
	d.sort()
	copyNumber := 0
	for i, c := range list {
		if copyNumber++; i == 0 || c.Code != list[i-1].Code || c.Aside != list[i-1].Aside {
			copyNumber = 0
		}
		list[i].Key = c.usualKey(copyNumber)
	}
	return d
}

func (d *Deck) sort() {
	slices.SortStableFunc(d.Cards, func(a, b Card) int {
		switch {
		case a.Aside == b.Aside:
			return cmp.Or(cmp.Compare(a.Code, b.Code), b.Grade-a.Grade)
		case a.Aside:
			return 1
		}
		return -1
	})
}

func (c Card) usualKey(copyNumber int) engine.ChanceKey {
	if c.Aside {
		return engine.KeyOf("aside "+c.Code, copyNumber)
	}
	return engine.KeyOf(c.Code, copyNumber)
}

// freeKey is the card's first usual key that none of the others has.
func (c Card) freeKey(others []Card) engine.ChanceKey {
	for n := 0; ; n++ {
		key := c.usualKey(n)
		if !slices.ContainsFunc(others, func(o Card) bool { return o.Key == key }) {
			return key
		}
	}
}

func (d *Deck) clone() *Deck {
	return &Deck{d.Name, slices.Clone(d.Cards), slices.Clone(d.Assumed)}
}

// copiesOf is n copies of a card at one grade.
func copiesOf(code cards.Code, n, grade int) []Card {
	return slices.Repeat([]Card{{Code: code, Grade: grade}}, n)
}
