package engine

import (
	"math/bits"

	"holotable/internal/ir"
)

func (s *State) dieVerb(f *frame, in *ir.Instr, ev *Event) bool {
	dice := f.todo.dice()
	switch in.Verb {
	case ir.RemoveDice:
		return s.removeDice(f, in, ev)
	case ir.Turn:
		return s.turnDice(f, in, ev)
	case ir.Resolve:
		return s.resolveByEffect(f, in, ev.Actor)
	case ir.ResolveSide:
		return s.resolveSide(f, in, ev.Actor)
	case ir.RerollDice:
		ev.Details |= ir.Rerolled
		s.batchOpen = false
		s.roll(ev, dice)
	case ir.Roll, ir.Lend:
		if in.Verb == ir.Lend {
			dice = s.lendDice(f, in, ev.Actor)
		}
		s.rollIn(f, in, ev, dice)
	case ir.Keep:
		for d := range dice.All {
			s.die(d).marks |= kept
		}
	case ir.Hold:
		holder := s.eval(in.Other, &f.scope).Common(s.inPlay).First()
		for d := range dice.All {
			if in.Options&ir.ForGood == 0 {
				s.die(d).holder = holder
			} else if holder != 0 {
				s.handOver(d, holder)
			}
		}
	case ir.Inherit:
		return s.inherit(f, in)
	}
	f.result = dice.value()
	return true
}

// removeDice first has the actor say which die goes, wherever Resilience lets
// only one of several.
func (s *State) removeDice(f *frame, in *ir.Instr, ev *Event) bool {
	for siblings := s.resilient(f.todo.dice()); siblings != 0; siblings = s.resilient(f.todo.dice()) {
		if !s.answered {
			if s.offerDice(siblings); s.wait(s.asking(in, f)) {
				return false
			}
		}
		f.ok, f.todo = false, (f.todo.dice()&^siblings | s.take().Die.Set()).value()
	}
	if ev.What = ir.Removed; !s.befores.Has(ir.Removed) {
		for d := range f.todo.dice().All {
			s.fixValue(d) // they leave together
		}
	}
	s.perform(ev, f.todo, f)
	return true
}

func (s *State) turnDice(f *frame, in *ir.Instr, ev *Event) bool {
	d := f.todo.dice().First()
	if d == 0 {
		return true
	}
	side, found, ok := s.pickSide(d, s.sidesWhere(d, s.otherSides(d), in.Extra, &f.scope), s.asking(in, f))
	if !ok {
		return false
	}
	if nextTarget(f); found {
		ev.What, ev.option = ir.Turned, side
		s.batchOpen = s.batchOpen && !f.result.IsEmpty()
		s.performMore(ev, d.Set().value(), f)
	}
	return f.todo.IsEmpty()
}

func (s *State) lendDice(f *frame, in *ir.Instr, p Seat) (dice DieSet) {
	if in.Target == nil {
		dice = s.lend(s.named(in.Code, &f.scope), p).Set()
	}
	for c := range f.todo.All {
		copies := 1
		if in.Options&ir.Everything != 0 {
			copies = s.fallenDice(c.Set()).Len()
		}
		for range copies {
			dice |= s.lend(s.cards[c].def, p).Set()
		}
	}
	for d := range dice.All {
		if in.Options&ir.ForOneUse != 0 {
			s.die(d).marks |= fleeting
		}
	}
	if s.rules.Has(ir.ShowInstead) {
		s.refresh()
	}
	return dice
}

func (s *State) rollIn(f *frame, in *ir.Instr, ev *Event, dice DieSet) {
	p := ev.Actor
	if in.Other != nil {
		p = s.eval(in.Other, &f.scope).seats().First()
	}
	if !s.playing.Has(p) {
		for d := range dice.All {
			s.release(d)
		}
		return
	}
	for d := range dice.All {
		s.addToPool(d, p)
	}
	if in.Options&ir.AsShown != 0 {
		for d := range dice.All {
			side := s.die(d).side
			if sides := s.sidesWhere(d, allSides, in.Extra, &f.scope); sides>>side&1 == 0 && sides != 0 {
				side = uint8(bits.TrailingZeros8(uint8(sides)))
			}
			s.show(d, side)
		}
		if in.Options&ir.Again != 0 {
			s.resolved &^= dice
		}
		return
	}
	s.batchOpen = s.batchOpen && f.together && f.acted
	s.roll(ev, dice)
}

// handOver makes a die match another card from now on.
func (s *State) handOver(d Die, to Card) {
	k := s.die(d)
	s.takeFromPools(d.Set())
	k.card, k.marks, s.anyHandedOver = to, 0, true
	s.refresh()
}

// inherit gives an ability's card the dice that some characters had when they
// were defeated, or one of them.
func (s *State) inherit(f *frame, in *ir.Instr) bool {
	if f.result = f.todo; !s.inPlay.Has(f.self) {
		return true
	}
	dice := s.fallenDice(f.todo)
	if in.Options&ir.Everything == 0 {
		if !s.answered {
			if s.offerDice(dice); s.wait(s.asking(in, f)) {
				return false
			}
		}
		dice = s.take().Die.Set()
	}
	for d := range dice.All {
		s.die(d).card, s.die(d).marks = f.self, 0
	}
	s.live, s.anyHandedOver = s.live|dice, true
	s.refresh()
	return true
}

// fallenDice is the dice that some characters had when they were defeated.
func (s *State) fallenDice(of CardSet) (dice DieSet) {
	for d := range (s.allocated &^ s.live).All {
		if k := s.die(d); of.Has(k.card) && k.marks&fallen != 0 {
			dice |= d.Set()
		}
	}
	return dice
}
