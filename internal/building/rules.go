// Package building is the language of a script's "building:" block, in which a
// card bends the rules for building a team and a deck. Package decks applies
// the rules; docs/decks.md is the language's reference.
package building

import (
	"fmt"
	"math"
	"slices"

	"holotable/internal/ir"
)

// Rules are what one card changes.
type Rules struct {
	Requires  []Condition
	Allows    []Allowance
	Discounts []Discount
	Mixes     []Mix
	Asides    []Quota // what a deck may choose to set aside for the card
	Extra     Extra

	MixAllies bool   // the card's alliance may hold heroes and villains
	Format    string // the kind of format that the card needs
	Sets      int    // how many sets the other cards may come from; 0 for any
}

// Extra is what a deck has beyond the usual.
type Extra struct {
	Cards, Battlefields, Plots int
	Copies                     int // how many titles may have one copy over their limit
}

// Unlimited is the size of a quota that has no cap.
const Unlimited = math.MaxInt

// Quota is a number of cards of some kind.
type Quota struct {
	Most      int
	Different bool // no two may share a title
	Filter    Filter
}

// Allowance lets cards into the deck that the team's affiliation or colours would bar.
type Allowance struct {
	Quota
	Ignores ir.Flags // ir.Affiliations, ir.Colors or both
}

// Discount lowers the points of each matching card on the team.
type Discount struct {
	Points int
	Filter Filter
	If     *Condition
}

// Mix lets matching characters join a team of the opposite affiliation.
type Mix struct {
	Filter Filter
	If     *Condition
}

// Card is a card as filters see it.
type Card struct {
	Traits ir.Traits // with the flag of its type
	Title  ir.TitleKey
	Points int
	Self   bool // it is the card whose rule is being applied
}

// Filter picks out cards. The zero Filter matches them all.
type Filter struct {
	terms [][]test // a card must pass one test of every term
	text  string
}

type test struct {
	not    bool
	passes func(Card) bool
}

// Matches reports whether the card is one of those that the filter describes.
func (f Filter) Matches(c Card) bool {
	for _, term := range f.terms {
		if !slices.ContainsFunc(term, func(t test) bool { return t.passes(c) != t.not }) {
			return false
		}
	}
	return true
}

func (f Filter) String() string { return f.text }

// Zone is the cards that a condition counts.
type Zone uint8

// The zones.
const (
	Team Zone = iota // the characters
	Deck             // the draw deck
)

// Amount is how many of a zone's cards a condition asks for: All, None, or at least so many.
type Amount int

// The amounts that are not a number.
const (
	All  Amount = -1
	None Amount = 0
)

// Relation is what the counted cards must be to each other.
type Relation uint8

// The relations.
const (
	Unrelated Relation = iota
	SharingColor
	Different
)

// Condition is a statement about a team or a deck.
type Condition struct {
	Amount   Amount
	Zone     Zone
	Filter   Filter
	Relation Relation
}

// Holds tests the condition on the cards of its zone. A nil condition always holds.
func (c *Condition) Holds(zone []Card) bool {
	if c == nil {
		return true
	}
	switch n := c.count(zone); c.Amount {
	case All:
		return n == len(zone)
	case None:
		return n == 0
	default:
		return n >= int(c.Amount)
	}
}

// count is the size of the largest group that fits the filter and the relation.
func (c *Condition) count(zone []Card) (most int) {
	if c.Relation == SharingColor {
		for color := ir.Red; color <= ir.Gray; color <<= 1 {
			n := 0
			for _, card := range zone {
				if card.Traits.Flags&color != 0 && c.Filter.Matches(card) {
					n++
				}
			}
			most = max(most, n)
		}
		return most
	}
	for i, card := range zone {
		counted := func(earlier Card) bool { return earlier.Title == card.Title && c.Filter.Matches(earlier) }
		if c.Filter.Matches(card) && (c.Relation != Different || !slices.ContainsFunc(zone[:i], counted)) {
			most++
		}
	}
	return most
}

// String puts the condition as a demand: "every character must be spy".
func (c *Condition) String() string {
	one, many := "character", "characters"
	if c.Zone == Deck {
		one, many = "card in the deck", "cards in the deck"
	}
	var text string
	switch c.Amount {
	case All:
		text = "every " + one + " must"
	case None:
		text = "no " + one + " may"
	case 1:
		text = "at least one " + one + " must"
	default:
		text = fmt.Sprintf("at least %d %s must", c.Amount, many)
	}
	if c.Filter.text != "" {
		text += " be " + c.Filter.text
		if c.Relation != Unrelated {
			text += " and"
		}
	}
	return text + [...]string{"", " have the same colour", " have a different title"}[c.Relation]
}

func (q Quota) String() string {
	text := "any number of"
	if q.Most != Unlimited {
		text = fmt.Sprint("up to ", q.Most)
	}
	if q.Different {
		text += " different"
	}
	if q.Filter.text == "" {
		return text + " cards"
	}
	return text + " of the kind: " + q.Filter.text
}
