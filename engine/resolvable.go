package engine

import "holotable/internal/ir"

// dieTerms are how an effect has a die resolved.
type dieTerms struct {
	options   ir.Options
	as        Symbol // the symbol that it counts as, if not its own
	most      int8   // how many modifiers may be added
	modifiers DieSet // from among which dice
}

const unresolvable = ir.SymbolSet(1<<ir.Blank | 1<<ir.NoSymbol)

// reach is the dice that a player resolves as those of their own pool.
func (s *State) reach(p Seat) DieSet {
	if s.rules.Has(ir.CanResolve) {
		return s.seat(p).pool | s.grantedTo(p, ir.CanResolve).dice()&s.pooled
	}
	return s.seat(p).pool
}

// diceToResolve is the dice that a verb names, when "your pool" is all in reach.
func (s *State) diceToResolve(in *ir.Instr, sc *scope) DieSet {
	named := s.eval(in.Target, sc).dice()
	if s.rules.Has(ir.CanResolve) {
		p := s.actor(in, sc)
		pool := s.seat(p).pool
		s.seat(p).pool = s.reach(p)
		named |= s.eval(in.Target, sc).dice()
		s.seat(p).pool = pool
	}
	return named
}

// usable is the dice among some that may still be resolved in this action.
func (s *State) usable(dice DieSet) DieSet {
	if s.match.resolveTwice {
		return dice &^ s.resolving
	}
	return dice &^ s.resolving &^ s.resolved
}

// readings is the symbols that a player could resolve a die as, modifier or not.
func (s *State) readings(p Seat, d Die, as Symbol) ir.SymbolSet {
	if as == ir.NoSymbol {
		as = s.die(d).face.Symbol
	}
	if !s.rules.Has(ir.CanResolveAs) {
		return as.Set() &^ unresolvable
	}
	all, _ := s.permittedReadings(p, d, as)
	return all &^ unresolvable
}

// permittedReadings is the symbols that permissions lead to from one, and those of
// them that are open. Only an open reading can lead to another, or be aimed by an effect.
func (s *State) permittedReadings(p Seat, d Die, from Symbol) (all, open ir.SymbolSet) {
	face, pool := &s.die(d).face, s.seat(p).pool
	own := face.Symbol
	s.seat(p).pool |= d.Set() & s.pooled // an opponent's die is resolved as if it were theirs
	all, open = from.Set(), from.Set()
	var sc scope
	for tried := ir.SymbolSet(0); open != tried; tried |= face.Symbol.Set() {
		face.Symbol = Symbol(symbolsValue(open &^ tried).First())
		for l := range s.modifiers(ir.CanResolveAs, member(d)).All {
			if s.modifies(l, member(d), s.aboutDie(d, p, new(Event)), &sc) && (sc.you == p || s.match.abilities[l.id].Users != nil) {
				read := s.amountOf(l, &sc).symbols()
				if all |= read; !s.match.abilities[l.id].Once {
					open |= read
				}
			}
		}
	}
	face.Symbol, s.seat(p).pool = own, pool
	return all, open
}

// dieRule reports whether a permission or a ban applies to a die that a player would resolve.
func (s *State) dieRule(rule ir.Rule, d Die, p Seat) bool {
	return s.rules.Has(rule) && s.anyModifies(rule, member(d), s.aboutDie(d, p, new(Event)))
}

// valueAs is a die's value when it is resolved as a symbol. It counts as showing
// that symbol (FAQ, Ataru Strike).
func (s *State) valueAs(d Die, symbol Symbol) int {
	face := &s.die(d).face
	own := face.Symbol
	if own.HasValue() && own != ir.NoSymbol {
		face.Symbol = symbol
	}
	n := s.valueOf(d)
	face.Symbol = own
	return n
}

// permittedValue is the value that a permission gives a blank that a player resolves, if one does.
func (s *State) permittedValue(p Seat, d Die) (n int, given bool) {
	var sc scope
	for l := range s.modifiers(ir.CanResolveAs, member(d)).All {
		if worth := s.match.abilities[l.id].From; worth != nil && s.modifies(l, member(d), s.aboutDie(d, p, new(Event)), &sc) {
			return s.number(worth, &sc), true
		}
	}
	return 0, false
}

// valueBlank gives a frame's blank the value that an effect or a permission has it
// show, which it keeps as it leaves the pool.
func (s *State) valueBlank(f *frame) {
	d, n, given := f.die, int(f.least), f.options&ir.SetValue != 0
	if !given && f.options&byReading != 0 {
		n, given = s.permittedValue(f.you, d)
	}
	if face := &s.die(d).face; given {
		face.Symbol, face.Value = f.ev.Symbol, small(n)
		face.Symbol, face.Value = ir.Blank, small(s.valueOf(d))
	}
}

// resolvableAs is the symbols that a player could resolve a die as, by itself.
func (s *State) resolvableAs(p Seat, d Die, terms dieTerms) ir.SymbolSet {
	face := s.die(d).face
	if face.IsModifier() && terms.options&ir.Unmodified == 0 && !s.dieRule(ir.CanResolveUnmodified, d, p) || s.dieRule(ir.CannotBeResolved, d, p) {
		return 0
	}
	symbols := s.readings(p, d, terms.as)
	if face.Cost == 0 && !s.rules.Has(ir.DieCost) {
		return symbols
	}
	cost, _ := s.costOfDie(p, d, terms.options)
	if cost <= int(s.seat(p).resources) {
		return symbols
	}
	short := cost - int(s.seat(p).resources) - s.dieDiscounts(p, d.Set())
	for symbol := range symbolsValue(symbols).All {
		if s.discounters(p, d, Symbol(symbol), terms).Len() < short {
			symbols &^= Symbol(symbol).Set()
		}
	}
	return symbols
}

const readingRules ir.RuleSet = 1<<ir.DieCost | 1<<ir.CanResolveAs | 1<<ir.CannotBeResolved | 1<<ir.CanResolveUnmodified

// offerResolves offers each way to resolve one of some dice as one of some symbols.
func (s *State) offerResolves(p Seat, dice DieSet, symbols ir.SymbolSet) {
	var plain, doubtful DieSet
	usable, resources, wanted := s.usable(dice), s.seat(p).resources, symbols&^unresolvable
	for d := range usable.All {
		face := s.die(d).face
		plain |= DieSet(wanted>>(face.Symbol%16)&^ir.SymbolSet(face.Marks&ir.ModifierSide)&1) << (d % maxDice)
		if face.Cost > resources {
			doubtful |= d.Set()
		}
	}
	if doubtful &= plain; s.rules&readingRules != 0 {
		doubtful |= s.matching(usable, s.reachOf(modifierSection, uint64(s.rules&readingRules)))
	}
	var last Die
	for d := range (plain | doubtful).All {
		if doubtful.Has(d) {
			last = s.offerReadings(p, d, last, dice, symbols)
		} else if !s.sameDie(last, d) {
			s.offer(Move{Kind: Resolve, Die: d, N: uint8(s.die(d).face.Symbol)})
			last = d
		}
	}
}

// offerReadings does so for one die, and says which die is now the last on offer.
func (s *State) offerReadings(p Seat, d, last Die, modifiers DieSet, symbols ir.SymbolSet) Die {
	as := s.resolvableAs(p, d, dieTerms{modifiers: modifiers}) & symbols
	if as == 0 || s.sameDie(last, d) {
		return last
	}
	for symbol := range symbolsValue(as).All {
		s.offer(Move{Kind: Resolve, Die: d, N: uint8(symbol)})
	}
	return d
}
