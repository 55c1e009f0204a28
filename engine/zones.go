package engine

import (
	"slices"

	"holotable/internal/ir"
)

const everyone SeatSet = 1<<MaxSeats - 1

// newCard adds a card to the game, nowhere as yet.
func (s *State) newCard(def defID, owner Seat) Card {
	if s.cardCount == maxCards {
		s.abort(outgrown)
		s.cardCount--
	}
	c := Card(s.cardCount)
	s.cardCount++
	d := &s.match.defs[def]
	s.cards[c] = card{def: def, zone: ir.Nowhere, kind: d.kind, owner: owner, controller: owner, grade: 1, seen: everyone}
	return c
}

// outsideCard is a card from outside the game: one that is already in the
// given zone and was never defeated, or else a new one.
func (s *State) outsideCard(def defID, owner Seat, zone Zone) Card {
	for c := Card(s.match.opening.cardCount); c < Card(s.cardCount); c++ {
		if k := &s.cards[c]; k.def == def && k.owner == owner && k.zone == zone && k.marks&defeated == 0 {
			return c
		}
	}
	c := s.newCard(def, owner)
	s.place(c, zone)
	s.unusual.add(c)
	if s.uncatalogued.add(c); s.def(c).roams() {
		s.refresh()
	}
	return c
}

func (s *State) ofType(cards CardSet, kind ir.CardType) CardSet {
	for c := range cards.All {
		if s.cards[c].kind != kind {
			cards.remove(c)
		}
	}
	return cards
}

func (s *State) attachmentsOf(host Card) CardSet { return s.hostedBy(host, s.attached) }

func (s *State) stackedUnder(host Card) CardSet { return s.hostedBy(host, s.stacked) }

func (s *State) hostedBy(host Card, among CardSet) (cards CardSet) {
	for c := range among.All {
		if s.cards[c].host == host {
			cards.add(c)
		}
	}
	return cards
}

// orphans is those of some cards that have outlasted their hosts.
func (s *State) orphans(cards CardSet) (orphans CardSet) {
	for c := range cards.Common(s.attached).All {
		if !s.inPlay.Has(s.cards[c].host) {
			orphans.add(c)
		}
	}
	return orphans
}

// relocate moves a card to one of its owner's zones, or to the queue. Nothing
// reacts to it. In a deck, the card goes on top.
func (s *State) relocate(c Card, to Zone) {
	k := &s.cards[c]
	if k.zone == Hand && to != DrawDeck && to != ir.Stacked && k.seen != everyone && s.anyGlimpsed {
		s.forgetTwin(c)
	}
	left := k.zone == InPlay
	s.lift(c)
	if !s.playing.Has(k.owner) {
		to = ir.Nowhere
	}
	if s.place(c, to); left {
		s.refreshFor(c)
	}
}

// lift takes a card out of its zone.
func (s *State) lift(c Card) {
	k := &s.cards[c]
	switch k.zone {
	case InPlay:
		s.leave(c)
	case DrawDeck:
		owner := s.seat(k.owner)
		deck := s.decks[k.owner%MaxSeats][:owner.deckLen]
		i := slices.Index(deck, c)
		copy(deck[i:], deck[i+1:])
		owner.deckLen--
		owner.zones[DrawDeck].remove(c)
	case Hand, DiscardPile, SetAside:
		s.seat(k.owner).zones[k.zone].remove(c)
	case ir.Stacked:
		s.stacked.remove(c)
	}
	k.zone, k.host, k.controller = ir.Nowhere, 0, k.owner
	k.marks &= secretBack
}

// place puts a card that is nowhere into a zone other than play.
func (s *State) place(c Card, to Zone) {
	k := &s.cards[c]
	owner := s.seat(k.owner)
	k.zone = to
	s.anyGlimpsed = s.anyGlimpsed || (to == Hand || to == DrawDeck) && k.seen == everyone && s.depth > 0
	switch to {
	case DrawDeck:
		if owner.deckLen == maxDeck {
			s.abort(outgrown)
			return
		}
		s.decks[k.owner%MaxSeats][owner.deckLen] = c
		owner.deckLen++
	case Hand:
		k.seen |= k.owner.Set()
	case ir.Stacked:
		s.stacked.add(c)
		return
	default:
		k.seen = everyone
	}
	if to <= SetAside {
		owner.zones[to].add(c)
	}
}

