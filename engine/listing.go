package engine

import (
	"iter"

	"holotable/internal/ir"
)

// A listing is an ability that waits for something: a trigger, a tracker, a
// modifier or an action. The state lists those of the cards in play, so that an
// event with no listener costs one test of a bit.
type listing struct {
	topics  uint64 // the happenings that it reacts to, or the rule that it changes
	id      abilityID
	kind    ir.AbilityKind
	section section
	card    Card
	lender  Card  // the card that it is borrowed from
	effect  uint8 // the lasting effect that it belongs to, counting from 1
	ownOnly bool  // its subject is its own card
}

// A section is the part of the list that holds abilities of like kinds.
type section uint8

const (
	actionSection section = iota
	beforeSection
	afterSection
	trackerSection
	wheneverSection
	modifierSection
)

var sections = [...]section{
	ir.Would: beforeSection, ir.Before: beforeSection, ir.After: afterSection,
	ir.Tracker: trackerSection, ir.Whenever: wheneverSection, ir.Ongoing: modifierSection,
}

// sectionCounts holds a number for each section, a byte each.
type sectionCounts uint64

func (c sectionCounts) of(part section) uint8 { return uint8(c >> (8 * part % 64)) }

func oneOf(part section) sectionCounts { return 1 << (8 * part % 64) }

// before is, for each section, the sum of the earlier ones.
func (c sectionCounts) before() sectionCounts { return c * 0x0101010101010100 }

// listedIn is one section of the list.
func (s *State) listedIn(part section) []listing {
	return s.listed[s.starts.of(part):s.starts.of(part+1)]
}

// each goes through some listings.
func each(list []listing) iter.Seq[*listing] {
	return func(yield func(*listing) bool) {
		for i := range list {
			if !yield(&list[i]) {
				return
			}
		}
	}
}

func (s *State) modifiers() iter.Seq[*listing] { return each(s.listedIn(modifierSection)) }

func (l *listing) changes(rule ir.Rule) bool { return ir.RuleSet(l.topics).Has(rule) }

// awaits reports whether it could react to one of some happenings to a card.
func (l *listing) awaits(what ir.Happenings, c Card) bool {
	return ir.Happenings(l.topics)&what != 0 && (!l.ownOnly || l.card == c)
}

// interests are what some listings wait for.
type interests struct {
	befores, afters ir.Happenings
	tracked         ir.Happenings // these are among the afters too
	rules           ir.RuleSet
	watches         checks // those that have to be made after every step
}

// A roster is the listings that come and go together, for no card as yet.
type roster struct {
	listings []listing
	counts   sectionCounts
	interests
}

func (r *roster) add(id abilityID, a *ir.Ability) {
	l := listing{id: id, kind: a.Kind, section: sections[a.Kind], topics: uint64(a.On), ownOnly: a.Subject != nil && a.Subject.Op == ir.Self}
	switch a.Kind {
	case ir.Would, ir.Before:
		r.befores |= a.On
	case ir.Tracker:
		r.tracked |= a.On
		fallthrough
	case ir.After:
		r.afters |= a.On
	case ir.Whenever:
		r.watches |= checkWhenever
	case ir.Ongoing:
		l.topics = 1 << a.Rule
		if r.rules |= 1 << a.Rule; isVolatile(a) {
			r.watches |= checkConditions
		}
	}
	r.listings, r.counts = append(r.listings, l), r.counts+oneOf(l.section)
}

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
		s.conditions = s.digestConditions()
	}
	s.activatable = s.characters
	for c := range s.supports.All {
		if s.def(c).Die != nil || s.characteristicsOf(c).activatable {
			s.activatable.add(c)
		}
	}
}

// refreshFor is refresh when one card has entered or left play. Most have no
// abilities to list, and no characteristics depend on them.
func (s *State) refreshFor(c Card) {
	d := s.def(c)
	switch {
	case len(d.inPlay.listings) > 0 || s.rules&ir.Characteristics != 0 || s.alteredCount > 1 || s.effectCount != 0 || d.Type == ir.Character:
		s.refresh()
	case s.supports.Has(c) && d.Die != nil:
		s.activatable.add(c)
	default:
		s.activatable.remove(c)
	}
}

