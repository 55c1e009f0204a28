package engine

import "holotable/internal/ir"

// zoneVerb runs the verbs that move cards between zones, or show them.
func (s *State) zoneVerb(f *frame, in *ir.Instr, ev *Event) bool {
	switch ev.What = ir.Left; in.Verb {
	case ir.Draw:
		// There are no decks until step 3 of the set-up.
		if f.ok = f.ok && s.frames[0].step > beforeSetup; s.frames[0].step > beforeSetup {
			f.result = s.draw(ev.Actor, s.number(in.Amount, &f.scope), f.self)
		}
	case ir.DiscardCards:
		if ev.What, ev.To = ir.Discarded, DiscardPile; in.Options&ir.Selected != 0 && s.chosenByHolder(f, ev.Actor) {
			ev.Details |= ir.ByChoice
		}
		if in.Options&ir.Quietly != 0 {
			ev.What = ir.Left
		}
		return s.performByZone(f, ev)
	case ir.SetCardsAside:
		ev.To = SetAside
		return s.performByZone(f, ev)
	case ir.ReturnToHand:
		ev.To = Hand
		return s.performByZone(f, ev)
	case ir.PutUnder:
		// A card that is set aside facedown is under nothing.
		if ev.To = ir.Stacked; in.Other != nil {
			if ev.Target = s.eval(in.Other, &f.scope).First(); ev.Target == 0 || f.todo.Has(ev.Target) {
				f.ok = false
				return true
			}
		}
		return s.performByZone(f, ev)
	case ir.PutOnTop, ir.PutOnBottom:
		return s.putOnDeck(f, in, ev)
	case ir.ShuffleIn:
		return s.shuffleIn(f, ev)
	case ir.Shuffle:
		s.shuffle(ev.Actor)
	case ir.Look:
		if f.result = f.todo; in.Options&ir.Concealing != 0 {
			s.unmark(f.todo, detected)
		} else {
			s.look(ev.Actor, f.todo)
		}
	case ir.Reveal, ir.DetectCards:
		if ev.What, ev.Amount = ir.Revealed, small(f.todo.Len()); in.Verb == ir.DetectCards {
			ev.option = detecting
		}
		return s.performByZone(f, ev)
	case ir.Play:
		return s.playByEffect(f, in, ev)
	case ir.PutIntoPlay:
		s.putIntoPlay(f, in, ev)
	}
	return true
}

// chosenByHolder reports whether a player has just picked their own cards for a verb.
func (s *State) chosenByHolder(f *frame, p Seat) bool {
	selection := s.match.abilities[f.ability].Code[f.pc-1]
	return selection.Quantity == ir.Chosen && s.cards[f.todo.First()].owner == p
}

// performByZone makes an event happen to the targets that share the first one's zone.
func (s *State) performByZone(f *frame, ev *Event) bool {
	ev.From = s.cards[f.todo.First()].zone
	var together CardSet
	for c := range f.todo.All {
		if s.cards[c].zone == ev.From {
			together.add(c)
		}
	}
	f.todo = f.todo.Minus(together)
	s.perform(ev, together, f)
	return f.todo.IsEmpty()
}

// putOnDeck has the actor put the cards there one at a time, in any order.
func (s *State) putOnDeck(f *frame, in *ir.Instr, ev *Event) bool {
	c, ok := s.pickCard(f.todo, s.asking(in, f))
	if !ok {
		return false
	}
	if ev.From, ev.To = s.cards[c].zone, DrawDeck; in.Verb == ir.PutOnBottom {
		ev.option = onBottom
	}
	f.todo.remove(c)
	s.perform(ev, c.Set(), f)
	return f.todo.IsEmpty()
}

func (s *State) shuffleIn(f *frame, ev *Event) bool {
	if ev.To = DrawDeck; !f.todo.IsEmpty() {
		s.performByZone(f, ev)
		return false
	}
	var owners SeatSet
	for c := range f.result.All {
		owners |= s.cards[c].owner.Set()
	}
	for p := range owners.All {
		s.shuffle(p)
	}
	return true
}

