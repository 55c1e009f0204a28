package engine

import "holotable/internal/ir"

// runVerb runs a verb, or its next part, and reports whether that was all. The
// frame's todo is the targets still to be acted on, and result those that were.
func (s *State) runVerb(f *frame, in *ir.Instr) bool {
	if f.step == 0 {
		f.step = 1
		s.beginVerb(f, in)
		// Tokens, resources and dice being resolved note for themselves whether anything changed.
		s.changed = s.changed || in.Verb > ir.Take && in.Verb != ir.Resolve && (!f.todo.IsEmpty() || in.Target == nil && f.ok)
	}
	ev := new(Event)
	s.eventOf(in, &f.scope, ev)
	switch v := in.Verb; {
	case v <= ir.MoveTokens:
		s.tokenVerb(f, in, ev)
	case v <= ir.GainActions:
		return s.playerVerb(f, in, ev)
	case v <= ir.PutIntoPlay:
		return s.zoneVerb(f, in, ev)
	case v <= ir.Pilot:
		return s.cardVerb(f, in, ev)
	case v <= ir.Inherit:
		return s.dieVerb(f, in, ev)
	case v <= ir.Retrigger:
		return s.abilityVerb(f, in, ev)
	case v <= ir.Redirect:
		s.alterEvent(f, in)
	case v == ir.EndActionPhase:
		s.phaseEnded = true
	case v == ir.ClaimBattlefield:
		if f.ok {
			s.push(claiming, ev.Actor).together = true
		}
	case v == ir.Win:
		s.end(s.allies(ev.Actor), ByCard)
	default:
		s.lose(s.allies(ev.Actor), ByCard)
	}
	return true
}

// beginVerb finds what a verb can act on. It resolves in full, for "then", only
// if that is all of its targets (part 7, "Then" effects).
func (s *State) beginVerb(f *frame, in *ir.Instr) {
	f.short = f.short && in.Options&ir.Opening == 0
	f.ok, f.todo, f.result = !f.short, value{}, value{}
	switch {
	case in.Verb == ir.Resolve:
		s.beginResolveVerb(f, in)
	case in.Target != nil:
		targets := s.eval(in.Target, &f.scope)
		f.todo = s.able(in, targets, &f.scope, false)
		f.ok = f.ok && f.todo == targets && (!targets.IsEmpty() || in.Options&ir.Selected != 0)
	default:
		f.ok = f.ok && s.can(in, &f.scope, true)
	}
}

func (s *State) tokenVerb(f *frame, in *ir.Instr, ev *Event) {
	n := s.number(in.Amount, &f.scope)
	if in.Options&ir.Everything != 0 {
		n = 127
	}
	if in.Verb == ir.Deal {
		f.blocked, f.parried, f.total = 0, 0, 0
	}
	if ev.Amount = small(n); n <= 0 {
		f.result = f.todo
		return
	}
	if in.Token == ir.DamageToken && in.Verb >= ir.PlaceTokens {
		s.noteHit(ev)
	}
	switch in.Verb {
	case ir.Deal:
		if ev.What = ir.Dealt; in.Extra != nil {
			ev.Symbol = Symbol(s.eval(in.Extra, &f.scope).First())
		}
		s.perform(ev, f.todo, f)
	case ir.DealIndirect:
		s.dealIndirect(ev, f.todo.seats()).reports = true
	case ir.Split:
		if ev.What = ir.Dealt; in.Token == ir.ShieldToken {
			ev.What = ir.Shielded
		}
		if in.Options&ir.AsMoved != 0 {
			ev.option = moving
		}
		s.distribute(ev, f.todo).reports = ev.What == ir.Dealt
	case ir.Heal:
		ev.What = ir.Healed
		s.perform(ev, f.todo, f)
	case ir.GiveShields:
		ev.What = ir.Shielded
		s.perform(ev, f.todo, f)
	case ir.MoveTokens:
		s.moveTokens(f, in, ev)
	default:
		s.batchOpen, f.result = false, f.todo
		for c := range f.todo.All {
			if in.Verb == ir.PlaceTokens {
				s.addTokens(c, in.Token, n)
			} else if s.removeTokens(ev, c, in.Token, n) < n && in.Options&ir.Everything == 0 {
				f.ok = false
			}
		}
	}
}

// moveTokens moves tokens past shields. Damage moves only as far as there is
// health to take it, and moved shields count as gained (part 8, Move).
func (s *State) moveTokens(f *frame, in *ir.Instr, ev *Event) {
	from := f.todo.First()
	to := s.destinations(in, s.eval(in.Other, &f.scope), &f.scope).First()
	n := int(ev.Amount)
	if in.Token == ir.DamageToken && s.characters.Has(to) {
		n = min(n, s.remaining(to))
	}
	if from == 0 || to == 0 {
		f.ok = false
		return
	}
	s.batchOpen = false
	n = s.removeTokens(ev, from, in.Token, n)
	f.ok, f.result = f.ok && n == int(ev.Amount), from.Set()
	if in.Token != ir.ShieldToken {
		s.addTokens(to, in.Token, n)
		return
	}
	ev.What, ev.Amount, ev.option = ir.Shielded, small(n), moving
	s.performMore(ev, to.Set(), nil)
}

// moving marks shields that a character gains without being given them.
const moving = 1

