package engine

import (
	"slices"

	"holotable/internal/ir"
)

// A memory is what a tracker has seen, or that a power action has been used.
type memory struct {
	seen         value
	id           abilityID
	card, lender Card
	span         ir.Span
	times        int8
	amount       int8
	ripe         bool // the turn that it is of is over
	doers        SeatSet
	you, turn    Seat // for whom it is tracked, and in whose turn
}

// spanSet is a set of spans.
type spanSet uint16

// endsWith reports whether the end of one span concerns any of the set's.
func (set spanSet) endsWith(span ir.Span) bool {
	concerned := spanSet(1)<<(span+1) - 1
	if span > ir.ThisAction {
		concerned |= ^spanSet(1<<ir.LastTurn - 1)
	}
	return set&concerned != 0
}

func (s *State) expireMemories(span ir.Span) {
	memories := s.memory[:s.memoryCount]
	s.memoryCount, s.spans = 0, 0
	for i := range memories {
		m := &memories[i]
		over := m.span <= span
		switch {
		case m.span < ir.LastTurn || span == ir.ThisAction:
		case span > ir.ThisTurn:
			over = m.span != ir.TheirLastTurn || !m.ripe
		case s.early:
		default:
			over, m.ripe = m.ripe && (m.turn == s.turn || m.span == ir.PreviousTurn), true
		}
		if !over {
			memories[s.memoryCount] = *m
			s.memoryCount++
			s.spans |= 1 << m.span
		}
	}
}

// forgetTurnsOf drops the last turn of a player who is no longer anyone's opponent.
func (s *State) forgetTurnsOf(p Seat) {
	s.memoryCount = uint8(len(slices.DeleteFunc(s.memory[:s.memoryCount], func(m memory) bool {
		return m.turn == p && (m.span == ir.LastTurn || m.span == ir.TheirLastTurn)
	})))
}

// isUsedUp reports whether a power action has been used in this round.
func (s *State) isUsedUp(l *listing) bool {
	if s.isOnlyPower(l) {
		return s.usedUp.Has(l.card)
	}
	for i := range s.memory[:s.memoryCount] {
		if m := &s.memory[i]; m.id == l.id && m.card == l.card && m.lender == l.lender {
			return true
		}
	}
	return false
}

func (s *State) useUp(l *listing) {
	if s.isOnlyPower(l) {
		s.usedUp.add(l.card)
	} else {
		s.remember(l, ir.ThisRound)
	}
}

// isOnlyPower reports whether a power action's card is enough to tell it by.
func (s *State) isOnlyPower(l *listing) bool { return l.lender == 0 && s.match.onePower.Has(l.card) }

// remember makes a new memory of an ability.
func (s *State) remember(l *listing, span ir.Span) *memory {
	if s.memoryCount == maxMemories {
		s.abort(outgrown)
		s.memoryCount--
	}
	s.memory[s.memoryCount] = memory{id: l.id, card: l.card, lender: l.lender, span: span}
	s.memoryCount++
	s.spans |= 1 << span
	return &s.memory[s.memoryCount-1]
}

// trackEvent has a tracker note an event. One on an event card does so for every
// player in a match where someone may play another's cards.
func (s *State) trackEvent(l *listing, ev *Event) {
	a := &s.match.abilities[l.id]
	seats := s.cards[l.card].controller.Set()
	if s.isForAnyone(l.card) {
		seats = s.playing
	}
	var sc scope
	for you := range seats.All {
		if s.admits(&a.gate, ev, you) && s.isTracking(l, a.Span, you) && (a.gate.isAll() || s.concerns(l, a, ev, you, &sc)) {
			s.trace(l.id)
			doer := ev.Actor.Set()
			if a.ByCause {
				doer = ev.instigator
			}
			m := s.memoryFor(l, a, you, doer)
			m.seen.add(subjectOf(ev, a.Subject.Type))
			m.times, m.amount = small(int(m.times)+1), small(int(m.amount)+int(ev.Amount))
			m.doers |= doer
		}
	}
}

func (s *State) isForAnyone(c Card) bool { return s.match.lendsCards && s.cards[c].kind == ir.Event }

// isTracking reports whether this moment is within a tracker's span.
func (s *State) isTracking(l *listing, span ir.Span, you Seat) bool {
	switch span {
	case ir.WhileInPlay:
		return s.inPlay.Has(l.card)
	case ir.YourLastTurn:
		return s.turn == you && !s.early
	case ir.PreviousTurn:
		return !s.early
	case ir.LastTurn, ir.TheirLastTurn:
		return s.opponents(you).Has(s.turn) && !s.early
	}
	return true
}

// memoryFor is where a tracker notes what a player does.
func (s *State) memoryFor(l *listing, a *ability, you Seat, doer SeatSet) *memory {
	for i := range s.memory[:s.memoryCount] {
		if m := &s.memory[i]; m.id == l.id && m.card == l.card && m.you == you && !m.ripe && (!a.ByActor || m.doers == doer) {
			return m
		}
	}
	m := s.remember(l, a.Span)
	m.you, m.turn = you, s.turn
	return m
}

// recall is what one of the trackers of an ability's card has seen.
func (s *State) recall(e *ir.Expr, sc *scope) (all memory) {
	id := s.match.defs[s.match.abilities[sc.ability].def].first + abilityID(e.Slot)
	actors := everyone
	if e.A != nil {
		actors = s.eval(e.A, sc).seats()
	}
	for i := range s.memory[:s.memoryCount] {
		if m := &s.memory[i]; m.id == id && m.card == s.match.trackedOn[sc.self] && m.ripe == (m.span >= ir.LastTurn) && m.doers&actors != 0 &&
			(m.you == sc.you || !s.isForAnyone(m.card)) {
			all.seen, all.doers = all.seen.Union(m.seen), all.doers|m.doers
			all.times, all.amount = small(int(all.times)+int(m.times)), small(int(all.amount)+int(m.amount))
		}
	}
	return all
}

// tracksAsCopiesDo reports whether all copies of a card remember the same.
func (d *definition) tracksAsCopiesDo() bool {
	isOwn := func(e *ir.Expr) bool { return e.Op == ir.Self || e.Op == ir.Host }
	return d.kind == ir.Event && !slices.ContainsFunc(d.Abilities, func(a *ir.Ability) bool {
		return a.Kind == ir.Tracker && (a.Subject.Any(isOwn) || a.If.Any(isOwn))
	})
}
