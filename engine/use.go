package engine

import "holotable/internal/ir"

// offerUses offers the action abilities that a player can pay for. A power
// action can be used to no effect, since using it is itself a change.
func (s *State) offerUses(p Seat) {
	m := s.match
	for c := range s.own(p).Common(m.freePowers.Minus(s.usedUp).Union(m.exhausters.Minus(s.exhausted))).All {
		if s.slots[actionSection]&m.printed[c].slots[actionSection] != 0 {
			s.offer(Move{Kind: Use, Card: c})
		}
	}
	if s.slots[actionSection]&^m.plainActions|s.others[actionSection] != 0 {
		s.offerOtherUses(p)
	}
}

func (s *State) offerOtherUses(p Seat) {
	var lastCard Card
	var number uint8
	actions := s.section(actionSection)
	actions.printed &^= s.match.plainActions
	for l := range actions.All {
		if number++; l.card != lastCard {
			lastCard, number = l.card, 0
		}
		if (s.cards[l.card].controller == p || s.match.abilities[l.id].Users != nil) && s.mayUse(p, l, false) {
			s.offer(Move{Kind: Use, Card: l.card, N: number})
		}
	}
}

// indexActions notes the cards with one action, which then need less asking.
func (m *Match) indexActions(c Card, d *definition) {
	own := m.printed[c].slots[actionSection]
	if own == 0 || own&(own-1) != 0 || d.backs != nil {
		return
	}
	a := &m.abilities[m.catalogs[actionSection].listings[own.first()].id]
	free := a.If == nil && a.Users == nil
	switch {
	case a.Zone != InPlay:
	case a.Kind == ir.PowerAction:
		if m.onePower.add(c); free && !a.exhausts {
			m.freePowers.add(c)
			m.plainActions |= own
		}
	case free && a.onlyExhausts:
		m.exhausters.add(c)
		m.plainActions |= own
	}
}

func (s *State) mayUse(p Seat, l *listing, free bool) bool {
	a := &s.match.abilities[l.id]
	if a.exhausts && s.exhausted.Has(l.card) || !s.isActive(l, a) || !s.isHeld(l.card) {
		return false
	}
	if l.kind == ir.PowerAction && s.isUsedUp(l) {
		return false
	}
	paid := l.kind == ir.PowerAction || a.onlyExhausts && a.Zone == InPlay
	if paid && a.Users == nil && a.If == nil {
		return true
	}
	var sc scope
	if s.scopeOf(l, &sc); a.Users != nil && !s.eval(a.Users, &sc).seats().Has(p) {
		return false
	}
	sc.you, sc.foes, sc.free = p, s.opponents(p), free
	return s.holds(a.If, &sc) && (paid || s.canPay(a, &sc))
}

// isHeld is false only for a battlefield whose controller was eliminated.
func (s *State) isHeld(c Card) bool { return c != s.battlefield || s.own(s.holder).Has(c) }

// canPay reports whether an ability that has not started could pay its opening cost.
func (s *State) canPay(a *ability, sc *scope) bool {
	if a.Guard == nil {
		return true
	}
	sc.base = s.varCount
	clear(s.vars[sc.base:][:len(a.Vars)])
	return s.holds(a.Guard, sc)
}

func (s *State) actionOf(m Move) *listing {
	for l := range s.section(actionSection).All {
		if l.card == m.Card {
			if m.N == 0 {
				return l
			}
			m.N--
		}
	}
	panic("engine: the card has no such action")
}

func (s *State) use(p Seat, l *listing) {
	s.beginUsing(p, l)
	s.startAbility(l.id, l.card, p)
}

func (s *State) beginUsing(p Seat, l *listing) {
	if l.kind == ir.PowerAction {
		s.useUp(l)
		s.changed = true
	}
	s.cards[l.card].seen = everyone
	s.tellUsed(p, l.card, l.kind)
}

func (s *State) tellUsed(p Seat, c Card, kind ir.AbilityKind) {
	ev := Event{Actor: p, Player: p, Card: c}
	if kind == ir.PowerAction {
		ev.Details = ir.ByPowerAction
	}
	s.tell(ir.Used, &ev)
}
