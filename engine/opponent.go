package engine

import "holotable/internal/ir"

// pickOpponent has you say which opponent an ability means, among those that
// its next step could affect (part 9, Choosing opponents).
func (s *State) pickOpponent(f *frame, in *ir.Instr) bool {
	among := f.foes
	if among&(among-1) == 0 {
		return true
	}
	var affected SeatSet
	for p := range among.All {
		if f.foes = p.Set(); in.Target == nil || s.test(in.Target, &f.scope) && !s.comesToNothing(f) {
			affected |= p.Set()
		}
	}
	if f.foes = among; affected == 0 {
		affected = among
	}
	p, ok := s.pickSeat(affected, Decision{Seat: f.you, Topic: Ability, Source: f.self})
	if ok {
		f.foes = p.Set()
	}
	return ok
}

// comesToNothing reports whether an ability's next step has no amount to deal in.
func (s *State) comesToNothing(f *frame) bool {
	sc, open := &f.scope, value{} // the variables that the step has yet to fill
	isNone := func(amount *ir.Expr) bool {
		return amount != nil && !amount.Any(func(e *ir.Expr) bool { return e.Op == ir.Var && open.Has(member(e.Slot)) }) && s.number(amount, sc) <= 0
	}
	for _, in := range s.match.abilities[f.ability].Code[f.pc:] {
		switch {
		case in.Verb == ir.PickOpponent:
		case in.Verb == ir.Select && isNone(in.Most):
			return true
		case in.Verb == ir.Select:
			open.add(member(in.Var))
		case in.Verb == ir.Lose && s.seat(s.actor(in, sc)).resources == 0,
			in.Verb == ir.Take && in.Target.Op == ir.Opponent && s.seat(f.foes.First()).resources == 0:
			return true
		case in.Verb == ir.RemoveTokens && in.Options&ir.Everything != 0 && open.IsEmpty():
			return !s.anyHolds(s.eval(in.Target, sc), in.Token)
		default:
			return in.Verb >= ir.Deal && in.Verb <= ir.Draw && isNone(in.Amount)
		}
	}
	return false
}

func (s *State) anyHolds(cards CardSet, token ir.Token) bool {
	for c := range cards.All {
		if s.tokens(c, token) > 0 {
			return true
		}
	}
	return false
}
