package engine

import (
	"errors"
	"fmt"
	"slices"

	"holotable/internal/ir"
)

// Check tests the invariants of a game at a decision, or at its end.
func (s *State) Check() error {
	switch {
	case s.outcome.Ending == Aborted:
		return nil
	case s.status == waiting && (s.moveCount < 2 || !s.playing.Has(s.decision.Seat)):
		return fmt.Errorf("seat %d is asked to choose among %d moves", s.decision.Seat+1, s.moveCount)
	case s.status == over && s.outcome.Winners == 0:
		return errors.New("the game is over and nobody has won")
	case s.status == waiting && s.decision.Topic <= ExtraAction:
		if s.depth != 1 || s.queued|s.pendingCount|s.varCount != 0 || s.resolving != 0 {
			return errors.New("an action is on offer while something is unresolved")
		}
		return errors.Join(s.checkTable(), s.checkShortcuts(s.decision.Seat))
	}
	return errors.Join(s.checkCards(), s.checkDice())
}

// checkTable tests a table at rest, where every limit must hold.
func (s *State) checkTable() error {
	if err := errors.Join(s.checkCards(), s.checkDice()); err != nil {
		return err
	}
	if queued := slices.IndexFunc(s.cards[:s.cardCount], func(k card) bool { return k.zone == ir.Queue }); queued >= 0 {
		return fmt.Errorf("%s is still in the queue", s.def(Card(queued)).Title)
	}
	for c := range s.inPlay.All {
		k, title := &s.cards[c], s.def(c).Title
		attaches := k.kind == ir.Upgrade || k.kind == ir.Downgrade
		switch {
		case attaches && !s.inPlay.Has(k.host):
			return fmt.Errorf("%s is attached to nothing in play", title)
		case k.kind == ir.Upgrade && s.cards[k.host].controller != k.controller:
			return fmt.Errorf("%s has another controller than its host", title)
		case s.characters.Has(c) && s.tokens(c, ir.ShieldToken) > int(s.characteristicsOf(c).shieldLimit):
			return fmt.Errorf("%s has more than %d shields", title, s.characteristicsOf(c).shieldLimit)
		case s.characters.Has(c) && s.remaining(c) == 0 && s.effectCount == 0:
			return fmt.Errorf("%s has no health left, and is in play", title)
		}
	}
	for d := range s.idle(s.live).All {
		if k := s.die(d); !s.inPlay.Has(k.card) {
			return fmt.Errorf("a die of %s is in the game without its card", s.def(k.card).Title)
		}
	}
	if _, copies := s.findCopies(); !copies.IsEmpty() {
		return fmt.Errorf("one side has two copies of the unique %s in play", s.def(copies.First()).Title)
	}
	if _, excess := s.findExcess(); !excess.IsEmpty() {
		return fmt.Errorf("%s is one of %d cards that are over a limit", s.def(excess.First()).Title, excess.Len())
	}
	for p := range s.playing.All {
		if s.allies(p)&^s.withoutCharacters() == 0 {
			return fmt.Errorf("seat %d has no character", p+1)
		}
	}
	return nil
}

