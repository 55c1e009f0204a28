package engine

import "holotable/internal/ir"

// startAbility starts to resolve an ability, unless its player is out of the game.
func (s *State) startAbility(id abilityID, self Card, you Seat) *frame {
	if !s.playing.Has(you) {
		return nil
	}
	a := &s.match.abilities[id]
	s.trace(id)
	f := s.push(runningAbility, you)
	f.ability, f.self, f.host, f.foes = id, self, s.cards[self].host, s.opponents(you)
	if s.match.defs[a.def].Code != "" {
		s.lastScript = a.def
	}
	if len(a.Vars) > 0 {
		s.reserve(len(a.Vars))
	}
	return f
}

// checkSpots ends an event before it starts if it must spot what is not there,
// in the editions where that blanks the whole card.
func (s *State) checkSpots(f *frame) {
	if !s.match.spotsAreTotal {
		return
	}
	a := &s.match.abilities[f.ability]
	for _, spotted := range a.Spots {
		if !s.holds(spotted, &f.scope) {
			f.pc = uint16(len(a.Code))
		}
	}
}

// runAbility runs an ability's instructions, and says how many. In the frame,
// step is above 0 in the middle of an instruction.
func (s *State) runAbility(f *frame) (work int) {
	code := s.match.abilities[f.ability].Code
	for ; !s.suspended(f) && work <= maxWork; work++ {
		// The rules catch up with each verb before the next one.
		if f.acted && !f.together {
			if s.checks != 0 && !s.settle() {
				break
			}
			f.acted = false
		}
		if int(f.pc) == len(code) || !s.playing.Has(f.you) && f.step == 0 && !s.answered {
			s.pop()
			break
		}
		in := code[f.pc]
		if !in.Verb.Changes() {
			s.steer(f, in)
		} else if s.runVerb(f, in) {
			f.pc, f.step, f.acted = f.pc+1, 0, true
		}
	}
	return work
}

func (s *State) actor(in *ir.Instr, sc *scope) Seat {
	if in.Actor == nil {
		return sc.you
	}
	return s.seatOf(in.Actor, sc)
}

//go:noinline
func (s *State) seatOf(e *ir.Expr, sc *scope) Seat { return s.eval(e, sc).seats().First() }

func (s *State) asking(in *ir.Instr, f *frame) Decision {
	return Decision{Seat: s.actor(in, &f.scope), Topic: Ability, Source: f.self}
}

func (s *State) variable(sc *scope, slot uint8) *value { return &s.vars[sc.base+slot] }

// flow runs an instruction that needs no decision and changes nothing but the
// frame, and reports whether it was one.
func (s *State) flow(f *frame, in *ir.Instr) bool {
	jump := false
	switch in.Verb {
	case ir.Jump:
		jump = true
	case ir.JumpUnless:
		f.ok = s.holds(in.Target, &f.scope)
		jump = !f.ok
	case ir.JumpIfFailed:
		jump = !f.ok
	case ir.JumpIfSucceeded:
		jump = f.ok
	case ir.Assign:
		*s.variable(&f.scope, in.Var) = s.eval(in.Target, &f.scope)
	case ir.Bind:
		*s.variable(&f.scope, in.Var) = f.result
	case ir.Become:
		f.you = s.eval(in.Target, &f.scope).seats().First()
		f.foes = s.opponents(f.you)
	case ir.Together, ir.Apart:
		f.together = in.Verb == ir.Together
	default:
		return false
	}
	if f.pc++; jump {
		f.pc = uint16(in.Jump)
	}
	return true
}

// steer runs an instruction that is not a verb. It leaves the frame's pc alone
// while it waits for an answer.
func (s *State) steer(f *frame, in *ir.Instr) {
	if s.flow(f, in) {
		return
	}
	if in.Options&ir.Opening != 0 && f.step == 0 {
		f.short = false
	}
	done := true
	switch in.Verb {
	case ir.May:
		s.may(f, in)
		return
	case ir.Either:
		s.either(f, in)
		return
	case ir.Next:
		s.next(f, in)
		return
	case ir.Select:
		done = s.selectMembers(f, in)
	case ir.PickNumber:
		var n int
		n, done = s.pickNumber(s.number(in.Least, &f.scope), s.number(in.Most, &f.scope), 0, s.asking(in, f))
		*s.variable(&f.scope, in.Var), f.ok = numberValue(n), true
	case ir.PickTitle:
		done = s.pickTitle(f, in)
	case ir.PickOpponent:
		done = s.pickOpponent(f, in)
	case ir.Create:
		c := s.outsideCard(s.named(in.Code, &f.scope), f.you, SetAside)
		*s.variable(&f.scope, in.Var), f.ok = c.Set(), true
	case ir.Last:
		s.startEffect(f, in)
		s.changed, f.acted = s.changed || s.match.abilities[f.ability].Kind == ir.Action, true
	case ir.Expire:
		s.effects[f.effect-1].over = true
		s.refresh()
	}
	if done {
		f.pc, f.step = f.pc+1, 0
	}
}

