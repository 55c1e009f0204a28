package engine

import "holotable/internal/ir"

// effect describes a verb, but for its target.
func (l *lookahead) effect(f *frame, in *ir.Instr) Effect {
	s := l.s
	p := s.actor(in, &f.scope)
	e := Effect{Verb: in.Verb, Actor: p, Player: p, Token: in.Token, Unblockable: in.Options&ir.IsUnblockable != 0}
	switch {
	case in.Options&ir.Everything != 0:
		e.Amount = 127
	case in.Verb != ir.Resolve:
		e.Amount = small(s.number(in.Amount, &f.scope))
	}
	if in.Other != nil && in.Other.Type == ir.Cards {
		e.Other = s.eval(in.Other, &f.scope).First()
	}
	return e
}

// verb is the worth of a verb on all its targets. It leaves the frame as if the
// verb had run.
func (l *lookahead) verb(f *frame, in *ir.Instr) (total Worth) {
	if !in.Verb.Changes() {
		f.ok = true
		return l.judge.Worth(l.view, Effect{Verb: in.Verb, Actor: f.you, Card: f.self})
	}
	l.s.beginVerb(f, in)
	if in.Verb == ir.Resolve {
		return l.resolve(f, in)
	}
	e := l.effect(f, in)
	if in.Target == nil {
		if in.Verb >= ir.Cancel && in.Verb <= ir.Block {
			e.Player, e.Card, e.Die = f.ev.Player, f.ev.Card, f.ev.Die
		}
		return l.judge.Worth(l.view, e)
	}
	if f.result = f.todo; in.Verb == ir.Lend {
		f.result = value{} // the dice do not exist yet
	}
	if in.Verb == ir.Split {
		best := l.choiceFor(f, in)
		for c := range f.todo.All {
			best.consider(l.worthOn(f, in, e, c))
		}
		return best.worth
	}
	for m := range f.todo.All {
		total += l.worthOn(f, in, e, m)
	}
	return total
}

// worthOn is the worth of a verb on one target.
func (l *lookahead) worthOn(f *frame, in *ir.Instr, e Effect, m member) Worth {
	s := l.s
	switch in.Target.Type {
	case ir.Players:
		e.Player = Seat(m)
	case ir.Dice:
		e.Die, e.Card, e.Player = Die(m), s.die(Die(m)).card, s.dieController(Die(m))
	default:
		e.Card, e.Player = m, s.cards[m].controller
	}
	switch in.Verb {
	case ir.Turn:
		_, worth := l.bestSide(f, in, e)
		return worth
	case ir.Resolve:
		return l.resolution(f, in, e.Die, s.die(e.Die).face.Symbol)
	case ir.Play:
		ev := Event{Card: m, Actor: e.Actor, Player: e.Actor}
		e.Amount = small(s.costOf(m) - s.price(&ev, s.playTermsOf(in, &f.scope)))
	case ir.UseSpecial:
		return l.best(m, s.cards[m].def, ir.OnSpecial, 0)
	case ir.UseAbility:
		return max(0, l.best(m, s.cards[m].def, ir.OnClaim, 0))
	}
	return l.judge.Worth(l.view, e)
}

func (l *lookahead) bestSide(f *frame, in *ir.Instr, e Effect) (side uint8, worth Worth) {
	known := &l.turns[int(e.Die)%len(l.turns)]
	if known.verb == in && known.die == e.Die && (in.Extra == nil || in.Extra.Op == ir.Showing && in.Extra.B.Op == ir.Const) {
		return known.side, known.worth
	}
	best := l.choiceFor(f, in)
	sides := l.s.sidesWhere(e.Die, l.s.otherSides(e.Die), in.Extra, &f.scope)
	for each := range uint8(len(ir.Die{})) {
		if sides>>each&1 != 0 {
			if e.Face = l.view.Side(e.Die, int(each)); best.consider(l.judge.Worth(l.view, e)) {
				side = each
			}
		}
	}
	*known = turning{in, e.Die, side, best.worth}
	return side, best.worth
}