// listAbilities lists them card by card, and then those of the lasting effects.
func (s *State) listAbilities() {
	s.listedCount, s.interests, s.starts = 0, interests{}, 0
	for c := range s.inPlay.Union(s.roaming).All {
		k := &s.cards[c]
		r := &s.match.definitions[k.def].inPlay
		if k.zone != InPlay {
			r = &s.match.definitions[k.def].outside
		}
		if k.altered != 0 && s.hasOtherAbilities(c) || s.stranded.Has(c) {
			s.listAltered(c)
		} else if len(r.listings) > 0 {
			s.list(r, c, 0, 0)
		}
	}
	for i := range s.effects[:s.effectCount] {
		if e := &s.effects[i]; !e.over && (e.span != ir.WhileInPlay || !s.characteristicsOf(e.self).blank) {
			s.list(&s.match.abilities[e.ability].effects[e.pc], e.self, 0, uint8(i+1))
		}
	}
	s.starts = s.starts.before()
	next := s.starts
	for i := range s.unsorted[:s.listedCount] {
		l := &s.unsorted[i]
		s.listed[next.of(l.section)] = *l
		next += oneOf(l.section)
	}
	s.checks = s.checks&^(checkListing|everyStep) | s.watches
	s.variableValues = s.variableValues || s.rules.Has(ir.Value)
}

// listedKeywords are those that are shorthand for an ability.
const listedKeywords = ir.Keywords &^ (ir.Ambush | ir.Renew | ir.Resilience)

// hasOtherAbilities reports whether a card's abilities are not the printed ones.
func (s *State) hasOtherAbilities(c Card) bool {
	now := s.characteristicsOf(c)
	return now.blank || !now.lenders.IsEmpty() || (now.traits.Flags^s.def(c).Keywords)&listedKeywords != 0
}

func (s *State) listAltered(c Card) {
	traits := s.characteristicsOf(c)
	switch {
	case traits.blank:
		return
	case s.cards[c].zone != InPlay:
		s.list(&s.def(c).outside, c, 0, 0)
		return
	}
	s.list(&s.def(c).written, c, 0, 0)
	for lender := range traits.lenders.All {
		s.list(&s.def(lender).written, c, lender, 0)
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
	n := s.listedCount
	if int(n)+len(r.listings) > maxListings {
		s.abort(outgrown)
		return
	}
	for i := range r.listings {
		l := &s.unsorted[n]
		*l = r.listings[i]
		l.card, l.lender, l.effect = c, lender, effect
		n++
	}
	s.listedCount, s.starts = n, s.starts+r.counts
	s.befores, s.afters, s.tracked, s.rules, s.watches = s.befores|r.befores, s.afters|r.afters, s.tracked|r.tracked, s.rules|r.rules, s.watches|r.watches
}

// isActive reports whether a listed ability's card is where it must be.
func (s *State) isActive(l *listing, a *ability) bool {
	if l.effect != 0 {
		return !s.effects[l.effect-1].over
	}
	return a.Zone == s.cards[l.card].zone || a.Zone == ir.Anywhere && s.cards[l.card].zone != ir.Nowhere
}

func (s *State) newScope(id abilityID, self Card, you Seat) scope {
	return scope{ability: id, self: self, host: s.cards[self].host, you: you, foes: s.opponents(you), base: s.varCount}
}

func (s *State) scopeOf(l *listing, sc *scope) {
	k := &s.cards[l.card]
	you := k.controller
	if l.effect != 0 && s.effects[l.effect-1].span != ir.WhileInPlay {
		you = s.effects[l.effect-1].you
	}
	*sc = scope{}
	sc.ability, sc.self, sc.host, sc.effect = l.id, l.card, k.host, l.effect
	sc.you, sc.foes, sc.base = you, s.opponents(you), s.varCount
}
