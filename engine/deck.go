package engine

import (
	"hash/fnv"

	"holotable/internal/ir"
)

// Definition is a compiled card. Package cards makes them.
type Definition = ir.Card

// Deck is everything that one seat brings to a match.
type Deck struct {
	// Entries has one element for each physical card: characters, plots,
	// battlefields, the draw deck, and whatever starts set aside.
	Entries []Entry
	// Reserve holds the reverse sides of those cards, and the cards that their
	// abilities name, and so on in turn.
	Reserve []*Definition
}

// Entry is one physical card.
type Entry struct {
	Card *Definition
	// Grade counts from 1 through the card's point values: 2 is elite.
	Grade int
	// Aside is true for a card that starts in the set-aside zone.
	Aside bool
	// Key ties the card to its luck: where it falls in a shuffle, and what its
	// dice roll. A card that replaces another in a variant takes that one's key.
	Key ChanceKey
}

// ChanceKey tells a card apart from the others in its deck.
type ChanceKey uint64

// KeyOf is the usual key of one copy of a card. Copies count from 0.
func KeyOf(code ir.Code, copyNumber int) ChanceKey {
	h := fnv.New64a()
	h.Write([]byte(code))
	// Copies sort next to each other, so that they can be offered as one.
	return ChanceKey(h.Sum64()<<8 | uint64(copyNumber))
}
