package engine

import "slices"

// Move is one choice at a decision. Its kind says which other fields matter.
type Move struct {
	Kind MoveKind
	Card Card
	Die  Die
	N    uint8
}

// bits lets two moves be compared in one step.
func (m *Move) bits() uint32 {
	return uint32(m.Kind) | uint32(m.Card)<<8 | uint32(m.Die)<<16 | uint32(m.N)<<24
}

// MoveKind is the sort of choice that a move makes.
type MoveKind uint8

// The actions, and then the choices within them.
const (
	Pass     MoveKind = iota // also declines an extra action
	Claim                    // the battlefield
	Play                     // Card
	Activate                 // Card
	Resolve                  // Die, as the symbol N
	Reroll                   // by discarding Card
	Use                      // Card's action ability number N, from 0

	Done // with a choice of any number
	Yes
	No
	PickCard    // Card
	PickDie     // Die
	PickSide    // side N of Die
	PickSeat    // seat N
	PickNumber  // N, for Card when something is being distributed
	PickOption  // option N, from 0
	PickSymbol  // the symbol N
	PickTrait   // the colour or subtype N
	PickTitle   // the title N
	PickAbility // of Card; N tells its abilities apart
)

// Decision says who must choose, and what for.
type Decision struct {
	Seat  Seat
	Topic Topic
	// Amount is the damage, shields or picks that are left to hand out.
	Amount int8
	// Source is the card whose ability, die or playing asks.
	Source Card
}

// Topic is what a decision is about.
type Topic uint8

// The topics.
const (
	TakeAction  Topic = iota
	ExtraAction       // Pass declines it
	Ability           // a choice within a card's ability; View.Foresee says what it leads to

	ChooseBack
	Mulligan
	ChooseBattlefield
	UpkeepDiscard

	ChooseHost
	ReplaceUpgrade
	RerollDice // of your own, as an action
	RerollAny  // by the reroll symbol
	NextDie
	AddModifier
	DamageTarget
	ShieldTarget
	FocusDie
	FocusSide
	AssignDamage
	AssignShields
	ShieldsFirst
	ChooseOpponent
	ChooseAbility
	OrderTriggers
	DiscardExcess
)

type status uint8

const (
	running status = iota
	waiting
	over
)

// Decision is the decision that the game is waiting for.
func (s *State) Decision() Decision { return s.decision }

// Moves appends the legal moves to a buffer. There are two or more, unless the
// game is over.
func (s *State) Moves(buffer []Move) []Move { return append(buffer, s.moves[:s.moveCount]...) }

// Apply makes one of the legal moves, and plays on to the next decision. It
// panics if the move is not legal.
func (s *State) Apply(m Move) {
	for i := range s.moves[:s.moveCount] {
		if s.moves[i].bits() == m.bits() {
			s.ApplyAt(i)
			return
		}
	}
	panic("engine: the move is not legal")
}

// Narrow withdraws the moves that keep rejects from the current decision,
// unless that would leave none. It lets a plan restrict an agent.
func (s *State) Narrow(keep func(Move) bool) {
	moves := s.moves[:s.moveCount]
	if slices.ContainsFunc(moves, keep) {
		s.moveCount = uint8(len(slices.DeleteFunc(moves, func(m Move) bool { return !keep(m) })))
	}
}

// MoveCount is the number of legal moves.
func (s *State) MoveCount() int { return int(s.moveCount) }

// ApplyAt makes the move at one index of Moves.
func (s *State) ApplyAt(i int) {
	s.answer, s.answered = s.moves[:s.moveCount][i], true
	s.moveCount, s.status = 0, running
	if s.outcome.Decisions++; s.outcome.Decisions > maxDecisions {
		s.abort(tooLong)
	}
	if s.decision.Topic <= ExtraAction {
		s.outcome.Actions++
	}
	s.run()
}
