package engine

import (
	"math"
	"math/bits"
	"strings"

	"holotable/internal/ir"
)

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
	case ir.DiceInPools:
		return s.pooled.value()
	case ir.Get:
		return s.get(e, sc)
	case ir.WithTraits:
		return s.keepTraits(e, sc)
	case ir.Showing:
		return s.keepShowing(e, sc)
	case ir.Having, ir.CountingAs, ir.Titled, ir.Subtitled, ir.Modifying, ir.TitleHas, ir.WithTag, ir.Where, ir.Sieve, ir.Highest, ir.Greatest:
		return s.filter(e, sc)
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
	case ir.Const:
		if e.Type == ir.TraitWords {
			return traitsValue(e.Traits)
		}
		return value{a: e.Bits}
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
		if k := &s.cards[sc.self]; k.zone == InPlay {
			return k.host.Set()
		}
		return sc.host.Set()
	case ir.ThisDie:
		return sc.die.Set().value()
	case ir.You:
		return sc.you.Set().value()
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
	case ir.Spottable:
		return s.controlledBy(sc.you.Set() | sc.spots)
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

// cardBehind is a card itself, or a die's matching card, whose traits it shares (part 2).
func (s *State) cardBehind(m member, t ir.Type) Card {
	if t == ir.Dice {
		return s.die(Die(m)).card
	}
	return m
}

func (s *State) keepTraits(e *ir.Expr, sc *scope) (kept value) {
	set, wanted := s.eval(e.A, sc), e.B.Traits
	if e.B.Op != ir.Const {
		wanted = s.eval(e.B, sc).traits()
	}
	if e.Type == ir.Cards {
		return s.withTraits(set, wanted)
	}
	for d := range set.dice().All {
		if s.traits(s.die(d).card).Shares(wanted) {
			kept.a |= uint64(d.Set())
		}
	}
	return kept
}

func (s *State) keepShowing(e *ir.Expr, sc *scope) (kept value) {
	dice, wanted := s.eval(e.A, sc).dice()&s.pooled, ir.SymbolSet(e.B.Bits)
	if e.B.Op != ir.Const {
		wanted = s.eval(e.B, sc).symbols()
	}
	for d := range dice.All {
		kept.a |= uint64(wanted>>(s.die(d).face.Symbol%16)&1) << (d % maxDice)
	}
	return kept
}

func (s *State) filter(e *ir.Expr, sc *scope) value {
	set := s.eval(e.A, sc)
	switch {
	case set.IsEmpty():
		return set
	case e.Op >= ir.Where:
		return s.sift(e, set, sc)
	case e.Op == ir.Having && e.Property == ir.CardReady && e.Type == ir.Cards:
		return set.Common(s.inPlay).Minus(s.exhausted)
	}
	var wanted, kept value
	if e.B != nil {
		wanted = s.eval(e.B, sc)
	}
	for m := range set.All {
		if s.meets(e, m, wanted, sc) {
			kept.add(m)
		}
	}
	return kept
}

func (s *State) meets(e *ir.Expr, m member, wanted value, sc *scope) bool {
	switch c := s.cardBehind(m, e.Type); e.Op {
	case ir.Having:
		return !s.property(e.Property, e.Type, m, sc).IsEmpty()
	case ir.CountingAs:
		return s.pooled.Has(Die(m)) && s.readings(sc.you, Die(m), ir.NoSymbol)&wanted.symbols() != 0
	case ir.Titled:
		return s.def(c).title == ir.TitleKey(wanted.a)
	case ir.Modifying:
		traits := wanted.traits()
		return s.def(c).Modify.Any(func(e *ir.Expr) bool { return e.Traits.Shares(traits) })
	case ir.Subtitled:
		return strings.Contains(s.def(c).Subtitle, e.Text)
	case ir.TitleHas:
		return strings.Contains(s.def(c).lower, e.Text)
	default:
		return s.hasTag(c, wanted)
	}
}

// sift asks a question of each member, as "it".
func (s *State) sift(e *ir.Expr, set value, sc *scope) (kept value) {
	it, outer, highest := sc.it, sc.outer, math.MinInt
	if e.Op != ir.Sieve {
		sc.outer = it
	}
	for sc.it = range set.All {
		if e.Op <= ir.Sieve {
			if s.test(e.B, sc) {
				kept.add(sc.it)
			}
		} else if n := s.number(e.B, sc); n == highest {
			kept.add(sc.it)
		} else if n > highest {
			kept, highest = only(uint8(sc.it)), n
		}
	}
	if sc.it, sc.outer = it, outer; e.Op == ir.Greatest {
		return numberValue(highest)
	}
	return kept
}

// spot is the cards that a filter keeps as they are, or with the colour and the
// type that they can be spotted as.
func (s *State) spot(filter *ir.Expr, sc *scope) CardSet {
	found := s.eval(filter, sc)
	if !s.rules.Has(ir.CanBeSpottedAs) {
		return found
	}
	for c := range s.controlledBy(sc.you.Set() | sc.spots).Minus(found).All {
		guise := s.gather(ir.CanBeSpottedAs, c, &Event{Card: c, Actor: sc.you}).traits()
		if guise == (ir.Traits{}) {
			continue
		}
		was, own, altered := s.cards[c], *s.characteristicsOf(c), s.alteredCount
		disguised := s.alter(c)
		if guise.Flags&ir.Colors != 0 {
			disguised.traits.Flags &^= ir.Colors
		}
		if kinds := guise.Flags & ir.Types; kinds != 0 {
			s.cards[c].kind = ir.CardType(bits.TrailingZeros32(uint32(kinds)))
		}
		disguised.traits = disguised.traits.With(guise)
		found = found.Union(s.eval(filter, sc).Common(c.Set()))
		s.cards[c], *disguised, s.alteredCount = was, own, altered
	}
	return found
}

// get takes a property of every member of a set.
func (s *State) get(e *ir.Expr, sc *scope) (all value) {
	switch of := e.A.Op; {
	case of == ir.You:
		return s.playerProperty(e.Property, sc.you, sc)
	case of == ir.Opponent && sc.foes&(sc.foes-1) == 0 && sc.foes != 0:
		return s.playerProperty(e.Property, sc.foes.First(), sc)
	case of == ir.It && e.A.Type == ir.Players:
		return s.playerProperty(e.Property, Seat(sc.it), sc)
	case of == ir.Everyone && e.Property == ir.PlayerCharacters && !sc.wide:
		return s.characters
	}
	set := s.eval(e.A, sc)
	if e.Property == ir.CardSets {
		return numberValue(s.setsAmong(set, e.A.Type))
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
