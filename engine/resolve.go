package engine

import (
	"cmp"

	"holotable/internal/ir"
)

// resolveDice is the rest of the resolve action, after its first die. What one
// die triggers resolves before the next (part 5, Resolve dice).
func (s *State) resolveDice(f *frame) {
	pool := s.reach(f.you)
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
// die, group all of them and n their value. Least is the modifiers still allowed,
// pc those that must join it, and least then an effect's increase for each die, or the value that it sets.
func (s *State) startResolving(p Seat, d Die, symbol Symbol, terms dieTerms) *frame {
	f := s.push(resolvingDie, p)
	f.ev = Event{What: ir.Resolved, Player: p, Actor: p, Symbol: symbol, Source: s.die(d).card, Details: ir.ByDie, instigator: p.Set()}
	if terms.options&ir.IsUnblockable != 0 {
		f.ev.Details |= ir.Unblockable
	}
	f.die, f.group, f.options, f.least = d, d.Set(), terms.options, terms.most
	if terms.as == ir.NoSymbol {
		f.options |= byReading
	}
	if f.symbol = terms.as; symbol != terms.as && symbol != s.die(d).face.Symbol {
		f.ev.Details |= ir.ByPermission
		if _, open := s.permittedReadings(p, d, cmp.Or(terms.as, s.die(d).face.Symbol)); !open.Has(symbol) {
			f.ev.Details |= ir.ByNarrowPermission
		}
	}
	f.face = s.die(d).face
	f.todo = s.usable(terms.modifiers &^ d.Set()).value()
	s.resolving, s.changed = s.resolving|d.Set(), true
	return f
}

func (s *State) resolveDie(f *frame) {
	for !s.suspended(f) {
		switch f.step {
		case addingModifiers:
			if s.addModifiers(f) {
				f.step, f.todo, f.least, f.n = valuing, f.group.value(), f.n, 0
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
		// Those without which the die is too dear come first.
		var needed DieSet
		if s.rules.Has(ir.CanDiscount) && !s.affords(f, f.group) {
			needed = s.discounters(f.you, f.die, f.ev.Symbol, dieTerms{options: f.options, as: f.symbol, modifiers: f.todo.dice()})
		}
		if !s.answered {
			modifiers := needed
			if needed == 0 {
				if modifiers = s.modifiersFor(f); modifiers == 0 {
					break
				}
				if due := int(f.pc) - (f.group.Len() - 1); due > 0 {
					modifiers = modifiers.lowest(modifiers.Len() - due + 1)
				} else {
					s.offer(Move{Kind: Done})
				}
			}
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
		if f.todo.remove(member(m.Die)); needed == 0 {
			f.todo = f.todo.dice().after(m.Die).value()
		}
		f.least--
	}
	return true
}

func (s *State) modifiersFor(f *frame) (modifiers DieSet) {
	for d := range f.todo.dice().All {
		if s.canModify(f.you, d, f.die, f.ev.Symbol, f.symbol) && s.affords(f, f.group|d.Set()) {
			modifiers |= d.Set()
		}
	}
	return modifiers
}

func (s *State) canModify(p Seat, modifier, base Die, symbol, as Symbol) bool {
	k := s.die(modifier)
	if !k.face.IsModifier() && !s.dieRule(ir.CanModify, modifier, p) ||
		s.dieRule(ir.CannotModify, modifier, p) || s.dieRule(ir.CannotBeResolved, modifier, p) {
		return false
	}
	if k.face.Symbol != ir.NoSymbol {
		return s.readings(p, modifier, as).Has(symbol)
	}
	def := &s.match.defs[k.def]
	sc := s.newScope(def.first, k.card, p)
	sc.ev.Die, sc.ev.Symbol, sc.die = base, symbol, modifier
	return def.Modifies != nil && s.eval(def.Modifies, &sc).dice().Has(base)
}

// addUpValues totals the dice, letting "before" abilities change each one.
func (s *State) addUpValues(f *frame) {
	for {
		if f.step == valued {
			increase := int(f.least)
			if f.options&ir.SetValue != 0 {
				increase = 0
			}
			f.n = small(int(f.n) + max(0, int(f.ev.Amount)+increase))
			f.ok = f.ok && f.ev.Details&ir.Cancelled == 0
		}
		d := f.todo.dice().First()
		if d == 0 {
			break
		}
		f.todo = f.todo.dice().after(d).value()
		blank := d == f.die && f.face.Symbol == ir.Blank
		if blank && f.ev.Symbol.HasValue() {
			s.valueBlank(f)
		}
		f.step, f.ev.Die, f.ev.Card, f.ev.Amount = valued, d, s.die(d).card, small(s.valueAs(d, f.ev.Symbol))
		if s.dieRule(ir.UnblockableDice, d, f.you) {
			f.ev.Details |= ir.Unblockable
		}
		if d == f.die && !blank && f.options&ir.SetValue != 0 {
			f.ev.Amount = small(int(f.least))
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
		if (k.marks&kept != 0 || f.options&ir.Keeping != 0) && k.marks&fleeting == 0 || !f.ok {
			back &^= d.Set()
		}
		k.marks &^= kept
		if f.ok && s.hears(ir.Resolved) {
			ev := f.ev
			if ev.Die, ev.Card = d, k.card; d != f.die {
				ev.Amount, ev.Outcome = small(s.valueOf(d)), 0
			}
			// A special may have rerolled its die, but triggers ask what was resolved.
			face := k.face
			if d == f.die && f.ev.Symbol == ir.Special {
				k.face = f.face
			}
			s.raise(&ev)
			k.face = face
		}
	}
	if f.options&ir.Rerolling != 0 && f.ok {
		ev := Event{Actor: f.you, Details: ir.ByEffect | ir.Rerolled, instigator: f.ev.instigator}
		again := s.rerollable(f.group, &ev)
		for d := range again.All {
			if s.die(d).marks&fleeting != 0 {
				again &^= d.Set()
			}
		}
		back, s.batchOpen = back&^again, false
		s.roll(&ev, again)
	}
	if s.returnDice(back); f.face.Symbol == ir.Blank && s.pooled.Has(f.die) {
		s.show(f.die, s.die(f.die).side) // it loses the value that it was given
	}
	f.total = f.ev.Amount
	if f.result = f.group.value(); f.options&discardsDie != 0 {
		s.retire(f.die)
	}
	s.pop()
}

// discardsDie marks a die that was brought in only to resolve one of its sides.
const discardsDie ir.Options = 1 << 30

// byReading marks a die that starts from its own side, or from what a permission lets it count as.
const byReading = ir.EvenIfClaimed
