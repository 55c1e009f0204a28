package engine

import "holotable/internal/ir"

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

func (s *State) affords(f *frame, dice DieSet) bool {
	cost, _ := s.costOfDice(f, dice)
	return cost <= int(s.seat(f.you).resources)+s.dieDiscounts(f.you, dice)
}

// costOfDice is the cost of a frame's die with some modifiers.
func (s *State) costOfDice(f *frame, dice DieSet) (resources, damage int) {
	base, damage := s.costOfDie(f.you, f.die, f.options)
	for d := range (dice &^ f.die.Set()).All {
		if !s.dieRule(ir.CanModify, d, f.you) {
			r, i := s.costOfDie(f.you, d, f.options)
			resources, damage = resources+r, damage+i
		}
		if base > 0 && s.discountsDie(f.you, d, f.die) {
			base--
		}
	}
	return base + resources, damage
}

// dieDiscounts is the most that "before" abilities are sure to take off the
// resource costs of some dice.
func (s *State) dieDiscounts(p Seat, dice DieSet) (total int) {
	if !s.befores.Has(ir.Resolved) {
		return 0
	}
	var taken [maxDice]int8
	var sc scope
	for l := range s.awaiting(beforeSection, ir.Resolved, 0).All {
		a, uses := &s.match.abilities[l.id], 0
		if a.Discount == nil {
			continue
		}
		for d := range dice.All {
			cost, _ := s.costOfDie(p, d, 0)
			ev := s.aboutDie(d, p, &Event{What: ir.Resolved})
			if cost -= int(taken[d]); cost > 0 && s.reacts(l, a, ev, &sc) && (uses == 0 || uses < s.timesPayable(a, &sc)) {
				off := min(cost, s.discountOf(a, &sc))
				taken[d], total, uses = taken[d]+small(off), total+off, uses+1
			}
		}
	}
	return total
}

// timesPayable is how often an ability is sure to have the means for its cost.
func (s *State) timesPayable(a *ability, sc *scope) int {
	switch cost := a.Guard; {
	case a.Once:
	case cost == nil:
		return maxDice
	case cost.Op == ir.CanFully && cost.Instr.Verb == ir.RemoveTokens && cost.Instr.Target.Op == ir.Self:
		return s.tokens(sc.self, cost.Instr.Token) / max(1, s.number(cost.Instr.Amount, sc))
	}
	return 1
}

// owed is the resources that a player must keep for the dice that an ability interrupts.
func (s *State) owed(p Seat, sc *scope) int {
	f := &s.frames[sc.cause]
	if f.procedure != resolvingDie || f.you != p {
		return 0
	}
	resources, _ := s.costOfDice(f, f.group)
	return max(0, resources-int(f.saved[0])-s.dieDiscounts(p, f.todo.dice()))
}

func (s *State) discountDie(f *frame, n int) {
	resources, damage := s.costOfDie(f.you, f.ev.Die, f.options)
	f.saved[0], f.saved[1] = f.saved[0]+small(min(n, resources)), f.saved[1]+small(min(n, damage))
}

func (s *State) payForDice(f *frame) {
	resources, damage := s.costOfDice(f, f.group)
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

// discounters is the modifiers that could join a die, and each take 1 off its resource cost.
func (s *State) discounters(p Seat, base Die, symbol Symbol, terms dieTerms) (dice DieSet) {
	if !s.rules.Has(ir.CanDiscount) || s.dieRule(ir.CannotBeModified, base, p) {
		return 0
	}
	for d := range s.usable(terms.modifiers).All {
		if cost, _ := s.costOfDie(p, d, terms.options); cost == 0 && s.discountsDie(p, d, base) && s.canModify(p, d, base, symbol, terms.as) {
			dice |= d.Set()
		}
	}
	return dice
}

func (s *State) discountsDie(p Seat, modifier, base Die) bool {
	return s.rules.Has(ir.CanDiscount) && s.gather(ir.CanDiscount, member(modifier), s.aboutDie(modifier, p, new(Event))).dice().Has(base)
}
