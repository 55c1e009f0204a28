package engine

import "holotable/internal/ir"

// setUp plays one step of the set-up (part 5, Setup; part 9). In the frame, you
// are the player whose turn it is to choose, foes those still to get shields, and
// short that the decks are stacked.
func (s *State) setUp(f *frame) {
	settings := &s.match.settings
	switch f.step {
	case choosingBacks:
		if s.chooseBacks() {
			s.seatPlayers()
			f.step = beforeSetup
			f.ev = Event{What: ir.Setup}
			s.interrupt(f)
		}
	case beforeSetup:
		for p := range s.playing.All {
			if !f.short {
				s.shuffle(p)
			}
		}
		f.step = beforeDrawing
	case beforeDrawing:
		f.step = drawingHand
		f.ev = Event{What: ir.StartingHand, Player: f.you, Actor: f.you}
		s.interrupt(f)
	case drawingHand:
		s.draw(f.you, settings.HandSize, 0)
		if f.step = beforeDrawing; !s.nextSeat(f) {
			f.step, f.todo = mulliganing, s.hand(f.you)
		}
	case mulliganing:
		if s.pickSomeCards(f, Decision{Seat: f.you, Topic: Mulligan}) {
			s.mulligan(f.you, f.result)
			if !s.nextSeat(f) {
				f.step = gainingResources
			}
			f.todo, f.result = s.hand(f.you), CardSet{}
		}
	case gainingResources:
		for p := range s.playing.All {
			s.seat(p).resources = small(int(s.seat(p).resources) + settings.StartingResources)
		}
		f.step, f.ev = rollingOff, Event{What: ir.RollOffBegins}
		s.interrupt(f)
	case rollingOff:
		s.announcePoint(ir.RollOffBegins)
		s.outcome.RollOff, f.step = s.rollOff(), choosingBattlefield
		if s.hears(ir.WonRollOff) {
			s.announce(&Event{What: ir.WonRollOff, Player: s.outcome.RollOff, Actor: s.outcome.RollOff})
		}
	case choosingBattlefield:
		if p, ok := s.pickSeat(s.playing, Decision{Seat: s.outcome.RollOff, Topic: ChooseBattlefield}); ok {
			s.holder, f.step = p, choosingOwnBattlefield
		}
	case choosingOwnBattlefield:
		s.chooseOwnBattlefield(f)
	case givingShields:
		s.giveSetupShields(f)
	case afterSetup:
		f.step = beginningRound
		if s.hears(ir.Setup) {
			s.announce(&Event{What: ir.Setup, Player: s.holder, Actor: s.holder})
		}
	}
}

// nextSeat moves a step on to the next player, or back to the first if there is none.
func (s *State) nextSeat(f *frame) bool {
	f.you = (f.you + 1) % Seat(s.match.seats)
	return f.you != 0
}

// chooseBacks has the owner of a card with several reverse sides pick one, in secret.
func (s *State) chooseBacks() bool {
	for c := range s.inPlay.All {
		k, backs := &s.cards[c], s.def(c).backs
		if len(backs) < 2 || k.marks&secretBack != 0 {
			continue
		}
		if !s.answered {
			for _, back := range backs {
				s.offer(Move{Kind: PickTitle, N: uint8(back)})
			}
			if s.wait(Decision{Seat: k.owner, Topic: ChooseBack, Source: c}) {
				return false
			}
		}
		k.link = s.take().N
		k.marks |= secretBack
	}
	return true
}

// seatPlayers seats a free-for-all at random.
func (s *State) seatPlayers() {
	n := s.match.seats
	if n == 2 || s.match.settings.Alliances {
		return
	}
	order := [MaxSeats]Seat{0, 1, 2, 3}
	for i := 1; i < n; i++ {
		j := below(mix(s.occasion(forSeating, uint16(i))), i+1)
		order[i], order[j] = order[j], order[i]
	}
	for i, p := range order[:n] {
		s.seat(p).next = order[(i+1)%n]
	}
}

func (s *State) mulligan(p Seat, returned CardSet) {
	if returned.IsEmpty() {
		return
	}
	for c := range returned.All {
		s.relocate(c, DrawDeck)
	}
	s.shuffle(p)
	s.draw(p, s.match.settings.HandSize-s.hand(p).Len(), 0)
}

// maxTies is how many ties show that the dice cannot decide the roll-off.
const maxTies = 64

// rollOff rolls the characters' dice until one side's total is highest.
func (s *State) rollOff() Seat {
	tied := s.playing
	for p := range tied.All {
		if s.applies(ir.CannotWinRollOff, member(p), &Event{Player: p, Actor: p}) {
			tied &^= s.allies(p)
		}
	}
	if tied == 0 {
		tied = s.playing
	}
	for range maxTies {
		var totals [MaxSeats]int
		for p := range tied.All {
			totals[s.allies(p).First()] += s.seatFigure(ir.RollOff, p, 0)
		}
		for d := range s.live.All {
			k := s.die(d)
			if p := s.cards[k.card].controller; tied.Has(p) && s.characters.Has(k.card) {
				s.show(d, s.rollSide(d))
				totals[s.allies(p).First()] += s.valueOf(d)
			}
		}
		best, leaders := -1, SeatSet(0)
		for p := range tied.All {
			if total := totals[s.allies(p).First()]; total > best {
				best, leaders = total, p.Set()
			} else if total == best {
				leaders |= p.Set()
			}
		}
		if tied = leaders; tied == s.allies(tied.First()) {
			return tied.First()
		}
	}
	for range below(mix(s.occasion(forTie, 0)), tied.Len()) {
		tied &= tied - 1
	}
	return s.allies(tied.First()).First()
}

func (s *State) chooseOwnBattlefield(f *frame) {
	p := s.holder
	brought := s.ofType(s.seat(p).zones[SetAside], ir.Battlefield)
	if brought.Len() > 1 && !s.applies(ir.CanChooseBattlefield, member(p), &Event{Player: p, Actor: p}) {
		brought = brought.First().Set()
	}
	c, ok := s.pickCard(brought, Decision{Seat: p, Topic: ChooseBattlefield})
	if !ok {
		return
	}
	if s.battlefield = c; c != 0 {
		s.enter(c, p, 0)
	}
	f.step, f.foes = givingShields, s.opponents(p)
	switch {
	case s.match.settings.Alliances:
		s.seatAlliances(p)
		f.foes = s.leftOf(p).Set()
	case s.match.seats > 2 && s.match.shieldsForLosers:
		f.foes = s.opponents(s.outcome.RollOff)
	}
}

// seatAlliances sets the turn order: player 1, the opponent across from them,
// and then their teammates.
func (s *State) seatAlliances(p Seat) {
	across := p ^ 2
	s.seat(p).next, s.seat(across).next, s.seat(p^1).next, s.seat(across^1).next = across, p^1, across^1, p
}

func (s *State) giveSetupShields(f *frame) {
	if f.foes == 0 {
		f.step = afterSetup
		return
	}
	p := s.firstOf(f.foes, s.holder)
	f.foes &^= p.Set()
	shields := s.match.settings.SetupShields
	if s.match.seats > 2 && !s.match.settings.Alliances {
		shields = (shields + 1) / 2
	}
	s.distribute(&Event{What: ir.Shielded, Actor: p, Amount: small(shields)}, s.controlledBy(s.allies(p)).Common(s.characters))
}
