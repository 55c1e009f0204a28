package engine

import "holotable/internal/ir"

// Worth is how good something is for the viewer, on a judge's own scale.
type Worth int32

// Effect is one thing that an ability would do, to one card, die or player.
type Effect struct {
	Verb        ir.Verb
	Actor       Seat
	Player      Seat
	Card        Card
	Other       Card // where a token or a card would go
	Die         Die
	Face        Face // what a die would be turned to, or resolved as
	Token       ir.Token
	Unblockable bool
	Amount      int8 // for a card played, the resources saved
}

// Judge puts a worth on effects, so that an agent can weigh a card that it has
// never met.
type Judge interface {
	Worth(View, Effect) Worth
}

// Foresee adds up the effects of the ability that a move starts or continues.
// It reads the ability's script against the game as it stands, and changes
// nothing. At each later choice it takes what is best for the chooser's side.
// Where the script looks at hidden cards, it imagines some. It works in the
// game's scratch space, so one game must not be foreseen from two goroutines.
func (v View) Foresee(m Move, judge Judge) Worth {
	s := v.s
	l := lookahead{s: s, view: v, judge: judge, side: s.allies(v.Seat()), budget: lookaheadBudget}
	vars, blind := s.varCount, s.blind
	s.blind = v.eyes
	worth := l.move(m)
	s.varCount, s.blind = vars, blind
	return worth
}

const (
	lookaheadBudget  = 160 // instructions, over all the branches
	lookaheadBreadth = 8   // choices tried at one point
)

type lookahead struct {
	s      *State
	view   View
	judge  Judge
	side   SeatSet
	budget int
	// turns keeps the best side of some dice, for the verb that would turn them.
	turns [8]turning
}

type turning struct {
	verb  *ir.Instr
	die   Die
	side  uint8
	worth Worth
}

func (l *lookahead) move(m Move) Worth {
	s, me := l.s, l.view.Seat()
	switch {
	case s.decision.Topic == Ability && s.frames[s.depth-1].procedure == runningAbility && s.varCount == s.frameEnd():
		return l.resume(m)
	case m.Kind == Play:
		return l.best(m.Card, s.cards[m.Card].def, ir.OnPlay, 0)
	case m.Kind == Claim && s.claimed == 0 && s.battlefield != 0:
		return max(0, l.best(s.battlefield, s.cards[s.battlefield].def, ir.OnClaim, 0))
	case m.Kind == Resolve && Symbol(m.N) == ir.Special:
		return l.best(s.die(m.Die).card, s.die(m.Die).def, ir.OnSpecial, m.Die)
	case m.Kind == Use:
		return l.start(s.newScope(s.actionOf(m).id, m.Card, me))
	case m.Kind == PickAbility && s.decision.Topic == ChooseAbility:
		f := &s.frames[s.depth-1]
		sc := s.newScope(s.chosenAbility(f, m), f.self, me)
		sc.die = m.Die
		return l.start(sc)
	}
	return 0
}

// frameEnd is where the top frame's variables end, as long as no lookahead is under way.
func (s *State) frameEnd() uint8 {
	f := &s.frames[s.depth-1]
	return f.base + uint8(len(s.match.abilities[f.ability].Vars))
}

// best is the worth of the best of a card's abilities of one kind.
func (l *lookahead) best(self Card, def defID, kind ir.AbilityKind, d Die) Worth {
	best := choice{ours: true}
	for id := range l.s.match.defs[def].abilitiesOf(kind) {
		sc := l.s.newScope(id, self, l.view.Seat())
		sc.die, sc.ev.From = d, l.s.cards[self].zone
		resolving := l.s.resolving
		l.s.resolving |= d.Set()
		best.consider(l.start(sc))
		l.s.resolving = resolving
	}
	return best.worth
}

func (l *lookahead) start(sc scope) Worth {
	s := l.s
	n := len(s.match.abilities[sc.ability].Vars)
	if int(s.varCount)+n > maxVars {
		return 0
	}
	f := frame{scope: sc, ok: true}
	f.base = s.varCount
	clear(s.vars[f.base:][:n])
	s.varCount += uint8(n)
	worth := l.run(&f)
	s.varCount = f.base
	return worth
}

// fork copies a frame and its variables. The caller gives them back by setting
// the state's varCount to the copy's base.
func (l *lookahead) fork(f *frame) frame {
	s := l.s
	branch := *f
	n := uint8(len(s.match.abilities[f.ability].Vars))
	if int(s.varCount)+int(n) > maxVars {
		l.budget, n = 0, 0
	}
	branch.base = s.varCount
	copy(s.vars[branch.base:], s.vars[f.base:f.base+n])
	s.varCount += n
	return branch
}

// resume continues the ability that is asking, less what the viewer has not seen of it.
func (l *lookahead) resume(m Move) Worth {
	s := l.s
	f := l.fork(&s.frames[s.depth-1])
	a := &s.match.abilities[f.ability]
	f.ev.Card = s.seenBy(f.ev.Card.Set(), s.blind).First()
	for slot, t := range a.Vars {
		if v := s.variable(&f.scope, uint8(slot)); t == ir.Cards {
			*v = s.seenBy(*v, s.blind)
		}
	}
	return l.answer(&f, a.Code[f.pc], m)
}

// try is the worth of one answer, which leaves the frame as it was.
func (l *lookahead) try(f *frame, in *ir.Instr, m Move) Worth {
	branch := l.fork(f)
	base := branch.base
	worth := l.answer(&branch, in, m)
	l.s.varCount = base
	return worth
}