func (s *State) playerVerb(f *frame, in *ir.Instr, ev *Event) bool {
	n := s.number(in.Amount, &f.scope)
	other := *ev
	other.Player = f.todo.seats().First()
	s.batchOpen = false
	switch in.Verb {
	case ir.Gain:
		s.gain(ev, n)
	case ir.Spend:
		if f.ok && !f.free {
			s.spend(ev, n)
		}
	case ir.Lose:
		if in.Options&ir.Everything != 0 {
			n = int(s.seat(ev.Actor).resources)
		}
		f.ok = s.loseResources(ev, n) == n && f.ok
	case ir.Give:
		if f.ok = f.ok && n <= int(s.seat(ev.Actor).resources); f.ok {
			s.gain(&other, s.loseResources(ev, n))
		}
	case ir.Take:
		if f.ok {
			ev.Details |= ir.ByTaking
			other.Details = ev.Details
			taken := s.loseResources(&other, n)
			s.gain(ev, taken)
			f.ok = taken == n
		}
	case ir.Bid:
		s.secretBids = true
		bid, ok := s.pickNumber(0, n, 0, s.asking(in, f))
		s.seat(ev.Actor).bid = int8(bid)
		return ok
	case ir.RevealBids:
		s.secretBids = false
	case ir.GainActions:
		for range small(n) {
			s.gainAction(ev.Actor, f.self, in.Options&ir.EvenIfClaimed != 0)
		}
	}
	return true
}

// nextTarget takes the next of a verb's targets, or no card if there is none.
func nextTarget(f *frame) member {
	m := f.todo.First()
	f.todo.remove(m)
	return m
}

func (s *State) abilityVerb(f *frame, in *ir.Instr, ev *Event) bool {
	if in.Verb == ir.Retrigger {
		return s.retrigger(f, in)
	}
	if c := nextTarget(f); c != 0 {
		f.result.add(c)
		choosing := s.startChoosing(ev.Actor, c, s.cards[c].def, in.Kinds)
		choosing.short, choosing.free = in.Kinds.Has(ir.OnClaim), in.Options&ir.Free != 0
	}
	return f.todo.IsEmpty()
}

// retrigger queues once more an ability that a card's own activation triggers,
// or its host's defeat.
func (s *State) retrigger(f *frame, in *ir.Instr) bool {
	var sc scope
	var number uint8
	c := f.todo.First()
	if !s.answered {
		for l := range s.section(afterSection).All {
			if s.retriggers(l, in, c, &sc) {
				s.offer(Move{Kind: PickAbility, Card: c, N: number})
				number++
			}
		}
		if s.wait(s.asking(in, f)) {
			return false
		}
	}
	m := s.take()
	f.ok = false
	for l := range s.section(afterSection).All {
		if !s.retriggers(l, in, c, &sc) {
			continue
		}
		if f.ok = m.N == 0; f.ok {
			s.enqueue(trigger{scope: sc, first: true}, s.queued)
			f.result = c.Set()
			break
		}
		m.N--
	}
	return true
}

// retriggers reports whether an ability is such a one of a card, and sets its
// scope. Keywords are not.
func (s *State) retriggers(l *listing, in *ir.Instr, c Card, sc *scope) bool {
	k, a := &s.cards[c], &s.match.abilities[l.id]
	subject, occasion := ir.Self, Event{What: ir.Activated, Card: c, Actor: k.controller, Player: k.controller}
	if in.Options&ir.OfDefeat != 0 {
		subject, occasion.What, occasion.Card, occasion.Player = ir.Host, ir.Defeated, k.host, s.cards[k.host].controller
	}
	return l.card == c && a.On.Has(occasion.What) && a.Subject.Op == subject &&
		s.match.defs[a.def].Code != "" && s.reacts(l, a, &occasion, sc)
}

// alterEvent changes what a "before" ability has interrupted.
func (s *State) alterEvent(f *frame, in *ir.Instr) {
	ev := &s.frames[f.cause].ev
	n := s.number(in.Amount, &f.scope)
	switch in.Verb {
	case ir.Cancel:
		ev.Details |= ir.Cancelled
	case ir.Increase:
		ev.Amount = small(int(ev.Amount) + n)
	case ir.Decrease, ir.Block:
		if in.Options&ir.Cheaper != 0 {
			s.discountDie(&s.frames[f.cause], n)
			return
		}
		barred := in.Verb == ir.Block && ev.Details&ir.Unblockable != 0 || ev.What == ir.Played && s.isFixedPrice(ev)
		if f.ok = !barred; f.ok {
			if hit, stopped := &s.frames[f.cause], min(ev.Amount, small(n)); in.Verb == ir.Block {
				if hit.blocked += stopped; in.Options&ir.AsShields == 0 {
					hit.parried += stopped
				}
			}
			ev.Amount = small(int(ev.Amount) - n)
		}
	case ir.Redirect:
		if to := f.todo.First(); ev.What == ir.Resolved && (to != 0 || ev.Symbol.IsDamage()) {
			paying := &s.frames[f.cause]
			ev.Target, paying.result, paying.options = to, f.todo, paying.options|ir.Against
		} else if to != 0 && ev.What.Subject() == ir.Cards && ev.What != ir.Played && ev.What != ir.CarriedOut {
			// A card that was due next trades places with this one.
			if due := &s.frames[f.cause].todo; ev.What == ir.Discarded && due.Has(to) {
				due.remove(to)
				due.add(ev.Card)
			}
			// What is replaced has not resolved (part 7, Replacement effects).
			if to != ev.Card && s.match.abilities[f.ability].Kind == ir.Would {
				s.frames[f.cause].ok = false
			}
			if ev.What == ir.Damaged { // "that damage" is only its amount (part 6, Damage)
				ev.Symbol, ev.Details = ir.NoSymbol, ev.Details&^ir.Unblockable
			}
			s.aim(ev, to)
		}
	}
	f.ev = *ev
}
