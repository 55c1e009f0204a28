// Package record is what is kept of each game, and its packed form. It knows
// neither the engine nor the store. See docs/store.md.
package record

import (
	"encoding/binary"
	"hash"
)

// Ending is why a game ended. The numbers are part of the stored format.
type Ending uint8

// The endings.
const (
	Defeat Ending = iota + 1
	DeckOut
	ByCard
	Aborted // by a limit of the engine, or by a panic
)

func (e Ending) String() string { return [...]string{"", "defeat", "deck_out", "card", "aborted"}[e] }

// Outcome is how a game ended, and how long it took. Seats count from 0.
type Outcome struct {
	Winners   uint8 // a bit for each seat; none if the game was aborted
	Ending    Ending
	RollOff   uint8 // the seat that won it
	Rounds    uint8
	Actions   uint32
	Decisions uint32
}

// Won reports whether a seat won the game, alone or with its ally.
func (o Outcome) Won(seat int) bool { return o.Winners>>seat&1 != 0 }

// Fault says why a game was aborted.
type Fault struct {
	Index int    `json:"index"`
	Text  string `json:"text"`
}

// Batch is the records of some consecutive games of one matchup.
type Batch struct {
	First    int
	Outcomes []Outcome
	Faults   []Fault
	// Details holds each game's packed Detail in turn, if they were recorded.
	Details []byte
}

// End is one more than the index of the last game.
func (b *Batch) End() int { return b.First + len(b.Outcomes) }

// Game is all that is kept of one game.
type Game struct {
	Matchup, Index int
	Outcome
	Fault string
	Detail
}

// Detail is the course of a game. It has no seats if the game panicked.
type Detail struct {
	Seats []Seat
}

// Seat is one player's part in a game.
type Seat struct {
	// FirstDefeat is the round in which the seat first lost a character, or 0.
	FirstDefeat uint16
	// Rounds starts with the set-up, so that Rounds[1] is round 1.
	Rounds []Round
	// Cards has an element for each different card of the deck, in the deck's order.
	Cards []Card
}

// Round is one seat's tempo in one round, upkeep included.
type Round struct {
	Damage  uint16 // put on opponents' cards, after shields
	Taken   uint16 // put on its own cards, by anyone
	Shields uint16 // given to its cards
	Gained  uint16 // resources, income included
	Spent   uint16
	Played  uint16 // cards
	Actions uint16 // and passes, that the player chose
	Claims  uint16
	Dice    uint16 // in play, as the round ends
	Health  uint16 // left on its characters, as the round ends
}

// Card is what all the copies of one card did in a game.
type Card struct {
	Drawn       uint16 // times, counting the opening hand but not what a mulligan sent back
	Opening     uint16 // copies in the hand after the mulligan
	Playable    uint16 // 1 if playing it was ever on offer, or it was played
	Played      uint16 // times
	FirstPlayed uint16 // the round, or 0
	Rerolls     uint16 // times discarded to reroll
	Damage      uint16 // dealt to opponents by its dice and abilities, before shields
	Removed     uint16 // opponents' dice
	Resources   uint16 // gained
}

const outcomeSize = 12

// AppendOutcomes packs outcomes at a fixed width.
func AppendOutcomes(data []byte, outcomes []Outcome) []byte {
	for _, o := range outcomes {
		data = append(data, o.Winners, byte(o.Ending), o.RollOff, o.Rounds)
		data = binary.LittleEndian.AppendUint32(data, o.Actions)
		data = binary.LittleEndian.AppendUint32(data, o.Decisions)
	}
	return data
}

// ReadOutcomes undoes AppendOutcomes.
func ReadOutcomes(data []byte) ([]Outcome, error) {
	if len(data)%outcomeSize != 0 {
		return nil, ErrDamaged
	}
	outcomes := make([]Outcome, 0, len(data)/outcomeSize)
	for ; len(data) > 0; data = data[outcomeSize:] {
		o := Outcome{data[0], Ending(data[1]), data[2], data[3], binary.LittleEndian.Uint32(data[4:]), binary.LittleEndian.Uint32(data[8:])}
		if o.Ending < Defeat || o.Ending > Aborted || o.RollOff >= maxSeats {
			return nil, ErrDamaged
		}
		outcomes = append(outcomes, o)
	}
	return outcomes, nil
}

// Digest adds outcomes to a hash. How they are split among calls changes nothing.
func Digest(h hash.Hash, outcomes []Outcome) {
	h.Write(AppendOutcomes(make([]byte, 0, outcomeSize*len(outcomes)), outcomes))
}
