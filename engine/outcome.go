package engine

import (
	"fmt"

	"holotable/internal/ir"
)

// Outcome is how a game stands, or how it ended.
type Outcome struct {
	Winners   SeatSet // empty if the game was aborted
	Ending    Ending
	RollOff   Seat  // who won the roll for the battlefield
	Rounds    uint8 // begun
	Actions   int32 // and passes, that players chose
	Decisions int32

	fault   fault
	culprit defID
}

// Ending is why a game ended.
type Ending uint8

// The endings.
const (
	NotOver Ending = iota
	Defeat         // of the last character
	DeckOut        // no cards in hand or deck at the end of a round
	ByCard         // a card's ability won or lost it
	Aborted        // it ran into a limit of the engine; see State.Fault
)

func (e Ending) String() string {
	return [...]string{"not over", "defeat", "deck_out", "card", "aborted"}[e]
}

type fault uint8

const (
	tooLong fault = iota
	endlessLoop
	outgrown
)

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.status == over }

// Outcome is how the game stands.
func (s *State) Outcome() Outcome {
	o := s.outcome
	o.Rounds = s.round
	return o
}

// Fault says why the game was aborted, and names the card that was at work.
func (s *State) Fault() string {
	if s.outcome.Ending != Aborted {
		return ""
	}
	text := [...]string{
		tooLong:     fmt.Sprintf("the game went on beyond %d rounds or %d decisions", maxRounds, maxDecisions),
		endlessLoop: "an ability went on without end",
		outgrown:    "the game outgrew the engine's limits on cards, dice or effects",
	}[s.outcome.fault]
	if d := &s.match.defs[s.outcome.culprit]; d.Code != "" {
		text += fmt.Sprintf(", in the script of %s (%s)", d.Title, d.Code)
	}
	return text
}

func (s *State) abort(why fault) {
	if s.status == over {
		return
	}
	s.outcome.fault, s.outcome.culprit = why, s.lastScript
	s.end(0, Aborted)
}

func (s *State) end(winners SeatSet, ending Ending) {
	if s.status != over {
		s.status, s.moveCount, s.outcome.Winners, s.outcome.Ending = over, 0, winners, ending
	}
}

// withoutCharacters is the players who control none.
func (s *State) withoutCharacters() (seats SeatSet) {
	for p := range s.playing.All {
		if s.own(p).Common(s.characters).IsEmpty() {
			seats |= p.Set()
		}
	}
	return seats
}

func (s *State) withoutCards() (seats SeatSet) {
	for p := range s.playing.All {
		if s.seat(p).deckLen == 0 && s.hand(p).IsEmpty() {
			seats |= p.Set()
		}
	}
	return seats
}

// lose puts players out of the game (part 5, Winning the game; part 9). An
// alliance goes out only whole. If nobody would be left, the side that controls
// the battlefield wins.
func (s *State) lose(losers SeatSet, ending Ending) {
	for p := range losers.All {
		if s.allies(p)&^losers != 0 {
			losers &^= p.Set()
		}
	}
	if losers == 0 {
		return
	}
	left := s.playing &^ losers
	if left == 0 {
		left = s.allies(s.holder)
	}
	if left == s.allies(left.First()) {
		s.end(left, ending)
		return
	}
	s.playing = left
	for p := range losers.All {
		s.eliminate(p)
	}
}

// eliminate clears a player's things away (part 9, Player elimination).
func (s *State) eliminate(p Seat) {
	if s.holder == p {
		s.holder = s.leftOf(p)
		if s.battlefield != 0 {
			s.seat(p).zones[InPlay].remove(s.battlefield)
			s.returnDice(s.diceOf(s.battlefield))
		}
	}
	for c := Card(1); c < Card(s.cardCount); c++ {
		k := &s.cards[c]
		theirs := k.owner == p && (k.zone != InPlay || k.controller == p)
		switch {
		case c == s.battlefield || k.zone == ir.Nowhere:
		case theirs:
			s.relocate(c, ir.Nowhere)
		case k.zone == InPlay && k.controller == p:
			s.relocate(c, DiscardPile)
		}
	}
	for c := range s.attached.Union(s.stacked).All {
		if host := s.cards[c].host; host != 0 && s.cards[host].zone == ir.Nowhere || !s.inPlay.Has(host) && s.attached.Has(c) {
			s.relocate(c, DiscardPile)
		}
	}
	s.returnDice(s.seat(p).pool)
	for i := range s.effects[:s.effectCount] {
		if e := &s.effects[i]; e.you == p {
			e.over = true
		}
	}
	s.forgetTurnsOf(p)
	s.refresh()
	if s.hears(ir.Eliminated) {
		s.raise(&Event{What: ir.Eliminated, Player: p, Actor: p})
	}
}
