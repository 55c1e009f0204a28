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
	def := &s.match.defs[f.it]
	// Only an effect that stands in for the card action uses a power action up.
	spends := ir.AbilityKinds(f.pc).Has(ir.Action)
	if !s.answered {
		for i, a := range def.Abilities {
			if !ir.AbilityKinds(f.pc).Has(a.Kind) || a.Lasting {
				continue
			}
			sc := s.newScope(def.first+abilityID(i), f.self, f.you)
			if spends && a.Kind == ir.PowerAction && s.isUsedUp(&listing{id: sc.ability, card: f.self}) {
				continue
			}
			if sc.free = f.free; a.Kind == ir.OnSpecial || s.holds(a.If, &sc) && s.canPay(&s.match.abilities[sc.ability], &sc) {
				s.offer(Move{Kind: PickAbility, Card: f.self, Die: f.die, N: uint8(i)})
			}
		}
		if f.short {
			s.offer(Move{Kind: No})
		}
		if s.wait(Decision{Seat: f.you, Topic: ChooseAbility, Source: f.self}) {
			return
		}
	}
	m, self, you, free := s.take(), f.self, f.you, f.free
	s.pop()
	if m.Kind != PickAbility {
		return
	}
	id := def.first + abilityID(m.N)
	if kind := s.match.abilities[id].Kind; kind == ir.Action || kind == ir.PowerAction {
		s.tellUsed(you, self, kind)
	}
	if spends {
		if s.match.abilities[id].Kind == ir.PowerAction {
			s.remember(&listing{id: id, card: self}, ir.ThisRound)
		}
		// An action that an effect uses waits its turn (Card clarifications, Trust Your Feelings).
		t := trigger{scope: s.newScope(id, self, you), first: true}
		t.free = free
		s.enqueue(t, s.queued)
	} else if run := s.startAbility(id, self, you); run != nil {
		run.die = m.Die
	}
}
