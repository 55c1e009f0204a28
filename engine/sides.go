package engine

import (
	"math/bits"

	"holotable/internal/ir"
)

// sideSet is a set of the sides of one die.
type sideSet uint8

const allSides sideSet = 1<<len(ir.Die{}) - 1

// otherSides is the sides that a die can be turned to (part 8, Turn).
func (s *State) otherSides(d Die) sideSet { return allSides &^ (1 << s.die(d).side) }

// sidesWhere keeps the sides on which a test of the die, as "it", would hold.
func (s *State) sidesWhere(d Die, sides sideSet, test *ir.Expr, sc *scope) sideSet {
	if test == nil {
		return sides
	}
	k := s.die(d)
	if test.Op == ir.Showing && test.A.Op == ir.It && test.B.Op == ir.Const && k.rewrite == 0 {
		for side, face := range s.match.definitions[k.def].die {
			if !ir.SymbolSet(test.B.Bits).Has(face.Symbol) {
				sides &^= 1 << side
			}
		}
		return sides
	}
	was, it, pooled := *k, sc.it, s.pooled
	sc.it = member(d)
	s.pooled |= d.Set()
	for side := range uint8(len(ir.Die{})) {
		if s.show(d, side); !s.holds(test, sc) {
			sides &^= 1 << side
		}
	}
	*k, sc.it, s.pooled = was, it, pooled
	return sides
}

// pickSide has a player choose a side of a die. Equal sides are offered once.
func (s *State) pickSide(d Die, sides sideSet, decision Decision) (side uint8, found, ok bool) {
	if !s.answered {
		faces := s.match.defs[s.die(d).def].die
		for ; sides != 0; sides &= sides - 1 {
			side := uint8(bits.TrailingZeros8(uint8(sides)))
			if s.moveCount == 0 || faces[s.moves[s.moveCount-1].N] != faces[side] {
				s.offer(Move{Kind: PickSide, Die: d, N: side})
			}
		}
		if s.wait(decision) {
			return 0, false, false
		}
	}
	m := s.take()
	return m.N, m.Kind == PickSide, true
}
