package engine

import "holotable/internal/ir"

// turns is where the round stands.
type turns struct {
	decided    int32 // before this round
	round      uint8
	turn       Seat
	holder     Seat // controls the battlefield, or decides in its place
	claimed    SeatSet
	passes     uint8 // in a row
	phaseEnded bool
	early      bool // extra actions are being taken ahead of the round's first turn
	extraCount uint8
	extra      [maxExtra]extraAction
}

type extraAction struct {
	seat          Seat
	source        Card
	evenIfClaimed bool
}

// The steps of a game. The bottom frame goes through them.
const (
	choosingBacks uint8 = iota
	beforeSetup
	beforeDrawing
	drawingHand
	mulliganing
	gainingResources
	rollingOff
	choosingBattlefield
	choosingOwnBattlefield
	givingShields
	afterSetup

	beginningRound
	beginningTurn
	beforeAction
	choosingAction
	finishingAction
	afterAction
	endingTurn

	endingActionPhase
	beginningUpkeep
	readying
	refreshing
	discardingInUpkeep
	beforeRoundEnds
	endingRound
	afterRoundEnds
)

// Start begins a game of a match, and plays on to its first decision. The
// observer may be nil.
func (s *State) Start(m *Match, seed uint64, observer Observer) {
	s.prepare(m, seed, observer)
	s.run()
}

func (s *State) prepare(m *Match, seed uint64, observer Observer) {
	s.CopyFrom(&m.opening)
	s.seed = mix(seed + golden)
	if observer != nil {
		s.observer, s.watched = observer, observer.Watches()
		s.tracer, _ = observer.(Tracer)
	}
	s.push(playingGame, 0)
}

func (s *State) playGame(f *frame) {
	for !s.suspended(f) {
		// Whatever a step triggers resolves before the next step.
		if !s.answered && !s.quiet() {
			continue
		}
		switch {
		case f.step == choosingAction:
			s.chooseAction(f)
		case f.step < beginningRound:
			s.setUp(f)
		case f.step < endingActionPhase:
			s.takeTurns(f)
		default:
			s.upkeep(f)
		}
	}
}

// takeTurns plays one step of the action phase (part 5, Rounds). In the frame,
// you are the player acting, short marks an extra action, self the card that gave it, and ok that the turn
// is not a pass.
func (s *State) takeTurns(f *frame) {
	switch f.step {
	case beginningRound:
		f.step = beginningTurn
		if s.beginRound(); s.queued|s.extraCount != 0 {
			f.step, s.early = afterAction, true
		}
	case finishingAction:
		// An action that changes nothing is a pass (part 5, Passing).
		f.step = afterAction
		if !s.changed {
			s.decline(f)
			return
		}
		f.ok, s.passes = f.ok || f.you == s.turn, 0
		if s.hears(ir.Acted) {
			s.announce(&f.ev)
			return
		}
		fallthrough
	case afterAction:
		if s.extraCount > 0 && !s.phaseEnded {
			s.nextExtraAction(f)
			return
		}
		if f.step = endingTurn; s.early {
			s.expire(ir.ThisTurn)
			f.step, s.early = beginningTurn, false
			return
		}
		if s.hears(ir.EndedTurn) {
			s.announce(&Event{What: ir.EndedTurn, Player: s.turn, Actor: s.turn})
			return
		}
		fallthrough
	case endingTurn:
		if s.endTurn(f); f.step != beginningTurn || s.checks != 0 {
			return
		}
		fallthrough
	case beginningTurn:
		f.you, f.short, f.ok, f.step = s.turn, false, false, beforeAction
		if s.hears(ir.BeganTurn) {
			s.announce(&Event{What: ir.BeganTurn, Player: s.turn, Actor: s.turn})
			return
		}
		fallthrough
	case beforeAction:
		if !f.short && s.claimed.Has(s.turn) || s.phaseEnded {
			f.step = afterAction
			return
		}
		s.beginAction()
		if f.step, s.changed = choosingAction, false; s.befores.Has(ir.Acted) && s.grantedTo(f.you, ir.CannotTake).a&everyAction != everyAction {
			f.ev = Event{What: ir.Acted, Player: f.you, Actor: f.you}
			s.interrupt(f)
			return
		}
		s.chooseAction(f)
	}
}

