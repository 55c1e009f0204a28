package engine

import (
	"cmp"

	"holotable/internal/ir"
)

// beginResolveVerb sets how many dice must and may be resolved, in least and n.
func (s *State) beginResolveVerb(f *frame, in *ir.Instr) {
	f.todo, f.symbols = s.eval(in.Target, &f.scope), 0
	if in.Quantity == ir.All {
		f.n = int8(f.todo.Len())
		f.least = max(f.n, 1)
	} else {
		f.n, f.least = small(s.number(in.Most, &f.scope)), small(s.number(in.Least, &f.scope))
	}
}

func (s *State) dieTermsOf(in *ir.Instr, sc *scope) dieTerms {
	terms := dieTerms{options: in.Options}
	if in.Extra != nil {
		terms.as = Symbol(s.eval(in.Extra, sc).First())
	}
	return terms
}

// waysToResolve calls visit with each die that a verb could resolve, and the
// symbols that it could resolve it as.
func (s *State) waysToResolve(in *ir.Instr, sc *scope, done DieSet, visit func(Die, ir.SymbolSet)) {
	p, terms := s.actor(in, sc), s.dieTermsOf(in, sc)
	named := s.diceToResolve(in, sc)
	if s.rules.Has(ir.CanDiscount) && (in.Quantity == ir.All || s.number(in.Most, sc) > done.Len()+1) {
		terms.modifiers = named & s.pooled &^ done
	}
	usable := s.usable(s.pooled)
	if in.Options&ir.Again != 0 {
		usable = s.pooled &^ s.resolving
	}
	if !s.rules.Has(ir.CanResolveAs) {
		usable &= named
	}
	for d := range (usable &^ done).All {
		symbols := s.resolvableAs(p, d, terms)
		if s.rules.Has(ir.CanResolveAs) {
			symbols &= s.readingsFor(in, sc, d, named)
		}
		if symbols != 0 {
			visit(d, symbols)
		}
	}
}

// readingsFor is the symbols that suit a verb, where permissions let a die be
// resolved as others. It counts as showing any of those.
func (s *State) readingsFor(in *ir.Instr, sc *scope, d Die, named DieSet) ir.SymbolSet {
	p, as, face := s.actor(in, sc), s.dieTermsOf(in, sc).as, &s.die(d).face
	own, suit := face.Symbol, ir.AllSymbols
	if in.Options&ir.Against != 0 {
		_, open := s.permittedReadings(p, d, cmp.Or(as, own))
		suit = open & (ir.DamageSymbols | cmp.Or(as, own).Set())
	}
	if named.Has(d) {
		return suit
	}
	counted, open := s.permittedReadings(p, d, own)
	was := *face
	if n, given := s.permittedValue(p, d); given {
		face.Value, counted = small(n), counted&^own.Set()
	}
	for symbol := range symbolsValue(counted).All {
		if face.Symbol = Symbol(symbol); !s.diceToResolve(in, sc).Has(d) {
			counted &^= face.Symbol.Set()
		}
	}
	switch *face = was; {
	case as == ir.NoSymbol:
		return suit & counted
	case counted&open != 0:
		return suit
	}
	return 0
}

func (s *State) anyResolvable(in *ir.Instr, sc *scope) (found bool) {
	s.waysToResolve(in, sc, 0, func(Die, ir.SymbolSet) { found = true })
	return found
}

// resolveByEffect resolves dice one at a time. Modifiers can join a die only if
// the effect resolves several (part 2, Resolving dice through cards).
func (s *State) resolveByEffect(f *frame, in *ir.Instr, p Seat) bool {
	done := f.result.dice()
	if !s.answered {
		if done != 0 && s.checks != 0 && !s.settle() {
			return false
		}
		if done.Len() >= int(f.least) {
			s.offer(Move{Kind: Done})
		}
		if done.Len() < int(f.n) {
			s.offerByEffect(f, in)
		}
		if s.wait(s.asking(in, f)) {
			return false
		}
	}
	m := s.take()
	// The die counts as showing the symbol that it is resolved as.
	face := &s.die(m.Die).face
	own := face.Symbol
	if f.it, face.Symbol = member(m.Die), Symbol(m.N); in.Options&ir.Against != 0 && m.Kind != Done {
		f.aimed = s.eval(in.Other, &f.scope).First()
	}
	bonus := s.number(in.Amount, &f.scope)
	face.Symbol = own
	if done == 0 {
		f.total, f.aimed = 0, 0
	}
	if m.Kind == Done {
		f.ok = f.ok && done.Len() >= int(f.least)
		return true
	}
	terms := s.dieTermsOf(in, &f.scope)
	f.symbols |= Symbol(m.N).Set()
	if terms.most = f.n - int8(done.Len()) - 1; terms.most > 0 && in.Options&ir.Distinct == 0 {
		terms.modifiers = s.diceToResolve(in, &f.scope) & s.pooled &^ done
	}
	if s.rules.Has(ir.CanResolveAs) && !s.diceToResolve(in, &f.scope).Has(m.Die) {
		terms.options |= byReading
	}
	due := s.modifiersDue(f, in, m, terms)
	run := s.startResolving(p, m.Die, Symbol(m.N), terms)
	run.pc = uint16(due)
	if in.Other != nil && in.Other.Type == ir.Players {
		run.hit = s.eval(in.Other, &f.scope).seats() & s.playing
	} else if in.Other != nil {
		run.result = s.eval(in.Other, &f.scope)
	}
	run.n, run.reports, run.ev.instigator = int8(max(-127, min(bonus, 127))), true, f.you.Set()
	return false
}

