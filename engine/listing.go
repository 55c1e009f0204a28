package engine

import (
	"math/bits"
	"slices"

	"holotable/internal/ir"
)

// A listing is an ability that waits for something: a trigger, a tracker, a
// modifier or an action. The state knows those in force, so that an event with
// no listener costs one test of a bit.
type listing struct {
	topics  uint64 // the happenings that it reacts to, the rule that it changes, or else its kind
	id      abilityID
	kind    ir.AbilityKind
	section section
	card    Card
	lender  Card  // the card that it is borrowed from
	effect  uint8 // the lasting effect that it belongs to, counting from 1
	ownOnly bool  // its subject is its own card
}

// A section holds abilities of like kinds.
type section uint8

const (
	actionSection section = iota
	beforeSection
	afterSection
	trackerSection
	wheneverSection
	modifierSection
	sectionCount
)

var sections = [...]section{
	ir.Would: beforeSection, ir.Before: beforeSection, ir.After: afterSection,
	ir.Tracker: trackerSection, ir.Whenever: wheneverSection, ir.Ongoing: modifierSection,
}

// listings is some of the abilities in force in one section: those of the
// match's catalog, and then those that the state lists.
type listings struct {
	catalog, listed *[maxSlots]listing
	printed, others slots
}

// All goes through them.
func (ls listings) All(yield func(*listing) bool) {
	for {
		for ; ls.printed != 0; ls.printed &= ls.printed - 1 {
			if !yield(&ls.catalog[bits.TrailingZeros64(uint64(ls.printed))%maxSlots]) {
				return
			}
		}
		if ls.others == 0 {
			return
		}
		ls.catalog, ls.printed, ls.others = ls.listed, ls.others, 0
	}
}

// section is all the abilities of one.
func (s *State) section(part section) listings {
	return listings{&s.match.catalogs[part].listings, &s.listed, s.slots[part], s.others[part]}
}

// waitingFor is the abilities of one section that have any of some topics, and
// could concern a card or its dice. With no card, it is all that have one.
func (s *State) waitingFor(part section, topics uint64, about Card) listings {
	k := &s.match.catalogs[part]
	printed := k.byTopic[bits.TrailingZeros64(topics)]
	for left := topics & (topics - 1); left != 0; left &= left - 1 {
		printed |= k.byTopic[bits.TrailingZeros64(left)]
	}
	printed &= s.slots[part]
	if lacking := printed &^ k.byCard[about]; lacking&k.byTraits != 0 && s.unusual.Has(about) {
		printed &^= lacking &^ k.byTraits
	} else {
		printed &^= lacking
	}
	found := listings{&k.listings, &s.listed, printed, 0}
	for left := s.others[part]; left != 0; left &= left - 1 {
		if l := &s.listed[left.first()]; l.topics&topics != 0 && (!l.ownOnly || l.card == about || about == 0) {
			found.others |= left & -left
		}
	}
	return found
}

// interests are what some listings wait for.
type interests struct {
	befores, afters, tracked ir.Happenings
	rules                    ir.RuleSet
	watches                  checks // those that have to be made after every step
	alarms                   checks // those that have to be made when the cards in play, or their tokens, change
	sweeping                 bool   // some characteristic may depend on any card that enters or leaves play
}

func (i *interests) await(more *interests) {
	i.befores, i.afters, i.tracked = i.befores|more.befores, i.afters|more.afters, i.tracked|more.tracked
	i.rules, i.watches, i.alarms = i.rules|more.rules, i.watches|more.watches, i.alarms|more.alarms
	i.sweeping = i.sweeping || more.sweeping
}

// A roster is the listings that come and go together, for no card as yet.
type roster struct {
	listings []listing
	interests
}

func (r *roster) add(id abilityID, a *ir.Ability) {
	l := listing{id: id, kind: a.Kind, section: sections[a.Kind], topics: uint64(a.On), ownOnly: a.Subject != nil && a.Subject.Op == ir.Self}
	switch a.Kind {
	case ir.Would, ir.Before:
		r.befores |= a.On
	case ir.Tracker:
		r.tracked |= a.On
	case ir.After:
		r.afters |= a.On
	case ir.Ongoing:
		l.topics, r.sweeping = 1<<a.Rule, r.sweeping || isSweeping(a)
		if r.rules |= 1 << a.Rule; isVolatile(a) {
			r.watches |= checkConditions
		}
	case ir.Whenever:
		if a.If.Any(changesFreely) {
			r.watches |= checkWhenever
		}
		r.alarms |= checkWhenever
		fallthrough
	default:
		l.topics = 1 << a.Kind
	}
	r.listings = append(r.listings, l)
}

func (r *roster) has(id abilityID) bool {
	return slices.ContainsFunc(r.listings, func(l listing) bool { return l.id == id })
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

// playerOf is who "you" are in a listed ability.
func (s *State) playerOf(l *listing) Seat {
	if l.effect != 0 && s.effects[(l.effect-1)%maxEffects].span != ir.WhileInPlay {
		return s.effects[(l.effect-1)%maxEffects].you
	}
	return s.cards[l.card].controller
}

func (s *State) scopeOf(l *listing, sc *scope) { s.scopeFor(l, s.playerOf(l), sc) }

func (s *State) scopeFor(l *listing, you Seat, sc *scope) {
	*sc = scope{}
	sc.ability, sc.self, sc.host, sc.effect = l.id, l.card, s.cards[l.card].host, l.effect
	sc.you, sc.foes, sc.base = you, s.opponents(you), s.varCount
}
