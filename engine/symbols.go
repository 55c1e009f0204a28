package engine

import "holotable/internal/ir"

// takeEffect carries out a die's symbol (part 2, Dice symbols).
func (s *State) takeEffect(f *frame) {
	if !s.answered && s.checks != 0 && !s.settle() {
		return
	}
	switch f.ev.Symbol {
	case ir.Melee, ir.Ranged:
		s.aimDie(f, ir.Dealt, DamageTarget)
	case ir.Shield:
		s.shieldWithDie(f)
	case ir.Resource:
		f.step = finishingDie
		if f.ev.Target != 0 {
			s.addTokens(f.ev.Target, ir.ResourceToken, int(f.n))
			return
		}
		f.ev.Outcome = f.n
		s.gain(&f.ev, int(f.n))
	case ir.Indirect, ir.Disrupt, ir.Discard:
		if f.ev.Symbol == ir.Indirect && f.options&(ir.Against|ir.Twice) != 0 {
			s.aimDie(f, ir.Dealt, DamageTarget)
		} else {
			s.hitOpponent(f)
		}
	case ir.Focus:
		s.focus(f)
	case ir.Reroll:
		s.rerollWithDie(f)
	case ir.Special:
		f.step = finishingDie
		k := s.die(f.die)
		s.startChoosing(f.you, k.card, k.def, ir.OnSpecial.Set()).die = f.die
	default:
		f.step = finishingDie
	}
}

// effectOf is an event that a die causes.
func effectOf(f *frame, what Happening) Event {
	ev := f.ev
	ev.What, ev.Die, ev.Target = what, f.die, 0
	return ev
}

// aimDie has the player choose a character, any player's, for the whole value.
// The frame's result holds the one chosen already, if there are to be two.
func (s *State) aimDie(f *frame, what Happening, topic Topic) {
	var targets CardSet
	if what == ir.Dealt && f.options&ir.Against != 0 {
		if s.rules&targetRules != 0 {
			f.result = f.result.Common(s.attackable(f))
		}
		s.strike(f, what)
		return
	}
	// A value of 0 needs a target only for the effect that may ask what it was.
	if !s.answered && (f.n > 0 || f.reports && what == ir.Dealt) {
		if targets = s.characters; what == ir.Dealt && s.rules&targetRules != 0 {
			targets = s.attackable(f)
		}
	}
	if f.options&ir.Twice == 0 {
		f.result = CardSet{}
	}
	c, ok := s.pickCard(targets.Minus(f.result), Decision{Seat: f.you, Topic: topic, Amount: f.n, Source: f.ev.Source})
	if !ok {
		return
	}
	if f.result = f.result.Union(c.Set()); f.options&ir.Twice != 0 && c != 0 && f.result.Len() == 1 {
		return
	}
	s.strike(f, what)
}

func (s *State) strike(f *frame, what Happening) {
	f.step, f.ev.Target = finishingDie, f.result.First()
	ev := effectOf(f, what)
	s.perform(&ev, f.result, nil)
}

// targetsOf is an event's target, or all those of a die that is just being resolved.
func (s *State) targetsOf(ev *Event) CardSet {
	if f := &s.frames[(s.depth-1)&maxFrames]; ev.What == ir.Resolved && f.procedure == resolvingDie && f.group.Has(ev.Die) && f.result.Has(ev.Target) {
		return f.result
	}
	return ev.Target.Set()
}

const targetRules ir.RuleSet = 1<<ir.CanBeDamaged | 1<<ir.CanBeAttacked | 1<<ir.CannotBeAttacked

// attackable is the cards that all these dice may be resolved against.
func (s *State) attackable(f *frame) CardSet {
	targets, usual := s.inPlay, s.damageable(s.inPlay)
	ev := f.ev
	for ev.Die = range f.group.All {
		for c := range targets.All {
			if !usual.Has(c) && !s.applies(ir.CanBeAttacked, c, &ev) || s.applies(ir.CannotBeAttacked, c, &ev) {
				targets.remove(c)
			}
		}
	}
	return targets
}

// attackableBy is the cards that a player could resolve one die against, as a symbol.
func (s *State) attackableBy(d Die, p Seat, symbol Symbol) CardSet {
	f := frame{group: d.Set()}
	s.aboutDie(d, p, &f.ev).Symbol = symbol
	return s.attackable(&f)
}

