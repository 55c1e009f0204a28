package engine

import "holotable/internal/ir"

// startChoosing has a player use one of a card's abilities of some kinds.
func (s *State) startChoosing(p Seat, self Card, def defID, kinds ir.AbilityKinds) *frame {
	f := s.push(choosingAbility, p)
	f.self, f.ability, f.pc = self, s.match.defs[def].first, uint16(kinds)
	f.it = member(def)
	return f
}

// chooseAbility asks which ability, and runs it. In the frame, it is the
// definition, pc the kinds, and short that using none is allowed.
func (s *State) chooseAbility(f *frame) {
	def, kinds := &s.match.defs[f.it], ir.AbilityKinds(f.pc)
	if kinds.Has(ir.Action) {
		s.chooseCardAction(f, kinds)
		return
	}
	if !s.answered {
		s.offerAbilities(f, def, f.self)
		for lender := range s.characteristicsOf(f.self).lenders.All {
			s.offerAbilities(f, s.def(lender), lender)
		}
		if f.short {
			s.offer(Move{Kind: No})
		}
		if s.wait(Decision{Seat: f.you, Topic: ChooseAbility, Source: f.self}) {
			return
		}
	}
	m, self, you := s.take(), f.self, f.you
	id := s.chosenAbility(f, m)
	if s.pop(); m.Kind != PickAbility {
		return
	}
	if s.match.abilities[id].Kind == ir.PowerAction {
		s.tellUsed(you, self, ir.PowerAction)
	}
	if run := s.startAbility(id, self, you); run != nil {
		run.die = m.Die
	}
}

// offerAbilities offers those that are printed on one card.
func (s *State) offerAbilities(f *frame, def *definition, printedOn Card) {
	for i, a := range def.Abilities {
		if !s.usableKinds(f.self, ir.AbilityKinds(f.pc)).Has(a.Kind) || a.Lasting {
			continue
		}
		sc := s.newScope(def.first+abilityID(i), f.self, f.you)
		if sc.free = f.free; a.Kind == ir.OnSpecial || s.holds(a.If, &sc) && s.canPay(&s.match.abilities[sc.ability], &sc) {
			s.offer(Move{Kind: PickAbility, Card: printedOn, Die: f.die, N: uint8(i)})
		}
	}
}

// usableKinds leaves a card that has lost its abilities only its specials, which are its die's.
func (s *State) usableKinds(c Card, kinds ir.AbilityKinds) ir.AbilityKinds {
	if s.characteristicsOf(c).blank {
		return kinds & ir.OnSpecial.Set()
	}
	return kinds
}

func (s *State) chosenAbility(f *frame, m Move) abilityID {
	if m.Card != f.self {
		return s.def(m.Card).first + abilityID(m.N)
	}
	return f.ability + abilityID(m.N)
}

// chooseCardAction stands in for the card action, so it uses a power action up.
// The ability waits its turn (Card clarifications, Trust Your Feelings).
func (s *State) chooseCardAction(f *frame, kinds ir.AbilityKinds) {
	if !s.answered {
		var number uint8
		for l := range s.section(actionSection).All {
			if l.card != f.self {
				continue
			}
			if kinds.Has(l.kind) && s.mayUse(f.you, l, f.free) {
				s.offer(Move{Kind: Use, Card: l.card, N: number})
			}
			number++
		}
		if s.wait(Decision{Seat: f.you, Topic: ChooseAbility, Source: f.self}) {
			return
		}
	}
	if m := s.take(); m.Kind == Use {
		l := s.actionOf(m)
		t := trigger{scope: s.newScope(l.id, l.card, f.you), first: true}
		t.free = f.free
		s.enqueue(t, s.queued)
		s.batchOpen = false
		s.beginUsing(f.you, l)
	}
	s.pop()
}

var borrowing = ir.UseSpecial.Set() | ir.UseAbility.Set()

// hasUse reports whether a verb could use one of a card's abilities.
func (s *State) hasUse(in *ir.Instr, c Card, p Seat) bool {
	if !in.Kinds.Has(ir.Action) {
		for holder := range s.characteristicsOf(c).lenders.Union(c.Set()).All {
			for i, a := range s.def(holder).Abilities {
				// An ability that borrows one cannot borrow itself.
				id := s.def(holder).first + abilityID(i)
				if s.usableKinds(c, in.Kinds).Has(a.Kind) && (s.match.abilities[id].verbs&borrowing == 0 || !s.isRunning(id, c)) {
					return true
				}
			}
		}
		return false
	}
	if s.nesting >= maxNesting {
		return false
	}
	s.nesting++
	defer func() { s.nesting-- }()
	for l := range s.section(actionSection).All {
		if l.card == c && in.Kinds.Has(l.kind) && s.mayUse(p, l, in.Options&ir.Free != 0) {
			return true
		}
	}
	return false
}
