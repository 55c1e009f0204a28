package engine

import "holotable/internal/ir"

// can reports whether an instruction could do anything, or all that it says.
func (s *State) can(in *ir.Instr, sc *scope, fully bool) bool {
	p := s.actor(in, sc)
	switch in.Verb {
	case ir.Select:
		return s.canSelect(in, sc, fully)
	case ir.Spend, ir.Give:
		return s.number(in.Amount, sc)+s.owed(p, sc) <= int(s.seat(p).resources) || sc.free && in.Verb == ir.Spend
	case ir.ClaimBattlefield:
		return s.affordsClaim(p)
	case ir.Draw:
		return s.seat(p).deckLen > 0 && (!fully || int(s.seat(p).deckLen) >= s.number(in.Amount, sc))
	case ir.Resolve:
		if !s.anyResolvable(in, sc) {
			return fully && in.Least != nil && s.number(in.Least, sc) == 0
		}
		return true
	}
	if in.Target == nil {
		return true
	}
	targets := s.eval(in.Target, sc)
	able := s.able(in, targets, sc, fully)
	if fully && in.Verb == ir.RemoveDice && s.resilient(able.dice()) != 0 {
		return false
	}
	return !able.IsEmpty() && (!fully || able == targets)
}

// canAfterSpending reports whether a cost could be paid once an earlier one has spent resources.
func (s *State) canAfterSpending(cost *ir.Expr, sc *scope) bool {
	seat := s.seat(s.actor(cost.Instr, sc))
	had := seat.resources
	seat.resources = small(int(had) - s.number(cost.A, sc))
	can := s.can(cost.Instr, sc, true)
	seat.resources = had
	return can
}

// able is the part of a set that a verb can act on: in full, or at all.
func (s *State) able(in *ir.Instr, set value, sc *scope, fully bool) value {
	switch in.Verb {
	case ir.Deal:
		return s.damageable(set)
	case ir.DealIndirect:
		for p := range set.seats().All {
			if s.assignable(s.own(p)).IsEmpty() {
				set.remove(member(p))
			}
		}
		return set
	case ir.GiveShields, ir.Defeat:
		return set.Common(s.characters)
	case ir.PlaceTokens:
		return set.Common(s.inPlay).Union(s.ofType(set, ir.Battlefield))
	case ir.Heal, ir.Split, ir.Pilot, ir.MakeSupport, ir.Attach:
		return set.Common(s.inPlay)
	case ir.TakeControl: // an upgrade goes only with its host
		return set.Common(s.inPlay).Minus(s.ofType(set, ir.Upgrade))
	case ir.Exhaust:
		return set.Common(s.inPlay).Minus(s.exhausted)
	case ir.Ready:
		return s.exempt(ir.CannotBeReadied, set.Common(s.exhausted))
	case ir.Activate:
		return s.activatableOf(set)
	case ir.RemoveDice, ir.RerollDice, ir.Roll, ir.Hold:
		return s.ableDice(in, set.dice(), sc).value()
	case ir.Turn:
		if s.rules.Has(ir.CannotBeTurned) {
			set = s.ableDice(in, set.dice(), sc).value()
		}
	case ir.DiscardCards:
		set = s.exempt(ir.CannotBeDiscarded, set).Union(s.orphans(set))
	case ir.Keep:
		return (set.dice() & s.resolving & s.pooled).value()
	}
	if in.Target == nil || in.Target.Type == ir.Players {
		return set
	}
	for m := range set.All {
		if !s.isAble(in, m, sc, fully) {
			set.remove(m)
		}
	}
	return set
}

// ableDice is able for the verbs that an ability can ban for some dice.
func (s *State) ableDice(in *ir.Instr, dice DieSet, sc *scope) DieSet {
	var ev Event
	switch s.eventOf(in, sc, &ev); {
	case in.Verb == ir.RemoveDice:
		return s.removable(dice, &ev)
	case in.Verb == ir.RerollDice:
		return s.rerollable(dice, &ev)
	case in.Verb == ir.Turn:
		return s.allowed(ir.CannotBeTurned, dice, &ev)
	case in.Verb == ir.Roll && in.Options&ir.AsShown == 0:
		return s.allowed(ir.CannotBeRolled, s.idle(dice), &ev)
	case in.Options&ir.ForGood != 0:
		return dice & s.live
	}
	return s.idle(dice)
}