func (s *State) beginRound() {
	if s.round == maxRounds {
		s.lastScript = 0
		s.abort(tooLong)
		return
	}
	next := turns{decided: s.outcome.Decisions, round: s.round + 1, turn: s.holder, holder: s.holder}
	if s.round == 0 {
		s.expireMemories(ir.ThisRound) // the set-up is no part of the first round
		next.extra, next.extraCount = s.extra, s.extraCount
	}
	s.turns = next
	s.allocated = s.live | s.rememberedDice()
	for d := range s.live.All {
		s.die(d).rolls = 0
	}
	for p := range s.playing.All {
		seat := s.seat(p)
		seat.replaced, seat.shuffles, seat.picks = false, 0, 0
	}
	if s.hears(ir.RoundBegins) {
		s.announce(&Event{What: ir.RoundBegins, Player: s.holder, Actor: s.holder})
	}
}

func (s *State) chooseAction(f *frame) {
	if !s.answered {
		// Whoever has used a "before you act" ability goes on to act, if they can.
		if s.offerActions(f.you); s.changed && s.moveCount > 1 {
			s.moveCount = uint8(copy(s.moves[:], s.moves[1:s.moveCount]))
		}
		topic := TakeAction
		if f.short {
			topic = ExtraAction
		}
		if s.wait(Decision{Seat: f.you, Topic: topic}) {
			return
		}
	}
	m := s.take()
	if m.Kind == Pass {
		f.step = afterAction
		s.decline(f)
		return
	}
	f.step = finishingAction
	f.ev = Event{}
	f.ev.What, f.ev.Player, f.ev.Actor, f.ev.Card, f.ev.option = ir.Acted, f.you, f.you, m.Card, uint8(actionKinds[m.Kind])
	if f.short {
		f.ev.Details, f.ev.Source = ir.WasExtra, f.self
	}
	s.act(f.you, m)
}

// beginAction forgets what lasts for one action.
func (s *State) beginAction() {
	s.resolved, s.batchOpen, s.lastScript = 0, false, 0
	if s.effectCount != 0 || s.spans.endsWith(ir.ThisAction) {
		s.expire(ir.ThisAction)
	}
	if s.anyShaken {
		s.unmark(s.characters, shaken)
		s.anyShaken = false
	}
}

// decline leaves an action unused (part 5, Extra actions).
func (s *State) decline(f *frame) {
	if !f.short {
		return
	}
	if s.match.decliningPasses && f.you == s.turn {
		f.ok = false
	}
	s.tellDeclined(f)
}

func (s *State) tellDeclined(f *frame) {
	if s.hears(ir.Declined) {
		s.announce(&Event{What: ir.Declined, Player: f.you, Actor: f.you, Source: f.self})
	}
}

func (s *State) gainAction(p Seat, source Card, evenIfClaimed bool) {
	if s.extraCount == maxExtra {
		s.abort(outgrown)
		return
	}
	s.extra[s.extraCount] = extraAction{p, source, evenIfClaimed}
	s.extraCount++
}

func (s *State) nextExtraAction(f *frame) {
	next := s.extra[0]
	copy(s.extra[:], s.extra[1:s.extraCount])
	s.extraCount--
	f.you, f.self, f.short = next.seat, next.source, true
	switch {
	case s.claimed.Has(f.you) && !next.evenIfClaimed:
		s.decline(f)
	case s.grantedTo(f.you, ir.CannotTake).Has(member(ir.ExtraAction)):
		s.tellDeclined(f) // it was never on offer, so it is no pass
	default:
		f.step = beforeAction
	}
}

func (s *State) endTurn(f *frame) {
	if s.effectCount != 0 || s.spans.endsWith(ir.ThisTurn) {
		s.expire(ir.ThisTurn)
	}
	if !f.ok {
		s.passes++
	}
	if s.phaseEnded || int(s.passes) >= s.playing.Len() {
		f.step = endingActionPhase
		return
	}
	s.turn, f.step = s.leftOf(s.turn), beginningTurn
}

func (s *State) unmark(cards CardSet, mark cardMarks) {
	for c := range cards.All {
		s.cards[c].marks &^= mark
	}
}
