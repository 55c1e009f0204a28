package engine

import "holotable/internal/ir"

// maxNesting stops modifiers, or values of X, that are defined by each other.
const maxNesting = 8

// modifiers is those of one rule that could concern a card, a die or a player.
func (s *State) modifiers(rule ir.Rule, subject member) listings {
	if s.match.dieRules.Has(rule) {
		subject = s.die(Die(subject)).card
	}
	return s.waitingFor(modifierSection, 1<<(rule%64), subject)
}

// modifiersAmong is all those of some rules.
func (s *State) modifiersAmong(rules ir.RuleSet) listings {
	return s.waitingFor(modifierSection, uint64(rules&s.rules), 0)
}

// modifies reports whether a modifier applies to one card, die or player, in the
// circumstances of an event. It sets the scope for its amount.
func (s *State) modifies(l *listing, subject member, ev *Event, sc *scope) bool {
	a, you := &s.match.abilities[l.id], s.playerOf(l)
	if l.ownOnly && l.topics == 1<<ir.Cost && l.effect == 0 {
		you = ev.Actor // whoever plays it
	}
	g := &a.gate
	if !s.admits(g, ev, you) || !s.isActive(l, a) || s.nesting > maxNesting {
		return false
	}
	s.scopeFor(l, you, sc)
	sc.ev, sc.it = *ev, subject
	s.nesting++
	holds := (g.subject == nil || s.has(g.subject, subject, sc)) && s.holds(g.rest, sc)
	if s.nesting--; holds {
		s.trace(l.id)
	}
	return holds
}

func (s *State) amountOf(l *listing, sc *scope) value {
	s.nesting++
	amount := s.eval(s.match.abilities[l.id].Amount, sc)
	s.nesting--
	return amount
}

// applies reports whether any ability grants a permission or imposes a ban.
func (s *State) applies(rule ir.Rule, subject member, ev *Event) bool {
	return s.rules.Has(rule) && s.anyModifies(rule, subject, ev)
}

func (s *State) anyModifies(rule ir.Rule, subject member, ev *Event) bool {
	var sc scope
	for l := range s.modifiers(rule, subject).All {
		if s.modifies(l, subject, ev, &sc) {
			return true
		}
	}
	return false
}

// exempt is those of some cards that a rule does not apply to.
func (s *State) exempt(rule ir.Rule, cards CardSet) CardSet {
	if s.rules.Has(rule) {
		return s.without(rule, cards)
	}
	return cards
}

func (s *State) without(rule ir.Rule, cards CardSet) CardSet {
	for c := range cards.All {
		p := s.cards[c].controller
		if s.anyModifies(rule, c, &Event{Card: c, Player: p, Actor: p}) {
			cards.remove(c)
		}
	}
	return cards
}

// gather unites the sets that a rule's modifiers give a subject.
func (s *State) gather(rule ir.Rule, subject member, ev *Event) (all value) {
	var sc scope
	for l := range s.modifiers(rule, subject).All {
		if s.modifies(l, subject, ev, &sc) {
			all = all.Union(s.amountOf(l, &sc))
		}
	}
	return all
}

// grantedTo is what a rule's modifiers say that a player can, cannot or must do.
func (s *State) grantedTo(p Seat, rule ir.Rule) value {
	if !s.rules.Has(rule) {
		return value{}
	}
	return s.gather(rule, member(p), &Event{Player: p, Actor: p})
}

func (s *State) hasTag(c Card, tag value) bool {
	var sc scope
	for l := range s.modifiers(ir.Tagged, c).All {
		if s.modifies(l, c, &Event{Card: c}, &sc) && s.amountOf(l, &sc) == tag {
			return true
		}
	}
	return false
}

// figure is a number after its modifiers. Decreases that stop at a minimum come last.
func (s *State) figure(rule ir.Rule, subject member, ev *Event, n int) int {
	var sc scope
	var floored, floor int
	for l := range s.modifiers(rule, subject).All {
		if !s.modifies(l, subject, ev, &sc) {
			continue
		}
		if amount, least := s.amountOf(l, &sc).number(), s.match.abilities[l.id].Floor; least > 0 {
			floored, floor = floored+amount, max(floor, least)
		} else {
			n += amount
		}
	}
	return max(n+floored, min(n, floor))
}

func (s *State) seatFigure(rule ir.Rule, p Seat, n int) int {
	if !s.rules.Has(rule) {
		return n
	}
	return s.figure(rule, member(p), &Event{Player: p, Actor: p}, n)
}
