package engine

import "holotable/internal/ir"

// holds reports whether a condition does. A missing one always does.
func (s *State) holds(e *ir.Expr, sc *scope) bool { return e == nil || s.test(e, sc) }

// test reports whether an expression is neither empty nor zero. It builds no set
// where it need not.
func (s *State) test(e *ir.Expr, sc *scope) bool {
	switch e.Op {
	case ir.And:
		return s.test(e.A, sc) && s.test(e.B, sc)
	case ir.Or:
		return s.test(e.A, sc) || s.test(e.B, sc)
	case ir.Not:
		return !s.test(e.A, sc)
	case ir.Less:
		return s.number(e.A, sc) < s.number(e.B, sc)
	case ir.AtMost:
		return s.number(e.A, sc) <= s.number(e.B, sc)
	case ir.Equal:
		return s.eval(e.A, sc) == s.eval(e.B, sc)
	case ir.ThatCircumstance:
		return sc.ev.Details&ir.Circumstances(e.Bits) != 0
	case ir.Can, ir.CanFully:
		if e.A != nil && !sc.free {
			return s.canAfterSpending(e, sc)
		}
		return s.can(e.Instr, sc, e.Op == ir.CanFully)
	case ir.Common:
		if e.A.Op == ir.ThatActor {
			return s.has(e.B, member(sc.ev.Actor), sc)
		}
	}
	return !s.eval(e, sc).IsEmpty()
}

// has reports whether a set has one member. It asks nothing of the others where
// it need not.
func (s *State) has(e *ir.Expr, m member, sc *scope) bool {
	switch e.Op {
	case ir.You:
		return Seat(m) == sc.you
	case ir.Opponents:
		return s.opponents(sc.you).Has(Seat(m))
	case ir.ThatCard:
		return m == sc.ev.Card && m != 0
	case ir.ThatDie:
		return Die(m) == sc.ev.Die && m != 0
	case ir.WithTraits:
		if e.B.Op == ir.Const {
			return m != 0 && s.traits(s.cardBehind(m, e.Type)).Shares(e.B.Traits) && s.has(e.A, m, sc)
		}
	case ir.Showing:
		if e.B.Op == ir.Const {
			return s.showing(Die(m).Set(), ir.SymbolSet(e.B.Bits)) != 0 && s.has(e.A, m, sc)
		}
	case ir.Sieve, ir.Having, ir.Titled:
		return s.has(e.A, m, sc) && !s.filter(e, only(uint8(m)), sc).IsEmpty()
	case ir.Host:
		return m == s.hostOf(sc) && m != 0
	case ir.Get:
		switch {
		case e.A.Type == ir.Cards && e.Property == ir.CardDice:
			return s.live.Has(Die(m)) && s.has(e.A, s.die(Die(m)).card, sc)
		case e.A.Type == ir.Cards && e.Property == ir.CardPool:
			return s.pooled.Has(Die(m)) && s.has(e.A, s.die(Die(m)).card, sc)
		case e.A.Op == ir.You && e.Property == ir.PlayerDice:
			return s.live.Has(Die(m)) && s.dieController(Die(m)) == sc.you
		}
	case ir.Self:
		return m == sc.self && m != 0
	}
	return s.eval(e, sc).Has(m)
}
