package engine

import "holotable/internal/ir"

// A value is what an expression of the card language comes to. The compiler
// knows its type, so it carries none. Every type fits in a card set's bits, and
// a set of any type can be united, counted and gone through as one.
type value = CardSet

func numberValue(n int) value { return value{a: uint64(n)} }

func truthValue(holds bool) value {
	if holds {
		return value{a: 1}
	}
	return value{}
}

func traitsValue(t ir.Traits) value { return value{a: uint64(t.Subtypes), b: uint64(t.Flags)} }

func symbolsValue(set ir.SymbolSet) value { return value{a: uint64(set)} }

func (s DieSet) value() value { return value{a: uint64(s)} }

func (s SeatSet) value() value { return value{a: uint64(s)} }

func (s value) number() int { return int(s.a) }

func (s value) dice() DieSet { return DieSet(s.a) }

func (s value) seats() SeatSet { return SeatSet(s.a) }

func (s value) symbols() ir.SymbolSet { return ir.SymbolSet(s.a) }

func (s value) traits() ir.Traits { return ir.Traits{Subtypes: ir.Subtypes(s.a), Flags: ir.Flags(s.b)} }

// A member is one element of a value that is a set, whatever its type.
type member = Card

// small keeps a number within what the state's counters hold.
func small(n int) int8 { return int8(max(0, min(n, 127))) }