func (s *State) isAble(in *ir.Instr, m member, sc *scope, fully bool) bool {
	switch in.Verb {
	case ir.Turn:
		return s.pooled.Has(Die(m)) && s.sidesWhere(Die(m), s.otherSides(Die(m)), in.Extra, sc) != 0
	case ir.ResolveSide:
		return in.Options&ir.OtherSide != 0 || s.def(m).die != nil
	}
	k, d := &s.cards[m], s.def(m)
	movable := k.zone != ir.Nowhere && m != s.battlefield
	switch in.Verb {
	case ir.RemoveTokens, ir.MoveTokens:
		n := s.number(in.Amount, sc)
		if !fully || in.Options&ir.Everything != 0 {
			n = min(n, 1)
		}
		return (k.zone == InPlay || k.kind == ir.Battlefield) && s.tokens(m, in.Token) >= n
	case ir.DiscardCards:
		return movable && k.zone != DiscardPile && !s.characters.Has(m)
	case ir.SetCardsAside:
		return movable && k.zone != SetAside
	case ir.ReturnToHand:
		return movable && s.apparentZone(m) != Hand && k.kind.InDeck()
	case ir.PutOnTop, ir.PutOnBottom, ir.PutUnder, ir.ShuffleIn:
		return movable && k.kind.InDeck()
	case ir.Play:
		return k.zone != InPlay && k.zone != ir.Queue && movable && s.canPlay(s.actor(in, sc), m, s.playTermsOf(in, sc))
	case ir.PutIntoPlay:
		return k.zone != InPlay && movable && k.kind != ir.Event
	case ir.Flip:
		return len(d.backs) > 0
	case ir.MakeElite:
		return k.zone == InPlay && (!s.isElite(m) || in.Options&ir.BeyondElite != 0)
	case ir.SwitchBattlefield:
		return k.zone == SetAside && k.kind == ir.Battlefield
	case ir.Lend:
		return d.die != nil
	case ir.UseSpecial, ir.UseAbility:
		return s.hasUse(in, m, s.actor(in, sc))
	case ir.Retrigger:
		var occasion scope
		for l := range s.section(afterSection).All {
			if s.retriggers(l, in, m, &occasion) {
				return true
			}
		}
		return false
	}
	return true
}

// destinations is the part of a set that a verb's tokens or cards can go to.
// Nothing moves to where it already is (part 8, Move).
func (s *State) destinations(in *ir.Instr, set value, sc *scope) value {
	switch moved := s.eval(in.Target, sc); in.Verb {
	case ir.MoveTokens:
		if moved.IsEmpty() || s.able(in, moved, sc, false).IsEmpty() {
			return value{}
		}
		return set.Common(s.inPlay).Union(s.ofType(set, ir.Battlefield)).Minus(moved)
	case ir.Resolve:
		if s.rules.Has(ir.CannotBeAttacked) && in.Other.Type == ir.Cards && !moved.IsEmpty() {
			var open CardSet
			for d := range moved.dice().All {
				open = open.Union(s.attackableBy(d, s.actor(in, sc), s.die(d).face.Symbol))
			}
			return set.Common(open)
		}
	case ir.Attach:
		return set.Common(s.inPlay).Minus(moved).Minus(s.cards[moved.First()].host.Set())
	}
	return set
}

func (s *State) playTermsOf(in *ir.Instr, sc *scope) playTerms {
	terms := playTerms{options: in.Options, discount: small(s.number(in.Amount, sc))}
	if in.Other != nil {
		sc.wide, s.standIns = s.rules.Has(ir.CanHost), s.supports
		s.hosts, sc.wide = s.eval(in.Other, sc), false
	}
	if in.Extra != nil {
		terms.spots = s.eval(in.Extra, sc).seats()
	}
	return terms
}

// eventOf starts an event that an ability causes.
func (s *State) eventOf(in *ir.Instr, sc *scope, ev *Event) {
	p := s.actor(in, sc)
	ev.Actor, ev.Player, ev.Source, ev.instigator = p, p, sc.self, sc.you.Set()
	if ev.Details = s.match.abilities[sc.ability].cause; ev.Details == ir.ByDie {
		if f := s.resolutionOf(s.resolving); f != nil {
			ev.Die = f.die
		}
	}
	if in.Options&ir.IsUnblockable != 0 {
		ev.Details |= ir.Unblockable
	}
}
