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

// usable is the dice among some that may still be resolved in this action.
func (s *State) usable(dice DieSet) DieSet {
	if s.match.resolveTwice {
		return dice &^ s.resolving
	}
	return dice &^ s.resolving &^ s.resolved
}

// costOfDie is what a player pays for the side showing: resources, and indirect damage.
func (s *State) costOfDie(p Seat, d Die, options ir.Options) (resources, damage int) {
	face := s.die(d).face
	cost := int(face.Cost)
	if s.rules.Has(ir.DieCost) {
		cost = max(0, s.figure(ir.DieCost, member(d), &Event{Die: d, Card: s.die(d).card, Actor: p, Player: p}, cost))
	}
	if options&ir.Cheaper != 0 {
		cost = max(0, cost-1)
	}
	switch {
	case options&ir.Free != 0:
		return 0, 0
	case face.Marks&ir.IndirectCost != 0:
		return 0, cost
	case options&ir.NoResourceCost != 0:
		return 0, 0
	}
	return cost, 0
}

// readings is the symbols that a player could resolve a die as, modifier or not.
func (s *State) readings(p Seat, d Die, as Symbol) ir.SymbolSet {
	face := &s.die(d).face
	own := face.Symbol
	if as == ir.NoSymbol {
		as = own
	}
	symbols := as.Set()
	if s.rules.Has(ir.CanResolveAs) && s.cards[s.die(d).card].controller == p {
		// One reading can lead to another, unless it is final.
		var sc scope
		for open, tried := symbols, ir.SymbolSet(0); open != tried; tried |= face.Symbol.Set() {
			face.Symbol = Symbol(symbolsValue(open &^ tried).First())
			for _, l := range s.listed[:s.listedCount] {
				if s.modifies(l, ir.CanResolveAs, member(d), s.aboutDie(d, p, new(Event)), &sc) {
					read := s.amountOf(l, &sc).symbols()
					if symbols |= read; !s.match.abilities[l.id].Once {
						open |= read
					}
				}
			}
		}
		face.Symbol = own
	}
	return symbols &^ unresolvable
}

// dieRule reports whether a permission or a ban applies to a die that a player would resolve.
func (s *State) dieRule(rule ir.Rule, d Die, p Seat) bool {
	return s.rules.Has(rule) && s.anyModifies(rule, member(d), s.aboutDie(d, p, new(Event)))
}

// valueAs is a die's value when it is resolved as a symbol. A permission to
// resolve it as another can give it a value.
func (s *State) valueAs(p Seat, d Die, symbol Symbol) int {
	if s.rules.Has(ir.CanResolveAs) && symbol != s.die(d).face.Symbol {
		var sc scope
		for _, l := range s.listed[:s.listedCount] {
			if worth := s.match.abilities[l.id].From; worth != nil && s.modifies(l, ir.CanResolveAs, member(d), s.aboutDie(d, p, new(Event)), &sc) {
				return s.number(worth, &sc)
			}
		}
	}
	return s.valueOf(d)
}

// resolvableAs is the symbols that a player could resolve a die as, by itself.
func (s *State) resolvableAs(p Seat, d Die, terms dieTerms) ir.SymbolSet {
	face := s.die(d).face
	if face.IsModifier() && terms.options&ir.Unmodified == 0 && !s.dieRule(ir.CanResolveUnmodified, d, p) || s.dieRule(ir.CannotBeResolved, d, p) {
		return 0
	}
	if face.Cost > 0 || s.rules.Has(ir.DieCost) {
		if cost, _ := s.costOfDie(p, d, terms.options); cost > int(s.seat(p).resources) && cost > int(s.seat(p).resources)+s.dieDiscounts(p, d.Set()) {
			return 0
		}
	}
	return s.readings(p, d, terms.as)
}

// offerResolves offers each way to resolve one of some dice as one of some symbols.
func (s *State) offerResolves(p Seat, dice DieSet, symbols ir.SymbolSet) {
	var last Die
	plain, resources := s.rules&(1<<ir.DieCost|1<<ir.CanResolveAs|1<<ir.CannotBeResolved) == 0, s.seat(p).resources
	for d := range s.usable(dice).All {
		if face := s.die(d).face; plain && face.Marks == 0 && (face.Cost <= resources || !s.befores.Has(ir.Resolved)) {
			if face.Cost <= resources && (symbols &^ unresolvable).Has(face.Symbol) && !s.sameDie(last, d) {
				s.offer(Move{Kind: Resolve, Die: d, N: uint8(face.Symbol)})
				last = d
			}
			continue
		}
		if as := s.resolvableAs(p, d, dieTerms{}) & symbols; as != 0 && !s.sameDie(last, d) {
			for symbol := range symbolsValue(as).All {
				s.offer(Move{Kind: Resolve, Die: d, N: uint8(symbol)})
			}
			last = d
		}
	}
}