func (l *lookahead) answer(f *frame, in *ir.Instr, m Move) Worth {
	s := l.s
	switch {
	case l.budget <= 0:
		return 0
	case in.Verb.Changes():
		return l.answerVerb(f, in, m)
	case in.Verb == ir.May:
		if f.ok, f.pc = m.Kind == Yes, f.pc+1; !f.ok {
			f.pc = uint16(in.Jump)
		}
	case in.Verb == ir.Either:
		s.takeOption(f, in, m)
	case in.Verb == ir.Next:
		s.takeNext(f, in, memberOf(m))
	case in.Verb == ir.Select && m.Kind != Done:
		s.pickMember(f, in, memberOf(m))
		return l.selection(f, in)
	case in.Verb == ir.Select:
		s.endSelection(f)
		f.pc++
	case in.Verb == ir.PickNumber:
		*s.variable(&f.scope, in.Var), f.ok = numberValue(int(m.N)), true
		f.pc++
	case in.Verb == ir.PickOpponent:
		f.foes = Seat(m.N).Set()
		f.pc++
	default:
		return 0
	}
	return l.run(f)
}

// A choice keeps the best of some worths, for the viewer's side or against it.
type choice struct {
	worth       Worth
	ours, found bool
}

func (c *choice) consider(worth Worth) (best bool) {
	if best = !c.found || c.ours && worth > c.worth || !c.ours && worth < c.worth; best {
		c.worth, c.found = worth, true
	}
	return best
}

func (l *lookahead) choiceFor(f *frame, in *ir.Instr) choice {
	return choice{ours: l.side.Has(l.s.actor(in, &f.scope))}
}

// run is the worth of the rest of an ability.
func (l *lookahead) run(f *frame) (total Worth) {
	s := l.s
	code := s.match.abilities[f.ability].Code
	for ; int(f.pc) < len(code) && l.budget > 0; l.budget-- {
		in := code[f.pc]
		if in.Verb == ir.Jump && in.Jump <= int(f.pc) && code[in.Jump].Verb != ir.Next && code[in.Jump].Verb != ir.Either {
			break // an effect that repeats counts once
		}
		if s.flow(f, in) {
			continue
		}
		f.short = f.short && in.Options&ir.Opening == 0
		switch in.Verb {
		case ir.May:
			if s.holds(in.Target, &f.scope) {
				return total + l.branch(f, in)
			}
			f.ok, f.pc = false, uint16(in.Jump)
			continue
		case ir.Either, ir.PickNumber:
			return total + l.branch(f, in)
		case ir.Select:
			s.beginSelection(f, in)
			return total + l.selection(f, in)
		case ir.Next:
			s.takeNext(f, in, s.variable(&f.scope, in.Extra.Slot).First())
			continue
		case ir.PickOpponent:
			f.foes = f.foes.First().Set()
		case ir.Turn:
			return total + l.turn(f, in)
		default:
			total += l.verb(f, in)
		}
		f.pc++
	}
	return total
}

// branch tries the answers to a question, and takes the chooser's best.
func (l *lookahead) branch(f *frame, in *ir.Instr) Worth {
	best := l.choiceFor(f, in)
	switch in.Verb {
	case ir.May:
		best.consider(l.try(f, in, Move{Kind: Yes}))
		best.consider(l.answer(f, in, Move{Kind: No}))
	case ir.Either:
		options, mayStop := l.s.optionsLeft(in, &f.scope)
		for option := range options.All {
			best.consider(l.try(f, in, Move{Kind: PickOption, N: uint8(option)}))
		}
		if mayStop || options.IsEmpty() {
			best.consider(l.answer(f, in, Move{Kind: Done}))
		}
	default:
		least := int(small(l.s.number(in.Least, &f.scope)))
		for n := min(l.s.number(in.Most, &f.scope), least+lookaheadBreadth); n >= least; n-- {
			best.consider(l.try(f, in, Move{Kind: PickNumber, N: uint8(n)}))
		}
	}
	return best.worth
}

// selection picks the candidates that suit its verb best, and tries each
// number of them that is allowed.
func (l *lookahead) selection(f *frame, in *ir.Instr) Worth {
	best := l.choiceFor(f, in)
	picked := l.s.variable(&f.scope, in.Var)
	if in.Quantity == ir.Chosen && in.Purpose == nil && f.n == 1 && f.least == 1 && !f.todo.IsEmpty() {
		for left, n := f.todo, 0; !left.IsEmpty() && n < lookaheadBreadth; n++ {
			m := left.First()
			left.remove(m)
			best.consider(l.try(f, in, moveFor(in.Target.Type, m)))
		}
		return best.worth
	}
	for f.n > 0 && !f.todo.IsEmpty() {
		if f.least <= 0 && in.Quantity == ir.Chosen {
			best.consider(l.try(f, in, Move{Kind: Done}))
		}
		m := l.favourite(f, in)
		picked.add(m)
		f.todo.remove(m)
		f.n, f.least = f.n-1, f.least-1
	}
	best.consider(l.answer(f, in, Move{Kind: Done}))
	return best.worth
}

func (l *lookahead) favourite(f *frame, in *ir.Instr) member {
	favourite := f.todo.First()
	if in.Quantity != ir.Chosen || in.Purpose == nil || f.todo.Len() <= max(1, int(f.least)) {
		return favourite
	}
	best := l.choiceFor(f, in)
	e := l.effect(f, in.Purpose)
	// The amount may rest on choices that are still to come.
	e.Amount = max(e.Amount, 1)
	if in.Options&ir.ForOther != 0 {
		e.Card = l.s.eval(in.Purpose.Target, &f.scope).First()
	}
	for m := range f.todo.All {
		var worth Worth
		if in.Options&ir.ForOther != 0 {
			e.Other = m
			worth = l.judge.Worth(l.view, e)
		} else {
			worth = l.worthOn(f, in.Purpose, e, m)
		}
		if best.consider(worth) {
			favourite = m
		}
	}
	return favourite
}
