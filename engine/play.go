package engine

import "holotable/internal/ir"

// The steps of playing a card.
const (
	choosingHost uint8 = iota
	replacing
	pricing
	paying
	carryingOut
	makingRoom
	resolvingEffects
	finishingPlay
)

// startPlaying declares a card. In the frame, host is the upgrade that it
// replaces, n the discount, pc its place in the queue, and the event's To where
// the card goes back to if it cannot be paid for.
func (s *State) startPlaying(by *Event, c Card, terms playTerms) *frame {
	p, k := by.Actor, &s.cards[c]
	f := s.push(playingCard, p)
	f.ev = Event{What: ir.Played, Card: c, Actor: p, Player: p, Source: by.Source, From: s.playedFrom(p, c), To: k.zone, instigator: by.instigator}
	if k.host != 0 {
		f.ev.To = SetAside
	}
	f.options, f.n, f.spots, f.pc = terms.options, terms.discount, terms.spots, uint16(s.queued)
	if k.zone == Hand && s.hand(k.owner) == c.Set() {
		f.ev.Details, f.ev.Player = ir.WasLast, k.owner
	}
	if k.marks&detected != 0 {
		f.ev.Details |= ir.WasDetected
	}
	if k.kind == ir.Upgrade || k.kind == ir.Downgrade {
		f.todo = s.hostsFor(p, c, terms)
	}
	if k.zone == Hand && s.hears(ir.LeftHand) {
		s.announce(&Event{What: ir.LeftHand, Card: c, Actor: p, Player: k.owner, From: Hand, To: ir.Queue})
	}
	s.relocate(c, ir.Queue)
	if k.controller = p; p != k.owner {
		s.refresh()
	}
	return f
}

func (s *State) playCard(f *frame) {
	ev := &f.ev
	terms := playTerms{options: f.options, discount: f.n}
	switch f.step {
	case choosingHost:
		if !f.todo.IsEmpty() {
			host, ok := s.pickCard(f.todo, Decision{Seat: f.you, Topic: ChooseHost, Source: ev.Card})
			if !ok {
				return
			}
			ev.Target = host
		}
		f.step = replacing
		fallthrough
	case replacing:
		if ev.Target != 0 && !s.chooseReplaced(f, terms) {
			return
		}
		ev.Amount = small(s.price(ev, terms) - s.savingOf(f.host))
		if f.step = pricing; s.interrupt(f) {
			return
		}
		fallthrough
	case pricing:
		if f.step, ev.What = paying, ir.PaidFor; s.interrupt(f) {
			return
		}
		fallthrough
	case paying:
		if !s.payFor(f) {
			return
		}
		fallthrough
	case carryingOut:
		if f.step, ev.What = makingRoom, ir.CarriedOut; s.interrupt(f) {
			return
		}
		fallthrough
	case makingRoom:
		if f.step = resolvingEffects; f.host != 0 && s.inPlay.Has(f.host) {
			if s.perform(&Event{What: ir.Discarded, Actor: f.you, To: DiscardPile}, f.host.Set(), nil); s.suspended(f) {
				return
			}
		}
		fallthrough
	case resolvingEffects:
		if f.step = finishingPlay; s.resolvePlayed(f) {
			return
		}
		fallthrough
	default:
		s.finishPlaying(f)
	}
}

func (s *State) savingOf(replaced Card) int {
	if replaced == 0 {
		return 0
	}
	return s.costOf(replaced)
}

func (s *State) chooseReplaced(f *frame, terms playTerms) bool {
	if !s.answered {
		short := s.shortfall(&f.ev, terms)
		if short <= 0 {
			s.offer(Move{Kind: Done})
		}
		s.offerCards(PickCard, s.replaceable(&f.ev, short))
		if s.wait(Decision{Seat: f.you, Topic: ReplaceUpgrade, Source: f.ev.Card, Amount: small(s.price(&f.ev, terms))}) {
			return false
		}
	}
	f.host = s.take().Card
	return true
}

// payFor pays for a card, and reports whether it resolves now. One that an
// effect plays waits in the queue, unless that effect is an interrupt.
func (s *State) payFor(f *frame) bool {
	ev := &f.ev
	if ev.Amount > s.seat(f.you).resources || ev.Details&ir.Cancelled != 0 {
		// An action that cannot be completed is reversed (part 5, Illegal actions).
		if s.cards[ev.Card].zone == ir.Queue {
			s.relocate(ev.Card, ev.To)
		}
		if f.ok = false; !f.reports {
			s.frames[0].step, s.refused, s.changed = choosingAction, ev.Card, false
		}
		s.pop()
		return false
	}
	s.spend(&Event{Player: f.you, Actor: f.you, Source: ev.Card}, int(ev.Amount))
	if f.host != 0 && !s.match.replaceFreely {
		s.seat(f.you).replaced = true
	}
	f.result = ev.Card.Set()
	s.tell(ir.PaidFor, ev)
	if f.options&ir.AtOnce != 0 {
		return true
	}
	s.enqueueCard(f)
	s.pop()
	return false
}

func (s *State) resolvePlayed(f *frame) bool {
	ev := &f.ev
	c := ev.Card
	switch k := &s.cards[c]; {
	case k.zone != ir.Queue, ev.Details&ir.Cancelled != 0:
	case k.kind == ir.Event:
		s.ambush(f) // ahead of any action that its effects give (FAQ, Lure)
		s.tell(ir.CarriedOut, ev)
		if id := s.def(c).onPlay; id != 0 {
			if run := s.startAbility(id, c, f.you); run != nil {
				run.ev, run.spots = *ev, f.spots
				s.checkSpots(run)
			}
		}
	case ev.Target == 0 || s.inPlay.Has(ev.Target):
		s.batchOpen = false
		s.enterPlay(ev, c, ev.Target)
		if f.options&ir.EndsAside != 0 {
			k.marks |= leavesAside
		}
	}
	return s.suspended(f)
}

func (s *State) ambush(f *frame) {
	if s.traits(f.ev.Card).Flags&ir.Ambush != 0 {
		s.gainAction(f.you, f.ev.Card, false)
	}
}

func (s *State) finishPlaying(f *frame) {
	ev, c := &f.ev, f.ev.Card
	ev.Details &^= ir.Cancelled
	if s.cards[c].zone == InPlay {
		s.ambush(f)
	}
	s.batchOpen = s.batchOpen && s.cards[c].zone == InPlay
	s.tell(ir.Played, ev)
	switch zone := s.cards[c].zone; {
	case f.options&ir.EndsAside != 0 && (zone == ir.Queue || zone == Hand || zone == DrawDeck):
		s.relocate(c, SetAside)
	case zone == ir.Queue:
		s.relocate(c, DiscardPile)
	}
	if s.effectCount != 0 && s.cards[c].zone != InPlay {
		s.forget(c)
	}
	s.pop()
}
