package engine

import "holotable/internal/ir"

// Sample makes into one of the games that the viewer could be in. It has a new
// seed, the cards that the viewer has not seen are dealt anew, and so is every
// secret choice. What it makes depends only on what the viewer knows.
func (v View) Sample(into *State, random *Random) {
	s := into
	s.CopyFrom(v.s)
	s.seed = random.Uint64()

	var moved CardSet
	var stands [256]Card // the card that now stands where each moved one did
	referred := s.referredCards()
	for p := range s.playing.All {
		moved = moved.Union(s.redeal(p, v.eyes, referred, &stands, random))
	}
	if !moved.Common(referred).IsEmpty() {
		s.eachReference(func(cards CardSet) CardSet {
			renamed := cards.Minus(moved)
			for c := range cards.Common(moved).All {
				renamed.add(stands[c])
			}
			return renamed
		})
	}
	s.redoSecrets(v.eyes, random)
}

// unseen is the cards of one owner whose places some eyes do not know.
func (s *State) unseen(owner Seat, eyes SeatSet) CardSet {
	hidden := s.hand(owner).Union(s.seat(owner).zones[DrawDeck])
	for c := range s.stacked.All {
		if s.cards[c].owner == owner {
			hidden.add(c)
		}
	}
	return hidden.Minus(s.seenBy(hidden, eyes))
}

// redeal shuffles one owner's unseen cards among their places. It takes the
// places in an order that says nothing of which cards were there.
func (s *State) redeal(p Seat, eyes SeatSet, referred CardSet, stands *[256]Card, random *Random) CardSet {
	unseen := s.unseen(p, eyes)
	var pile [maxCards]Card
	var was [maxCards]card
	n := 0
	for c := range unseen.All {
		j := random.Below(n + 1)
		pile[n], pile[j] = pile[j], c
		was[c] = s.cards[c]
		n++
	}
	seat := s.seat(p)
	hand := seat.zones[Hand].Common(unseen)
	stacked := s.stacked.Common(unseen)
	seat.zones[Hand], seat.zones[DrawDeck] = seat.zones[Hand].Minus(unseen), seat.zones[DrawDeck].Minus(unseen)
	s.stacked = s.stacked.Minus(unseen)
	deal := func(old Card, zone *CardSet) Card {
		n--
		c := pile[n]
		k := &s.cards[c]
		k.zone, k.host, k.seen, stands[old] = was[old].zone, was[old].host, was[old].seen, c
		zone.add(c)
		return c
	}
	for i, old := range s.decks[p%MaxSeats][:seat.deckLen] {
		if unseen.Has(old) {
			s.decks[p%MaxSeats][i] = deal(old, &seat.zones[DrawDeck])
		}
	}
	// Places in a hand or a stack differ only in their hosts and in who has seen them.
	dealAll := func(places CardSet, zone *CardSet) {
		for !places.IsEmpty() {
			first := places.First()
			for old := range places.after(first).All {
				if a, b := &was[old], &was[first]; a.host < b.host || a.host == b.host && a.seen < b.seen {
					first = old
				}
			}
			places.remove(first)
			deal(first, zone)
		}
	}
	dealAll(hand.Common(referred), &seat.zones[Hand])
	dealAll(hand.Minus(referred), &seat.zones[Hand])
	dealAll(stacked, &s.stacked)
	return unseen
}

func (s *State) referredCards() (all CardSet) {
	s.eachReference(func(cards CardSet) CardSet {
		all = all.Union(cards)
		return cards
	})
	return all
}

// eachReference replaces every set of cards that the work in progress holds.
func (s *State) eachReference(replace func(CardSet) CardSet) {
	inScope := func(sc *scope) {
		sc.ev.Card, sc.self = replace(sc.ev.Card.Set()).First(), replace(sc.self.Set()).First()
	}
	for i := range s.frames[:s.depth] {
		f := &s.frames[i]
		if inScope(&f.scope); s.worksOnCards(f) {
			f.todo, f.result = replace(f.todo), replace(f.result)
		}
		if f.procedure != runningAbility {
			continue
		}
		for slot, t := range s.match.abilities[f.ability].Vars {
			if v := s.variable(&f.scope, uint8(slot)); t == ir.Cards {
				*v = replace(*v)
			}
		}
	}
	for i := range s.queue[:s.queued] {
		t := &s.queue[i]
		if inScope(&t.scope); t.ev.What.Subject() == ir.Cards {
			t.those = replace(t.those)
		}
	}
	for i := range s.pending[:s.pendingCount] {
		inScope(&s.pending[i].scope)
	}
	for i := range s.effects[:s.effectCount] {
		e := &s.effects[i]
		creator := &s.match.abilities[e.ability]
		for j, slot := range creator.Code[e.pc].Captures {
			if creator.Vars[slot] == ir.Cards {
				e.captured[j] = replace(e.captured[j])
			}
		}
	}
	for i := range s.moves[:s.moveCount] {
		s.moves[i].Card = replace(s.moves[i].Card.Set()).First()
	}
}

// worksOnCards reports whether a frame's todo and result are sets of cards that still matter.
func (s *State) worksOnCards(f *frame) bool {
	switch f.procedure {
	case playingGame:
		return f.step == mulliganing || f.step == discardingInUpkeep && f.n == 1
	case performing:
		return f.ev.What < ir.Rolled
	case runningAbility:
		a := &s.match.abilities[f.ability]
		if int(f.pc) == len(a.Code) {
			return false
		}
		in := a.Code[f.pc]
		return in.Verb == ir.Bind && a.Vars[in.Var] == ir.Cards || f.step > 0 && in.Target != nil && in.Target.Type == ir.Cards
	}
	return false
}

// sampledBids is how high another player's secret bid is imagined to go.
const sampledBids = 8

func (s *State) redoSecrets(eyes SeatSet, random *Random) {
	if s.secretBids {
		for p := range (s.playing &^ eyes).All {
			s.seat(p).bid = int8(random.Below(sampledBids))
		}
	}
	for c := Card(1); c < Card(s.match.opening.cardCount) && s.match.hasSecretBacks; c++ {
		if k, backs := &s.cards[c], s.def(c).backs; k.marks&secretBack != 0 && !eyes.Has(k.owner) {
			k.link = uint8(backs[random.Below(len(backs))])
		}
	}
}

// imagine is a hand or a deck as a lookahead takes it to be: the cards known to
// be there, and in place of the others some of the unseen, by their numbers.
func (s *State) imagine(p Seat, zone Zone) CardSet {
	cards := s.seat(p).zones[zone]
	if zone == Hand && s.blind.Has(p) {
		return cards
	}
	unseen := s.unseen(p, s.blind)
	skip, take := 0, cards.Common(unseen).Len()
	if zone == DrawDeck {
		skip = s.hand(p).Common(unseen).Len()
	}
	cards = cards.Minus(unseen)
	for c := range unseen.All {
		if skip--; skip < 0 && take > 0 {
			cards.add(c)
			take--
		}
	}
	return cards
}

// apparentZone is a card's zone, but a lookahead takes one that it has not seen to be in the deck.
func (s *State) apparentZone(c Card) Zone {
	if k := &s.cards[c]; s.blind == 0 || k.seen&s.blind != 0 {
		return k.zone
	}
	return DrawDeck
}
