package engine

import (
	"slices"

	"holotable/internal/ir"
)

// An effect is a lasting or delayed effect (part 7, Effects): the block of one
// instruction, with the values that it remembers.
type effect struct {
	captured [ir.MaxCaptures]value
	ability  abilityID
	pc       uint16
	span     ir.Span
	self     Card
	you      Seat
	over     bool // it stays until the turn ends, since queued triggers read it
}

// A memory is what a tracker has seen, or that a power action has been used.
type memory struct {
	seen         value
	id           abilityID
	card, lender Card
	span         ir.Span
	times        int8
	amount       int8
	ripe         bool // for YourLastTurn, that turn is over
	doers        SeatSet
	you          Seat // for whom it is tracked
}

func (s *State) startEffect(f *frame, in *ir.Instr) {
	if in.Span == ir.WhileInPlay && !s.inPlay.Has(f.self) {
		return
	}
	if s.effectCount == maxEffects {
		s.abort(outgrown)
		return
	}
	e := effect{ability: f.ability, pc: f.pc, span: in.Span, self: f.self, you: f.you}
	for i, slot := range in.Captures {
		e.captured[i] = s.vars[f.base+slot]
	}
	s.effects[s.effectCount] = e
	s.effectCount++
	s.refresh()
}

// capturedOf calls visit with each value of one type that an effect remembers.
func (s *State) capturedOf(e *effect, t ir.Type, visit func(*value)) {
	creator := &s.match.abilities[e.ability]
	for i, slot := range creator.Code[e.pc].Captures {
		if creator.Vars[slot] == t {
			visit(&e.captured[i])
		}
	}
}

// spendOnce ends a delayed effect that has just triggered.
func (s *State) spendOnce(l *listing, a *ability) {
	if a.Once {
		s.effects[l.effect-1].over = true
	}
}

// expire ends what lasts for a span or a shorter one. The queue is empty, or
// else the ended effects wait for the next call.
func (s *State) expire(span ir.Span) {
	if s.spans.endsWith(span) {
		s.expireMemories(span)
	}
	ended := false
	for i := range s.effects[:s.effectCount] {
		e := &s.effects[i]
		e.over = e.over || e.span <= span
		ended = ended || e.over
	}
	if !ended {
		return
	}
	if s.queued == 0 {
		s.effectCount = uint8(len(slices.DeleteFunc(s.effects[:s.effectCount], func(e effect) bool { return e.over })))
	}
	s.refresh()
}

// spanSet is a set of spans.
type spanSet uint8

// endsWith reports whether the end of one span concerns any of the set's.
func (set spanSet) endsWith(span ir.Span) bool {
	concerned := spanSet(1)<<(span+1) - 1
	if span > ir.ThisAction {
		concerned |= 1<<ir.LastTurn | 1<<ir.YourLastTurn
	}
	return set&concerned != 0
}

func (s *State) expireMemories(span ir.Span) {
	memories := s.memory[:s.memoryCount]
	s.memoryCount, s.spans = 0, 0
	for i := range memories {
		m := &memories[i]
		over := m.span <= span
		if m.span >= ir.YourLastTurn && span > ir.ThisAction {
			over = span > ir.ThisTurn || m.you == s.turn && (m.ripe || m.span == ir.LastTurn)
			m.ripe = m.span == ir.YourLastTurn
		}
		if !over {
			memories[s.memoryCount] = *m
			s.memoryCount++
			s.spans |= 1 << m.span
		}
	}
}

// forget drops a card that has left play from all that refers to it (part 3, In-play).
func (s *State) forget(c Card) {
	for i := range s.effects[:s.effectCount] {
		e := &s.effects[i]
		e.over = e.over || e.span == ir.WhileInPlay && e.self == c
		s.capturedOf(e, ir.Cards, func(cards *value) { cards.remove(c) })
	}
	s.memoryCount = uint8(len(slices.DeleteFunc(s.memory[:s.memoryCount], func(m memory) bool {
		return m.card == c && (m.span == ir.WhileInPlay || s.match.abilities[m.id].Kind == ir.PowerAction)
	})))
	if s.cards[c].altered != 0 && s.cards[c].zone != InPlay {
		s.refresh()
	}
}

// sameInMemory reports whether no effect or tracker tells two cards or dice apart.
func (s *State) sameInMemory(t ir.Type, a, b member) bool {
	same := true
	for i := range s.effects[:s.effectCount] {
		s.capturedOf(&s.effects[i], t, func(v *value) { same = same && v.Has(a) == v.Has(b) })
	}
	for _, m := range s.memory[:s.memoryCount] {
		if subject := s.match.abilities[m.id].Subject; subject != nil && subject.Type == t {
			same = same && m.seen.Has(a) == m.seen.Has(b)
		}
	}
	return same
}

// rememberedDice is the dice whose numbers must not be used again yet.
func (s *State) rememberedDice() (dice DieSet) {
	for i := range s.effects[:s.effectCount] {
		s.capturedOf(&s.effects[i], ir.Dice, func(v *value) { dice |= v.dice() })
	}
	for _, m := range s.memory[:s.memoryCount] {
		if subject := s.match.abilities[m.id].Subject; subject != nil && subject.Type == ir.Dice {
			dice |= m.seen.dice()
		}
	}
	return dice
}

// isUsedUp reports whether a power action has been used in this round.
func (s *State) isUsedUp(l *listing) bool {
	for i := range s.memory[:s.memoryCount] {
		if m := &s.memory[i]; m.id == l.id && m.card == l.card && m.lender == l.lender {
			return true
		}
	}
	return false
}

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
		if !s.isTracking(l, a.Span, you) {
			continue
		}
		s.scopeOf(l, &sc)
		if sc.you, sc.foes = you, s.opponents(you); s.concerns(l, a, ev, &sc) {
			s.trace(l.id)
			m := s.memoryFor(l, a, you, ev.Actor)
			m.seen.add(subjectOf(ev, a.Subject.Type))
			m.times, m.amount = small(int(m.times)+1), small(int(m.amount)+int(ev.Amount))
			m.doers |= ev.Actor.Set()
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
	case ir.LastTurn:
		return s.opponents(you).Has(s.turn) && !s.early
	}
	return true
}

// memoryFor is where a tracker notes what a player does.
func (s *State) memoryFor(l *listing, a *ability, you, actor Seat) *memory {
	for i := range s.memory[:s.memoryCount] {
		if m := &s.memory[i]; m.id == l.id && m.card == l.card && m.you == you && !m.ripe && (!a.ByActor || m.doers.Has(actor)) {
			return m
		}
	}
	m := s.remember(l, a.Span)
	m.you = you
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
		if m := &s.memory[i]; m.id == id && m.card == sc.self && m.ripe == (m.span == ir.YourLastTurn) && m.doers&actors != 0 &&
			(m.you == sc.you || !s.isForAnyone(m.card)) {
			all.seen, all.doers = all.seen.Union(m.seen), all.doers|m.doers
			all.times, all.amount = small(int(all.times)+int(m.times)), small(int(all.amount)+int(m.amount))
		}
	}
	return all
}
