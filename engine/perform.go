package engine

import "holotable/internal/ir"

const leaving = 1<<ir.Left | 1<<ir.Discarded

// interruptsOf is the "before" abilities that doing something could come upon.
func interruptsOf(ev *Event) ir.Happenings {
	switch ev.What {
	case ir.Dealt:
		return 1<<ir.Dealt | 1<<ir.Damaged
	case ir.Defeated, ir.Discarded, ir.Left:
		if ev.From == InPlay {
			return ev.What.Set() | leaving
		}
	}
	return ev.What.Set()
}

// perform makes an event happen to each of some cards or dice, as one batch.
// The caller, if given, learns which it happened to. When no ability can
// interrupt, it is over on return; otherwise it has started a frame.
func (s *State) perform(ev *Event, subjects value, caller *frame) {
	s.batchOpen = false
	s.performMore(ev, subjects, caller)
}

// performMore is perform within the current batch.
func (s *State) performMore(template *Event, subjects value, caller *frame) {
	if subjects.IsEmpty() {
		return
	}
	if s.befores&interruptsOf(template) != 0 {
		f := s.push(performing, template.Actor)
		f.ev, f.n, f.todo, f.reports = *template, template.Amount, subjects, caller != nil
		return
	}
	s.commitEach(template, subjects, caller)
}

func (s *State) commitEach(template *Event, subjects value, caller *frame) {
	if template.What == ir.Defeated {
		s.strand(subjects)
	}
	for subject := range subjects.All {
		ev := *template
		if s.aim(&ev, subject); s.isPossible(&ev) {
			s.commit(&ev, caller)
		} else if caller != nil {
			caller.ok = false
		}
	}
}

// performEach takes the subjects one at a time, each with its interrupts. But
// cards are defeated or activated all at once, after everything that interrupts
// any of them. In the frame, n is the amount that each starts with, and short
// that the result holds such cards, which wait.
func (s *State) performEach(f *frame) {
	ev := &f.ev
	for !s.suspended(f) {
		if f.step == 0 {
			if f.todo.IsEmpty() {
				s.finishPerforming(f)
				continue
			}
			subject, ok := s.nextSubject(f)
			if !ok {
				return
			}
			f.todo.remove(subject)
			ev.Amount, ev.Details = f.n, ev.Details&^(ir.Cancelled|ir.WasLast)
			s.aim(ev, subject)
			if f.step = 1; s.isPossible(ev) && s.interrupt(f) {
				return
			}
		}
		switch f.step = 0; {
		case ev.Details&ir.Cancelled != 0 || !s.isPossible(ev):
			f.ok = false
		case ev.What == ir.Defeated || ev.What == ir.Activated:
			f.result.add(ev.Card)
			f.short = true
		default:
			s.commit(ev, f)
		}
	}
}

func (s *State) finishPerforming(f *frame) {
	if !f.short {
		if f.ev.What == ir.Defeated && !s.wounded.IsEmpty() {
			s.checks |= checkWounds
		}
		s.pop()
		return
	}
	due := f.result
	f.short, f.result = false, CardSet{}
	f.ev.Details &^= ir.Cancelled
	s.commitEach(&f.ev, due, f)
}

// beingDefeated is the characters whose defeat waits for the abilities that interrupt it.
func (s *State) beingDefeated() (cards CardSet) {
	for i := range s.frames[:s.depth] {
		if f := &s.frames[i]; f.procedure == performing && f.ev.What == ir.Defeated {
			cards = cards.Union(f.todo).Union(f.result).Union(f.ev.Card.Set())
		}
	}
	return cards
}

// nextSubject is the first that is left. But if a card that is about to leave can
// replace what happens to another, that one goes ahead of it. And if a replacement that
// must be paid for applies to several, its player says which (part 7, Simultaneous abilities).
func (s *State) nextSubject(f *frame) (member, bool) {
	if s.answered {
		return memberOf(s.take()), true
	}
	if f.todo.Len() < 2 {
		return f.todo.First(), true
	}
	if f.ev.What == ir.Activated {
		return s.nextActivated(f)
	}
	var sc scope
	for l := range s.interruptsOn(hooksOf(&f.ev), 0).All {
		a := &s.match.abilities[l.id]
		leaves := hooksOf(&f.ev)&leaving != 0 && l.card == f.todo.First()
		if l.kind != ir.Would || l.ownOnly || a.Guard == nil && !leaves {
			continue
		}
		for subject := range f.todo.All {
			ev := f.ev
			if s.aim(&ev, subject); !s.isPossible(&ev) || !s.interrupts(l, &ev, &sc) || !s.canPay(a, &sc) {
				continue
			}
			if !leaves {
				s.offer(moveFor(ev.What.Subject(), subject))
			} else if subject != l.card {
				return subject, true
			}
		}
		if s.moveCount < 2 {
			s.moveCount = 0
		} else if s.wait(Decision{Seat: sc.you, Topic: OrderTriggers, Source: l.card}) {
			return 0, false
		}
	}
	return f.todo.First(), true
}

