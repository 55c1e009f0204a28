package engine

import (
	"slices"

	"holotable/internal/ir"
)

// Board lays out a position in the action phase, for scenarios and analysis.
// It starts as the table before set-up: the teams in play, the battlefields set
// aside and the other cards in their decks. Nothing reacts to what it does.
type Board struct {
	s *State
}

// Arrange starts to lay out a position of a match in s.
func (s *State) Arrange(m *Match, seed uint64) Board {
	s.prepare(m, seed, nil)
	s.round = 1
	if m.settings.Alliances {
		s.seatAlliances(0)
	}
	return Board{s}
}

// Put moves a card to one of its owner's zones. In a deck it goes on top, unseen.
func (b Board) Put(c Card, zone Zone) {
	b.s.relocate(c, zone)
	if zone == Hand || zone == DrawDeck {
		b.s.hide(c.Set(), everyone&^b.s.cards[c].owner.Set())
	}
	if zone == DrawDeck {
		b.s.cards[c].seen = 0
	}
}

// PutInPlay puts a card into a player's play area, on a host if it needs one.
func (b Board) PutInPlay(c Card, p Seat, host Card) {
	if b.s.cards[c].kind == ir.Battlefield {
		b.s.battlefield, b.s.holder = c, p
	}
	b.s.enter(c, p, host)
	b.s.settleElite()
}

// Stack puts a card facedown under another.
func (b Board) Stack(c, under Card) {
	b.s.relocate(c, ir.Stacked)
	b.s.cards[c].host, b.s.cards[c].seen = under, b.s.cards[c].owner.Set()
}

// Defeat sets a character aside as defeated.
func (b Board) Defeat(c Card) {
	b.s.relocate(c, SetAside)
	b.s.cards[c].marks |= defeated
}

// Detect reveals a card in a hand.
func (b Board) Detect(c Card) { b.s.reveal(&Event{Card: c, option: detecting}) }

// Exhaust exhausts a card in play.
func (b Board) Exhaust(c Card) { b.s.exhausted.add(c) }

// SetTokens sets how many tokens of a kind are on a card in play.
func (b Board) SetTokens(c Card, kind ir.Token, n int) { b.s.cards[c].tokens[kind] = small(n) }

// Pilot has a character pilot a vehicle.
func (b Board) Pilot(pilot, vehicle Card) {
	b.s.cards[pilot].link, b.s.anyPiloting = uint8(vehicle), true
}

// Lend brings a die of a card into the game without the card.
func (b Board) Lend(c Card, p Seat) Die { return b.s.lend(b.s.cards[c].def, p) }

// Show puts a die into a player's pool with one side up.
func (b Board) Show(d Die, p Seat, side int) {
	b.s.die(d).rolled = uint8(side)
	b.s.addToPool(d, p)
	b.s.show(d, uint8(side))
}

// SetResources sets how many a player has.
func (b Board) SetResources(p Seat, n int) { b.s.seat(p).resources = small(n) }

// SetHolder says who controls the battlefield, when the position has none in play.
func (b Board) SetHolder(p Seat) { b.s.holder = p }

// SetClaimed says that a player has claimed the battlefield this round.
func (b Board) SetClaimed(p Seat) { b.s.claimed |= p.Set() }

// SetReplaced says that a player has replaced an upgrade this round.
func (b Board) SetReplaced(p Seat) { b.s.seat(p).replaced = !b.s.match.replaceFreely }

// Begin plays on from the start of a player's turn, after some passes in a row.
// The luck may be nil.
func (b Board) Begin(round int, turn Seat, passes int, luck Luck) error {
	s := b.s
	s.round, s.turn, s.passes, s.luck = uint8(min(round, maxRounds)), turn, uint8(passes), luck
	s.frames[0].step = beginningTurn
	for c := range s.inPlay.All {
		if backs := s.def(c).backs; len(backs) > 1 {
			s.cards[c].link = uint8(backs[0])
			s.cards[c].marks |= secretBack
		}
	}
	s.refresh()
	s.checks &= everyStep
	if err := s.checkTable(); err != nil {
		return err
	}
	s.run()
	return nil
}

// BeginWithSetup plays the set-up instead, as a real game does. The decks stay
// in the order that they were given, until something shuffles them.
func (b Board) BeginWithSetup(luck Luck) {
	b.s.round, b.s.luck, b.s.frames[0].short = 0, luck, true
	b.s.run()
}

// DeckOrder lists a player's deck from the top.
func (s *State) DeckOrder(p Seat) []Card {
	order := slices.Clone(s.decks[p][:s.seat(p).deckLen])
	slices.Reverse(order)
	return order
}
