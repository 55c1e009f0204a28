package engine

import (
	"math/bits"

	"holotable/internal/ir"
)

// An index sorts the decks' cards by what is printed on them, so that a question
// about a set of cards need not be put to each.
type index struct {
	bySubtype [64]CardSet
	byFlag    [32]CardSet
	titles    titleTable

	colors  [256]uint8 // a bit for each that a card has
	limited CardSet    // the upgrades that limit their like
	costsX  CardSet    // the cards whose cost is X, or more than beyond tells
	// beyond is the cards that cost more than some resources.
	beyond [16]CardSet
	// plain is the cards that nothing restricts but their cost and uniqueness,
	// for each set of colours that a player's characters have.
	plain [16]CardSet
}

func (x *index) file(c Card, d *definition) {
	printed := d.printedTraits()
	for subtype := range (value{a: uint64(printed.Subtypes)}).All {
		x.bySubtype[subtype].add(c)
	}
	for flag := range (value{a: uint64(printed.Flags)}).All {
		x.byFlag[flag].add(c)
	}
	x.titles.add(d.title, c)
	x.colors[c] = uint8(d.traits.Flags & ir.Colors / ir.Red)
	if d.LimitTo > 0 {
		x.limited.add(c)
	}
	if d.costX || d.Cost >= len(x.beyond) {
		x.costsX.add(c)
	}
	for resources := range min(d.Cost, len(x.beyond)-1) {
		x.beyond[resources].add(c)
	}
	for colors := range x.plain {
		if d.isPlain(ir.Flags(colors) * ir.Red) {
			x.plain[colors].add(c)
		}
	}
}

func (d *definition) printedTraits() ir.Traits { return d.traits.With(ir.Traits{Flags: d.kind.Flag()}) }

func (d *definition) isPlain(colors ir.Flags) bool {
	switch only := d.Only; {
	case d.Needs != nil || d.Modify != nil:
		return false
	case d.kind != ir.Upgrade:
		return d.kind == ir.Event || d.kind == ir.Support
	case only == nil:
		return colors != 0
	default:
		return only.Op == ir.WithTraits && only.A.Op == ir.It && only.B.Traits.Flags&colors != 0
	}
}

// printedWith is the cards that have any of some traits in print.
func (x *index) printedWith(t ir.Traits) (cards CardSet) {
	for left := t.Subtypes; left != 0; left &= left - 1 {
		cards = cards.Union(x.bySubtype[bits.TrailingZeros64(uint64(left))%64])
	}
	for left := t.Flags; left != 0; left &= left - 1 {
		cards = cards.Union(x.byFlag[bits.TrailingZeros32(uint32(left))%32])
	}
	return cards
}

// printedAs is printedWith for one flag.
func (x *index) printedAs(flag ir.Flags) CardSet {
	return x.byFlag[bits.TrailingZeros32(uint32(flag))%32]
}

// A titleTable is a hash table of the cards of each title. It never fills up.
type titleTable [256]struct {
	title ir.TitleKey
	cards CardSet
}

func (t *titleTable) place(title ir.TitleKey) uint8 {
	i := uint8(title)
	for t[i].title != title && t[i].title != 0 {
		i++
	}
	return i
}

func (t *titleTable) add(title ir.TitleKey, c Card) {
	entry := &t[t.place(title)]
	entry.title = title
	entry.cards.add(c)
}

func (t *titleTable) find(title ir.TitleKey) *CardSet { return &t[t.place(title)].cards }
