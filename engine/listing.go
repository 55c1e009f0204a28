package engine

import "holotable/internal/ir"

// A listing is an ability that waits for something: a trigger, a tracker, a
// modifier or an action. The state lists those of the cards in play, so that an
// event with no listener costs one test of a bit.
type listing struct {
	id     abilityID
	kind   ir.AbilityKind
	card   Card
	lender Card  // the card that it is borrowed from
	effect uint8 // the lasting effect that it belongs to, counting from 1
}

// refresh lists the abilities at work and works out the cards'
// characteristics. It follows every change to what is in play.
func (s *State) refresh() {
	unaltered := s.alteredCount == 1 && s.rules&ir.Characteristics == 0
	if unaltered {
		s.listAbilities()
	}
	if !unaltered || s.rules&ir.Characteristics != 0 {
		var before [maxAltered]altering
		changed := s.resetCharacteristics(before[:0])
		s.listAbilities()
		s.applyCharacteristics()
		s.checkChanges(changed)
	}
	s.activatable = s.characters
	for c := range s.supports.All {
		if s.def(c).Die != nil || s.characteristicsOf(c).activatable {
			s.activatable.add(c)
		}
	}
}

// listAbilities lists them card by card, and then those of the lasting effects.
func (s *State) listAbilities() {
	s.listedCount, s.befores, s.afters, s.rules = 0, 0, 0, 0
	s.actions, s.hasWhenever, s.hasTrackers = value{}, false, false
	s.checks &^= checkCharacteristics
	for c := range s.inPlay.Union(s.roaming).All {
		if s.cards[c].altered != 0 || s.def(c).listens || s.stranded.Has(c) {
			s.listCard(c)
		}
	}
	for i := range s.effects[:s.effectCount] {
		e := &s.effects[i]
		if e.over || e.span == ir.WhileInPlay && s.characteristicsOf(e.self).blank {
			continue
		}
		creator := &s.match.abilities[e.ability]
		for _, index := range creator.Code[e.pc].Abilities {
			id := s.match.defs[creator.def].first + abilityID(index)
			s.list(listing{id: id, kind: s.match.abilities[id].Kind, effect: uint8(i + 1)}, e.self)
		}
	}
}

func (s *State) listCard(c Card) {
	traits, inPlay := s.characteristicsOf(c), s.cards[c].zone == InPlay
	if traits.blank {
		return
	}
	for _, l := range s.def(c).listing {
		if inPlay || s.match.abilities[l.id].Zone != InPlay {
			s.list(l, c)
		}
	}
	if !inPlay {
		return
	}
	for lender := range traits.lenders.All {
		for _, l := range s.def(lender).listing {
			l.lender = lender
			s.list(l, c)
		}
	}
	keywords := traits.traits.Flags & ir.Keywords
	if s.stranded.Has(c) {
		keywords |= ir.Redeploy
	} else if keywords == 0 {
		return
	}
	for _, k := range s.match.keywords {
		if keywords&k.keyword != 0 {
			for _, l := range k.listing {
				s.list(l, c)
			}
		}
	}
}

func (s *State) list(l listing, c Card) {
	if s.listedCount == maxListings {
		s.abort(outgrown)
		return
	}
	l.card = c
	s.listed[s.listedCount] = l
	s.listedCount++
	switch a := &s.match.abilities[l.id]; l.kind {
	case ir.Would, ir.Before:
		s.befores |= a.On
	case ir.After, ir.Tracker:
		s.afters, s.hasTrackers = s.afters|a.On, s.hasTrackers || l.kind == ir.Tracker
	case ir.Whenever:
		s.hasWhenever, s.checks = true, s.checks|checkCharacteristics
	case ir.Ongoing:
		s.variableValues = s.variableValues || a.Rule == ir.Value
		if s.rules |= 1 << a.Rule; a.volatile {
			s.checks |= checkCharacteristics
		}
	default:
		s.actions.add(member(s.listedCount - 1))
	}
}

// isActive reports whether a listed ability's card is where it must be.
func (s *State) isActive(l listing, a *ability) bool {
	if l.effect != 0 {
		return !s.effects[l.effect-1].over
	}
	return a.Zone == s.cards[l.card].zone || a.Zone == ir.Anywhere && s.cards[l.card].zone != ir.Nowhere
}

func (s *State) newScope(id abilityID, self Card, you Seat) scope {
	return scope{ability: id, self: self, host: s.cards[self].host, you: you, foes: s.opponents(you), base: s.varCount}
}

func (s *State) scopeOf(l listing, sc *scope) {
	k := &s.cards[l.card]
	you := k.controller
	if l.effect != 0 && s.effects[l.effect-1].span != ir.WhileInPlay {
		you = s.effects[l.effect-1].you
	}
	*sc = scope{}
	sc.ability, sc.self, sc.host, sc.effect = l.id, l.card, k.host, l.effect
	sc.you, sc.foes, sc.base = you, s.opponents(you), s.varCount
}
