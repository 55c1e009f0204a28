package engine

import (
	"math/bits"
	"unsafe"
)

// Seat is a player, counting from 0.
type Seat uint8

// Card is one physical card of a game. The zero value is no card.
type Card uint8

// Die is one physical die of a game. The zero value is no die.
type Die uint8

// CardSet is a set of cards.
type CardSet struct{ a, b, c uint64 }

// Set is the set that holds only c, or nothing if c is no card.
func (c Card) Set() CardSet { return cardSets[c] }

// only is the set of one index.
func only(i uint8) CardSet {
	s := cardSets[i]
	if i == 0 {
		s.a = 1
	}
	return s
}

var cardSets = func() (sets [256]CardSet) {
	for c := Card(1); c < maxCards; c++ {
		sets[c].add(c)
	}
	return sets
}()

// Has reports whether c is in the set.
func (s CardSet) Has(c Card) bool {
	if c >= 64 {
		s.a = s.b
	}
	if c >= 128 {
		s.a = s.c
	}
	return s.a>>(c%64)&1 != 0
}

// IsEmpty reports whether the set has no members.
func (s CardSet) IsEmpty() bool { return s.a|s.b|s.c == 0 }

// Len counts the members.
func (s CardSet) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c)
}

// Union is the cards in either set.
func (s CardSet) Union(t CardSet) CardSet { return CardSet{s.a | t.a, s.b | t.b, s.c | t.c} }

// Minus is the cards in s and not in t.
func (s CardSet) Minus(t CardSet) CardSet { return CardSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c} }

// Common is the cards in both sets.
func (s CardSet) Common(t CardSet) CardSet { return CardSet{s.a & t.a, s.b & t.b, s.c & t.c} }

// First is the lowest member, or no card if there is none.
func (s CardSet) First() Card {
	switch {
	case s.a != 0:
		return Card(bits.TrailingZeros64(s.a))
	case s.b != 0:
		return Card(64 + bits.TrailingZeros64(s.b))
	case s.c != 0:
		return Card(128 + bits.TrailingZeros64(s.c))
	}
	return 0
}

// All goes through the members in ascending order.
func (s CardSet) All(yield func(Card) bool) {
	word, base := s.a, Card(0)
	for {
		for ; word != 0; word &= word - 1 {
			if !yield(base + Card(bits.TrailingZeros64(word))) {
				return
			}
		}
		if s.b|s.c == 0 {
			return
		}
		word, base, s.b, s.c = s.b, base+64, s.c, 0
	}
}

// word is the one that holds a card. The words are fields, and not an array, so
// that a set can stay in registers.
func (s *CardSet) word(c Card) *uint64 { return &(*[3]uint64)(unsafe.Pointer(s))[c/64] }

func (s *CardSet) add(c Card) { *s.word(c) |= 1 << (c % 64) }

func (s *CardSet) remove(c Card) { *s.word(c) &^= 1 << (c % 64) }

// after is the members above c.
func (s CardSet) after(c Card) CardSet {
	switch {
	case c < 64:
		s.a &= ^uint64(1) << c
	case c < 128:
		s.a, s.b = 0, s.b&(^uint64(1)<<(c-64))
	default:
		s = CardSet{c: s.c & (^uint64(1) << (c - 128))}
	}
	return s
}

// DieSet is a set of dice.
type DieSet uint64

// Set is the set that holds only d, or nothing if d is no die.
func (d Die) Set() DieSet { return 1 << (d & 63) &^ 1 }

// Has reports whether d is in the set.
func (s DieSet) Has(d Die) bool { return s>>(d&63)&1 != 0 }

// Len counts the members.
func (s DieSet) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest member, or no die if there is none.
func (s DieSet) First() Die { return Die(bits.TrailingZeros64(uint64(s)) & 63) }

// All goes through the members in ascending order.
func (s DieSet) All(yield func(Die) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield(s.First()) {
			return
		}
	}
}

// lowest is the first n members, and at least one.
func (s DieSet) lowest(n int) DieSet {
	rest := s
	for range max(n, 1) {
		rest &= rest - 1
	}
	return s &^ rest
}

func (s DieSet) after(d Die) DieSet { return s & (^DieSet(1) << d) }

// SeatSet is a set of players.
type SeatSet uint8

// Set is the set that holds only p.
func (p Seat) Set() SeatSet { return 1 << (p % 8) }

// Has reports whether p is in the set.
func (s SeatSet) Has(p Seat) bool { return s>>(p%8)&1 != 0 }

// Len counts the members.
func (s SeatSet) Len() int { return bits.OnesCount8(uint8(s)) }

// First is the lowest member, or seat 0 if there is none.
func (s SeatSet) First() Seat { return Seat(bits.TrailingZeros8(uint8(s)) % MaxSeats) }

// All goes through the members in ascending order.
func (s SeatSet) All(yield func(Seat) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield(s.First()) {
			return
		}
	}
}