// checkCards tests that each card is in exactly the one place that it says.
func (s *State) checkCards() error {
	var zones [MaxSeats][ir.ZoneCount]CardSet
	var inPlay, stacked, characters, supports CardSet
	for c := Card(1); c < Card(s.cardCount); c++ {
		k := &s.cards[c]
		zones[k.controller%MaxSeats][k.zone%ir.ZoneCount].add(c)
		switch {
		case k.zone != InPlay && k.tokens != [ir.TokenCount]int8{} && k.kind != ir.Battlefield:
			return fmt.Errorf("%s has tokens outside play", s.def(c).Title)
		case k.controller != k.owner && k.zone != InPlay && k.zone != ir.Queue:
			return fmt.Errorf("%s is in a zone of a player who does not own it", s.def(c).Title)
		case k.zone == ir.Stacked:
			stacked.add(c)
		case k.zone != InPlay:
		case slices.Min(k.tokens[:]) < 0:
			return fmt.Errorf("%s has a negative number of tokens", s.def(c).Title)
		default:
			if inPlay.add(c); k.kind == ir.Character {
				characters.add(c)
			} else if k.kind == ir.Support {
				supports.add(c)
			}
		}
	}
	if inPlay != s.inPlay || stacked != s.stacked || characters != s.characters || supports != s.supports || !s.exhausted.Minus(inPlay).IsEmpty() {
		return errors.New("a card is filed under the wrong zone or type")
	}
	for p := range Seat(s.match.seats) {
		seat := s.seat(p)
		if !s.isHeld(s.battlefield) {
			zones[p][InPlay].remove(s.battlefield)
		}
		for zone, cards := range seat.zones {
			if says := zones[p][zone]; says != cards {
				stray := says.Union(cards).Minus(says.Common(cards)).First()
				return fmt.Errorf("%s says that it is in %s, and seat %d's %s disagrees", s.def(stray).Title, s.cards[stray].zone, p+1, Zone(zone))
			}
		}
		var deck CardSet
		for _, c := range s.decks[p][:seat.deckLen] {
			deck.add(c)
		}
		if deck != seat.zones[DrawDeck] || deck.Len() != int(seat.deckLen) {
			return fmt.Errorf("the order of seat %d's deck does not match its cards", p+1)
		}
		if seat.resources < 0 {
			return fmt.Errorf("seat %d has %d resources", p+1, seat.resources)
		}
	}
	return nil
}

// checkDice tests that each die is in one place, and each card has its dice.
func (s *State) checkDice() error {
	var pooled DieSet
	for p := range Seat(s.match.seats) {
		if pooled&s.seat(p).pool != 0 {
			return errors.New("a die is in two pools")
		}
		pooled |= s.seat(p).pool
	}
	if pooled != s.pooled || pooled&^s.live != 0 || s.live&^s.allocated != 0 {
		return errors.New("a pool holds a die that is not in the game")
	}
	var dice [256]uint8 // of its own, that each card has
	for d := range s.live.All {
		k := s.die(d)
		if k.origin == k.card {
			dice[k.card]++
		}
		if k.holder != 0 && (pooled.Has(d) || !s.inPlay.Has(k.holder)) {
			return fmt.Errorf("a die of %s is held by a card that does not have it", s.def(k.card).Title)
		}
	}
	for c := range s.inPlay.All {
		k, own, want := &s.cards[c], int(dice[c]), 0
		if s.def(c).die != nil {
			want = int(k.grade)
		}
		// Effects can add dice, and hand them to other cards.
		if own < want && !s.anyHandedOver || own > want && k.marks&(promoted|elevated) == 0 {
			return fmt.Errorf("%s has %d of its dice, not %d", s.def(c).Title, own, want)
		}
	}
	return nil
}

// checkShortcuts tests that the match's index answers as the rules do in full.
func (s *State) checkShortcuts(p Seat) error {
	playable := s.playableInHand(p)
	for c := range s.hand(p).All {
		if playable.Has(c) != s.canPlay(p, c, playTerms{}) {
			return fmt.Errorf("the index is wrong about whether %s can be played", s.def(c).Title)
		}
	}
	for c := range s.inPlay.Minus(s.unusual).All {
		if s.traits(c) != s.match.opening.def(c).printedTraits() {
			return fmt.Errorf("the index is wrong about the traits of %s", s.def(c).Title)
		}
	}
	var sc scope
	for l := range s.section(wheneverSection).All {
		if s.scopeOf(l, &sc); s.holds(s.match.abilities[l.id].If, &sc) && s.playing.Has(sc.you) {
			return fmt.Errorf("the condition of %s holds, and nothing has come of it", s.def(l.card).Title)
		}
	}
	return nil
}
