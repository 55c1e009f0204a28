package engine

import (
	"slices"

	"holotable/internal/ir"
)

// refresh lists the abilities at work and works out the cards'
// characteristics. It follows every change to what is in play.
func (s *State) refresh() {
	if s.alteredCount == 1 && s.rules&ir.Characteristics == 0 {
		if s.listAbilities(); s.rules&ir.Characteristics != 0 {
			s.applyCharacteristics()
			s.checkChanges(nil)
		}
	} else {
		var before [maxAltered]altering
		changed := s.resetCharacteristics(before[:0])
		s.listAbilities()
		s.applyCharacteristics()
		s.checkChanges(changed)
	}
	if s.watches&checkConditions != 0 {
		if s.conditions = s.digestConditions(); s.conditions == 0 {
			s.checks &^= checkConditions
		}
	}
	s.activatable = s.characters
	for c := range s.supports.All {
		if s.def(c).die != nil || s.characteristicsOf(c).activatable {
			s.activatable.add(c)
		}
	}
}

// refreshFor is refresh when one card has entered or left play. Most have no
// abilities to list, and no characteristics depend on them.
func (s *State) refreshFor(c Card) {
	d := s.def(c)
	if s.sweeping || d.inPlay.rules&ir.Characteristics != 0 || s.cards[c].altered != 0 || s.effectCount != 0 || d.kind == ir.Character {
		s.refresh()
		return
	}
	if s.checks |= s.alarms; len(d.inPlay.listings) > 0 {
		s.listAbilities()
	}
	if s.supports.Has(c) && d.die != nil {
		s.activatable.add(c)
	} else {
		s.activatable.remove(c)
	}
}

// listAbilities finds which of the catalogs' are in force, and lists the others:
// card by card, and then those of the lasting effects.
func (s *State) listAbilities() {
	m := s.match
	odd := s.uncatalogued.Union(s.stranded)
	for i := range s.altered[1:s.alteredCount] {
		if c := s.altered[1+i].card; s.hasOtherAbilities(c) {
			odd.add(c)
		}
	}
	s.inventory, s.others, s.listedCount = m.outside, [sectionCount]slots{}, 0
	for c := range s.inPlay.Common(m.listed).Minus(odd).All {
		s.include(&m.printed[c])
	}
	for c := range odd.All {
		for part, printed := range m.printed[c].slots {
			s.slots[part] &^= printed
		}
		s.listCard(c)
	}
	for i := range s.effects[:s.effectCount] {
		if e := &s.effects[i]; !e.over && (e.span != ir.WhileInPlay || !s.characteristicsOf(e.self).blank) {
			s.list(&m.abilities[e.ability].effects[e.pc], e.self, 0, uint8(i+1))
		}
	}
	s.checks = s.checks&^(checkListing|everyStep) | s.watches | s.alarms
	s.variableValues = s.variableValues || s.rules.Has(ir.Value)
}

// listedKeywords are those that are shorthand for an ability.
const listedKeywords = ir.Keywords &^ (ir.Ambush | ir.Renew | ir.Resilience)

// hasOtherAbilities reports whether a card's abilities are not the printed ones.
func (s *State) hasOtherAbilities(c Card) bool {
	now := s.characteristicsOf(c)
	return now.blank || !now.lenders.IsEmpty() || (now.traits.Flags^s.def(c).Keywords)&listedKeywords != 0
}

func (s *State) listCard(c Card) {
	traits := s.characteristicsOf(c)
	switch {
	case traits.blank:
		s.list(&s.def(c).trackers, c, 0, 0) // what happens meanwhile is history all the same
		return
	case s.cards[c].zone != InPlay:
		s.list(&s.def(c).outside, c, 0, 0)
		return
	}
	s.list(&s.def(c).written, c, 0, 0)
	for lender := range traits.lenders.All {
		s.list(&s.def(lender).written, c, lender, 0)
	}
	for lender := range traits.twice.All {
		s.list(&s.def(lender).written, c, c, 0) // as its own lender, so that a second power action is told apart
	}
	keywords := traits.traits.Flags
	if s.stranded.Has(c) {
		keywords |= ir.Redeploy
	}
	for _, k := range s.match.keywords {
		if keywords&k.keyword != 0 {
			s.list(&s.match.definitions[k.def].written, c, 0, 0)
		}
	}
}

func (s *State) list(r *roster, c, lender Card, effect uint8) {
	if int(s.listedCount)+len(r.listings) > maxSlots {
		s.abort(outgrown)
		return
	}
	for i := range r.listings {
		if lender != 0 && r.listings[i].kind == ir.Tracker && s.isListed(r.listings[i].id, c) {
			continue // two copies lend one history
		}
		l := &s.listed[s.listedCount]
		*l = r.listings[i]
		l.card, l.lender, l.effect = c, lender, effect
		s.others[l.section] |= 1 << s.listedCount
		s.listedCount++
	}
	s.await(&r.interests)
}

func (s *State) isListed(id abilityID, c Card) bool {
	return slices.ContainsFunc(s.listed[:s.listedCount], func(l listing) bool { return l.id == id && l.card == c })
}