func (s *State) shieldWithDie(f *frame) {
	ev := effectOf(f, ir.Shielded)
	if !s.applies(ir.CanSplitShields, member(f.die), &ev) {
		s.aimDie(f, ir.Shielded, ShieldTarget)
		return
	}
	// They can still all go to one character of another player. Done splits them.
	if !s.answered {
		s.offer(Move{Kind: Done})
		s.offerCards(PickCard, s.characters.Minus(s.own(f.you)))
		if s.wait(Decision{Seat: f.you, Topic: ShieldTarget, Amount: f.n, Source: f.ev.Source}) {
			return
		}
	}
	if f.result = s.take().Card.Set(); !f.result.IsEmpty() {
		s.strike(f, ir.Shielded)
		return
	}
	f.step = finishingDie
	s.distribute(&ev, s.own(f.you).Common(s.characters))
}

func (s *State) hitOpponent(f *frame) {
	among := s.opponents(f.you)
	if f.hit != 0 {
		among = f.hit
	}
	foe, ok := s.pickSeat(among, Decision{Seat: f.you, Topic: ChooseOpponent, Source: f.ev.Source})
	if !ok {
		return
	}
	f.step, f.hit = finishingDie, foe.Set()
	ev := effectOf(f, ir.Discarded)
	switch ev.Player = foe; ev.Symbol {
	case ir.Indirect:
		s.dealIndirect(&ev, foe.Set())
	case ir.Disrupt:
		f.ev.Outcome = small(s.loseResources(&ev, int(f.n)))
	default:
		ev.From, ev.To = Hand, DiscardPile
		s.perform(&ev, s.randomCards(s.hand(foe), int(f.n)), nil)
	}
}

func (s *State) randomCards(among CardSet, n int) (picked CardSet) {
	if n >= among.Len() {
		return among
	}
	for range n {
		picked.add(s.pickRandom(among.Minus(picked)))
	}
	return picked
}

// focus turns up to the die's value in different dice of the player's pool, or
// of a teammate's (part 9). In the frame, todo is the dice that may still be
// turned, in ascending order, and it the one being turned.
func (s *State) focus(f *frame) {
	decision := Decision{Seat: f.you, Topic: FocusDie, Amount: f.n, Source: f.ev.Source}
	switch f.step {
	case takingEffect:
		var pools DieSet
		for p := range s.allies(f.you).All {
			pools |= s.seat(p).pool
		}
		if s.dieRule(ir.CanFocusOnly, f.die, f.you) {
			pools = s.gather(ir.CanFocusOnly, member(f.die), s.aboutDie(f.die, f.you, new(Event))).dice() & s.pooled
		}
		if f.options&(ir.Keeping|ir.OtherSide) != ir.Keeping {
			pools &^= f.group // turning a die that is about to leave would be idle
		}
		f.step, f.todo = focusing, s.allowed(ir.CannotBeTurned, pools, &f.ev).value()
	case focusing:
		if !s.answered {
			if f.n > 0 {
				s.offer(Move{Kind: Done})
				s.offerDice(f.todo.dice() & s.pooled)
			}
			if s.wait(decision) {
				return
			}
		}
		m := s.take()
		if f.step, f.it = turningFocused, member(m.Die); m.Kind == Done {
			f.step = finishingDie
		}
	default:
		d := Die(f.it)
		decision.Topic = FocusSide
		side, _, ok := s.pickSide(d, s.otherSides(d), decision)
		if !ok {
			return
		}
		f.step, f.n, f.todo = focusing, f.n-1, f.todo.dice().after(d).value()
		ev := effectOf(f, ir.Turned)
		ev.option = side
		s.batchOpen, f.acted = s.batchOpen && f.acted, true // they are turned together
		s.performMore(&ev, d.Set().value(), nil)
	}
}

// rerollWithDie rerolls up to the die's value in dice of any pools.
func (s *State) rerollWithDie(f *frame) {
	if f.step == takingEffect {
		f.step, f.todo = choosingRerolls, s.rerollable(^f.group, &f.ev).value()
	}
	if s.pickSomeDice(f, true, Decision{Seat: f.you, Topic: RerollAny, Source: f.ev.Source}) {
		f.step = finishingDie
		ev := effectOf(f, ir.Rolled)
		ev.Details |= ir.Rerolled
		s.justRolled = f.result.dice()
		s.roll(&ev, s.justRolled)
	}
}
