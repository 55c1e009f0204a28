package engine

import "holotable/internal/ir"

func moveFor(t ir.Type, m member) Move {
	switch t {
	case ir.Cards:
		return Move{Kind: PickCard, Card: m}
	case ir.Dice:
		return Move{Kind: PickDie, Die: Die(m)}
	case ir.Players:
		return Move{Kind: PickSeat, N: uint8(m)}
	case ir.Symbols:
		return Move{Kind: PickSymbol, N: uint8(m)}
	case ir.TraitWords:
		return Move{Kind: PickTrait, N: uint8(m)}
	}
	return Move{Kind: PickOption, N: uint8(m)}
}

func memberOf(m Move) member { return m.Card | member(m.Die) | member(m.N) }

// candidates is what a selection can choose from. Players must do as much as
// they can, so a choice made within a verb is among what the verb can act on.
func (s *State) candidates(in *ir.Instr, sc *scope) value {
	verb := in.Purpose
	if sc.wide = s.rules&(1<<ir.CanBeDamaged|1<<ir.CanHost) != 0 && verb != nil; sc.wide {
		s.standIns = s.standInsFor(in, sc)
	}
	set := s.eval(in.Target, sc)
	if sc.wide = false; s.rules.Has(ir.CanPlay) && verb != nil && verb.Verb == ir.Play && in.Quantity == ir.Chosen {
		p := s.actor(in, sc)
		hand := s.hand(p)
		s.seat(p).zones[Hand] = hand.Union(s.asIfInHand(p))
		set = s.eval(in.Target, sc)
		s.seat(p).zones[Hand] = hand
	}
	if s.rules.Has(ir.CanResolve) && in.Options&ir.Reaching != 0 {
		set = s.diceToResolve(in, sc).value()
	}
	switch {
	case in.Options&ir.Narrow == 0 || in.Quantity != ir.Chosen:
		return set
	case in.Options&ir.ForOther != 0:
		return s.destinations(verb, set, sc)
	}
	return s.able(verb, set, sc, in.Options&ir.InCost != 0)
}

// standInsFor is the supports that count as characters when one is chosen to be
// dealt damage, or to give or take an upgrade.
func (s *State) standInsFor(in *ir.Instr, sc *scope) (supports CardSet) {
	switch verb := in.Purpose; {
	case verb.Verb == ir.Deal, verb.Verb == ir.Redirect && sc.ev.What == ir.Resolved && sc.ev.Symbol.IsDamage():
		return s.damageable(s.supports)
	case verb.Verb != ir.Attach:
	case in.Options&ir.ForOther != 0:
		supports = s.homes(s.actor(in, sc), s.eval(verb.Target, sc).First())
	default:
		for c := range s.attached.Common(s.own(s.actor(in, sc))).All {
			if k := &s.cards[c]; s.def(c).Modify == nil && k.marks&asMod == 0 {
				supports.add(k.host)
			}
		}
	}
	return supports.Common(s.supports)
}

// beginSelection finds the candidates, in the frame's todo, and how many must
// and may be taken, in least and n.
func (s *State) beginSelection(f *frame, in *ir.Instr) {
	sc := &f.scope
	*s.variable(sc, in.Var) = value{}
	f.least, f.n = small(s.number(in.Least, sc)), small(s.number(in.Most, sc))
	if f.todo = s.candidates(in, sc); s.isIdle(in, sc) {
		f.todo, f.least = value{}, 0
	}
}

// isIdle reports whether a selection is for an amount of 0, so that the choice
// would not matter.
func (s *State) isIdle(in *ir.Instr, sc *scope) bool {
	if in.Options&ir.Narrow == 0 {
		return false
	}
	switch verb := in.Purpose; verb.Verb {
	case ir.Deal, ir.Heal, ir.GiveShields, ir.MoveTokens:
		return s.number(verb.Amount, sc) <= 0
	}
	return false
}

// isUnordered reports whether one pick can rule out another, so that picks
// cannot be kept in ascending order.
func (s *State) isUnordered(f *frame, in *ir.Instr) bool {
	return in.Options&ir.Revisit != 0 || in.Purpose != nil && in.Purpose.Verb == ir.RemoveDice && s.resilient(f.todo.dice()) != 0
}

