package engine

import (
	"math"
	"math/bits"
	"strings"

	"holotable/internal/ir"
)

// filter keeps the members of a set that one filter describes.
func (s *State) filter(e *ir.Expr, set value, sc *scope) value {
	if set.IsEmpty() {
		return set
	}
	switch e.Op {
	case ir.WithTraits:
		wanted := e.B.Traits
		if e.B.Op != ir.Const {
			wanted = s.eval(e.B, sc).traits()
		}
		if e.Type == ir.Cards {
			return s.withTraits(set, wanted)
		}
		return s.diceWithTraits(set.dice(), wanted).value()
	case ir.Showing:
		wanted := ir.SymbolSet(e.B.Bits)
		if e.B.Op != ir.Const {
			wanted = s.eval(e.B, sc).symbols()
		}
		return s.showing(set.dice(), wanted).value()
	case ir.Sieve:
		return s.keep(e.B, set, sc)
	case ir.Where, ir.Highest, ir.Greatest:
		return s.sift(e, set, sc)
	case ir.Titled:
		if e.Type == ir.Cards {
			return s.titled(set, ir.TitleKey(s.eval(e.B, sc).a))
		}
	case ir.Having:
		switch {
		case e.Type != ir.Cards:
		case e.Property == ir.CardReady:
			return set.Common(s.inPlay).Minus(s.exhausted)
		case e.Property == ir.CardExhausted:
			return set.Common(s.exhausted)
		case e.Property == ir.CardInPlay:
			return set.Common(s.inPlay)
		}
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

// keep is the members of a set that pass a test, which is filters on "it".
func (s *State) keep(test *ir.Expr, set value, sc *scope) value {
	switch test.Op {
	case ir.It:
		return set
	case ir.Not:
		return set.Minus(s.keep(test.A, set, sc))
	case ir.Or:
		return s.keep(test.A, set, sc).Union(s.keep(test.B, set, sc))
	}
	if test.A.Op != ir.It {
		set = s.keep(test.A, set, sc)
	}
	return s.filter(test, set, sc)
}

func (s *State) withTraits(cards CardSet, wanted ir.Traits) CardSet {
	found := cards.Minus(s.unusual).Common(s.match.printedWith(wanted))
	for c := range cards.Common(s.unusual).All {
		if s.traits(c).Shares(wanted) {
			found.add(c)
		}
	}
	return found
}

func (s *State) diceWithTraits(dice DieSet, wanted ir.Traits) DieSet {
	for d := range dice.All {
		if !s.traits(s.die(d).card).Shares(wanted) {
			dice &^= d.Set()
		}
	}
	return dice
}

// showing is those of some dice that are in a pool with one of some symbols up.
func (s *State) showing(dice DieSet, wanted ir.SymbolSet) (kept DieSet) {
	for d := range (dice & s.pooled).All {
		kept |= DieSet(wanted>>(s.die(d).face.Symbol%16)&1) << (d % maxDice)
	}
	return kept
}

func (s *State) titled(cards CardSet, title ir.TitleKey) CardSet {
	found := cards.Minus(s.uncatalogued).Common(*s.match.titles.find(title))
	for c := range cards.Common(s.uncatalogued).All {
		if s.def(c).title == title {
			found.add(c)
		}
	}
	return found
}

// cardBehind is a card itself, or a die's matching card, whose traits it shares (part 2).
func (s *State) cardBehind(m member, t ir.Type) Card {
	if t == ir.Dice {
		return s.die(Die(m)).card
	}
	return m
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
	sc.outer = it
	for sc.it = range set.All {
		if e.Op == ir.Where {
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
		s.unusual.add(c)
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