// named is a card that an ability names, as its card's owner plays it.
func (s *State) named(code ir.Code, sc *scope) defID {
	id, _ := s.match.find(s.match.defs[s.match.abilities[sc.ability].def].seat, code)
	return id
}

// may asks only about what is possible, and what can be refused.
func (s *State) may(f *frame, in *ir.Instr) {
	yes := s.answered || s.holds(in.Target, &f.scope)
	if yes && (s.answered || in.Options&ir.InDiscount == 0 || !s.needsDiscount(f)) {
		var ok bool
		if yes, ok = s.confirm(s.asking(in, f)); !ok {
			return
		}
	}
	if f.ok, f.pc = yes, f.pc+1; !yes {
		f.pc = uint16(in.Jump)
	}
}

// optionsLeft is the options of an "either" that can still be taken, and
// whether it may stop. An option may be taken to no effect (part 8, Choose - either).
func (s *State) optionsLeft(in *ir.Instr, sc *scope) (options value, mayStop bool) {
	taken := *s.variable(sc, in.Var)
	if taken.Len() >= s.number(in.Most, sc) {
		return value{}, true
	}
	return value{a: 1<<len(in.Branches) - 1}.Minus(taken), taken.Len() >= s.number(in.Least, sc)
}

func (s *State) either(f *frame, in *ir.Instr) {
	if !s.answered {
		options, mayStop := s.optionsLeft(in, &f.scope)
		if mayStop {
			s.offer(Move{Kind: Done})
		}
		for option := range options.All {
			s.offer(Move{Kind: PickOption, N: uint8(option)})
		}
		if s.wait(s.asking(in, f)) {
			return
		}
	}
	s.takeOption(f, in, s.take())
}

func (s *State) takeOption(f *frame, in *ir.Instr, m Move) {
	if m.Kind == Done {
		f.pc = uint16(in.Jump)
		return
	}
	s.variable(&f.scope, in.Var).add(member(m.N))
	f.pc = uint16(in.Branches[m.N])
}

// next starts a loop's next round. Players take theirs in turn order, from you.
func (s *State) next(f *frame, in *ir.Instr) {
	left := *s.variable(&f.scope, in.Extra.Slot)
	m := left.First()
	if in.Extra.Type == ir.Players {
		m = member(s.firstOf(left.seats(), f.you))
	}
	if in.Options&ir.AnyOrder != 0 && !left.IsEmpty() {
		if !s.answered {
			for each := range left.All {
				s.offer(moveFor(in.Extra.Type, each))
			}
			if s.wait(s.asking(in, f)) {
				return
			}
		}
		m = memberOf(s.take())
	}
	s.takeNext(f, in, m)
}

func (s *State) takeNext(f *frame, in *ir.Instr, m member) {
	left := s.variable(&f.scope, in.Extra.Slot)
	if left.IsEmpty() {
		f.pc = uint16(in.Jump)
		return
	}
	left.remove(m)
	*s.variable(&f.scope, in.Var) = only(uint8(m))
	f.pc++
}

// pickTitle offers the title of every card in the match. Done names any other.
func (s *State) pickTitle(f *frame, in *ir.Instr) bool {
	defs := s.match.defs
	if !s.answered {
		s.offer(Move{Kind: Done})
		for id := range defs {
			first := 0
			for defs[first].title != defs[id].title {
				first++
			}
			if first == id && defs[id].Code != "" {
				s.offer(Move{Kind: PickTitle, N: uint8(id)})
			}
		}
		if s.wait(s.asking(in, f)) {
			return false
		}
	}
	if m := s.take(); m.Kind == PickTitle {
		*s.variable(&f.scope, in.Var) = value{a: uint64(defs[m.N].title)}
	}
	f.ok = true
	return true
}