// selectMembers fills a variable with chosen, random or top members.
func (s *State) selectMembers(f *frame, in *ir.Instr) bool {
	picked := s.variable(&f.scope, in.Var)
	if f.step == 0 {
		f.step = 1
		s.beginSelection(f, in)
		switch in.Quantity {
		case ir.Random:
			*picked = s.randomCards(f.todo, int(f.n))
			f.least, f.n = f.least-int8(picked.Len()), 0
		case ir.Top, ir.Bottom:
			if *picked = s.topCards(f.todo, int(f.n)); in.Quantity == ir.Bottom {
				*picked = s.topCards(f.todo, maxDeck).Minus(s.topCards(f.todo, f.todo.Len()-int(f.n)))
			}
			f.least, f.n = f.least-int8(picked.Len()), 0
		}
	}
	for f.n > 0 && !f.todo.IsEmpty() {
		if !s.answered {
			decision := s.asking(in, f)
			s.offerMembers(f, in, decision.Seat)
			if decision.Amount = f.n; s.wait(decision) {
				return false
			}
		}
		m := s.take()
		if m.Kind == Done {
			break
		}
		s.pickMember(f, in, memberOf(m))
	}
	s.endSelection(f)
	return true
}

func (s *State) endSelection(f *frame) {
	f.short = f.short || f.least > 0
	f.ok = !f.short
}

func (s *State) offerMembers(f *frame, in *ir.Instr, chooser Seat) {
	if f.least <= 0 {
		s.offer(Move{Kind: Done})
	}
	t := in.Target.Type
	// In ascending order, enough must be left after a pick to make up the number.
	spare := f.todo.Len() - int(f.least)
	unordered := s.isUnordered(f, in)
	if unordered {
		spare = f.todo.Len()
	}
	var last member
	for m := range f.todo.All {
		if unordered && in.Options&ir.InCost != 0 && f.least > 1 && !s.completes(*f, in, m) {
			continue
		}
		if t == ir.Cards {
			s.anyGlimpsed = s.anyGlimpsed || !s.cards[m].seen.Has(chooser)
			s.cards[m].seen |= chooser.Set()
		}
		if s.moveCount == 0 || spare >= 0 && !s.sameMember(f, t, last, m) {
			s.offer(moveFor(t, m))
		}
		last = m
		spare--
	}
}

// sameMember reports whether two cards or dice are interchangeable, in the
// ability's eyes as well as the game's.
func (s *State) sameMember(f *frame, t ir.Type, a, b member) bool {
	if alike := t == ir.Cards && s.sameCard(a, b) || t == ir.Dice && s.sameDie(Die(a), Die(b)); !alike {
		return false
	}
	for slot, holds := range s.match.abilities[f.ability].Vars {
		if v := s.variable(&f.scope, uint8(slot)); holds == t && v.Has(a) != v.Has(b) {
			return false
		}
	}
	return true
}

func (s *State) pickMember(f *frame, in *ir.Instr, m member) {
	picked := s.variable(&f.scope, in.Var)
	picked.add(m)
	f.n, f.least = f.n-1, f.least-1
	switch {
	case f.n == 0:
	case !s.isUnordered(f, in):
		f.todo = f.todo.after(m)
	case in.Options&ir.Revisit != 0:
		f.todo = s.candidates(in, &f.scope).Minus(*picked)
	default:
		f.todo.remove(m)
	}
	if in.Target.Type == ir.Dice && in.Purpose != nil && in.Purpose.Verb == ir.RemoveDice {
		for d := range picked.dice().All {
			if c := s.die(d).card; s.hasResilience(c) {
				f.todo = f.todo.Minus(s.diceOf(c).value())
			}
		}
	}
}

// topCards is the top n of those of some cards that are in a deck.
func (s *State) topCards(among CardSet, n int) (top CardSet) {
	owner := s.cards[among.First()].owner
	deck := s.decks[owner%MaxSeats][:s.seat(owner).deckLen]
	for i := len(deck) - 1; i >= 0 && n > 0; i-- {
		if among.Has(deck[i]) {
			top.add(deck[i])
			n--
		}
	}
	return top
}

// canSelect reports whether a selection could find anything, or all that it must.
func (s *State) canSelect(in *ir.Instr, sc *scope, fully bool) bool {
	picked := s.variable(sc, in.Var)
	*picked = value{}
	among := s.candidates(in, sc)
	if !fully {
		return !among.IsEmpty()
	}
	trial := frame{scope: *sc, todo: among}
	trial.least = small(s.number(in.Least, sc))
	if trial.n = trial.least; trial.n <= 1 || !s.isUnordered(&trial, in) {
		return among.Len() >= int(trial.least)
	}
	for m := range among.All {
		if s.completes(trial, in, m) {
			return true
		}
	}
	return false
}

// completes reports whether enough is left after one pick to make up a selection.
func (s *State) completes(trial frame, in *ir.Instr, m member) bool {
	picked := s.variable(&trial.scope, in.Var)
	was := *picked
	for s.pickMember(&trial, in, m); trial.least > 0 && !trial.todo.IsEmpty(); {
		s.pickMember(&trial, in, trial.todo.First())
	}
	*picked = was
	return trial.least <= 0
}
