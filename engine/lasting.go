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
