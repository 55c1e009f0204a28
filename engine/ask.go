package engine

import "holotable/internal/ir"

func (s *State) offer(m Move) {
	n := s.moveCount
	place := &s.moves[n]
	place.Kind, place.Card, place.Die, place.N = m.Kind, m.Card, m.Die, m.N
	s.moveCount = min(n, maxMoves-1) + 1
}

// wait puts the moves on offer to a player, and reports whether the game must
// stop for the answer. A rule that asks is run again once it has one:
//
//	if !s.answered {
//		s.offer(...)
//		if s.wait(...) {
//			return
//		}
//	}
//	m := s.take()
//
// With one move on offer, that is the answer. With none, it is Done.
func (s *State) wait(d Decision) bool {
	if s.status == over {
		s.moveCount = 0
		return true
	}
	if s.moveCount > 1 && s.playing.Has(d.Seat) {
		s.decision, s.status = d, waiting
		return true
	}
	if s.answer = s.moves[0]; s.moveCount == 0 {
		s.answer = Move{Kind: Done}
	}
	s.moveCount = 0
	return false
}

func (s *State) take() Move {
	s.answered = false
	return s.answer
}

// offerCards offers each card, and copies that are interchangeable only once.
func (s *State) offerCards(kind MoveKind, cards CardSet) {
	var last Card
	for c := range cards.All {
		if !s.sameCard(last, c) {
			s.offer(Move{Kind: kind, Card: c})
		}
		last = c
	}
}

func (s *State) offerDice(dice DieSet) {
	var last Die
	for d := range dice.All {
		if !s.sameDie(last, d) {
			s.offer(Move{Kind: PickDie, Die: d})
		}
		last = d
	}
}

// sameCard reports whether choosing either card comes to the same thing.
func (s *State) sameCard(a, b Card) bool {
	return s.cards[a].def == s.cards[b].def && s.sameCopy(a, b)
}

func (s *State) sameCopy(a, b Card) bool {
	x, y := &s.cards[a], &s.cards[b]
	return x.zone == y.zone && x.marks == y.marks && x.grade == y.grade && s.sameInMemory(ir.Cards, a, b) &&
		(x.zone == ir.Hand || x.zone == ir.DiscardPile || x.zone == ir.SetAside && s.stacked.IsEmpty())
}

func (s *State) sameDie(a, b Die) bool { return s.die(a).card == s.die(b).card && s.sameOfPair(a, b) }

func (s *State) sameOfPair(a, b Die) bool {
	x, y, pair := s.die(a), s.die(b), a.Set()|b.Set()
	alike := func(dice DieSet) bool { return dice&pair == 0 || dice&pair == pair }
	return (x.face == y.face || !s.pooled.Has(a)) && x.def == y.def && x.marks == y.marks && x.holder == y.holder &&
		s.poolOf(a) == s.poolOf(b) && alike(s.resolved) && alike(s.resolving) && s.sameInMemory(ir.Dice, member(a), member(b))
}

// pickCard has a player choose one of some cards. If it returns false, the
// caller must return and try again. No card is chosen from an empty set.
func (s *State) pickCard(among CardSet, d Decision) (Card, bool) {
	if !s.answered {
		s.offerCards(PickCard, among)
		if s.wait(d) {
			return 0, false
		}
	}
	return s.take().Card, true
}

// pickSeat is pickCard for players.
func (s *State) pickSeat(among SeatSet, d Decision) (Seat, bool) {
	if !s.answered {
		if among&(among-1) == 0 {
			return among.First(), true
		}
		for p := range among.All {
			s.offer(Move{Kind: PickSeat, N: uint8(p)})
		}
		if s.wait(d) {
			return 0, false
		}
	}
	return Seat(s.take().N), true
}

// pickNumber is pickCard for the numbers in a range.
func (s *State) pickNumber(least, most int, about Card, d Decision) (int, bool) {
	if !s.answered {
		for n := small(least); n <= small(most) && n >= 0; n++ {
			s.offer(Move{Kind: PickNumber, Card: about, N: uint8(n)})
		}
		if s.wait(d) {
			return 0, false
		}
	}
	return int(s.take().N), true
}

// confirm is pickCard for yes or no.
func (s *State) confirm(d Decision) (yes, ok bool) {
	if !s.answered {
		s.offer(Move{Kind: Yes})
		s.offer(Move{Kind: No})
		if s.wait(d) {
			return false, false
		}
	}
	return s.take().Kind == Yes, true
}

// pickSomeCards has a player move any number of cards from f.todo to
// f.result, in ascending order. It returns true when they are done.
func (s *State) pickSomeCards(f *frame, d Decision) bool {
	for s.answered || !f.todo.IsEmpty() {
		if !s.answered {
			s.offer(Move{Kind: Done})
			s.offerCards(PickCard, f.todo)
			if s.wait(d) {
				return false
			}
		}
		m := s.take()
		if m.Kind == Done {
			break
		}
		f.result.add(m.Card)
		f.todo = f.todo.after(m.Card)
	}
	return true
}

// pickSomeDice is pickSomeCards for up to f.n dice, and at least one unless
// mayPickNone.
func (s *State) pickSomeDice(f *frame, mayPickNone bool, d Decision) bool {
	for f.n > 0 && !f.todo.IsEmpty() {
		if !s.answered {
			if mayPickNone || !f.result.IsEmpty() {
				s.offer(Move{Kind: Done})
			}
			s.offerDice(f.todo.dice())
			if d.Amount = f.n; s.wait(d) {
				return false
			}
		}
		m := s.take()
		if m.Kind == Done {
			break
		}
		f.result = (f.result.dice() | m.Die.Set()).value()
		f.todo = f.todo.dice().after(m.Die).value()
		f.n--
	}
	return true
}
