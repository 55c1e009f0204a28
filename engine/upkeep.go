package engine

import "holotable/internal/ir"

// upkeep plays one step from the end of the action phase to the end of the
// round (part 5, Upkeep phase). In the frame, you are the player discarding,
// and foes those who have yet to.
func (s *State) upkeep(f *frame) {
	switch f.step {
	case endingActionPhase:
		f.step = beginningUpkeep
		s.beginAction()
		s.announcePoint(ir.ActionPhaseEnds)
		s.expire(ir.ThisPhase)
		s.concealHands()
	case beginningUpkeep:
		f.step = readying
		s.announcePoint(ir.UpkeepBegins)
	case readying:
		f.step = refreshing
		if tired := s.exempt(ir.CannotBeReadied, s.exhausted); s.befores.Has(ir.Readied) || s.hears(ir.Readied) {
			s.perform(&Event{What: ir.Readied, Actor: s.holder}, tired, nil)
		} else {
			s.exhausted = s.exhausted.Minus(tired)
		}
	case refreshing:
		s.returnDice(s.pooled)
		for p := range s.playing.All {
			s.gain(&Event{Player: p, Actor: p}, s.seatFigure(ir.Income, p, s.match.settings.Income))
		}
		f.step, f.foes, f.n = discardingInUpkeep, s.playing, 0
	case discardingInUpkeep:
		s.discardAndDraw(f)
	case beforeRoundEnds:
		f.step, f.ev = endingRound, Event{What: ir.RoundEnds, Player: s.holder, Actor: s.holder}
		s.interrupt(f)
	case endingRound:
		f.step = afterRoundEnds
		if s.match.deckOutFirst {
			s.checkDeckOut()
		}
		s.announcePoint(ir.RoundEnds)
		s.endRound()
	case afterRoundEnds:
		f.step = beginningRound
		if !s.match.deckOutFirst {
			s.checkDeckOut()
		}
	}
}

func (s *State) announcePoint(point Happening) {
	if s.hears(point) {
		s.announce(&Event{What: point, Player: s.holder, Actor: s.holder})
	}
}

// discardAndDraw takes the players in turn. The frame's n counts one player's
// steps: start, choose and discard, draw.
func (s *State) discardAndDraw(f *frame) {
	switch f.n {
	case 0:
		if f.foes &= s.playing; f.foes == 0 {
			f.step = beforeRoundEnds
			return
		}
		f.you = s.firstOf(f.foes, s.holder)
		f.foes &^= f.you.Set()
		f.n, f.todo, f.result = 1, s.hand(f.you), CardSet{}
		fallthrough
	case 1:
		if !s.pickSomeCards(f, Decision{Seat: f.you, Topic: UpkeepDiscard}) {
			return
		}
		f.n = 2
		if s.perform(&Event{What: ir.Discarded, Actor: f.you, From: Hand, To: DiscardPile, Details: ir.ByChoice}, f.result, nil); s.suspended(f) {
			return
		}
		fallthrough
	default:
		f.n = 0
		s.draw(f.you, s.handSize(f.you)-s.hand(f.you).Len(), 0)
	}
}

func (s *State) handSize(p Seat) int { return s.seatFigure(ir.HandSize, p, s.match.settings.HandSize) }

// concealHands ends detection. Players remember what they saw.
func (s *State) concealHands() {
	if !s.anyDetected {
		return
	}
	s.anyDetected = false
	for p := range s.playing.All {
		s.unmark(s.hand(p), detected)
	}
}

func (s *State) endRound() {
	s.expire(ir.ThisRound)
	s.usedUp = CardSet{}
	if s.anyPiloting {
		s.anyPiloting = false
		for c := range s.characters.All {
			s.cards[c].link = 0
		}
	}
	if s.match.settings.Alliances {
		s.unmark(s.spareBattlefields(), facedown)
	}
}

func (s *State) checkDeckOut() {
	if out := s.withoutCards(); out != 0 {
		s.lose(out|s.withoutCharacters(), DeckOut)
	}
}