// resolveDice is the rest of the resolve action, after its first die. What one
// die triggers resolves before the next (part 5, Resolve dice).
func (s *State) resolveDice(f *frame) {
	pool := s.seat(f.you).pool
	if !s.answered {
		if !s.quiet() {
			return
		}
		s.offer(Move{Kind: Done})
		s.offerResolves(f.you, pool, f.ev.Symbol.Set())
		if s.wait(Decision{Seat: f.you, Topic: NextDie}) {
			return
		}
	}
	if m := s.take(); m.Kind == Done {
		s.pop()
	} else {
		s.startResolving(f.you, m.Die, f.ev.Symbol, dieTerms{modifiers: pool, most: maxDice})
	}
}

// The steps of resolving a die.
const (
	addingModifiers uint8 = iota
	valuing
	valued
	payingForDice
	takingEffect
	focusing
	turningFocused
	choosingRerolls
	finishingDie
)

// startResolving resolves one die with its modifiers. In the frame, die is that
// die, group all of them, n their value and least the modifiers still allowed.
func (s *State) startResolving(p Seat, d Die, symbol Symbol, terms dieTerms) *frame {
	f := s.push(resolvingDie, p)
	f.ev = Event{What: ir.Resolved, Player: p, Actor: p, Symbol: symbol, Source: s.die(d).card, Details: ir.ByDie, instigator: p.Set()}
	if terms.options&ir.IsUnblockable != 0 {
		f.ev.Details |= ir.Unblockable
	}
	f.die, f.group, f.options, f.least = d, d.Set(), terms.options, terms.most
	if f.symbol = terms.as; symbol != terms.as && symbol != s.die(d).face.Symbol {
		f.ev.Details |= ir.ByPermission
	}
	f.todo = s.usable(terms.modifiers &^ d.Set()).value()
	s.resolving |= d.Set()
	return f
}

func (s *State) resolveDie(f *frame) {
	for !s.suspended(f) {
		switch f.step {
		case addingModifiers:
			if s.addModifiers(f) {
				if f.step, f.todo = valuing, f.group.value(); f.options&ir.SetValue == 0 {
					f.n *= int8(f.group.Len()) // an effect's increase is for each die
				}
			}
		case valuing, valued:
			s.addUpValues(f)
		case payingForDice:
			f.step = takingEffect
			s.payForDice(f)
		case finishingDie:
			s.finishResolving(f)
			return
		default:
			s.takeEffect(f)
		}
	}
}

// addModifiers has the player add modifiers, in ascending order (part 2, Modifier).
func (s *State) addModifiers(f *frame) bool {
	for f.least > 0 && f.ev.Symbol.HasValue() && !s.dieRule(ir.CannotBeModified, f.die, f.you) {
		if !s.answered {
			modifiers := s.modifiersFor(f)
			if modifiers == 0 {
				break
			}
			s.offer(Move{Kind: Done})
			s.offerDice(modifiers)
			if s.wait(Decision{Seat: f.you, Topic: AddModifier, Source: f.ev.Source}) {
				return false
			}
		}
		m := s.take()
		if m.Kind == Done {
			break
		}
		f.group, s.resolving = f.group|m.Die.Set(), s.resolving|m.Die.Set()
		f.todo = f.todo.dice().after(m.Die).value()
		f.least--
	}
	return true
}

func (s *State) modifiersFor(f *frame) (modifiers DieSet) {
	for d := range f.todo.dice().All {
		if !s.die(d).face.IsModifier() || !s.canModify(f.you, d, f.die, f.ev.Symbol, f.symbol) || s.dieRule(ir.CannotBeResolved, d, f.you) {
			continue
		}
		if cost, _ := s.costOfDice(f.you, f.group|d.Set(), f.options); cost <= int(s.seat(f.you).resources)+s.dieDiscounts(f.you, f.group|d.Set()) {
			modifiers |= d.Set()
		}
	}
	return modifiers
}