// nextActivated has the player order the cards whose activations are interrupted.
func (s *State) nextActivated(f *frame) (Card, bool) {
	var interrupted CardSet
	for c := range f.todo.All {
		ev := f.ev
		if s.aim(&ev, c); s.wouldInterrupt(&ev) {
			interrupted.add(c)
		}
	}
	if interrupted.IsEmpty() {
		return f.todo.First(), true
	}
	return s.pickCard(interrupted, Decision{Seat: f.you, Topic: OrderTriggers, Source: f.ev.Source})
}

func (s *State) aim(ev *Event, subject member) {
	if ev.What >= ir.Rolled {
		d := Die(subject)
		ev.Die, ev.Card, ev.Player = d, s.die(d).card, s.dieController(d)
		if ev.What == ir.Turned {
			ev.Symbol = s.faceOf(d, ev.option).Symbol
		}
	} else {
		ev.Card, ev.Player = subject, s.cards[subject].controller
		if ev.Details &^= ir.WasDetected; s.cardIs(ir.CardDetected, subject) {
			ev.Details |= ir.WasDetected
		}
	}
}

// isPossible reports whether an event can still happen to its subject.
func (s *State) isPossible(ev *Event) bool {
	c := ev.Card
	switch ev.What {
	case ir.Removed:
		return s.pooled.Has(ev.Die) && s.cards[c].marks&shaken == 0
	case ir.Turned:
		return s.pooled.Has(ev.Die)
	case ir.Activated, ir.Exhausted:
		return s.inPlay.Minus(s.exhausted).Has(c)
	case ir.Readied:
		return s.exhausted.Has(c)
	case ir.Defeated:
		return s.characters.Has(c)
	case ir.Dealt:
		return s.inPlay.Has(c) && ev.Amount > 0
	case ir.Shielded:
		return s.inPlay.Has(c) && ev.Amount > 0 && (ev.option == moving || !s.applies(ir.CannotBeShielded, c, ev))
	case ir.Healed:
		return s.inPlay.Has(c) && ev.Amount > 0 && !s.applies(ir.CannotBeHealed, c, ev)
	}
	return s.cards[c].zone == ev.From
}

// commit carries an event out, and adds its subject to the caller's result.
func (s *State) commit(ev *Event, caller *frame) {
	whole, subject := true, ev.Card
	var blocked, taken int8
	switch ev.What {
	case ir.Activated:
		s.activate(ev)
	case ir.Defeated:
		s.defeat(ev)
	case ir.Discarded, ir.Left:
		s.moveAway(ev)
	case ir.Dealt:
		blocked, taken = s.dealDamage(ev)
	case ir.Shielded:
		whole = s.tellIfAny(ev, s.addTokens(subject, ir.ShieldToken, int(ev.Amount)))
	case ir.Healed:
		whole = s.tellIfAny(ev, s.removeTokens(ev, subject, ir.DamageToken, int(ev.Amount)))
	case ir.Exhausted:
		s.exhausted.add(subject)
		s.tell(ev.What, ev)
	case ir.Readied:
		s.exhausted.remove(subject)
		s.tell(ev.What, ev)
	case ir.Revealed:
		s.reveal(ev)
	case ir.Removed:
		subject = member(ev.Die)
		s.removeDie(ev)
	case ir.Turned:
		subject = member(ev.Die)
		s.show(ev.Die, ev.option)
		s.tell(ev.What, ev)
	}
	if caller != nil {
		caller.ok, caller.blocked = caller.ok && whole, caller.blocked+blocked
		caller.total = small(int(caller.total) + int(taken))
		caller.result.add(subject)
	}
}

// tellIfAny tells of tokens given or healed, and reports whether it was all of them.
func (s *State) tellIfAny(ev *Event, n int) bool {
	if n > 0 {
		s.tellAmount(ev.What, ev, n)
	}
	return n == int(ev.Amount)
}

const detecting = 1

func (s *State) reveal(ev *Event) {
	k := &s.cards[ev.Card]
	if k.zone == Hand && ev.Amount == 1 {
		s.forgetTwin(ev.Card)
	}
	if k.seen, s.anyGlimpsed = everyone, true; ev.option == detecting && k.zone == Hand {
		k.marks |= detected
		s.anyDetected = true
	}
	s.tell(ir.Revealed, ev)
}
