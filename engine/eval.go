package engine

import "holotable/internal/ir"

// number evaluates an amount. A missing one is 0.
func (s *State) number(e *ir.Expr, sc *scope) int {
	switch {
	case e == nil:
		return 0
	case e.Op == ir.Const:
		return int(e.Bits)
	}
	return s.eval(e, sc).number()
}

// eval answers an expression.
func (s *State) eval(e *ir.Expr, sc *scope) value {
	switch e.Op {
	case ir.Var:
		return s.vars[sc.base+e.Slot]
	case ir.Self:
		return sc.self.Set()
	case ir.It:
		return only(uint8(sc.it))
	case ir.Const:
		if e.Type != ir.TraitWords {
			return value{a: e.Bits}
		}
		return traitsValue(e.Traits)
	case ir.You:
		return sc.you.Set().value()
	case ir.Spottable:
		return s.controlledBy(sc.you.Set() | sc.spots)
	case ir.DiceInPools:
		return s.pooled.value()
	case ir.Get:
		return s.get(e, sc)
	case ir.WithTraits, ir.Showing, ir.Having, ir.CountingAs, ir.Titled, ir.Subtitled, ir.Modifying, ir.TitleHas, ir.WithTag, ir.Where, ir.Sieve, ir.Highest, ir.Greatest:
		return s.filter(e, s.eval(e.A, sc), sc)
	case ir.ThatTarget:
		return s.targetsOf(&sc.ev)
	case ir.Spotted:
		return s.spot(e.A, sc)
	case ir.Less, ir.AtMost, ir.Equal, ir.Not, ir.And, ir.Or, ir.Can, ir.CanFully, ir.ThatCircumstance:
		return truthValue(s.test(e, sc))
	}
	switch {
	case e.Op < ir.ThatCard:
		return s.noun(e, sc)
	case e.Op < ir.Get:
		return occurrence(e, &sc.ev)
	}
	return s.operate(e, sc)
}

func (s *State) noun(e *ir.Expr, sc *scope) value {
	switch e.Op {
	case ir.Captured:
		return s.effects[sc.effect-1].captured[e.Slot]
	case ir.Tracked:
		return s.recall(e, sc).seen
	case ir.Sum:
		return numberValue(int(s.recall(e, sc).amount))
	case ir.Doers:
		return s.recall(e, sc).doers.value()
	case ir.Times:
		return numberValue(int(s.recall(e, sc).times))
	case ir.Host:
		return s.hostOf(sc).Set()
	case ir.ThisDie:
		return sc.die.Set().value()
	case ir.Opponent:
		return sc.foes.value()
	case ir.Opponents:
		return s.opponents(sc.you).value()
	case ir.Allies:
		return s.allies(sc.you).value()
	case ir.Everyone:
		return s.playing.value()
	case ir.Active:
		return s.turn.Set().value()
	case ir.CardsInPlay:
		return s.inPlay
	case ir.TheBattlefield:
		return s.battlefield.Set()
	case ir.InActionPhase:
		return truthValue(s.frames[0].step >= beginningTurn && s.frames[0].step < endingActionPhase)
	case ir.JustRolled:
		return s.justRolled.value()
	case ir.Outer:
		return only(uint8(sc.outer))
	case ir.Aimed:
		return sc.aimed.Set()
	case ir.AimedPlayer:
		return sc.hit.value()
	case ir.Total:
		return numberValue(int(sc.total))
	case ir.Absorbed:
		return numberValue(int(sc.blocked - sc.parried))
	case ir.Round:
		return numberValue(int(s.round))
	}
	return numberValue(int(sc.blocked))
}

// hostOf is what an ability's card is attached to, or was when it left play.
func (s *State) hostOf(sc *scope) Card {
	if k := &s.cards[sc.self]; k.zone == InPlay {
		return k.host
	}
	return sc.host
}

func occurrence(e *ir.Expr, ev *Event) value {
	switch e.Op {
	case ir.ThatCard:
		return ev.Card.Set()
	case ir.ThatDie:
		return ev.Die.Set().value()
	case ir.ThatPlayer:
		return ev.Player.Set().value()
	case ir.ThatActor:
		return ev.Actor.Set().value()
	case ir.ThatInstigator:
		return ev.instigator.value()
	case ir.ThatSource:
		return ev.Source.Set()
	case ir.ThatAmount:
		return numberValue(int(ev.Amount))
	case ir.ThatOutcome:
		return numberValue(int(ev.Outcome))
	case ir.ThatSymbol:
		return symbolsValue(ev.Symbol.Set() & ir.AllSymbols)
	case ir.ThatAction:
		return only(ev.option)
	}
	return truthValue(ev.From == Zone(e.Bits))
}

func (s *State) operate(e *ir.Expr, sc *scope) value {
	a := s.eval(e.A, sc)
	switch e.Op {
	case ir.Count:
		return numberValue(a.Len())
	case ir.Choice:
		if a.IsEmpty() {
			return s.eval(e.C, sc)
		}
		return s.eval(e.B, sc)
	}
	b := s.eval(e.B, sc)
	switch x, y := a.number(), b.number(); e.Op {
	case ir.Union:
		return a.Union(b)
	case ir.Minus:
		return a.Minus(b)
	case ir.Common:
		return a.Common(b)
	case ir.Add:
		return numberValue(x + y)
	case ir.Subtract:
		return numberValue(x - y)
	case ir.Multiply:
		return numberValue(x * y)
	case ir.Divide:
		if y == 0 {
			return value{}
		}
		return numberValue(x / y)
	case ir.Min:
		return numberValue(min(x, y))
	default:
		return numberValue(max(x, y))
	}
}

// get takes a property of every member of a set.
func (s *State) get(e *ir.Expr, sc *scope) value {
	var seats SeatSet
	switch e.A.Op {
	case ir.You:
		return s.playerProperty(e.Property, sc.you, sc)
	case ir.Opponent:
		seats = sc.foes
	case ir.Opponents:
		seats = s.opponents(sc.you)
	case ir.Everyone:
		if e.Property == ir.PlayerCharacters && !sc.wide {
			return s.characters
		}
	case ir.It:
		if e.Property != ir.CardSets {
			return s.property(e.Property, e.A.Type, sc.it, sc)
		}
	}
	if seats != 0 && seats&(seats-1) == 0 {
		return s.playerProperty(e.Property, seats.First(), sc)
	}
	return s.getOfEach(e, s.eval(e.A, sc), sc)
}

func (s *State) getOfEach(e *ir.Expr, set value, sc *scope) (all value) {
	switch {
	case e.Property == ir.CardSets:
		return numberValue(s.setsAmong(set, e.A.Type))
	case e.Property == ir.CardDice && e.A.Type == ir.Cards:
		return s.matching(s.live, set).value()
	case e.Property == ir.CardPool && e.A.Type == ir.Cards:
		return s.matching(s.pooled, set).value()
	}
	for m := range set.All {
		switch each := s.property(e.Property, e.A.Type, m, sc); {
		case e.Type == ir.Number:
			all.a += each.a
		case e.Property == ir.CardShared && m != set.First():
			all = all.Common(each)
		case e.Type == ir.Name:
			return each
		default:
			all = all.Union(each)
		}
	}
	return all
}