func (s *State) canModify(p Seat, modifier, base Die, symbol, as Symbol) bool {
	k := s.die(modifier)
	if k.face.Symbol != ir.NoSymbol {
		return s.readings(p, modifier, as).Has(symbol)
	}
	def := &s.match.defs[k.def]
	sc := s.newScope(def.first, k.card, p)
	sc.ev.Die, sc.ev.Symbol, sc.die = base, symbol, modifier
	return def.Modifies != nil && s.eval(def.Modifies, &sc).dice().Has(base)
}

func (s *State) costOfDice(p Seat, dice DieSet, options ir.Options) (resources, damage int) {
	for d := range dice.All {
		r, i := s.costOfDie(p, d, options)
		resources, damage = resources+r, damage+i
	}
	return resources, damage
}

// dieDiscounts is the most that "before" abilities are sure to take off the
// resource costs of some dice. An ability may not have the means to work twice.
func (s *State) dieDiscounts(p Seat, dice DieSet) (most int) {
	if !s.befores.Has(ir.Resolved) {
		return 0
	}
	for d := range dice.All {
		if cost, _ := s.costOfDie(p, d, 0); cost > 0 {
			most = max(most, min(cost, s.discounts(s.aboutDie(d, p, &Event{What: ir.Resolved}))))
		}
	}
	return most
}

func (s *State) discountDie(f *frame, n int) {
	resources, damage := s.costOfDie(f.you, f.ev.Die, f.options)
	f.saved[0], f.saved[1] = f.saved[0]+small(min(n, resources)), f.saved[1]+small(min(n, damage))
}

// addUpValues totals the dice, letting "before" abilities change each one.
func (s *State) addUpValues(f *frame) {
	for {
		if f.step == valued {
			f.n = small(int(f.n) + int(f.ev.Amount))
			f.ok = f.ok && f.ev.Details&ir.Cancelled == 0
		}
		d := f.todo.dice().First()
		if d == 0 {
			break
		}
		f.todo = f.todo.dice().after(d).value()
		f.step, f.ev.Die, f.ev.Card, f.ev.Amount = valued, d, s.die(d).card, small(s.valueAs(f.you, d, f.ev.Symbol))
		if s.dieRule(ir.UnblockableDice, d, f.you) {
			f.ev.Details |= ir.Unblockable
		}
		if d == f.die && f.options&ir.SetValue != 0 {
			f.ev.Amount = 0
		}
		if s.interrupt(f) {
			return
		}
	}
	if !f.ev.Symbol.HasValue() {
		f.n = 0
	}
	if f.step, f.ev.Amount = payingForDice, f.n; !f.ok {
		f.step = finishingDie
	}
}

func (s *State) payForDice(f *frame) {
	resources, damage := s.costOfDice(f.you, f.group, f.options)
	if resources, damage = resources-int(f.saved[0]), damage-int(f.saved[1]); resources > int(s.seat(f.you).resources) {
		f.ok, f.step = false, finishingDie
		return
	}
	s.batchOpen = false
	s.spend(&f.ev, resources)
	if damage > 0 {
		s.dealIndirect(&Event{Actor: f.you, Source: f.ev.Source, Amount: small(damage), instigator: f.you.Set()}, f.you.Set())
	}
}

func (s *State) finishResolving(f *frame) {
	if s.checks != 0 && !s.settle() {
		return
	}
	s.resolved |= f.group
	s.resolving &^= f.group
	back := f.group
	s.batchOpen = false
	for d := range f.group.All {
		k := s.die(d)
		if k.marks&kept != 0 || f.options&ir.Keeping != 0 || !f.ok {
			back &^= d.Set()
		}
		k.marks &^= kept
		if f.ok && s.hears(ir.Resolved) {
			ev := f.ev
			if ev.Die, ev.Card = d, k.card; d != f.die {
				ev.Amount, ev.Outcome = small(s.valueOf(d)), 0
			}
			s.raise(&ev)
		}
	}
	s.returnDice(back)
	f.total = f.ev.Amount
	if f.result = f.group.value(); f.options&discardsDie != 0 {
		s.retire(f.die)
	}
	s.pop()
}

// discardsDie marks a die that was brought in only to resolve one of its sides.
const discardsDie ir.Options = 1 << 30