// modifiersDue is how many modifiers must join a die, since the verb could not
// otherwise resolve as many dice as it must.
func (s *State) modifiersDue(f *frame, in *ir.Instr, m Move, terms dieTerms) int {
	done := f.result.dice() | m.Die.Set()
	due := int(f.least) - done.Len()
	if due <= 0 || terms.modifiers == 0 {
		return 0
	}
	var others DieSet
	var symbols ir.SymbolSet
	s.waysToResolve(in, &f.scope, done, func(d Die, as ir.SymbolSet) { others, symbols = others|d.Set(), symbols|as })
	if symbols.Has(Symbol(m.N)) {
		return 0 // a later die can take them
	}
	others |= s.showing(terms.modifiers&^done, symbols)
	return max(0, due-others.Len())
}

func (s *State) offerByEffect(f *frame, in *ir.Instr) {
	done := f.result.dice()
	if s.match.resolveTwice && f.n == 127 {
		done = 0
	}
	var last Die
	s.waysToResolve(in, &f.scope, done, func(d Die, symbols ir.SymbolSet) {
		if in.Options&ir.Against != 0 && s.rules&targetRules != 0 {
			marks := s.eval(in.Other, &f.scope)
			for symbol := range symbolsValue(symbols).All {
				if !marks.IsEmpty() && s.attackableBy(d, s.actor(in, &f.scope), Symbol(symbol)).Common(marks).IsEmpty() {
					symbols &^= Symbol(symbol).Set()
				}
			}
		}
		if in.Options&ir.Sharing != 0 && !f.result.IsEmpty() {
			symbols &= f.symbols
		} else if in.Options&ir.Distinct != 0 {
			symbols &^= f.symbols
		}
		if symbols == 0 {
			return
		}
		if !s.sameMember(f, ir.Dice, member(last), member(d)) {
			for symbol := range symbolsValue(symbols).All {
				s.offer(Move{Kind: Resolve, Die: d, N: uint8(symbol)})
			}
		}
		last = d
	})
}

// resolveSide resolves a side that a die is not showing: another side of a die,
// or any side of a card's die. In the frame, group is that die, and n the sides
// that are left.
func (s *State) resolveSide(f *frame, in *ir.Instr, p Seat) bool {
	if f.todo.IsEmpty() {
		return true
	}
	if f.step == 1 {
		f.step, f.group, f.n = 2, f.todo.dice().First().Set(), int8(allSides)
		if in.Options&ir.OtherSide == 0 {
			f.group = s.lend(s.cards[f.todo.First()].def, p).Set()
		} else {
			f.n = int8(s.otherSides(f.group.First()))
		}
	}
	d, options := f.group.First(), in.Options&ir.OtherSide
	if options == 0 {
		options = discardsDie
	} else if s.resolving.Has(d) || !f.result.IsEmpty() {
		options |= ir.Keeping // the resolution that this is part of returns it
	}
	if f.step == 2 {
		side, found, ok := s.pickSide(d, s.resolvableSides(p, d, sideSet(f.n)), s.asking(in, f))
		if !ok {
			return false
		}
		if !found {
			if f.ok = f.ok && !f.result.IsEmpty(); options == discardsDie {
				s.retire(d)
			}
			return true
		}
		s.show(d, side)
		f.step, f.n = 3, f.n&^(1<<side)
	}
	if !s.answered {
		if s.offerReadings(p, d, 0, 0, ir.AllSymbols); s.wait(s.asking(in, f)) {
			return false
		}
	}
	s.startResolving(p, d, Symbol(s.take().N), dieTerms{options: options})
	f.step, f.result = 2, f.todo
	return in.Options&ir.Everything == 0
}

// resolvableSides is those of some sides that a player could resolve by themselves.
func (s *State) resolvableSides(p Seat, d Die, sides sideSet) sideSet {
	was := *s.die(d)
	for side := range uint8(len(ir.Die{})) {
		if s.show(d, side); s.resolvableAs(p, d, dieTerms{}) == 0 {
			sides &^= 1 << side
		}
	}
	*s.die(d) = was
	return sides
}