// sink moves the top card of a deck to the bottom.
func (s *State) sink(p Seat) {
	deck := s.decks[p%MaxSeats][:s.seat(p).deckLen]
	top := deck[len(deck)-1]
	copy(deck[1:], deck)
	deck[0] = top
}

// forgetTwin covers for a card that is shown as it leaves a hand. Whoever had
// seen another copy there cannot tell that this is not that one.
func (s *State) forgetTwin(c Card) {
	k := &s.cards[c]
	for twin := range s.hand(k.owner).All {
		if t := &s.cards[twin]; t.def == k.def && t.marks&detected == 0 {
			t.seen &= k.seen
		}
	}
}

// hide has all but one player lose track of some cards, as when one of them is
// moved facedown.
func (s *State) hide(cards CardSet, from SeatSet) {
	for c := range cards.All {
		if k := &s.cards[c]; k.marks&detected == 0 {
			k.seen &^= from
		}
	}
}

// draw draws up to n cards (part 6, Draw).
func (s *State) draw(p Seat, n int, source Card) (drawn CardSet) {
	seat := s.seat(p)
	for ; n > 0 && seat.deckLen > 0; n-- {
		seat.deckLen--
		c := s.decks[p%MaxSeats][seat.deckLen]
		s.cards[c].zone = Hand
		s.cards[c].seen |= p.Set()
		drawn.add(c)
	}
	seat.zones[DrawDeck], seat.zones[Hand] = seat.zones[DrawDeck].Minus(drawn), seat.zones[Hand].Union(drawn)
	if s.hears(ir.Drawn) {
		s.batchOpen = false
		for c := range drawn.All {
			s.raise(&Event{What: ir.Drawn, Player: p, Actor: p, Card: c, Source: source, From: DrawDeck, To: Hand})
		}
	}
	return drawn
}

// moveAway discards a card or sends it to another zone, and tells of it. What
// was attached to it is discarded (part 1, Upgrades).
func (s *State) moveAway(ev *Event) {
	c := ev.Card
	k := &s.cards[c]
	to := ev.To
	if to == DiscardPile && k.marks&leavesAside != 0 || !s.def(c).kind.InDeck() {
		to = SetAside
	}
	if k.zone == Hand && s.hand(k.owner) == c.Set() {
		ev.Details |= ir.WasLast
	}
	if secret := to == DrawDeck || to == ir.Stacked; secret && k.zone == Hand {
		s.hide(s.hand(k.owner), everyone&^k.owner.Set()&^ev.Actor.Set())
	} else if secret && k.zone == DrawDeck {
		s.hide(c.Set(), everyone&^ev.Actor.Set())
	}
	var orphans CardSet
	if k.zone == InPlay {
		// Its own abilities and its attachments' see it go, so they are told first.
		s.tell(ir.Left, ev)
		orphans = s.attachmentsOf(c)
	}
	if k.zone == Hand {
		s.tell(ir.LeftHand, ev)
	}
	if to == SetAside {
		s.tell(ir.WasSetAside, ev)
	}
	if ev.What != ir.Left {
		s.tell(ev.What, ev)
	}
	if !s.stacked.IsEmpty() {
		for under := range s.stackedUnder(c).All {
			s.relocate(under, DiscardPile)
		}
	}
	s.relocate(c, to)
	switch {
	case k.zone == ir.Stacked:
		k.host = ev.Target
	case k.zone == DrawDeck && ev.option == onBottom:
		s.sink(k.owner)
	}
	if !orphans.IsEmpty() {
		s.discardOrphans(ev, orphans)
	}
}

const onBottom = 1

func (s *State) discardOrphans(cause *Event, orphans CardSet) {
	ev := Event{What: ir.Discarded, Actor: cause.Actor, To: DiscardPile}
	if cause.What == ir.Defeated {
		ev.Details = ir.ByDefeat
	}
	s.performMore(&ev, orphans, nil)
}