func (s *State) look(p Seat, cards CardSet) {
	for c := range cards.All {
		k := &s.cards[c]
		if k.zone == Hand && !k.seen.Has(p) {
			// The looker cannot tell it from a copy that they saw there before.
			for twin := range s.hand(k.owner).Minus(cards).All {
				if s.cards[twin].def == k.def {
					s.hide(twin.Set(), p.Set())
				}
			}
		}
		k.seen, s.anyGlimpsed = k.seen|p.Set(), true
	}
}

func (s *State) playByEffect(f *frame, in *ir.Instr, ev *Event) bool {
	f.aimed = 0
	if c := nextTarget(f); c != 0 && s.isAble(in, c, &f.scope, true) {
		terms := s.playTermsOf(in, &f.scope)
		if in.Test != nil && s.keep(in.Test, c.Set(), &f.scope).IsEmpty() {
			terms.options &^= ir.AtOnce
		}
		if kind := s.match.abilities[f.ability].Kind; kind == ir.Before || kind == ir.Would {
			terms.options |= ir.AtOnce
		}
		s.startPlaying(ev, c, terms).reports = true
	}
	return f.todo.IsEmpty()
}

func (s *State) putIntoPlay(f *frame, in *ir.Instr, ev *Event) {
	var host Card
	if in.Other != nil {
		host = s.eval(in.Other, &f.scope).Common(s.inPlay).First()
	}
	s.batchOpen = false
	for c := range f.todo.All {
		kind := s.cards[c].kind
		if attaches := kind == ir.Upgrade || kind == ir.Downgrade; attaches != (host != 0) || kind == ir.Battlefield {
			f.ok = false
			continue
		}
		if in.Options&ir.AsElite != 0 {
			s.cards[c].grade = 2
		}
		if k := &s.cards[c]; k.zone == Hand {
			s.tell(ir.LeftHand, &Event{Card: c, Actor: ev.Actor, Player: k.owner, Source: ev.Source, From: Hand, To: InPlay})
		}
		if s.enterPlay(ev, c, host); in.Options&ir.EntersExhausted != 0 {
			s.exhausted.add(c)
		}
		f.result.add(c)
	}
}

// cardVerb runs the verbs that change cards in play.
func (s *State) cardVerb(f *frame, in *ir.Instr, ev *Event) bool {
	switch in.Verb {
	case ir.Exhaust:
		ev.What = ir.Exhausted
	case ir.Ready:
		ev.What = ir.Readied
	case ir.Activate:
		ev.What = ir.Activated
	case ir.Defeat:
		ev.What = ir.Defeated
	default:
		if c := nextTarget(f); c != 0 {
			s.batchOpen = false
			if s.changeCard(f, in, ev, c) {
				f.result.add(c)
			} else {
				f.ok = false
			}
		}
		return f.todo.IsEmpty()
	}
	s.perform(ev, f.todo, f)
	return true
}

func (s *State) changeCard(f *frame, in *ir.Instr, ev *Event, c Card) bool {
	switch k := &s.cards[c]; in.Verb {
	case ir.Flip:
		s.flip(ev, c)
	case ir.MakeElite:
		s.promote(c)
	case ir.MakeSupport:
		s.changeType(ev, c, ir.Support)
	case ir.Attach:
		host := s.eval(in.Other, &f.scope).Common(s.inPlay).Minus(c.Set()).Minus(k.host.Set()).First()
		if host == 0 || c == s.battlefield || in.Options&ir.AsMod == 0 && k.kind != ir.Upgrade && k.kind != ir.Downgrade {
			return false
		}
		if in.Options&ir.AsMod != 0 {
			if s.changeType(ev, c, ir.Upgrade); in.Options&ir.NotMod == 0 {
				k.marks |= asMod
			}
		}
		s.attach(ev, c, host)
	case ir.TakeControl:
		if c == s.battlefield {
			s.takeBattlefield(ev.Actor)
		} else {
			s.changeControl(ev, c, ev.Actor)
		}
	case ir.SwitchBattlefield:
		s.switchBattlefield(c)
	case ir.Pilot:
		if !s.characters.Has(f.self) {
			return false
		}
		if pilot := &s.cards[f.self]; Card(pilot.link) != c {
			pilot.link, s.anyPiloting = uint8(c), true
			ev.Card, ev.Target = f.self, c
			s.tell(ir.BeganPiloting, ev)
		}
	}
	return true
}