// turn is the worth of turning dice and of the rest of the ability, which sees
// a single die on its new side.
func (l *lookahead) turn(f *frame, in *ir.Instr) Worth {
	total := l.verb(f, in)
	if dice := f.todo.dice(); dice.Len() == 1 && int(f.pc)+1 < len(l.s.match.abilities[f.ability].Code) {
		d := dice.First()
		side, _ := l.bestSide(f, in, Effect{Verb: ir.Turn, Die: d, Card: l.s.die(d).card, Player: l.s.dieController(d)})
		return total + l.onSide(f, d, side)
	}
	f.pc++
	return total + l.run(f)
}

func (l *lookahead) onSide(f *frame, d Die, side uint8) Worth {
	was := *l.s.die(d)
	l.s.show(d, side)
	f.pc, f.result = f.pc+1, f.result.Union(d.Set().value())
	worth := l.run(f)
	*l.s.die(d) = was
	return worth
}

// resolution is the worth of resolving one die as one symbol.
func (l *lookahead) resolution(f *frame, in *ir.Instr, d Die, symbol Symbol) Worth {
	s := l.s
	e := l.effect(f, in)
	e.Verb, e.Die, e.Card, e.Player, e.Face = ir.Resolve, d, s.die(d).card, s.dieController(d), l.view.Face(d)
	if f.it = member(d); in.Options&ir.SetValue != 0 {
		e.Face.Value = 0
	}
	e.Face.Symbol, e.Face.Value = symbol, small(int(e.Face.Value)+s.number(in.Amount, &f.scope))
	if in.Options&ir.Twice != 0 {
		e.Face.Value = small(2 * int(e.Face.Value))
	}
	if e.Face.Marks &^= ir.ModifierSide; in.Options&(ir.Free|ir.NoResourceCost) != 0 {
		e.Face.Cost = 0
	}
	return l.judge.Worth(l.view, e)
}

// resolve takes the best dice first: all that it must, and then while they help.
func (l *lookahead) resolve(f *frame, in *ir.Instr) (total Worth) {
	done := f.result.dice()
	for done.Len() < int(f.n) {
		best := l.choiceFor(f, in)
		var die Die
		l.s.waysToResolve(in, &f.scope, done, func(d Die, symbols ir.SymbolSet) {
			for symbol := range symbolsValue(symbols).All {
				if best.consider(l.resolution(f, in, d, Symbol(symbol))) {
					die = d
				}
			}
		})
		if die == 0 || done.Len() >= int(f.least) && (best.worth > 0) != best.ours {
			break
		}
		total, done = total+best.worth, done|die.Set()
	}
	f.result, f.ok = done.value(), f.ok && done.Len() >= int(f.least)
	return total
}

// answerVerb is the worth of a choice in the middle of a verb.
func (l *lookahead) answerVerb(f *frame, in *ir.Instr, m Move) Worth {
	s := l.s
	e := l.effect(f, in)
	if m.Die != 0 {
		e.Die, e.Card, e.Player = m.Die, s.die(m.Die).card, s.dieController(m.Die)
	}
	switch {
	case in.Verb == ir.Resolve:
		var worth Worth
		if m.Kind == Resolve {
			worth, f.result = l.resolution(f, in, m.Die, Symbol(m.N)), f.result.Union(m.Die.Set().value())
			worth += l.resolve(f, in)
		}
		f.pc++
		return worth + l.run(f)
	case in.Verb == ir.Turn:
		e.Face = l.view.Side(m.Die, int(m.N))
		return l.judge.Worth(l.view, e) + l.onSide(f, m.Die, m.N)
	case in.Verb == ir.ResolveSide && m.Kind == Resolve:
		e.Verb, e.Face = ir.Resolve, l.view.Face(m.Die)
		e.Face.Symbol = Symbol(m.N)
	case in.Verb == ir.ResolveSide:
		e.Verb, e.Face = ir.Resolve, l.view.Side(m.Die, int(m.N))
	case in.Verb != ir.RemoveDice:
		return 0
	}
	return l.judge.Worth(l.view, e)
}
