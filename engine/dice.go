package engine

import (
	"math/bits"

	"holotable/internal/ir"
)

// makeDice brings copies of a card's die into the game, on that card.
func (s *State) makeDice(c Card, n int) (made DieSet) {
	if s.def(c).die == nil {
		return 0
	}
	k := &s.cards[c]
	s.variableValues = s.variableValues || s.def(c).X != nil
	for range n {
		if ^s.allocated == 1 {
			s.allocated = s.live | made | s.resolving | s.rememberedDice()
			s.resolved &= s.allocated
		}
		d := (^s.allocated &^ 1).First()
		if d == 0 {
			s.abort(outgrown)
			break
		}
		k.diceMade++
		*s.die(d) = die{def: k.def, card: c, origin: c, serial: k.diceMade}
		made |= d.Set()
		s.allocated |= made
	}
	s.live |= made
	return made
}

// lend brings a die into the game without its card. It matches a stand-in that
// is nowhere, so only its inherent abilities apply (part 7).
func (s *State) lend(def defID, p Seat) Die {
	d := s.makeDice(s.outsideCard(def, p, ir.Nowhere), 1).First()
	s.die(d).marks |= lent
	return d
}

// retire sets a die aside. Abilities may still ask what it showed, so its
// number is used again this round only if all the others are taken.
func (s *State) retire(d Die) {
	s.takeFromPools(d.Set())
	s.live &^= d.Set()
	s.die(d).holder = 0
}

// release lets go of a die that another card was holding.
func (s *State) release(d Die) {
	if s.die(d).holder = 0; s.die(d).marks&lent != 0 {
		s.retire(d)
	}
}

func (s *State) diceInUse() int { return bits.Len64(uint64(s.allocated)) }

func (s *State) diceOf(c Card) DieSet { return s.matching(s.live, c.Set()) }

// madeBy is the dice among some that came into the game with a card.
func (s *State) madeBy(c Card, among DieSet) (dice DieSet) {
	for d := range among.All {
		if s.die(d).origin == c {
			dice |= d.Set()
		}
	}
	return dice
}

// matching is the dice among some that match any of some cards.
func (s *State) matching(among DieSet, cards CardSet) (dice DieSet) {
	for d := range among.All {
		if cards.Has(s.die(d).card) {
			dice |= d.Set()
		}
	}
	return dice
}

// poolOf is the player whose pool a die is in, if any.
func (s *State) poolOf(d Die) SeatSet {
	in := func(p Seat) SeatSet { return SeatSet(s.seats[p].pool>>(d%maxDice)&1) << p }
	return (in(0) | in(1) | in(2) | in(3)) & s.playing
}

// poolFor is a player's pool as abilities see it. A die that is being resolved counts as
// being in the pool of whoever resolves it (part 8, Resolving opponent's die).
func (s *State) poolFor(p Seat) DieSet {
	pool := s.seat(p).pool
	for d := range (s.resolving & s.pooled).All {
		if f := s.resolutionOf(d.Set()); f != nil && f.you == p {
			pool |= d.Set()
		} else if f != nil {
			pool &^= d.Set()
		}
	}
	return pool
}

// dieController is whoever has the die in their play area (part 8, Controller).
func (s *State) dieController(d Die) Seat {
	if pool := s.poolOf(d); pool != 0 {
		return pool.First()
	}
	if holder := s.die(d).holder; holder != 0 {
		return s.cards[holder].controller
	}
	return s.cards[s.die(d).card].controller
}

// idle is the dice that are on their matching cards.
func (s *State) idle(dice DieSet) DieSet {
	dice &= s.live &^ s.pooled
	for d := range dice.All {
		if s.die(d).holder != 0 {
			dice &^= d.Set()
		}
	}
	return dice
}

func (s *State) addToPool(d Die, p Seat) {
	s.seat(p).pool |= d.Set()
	s.pooled |= d.Set()
}

func (s *State) takeFromPools(dice DieSet) {
	s.pooled &^= dice
	s.seats[0].pool &^= dice
	s.seats[1].pool &^= dice
	s.seats[2].pool &^= dice
	s.seats[3].pool &^= dice
}

// returnDice takes dice from the pools back to their cards.
func (s *State) returnDice(dice DieSet) {
	dice &= s.pooled
	for d := range dice.All {
		k := s.die(d)
		s.fixValue(d)
		if k.marks&lent != 0 {
			s.live &^= d.Set()
		}
	}
	s.takeFromPools(dice)
}

// fixValue makes a die that is about to leave its pool keep the value that it shows.
func (s *State) fixValue(d Die) {
	if k := s.die(d); k.face.Marks&ir.ValueX != 0 || s.rules.Has(ir.Value) && k.face.Marks&ir.FixedValue == 0 {
		k.face.Value, k.face.Marks = small(s.valueOf(d)), k.face.Marks&^ir.ValueX|ir.FixedValue
	}
}

func (s *State) faceOf(d Die, side uint8) Face {
	k := s.die(d)
	face := s.match.definitions[k.def].die[side]
	if k.rewrite.Has(face.Symbol) {
		face.Symbol = k.instead
	}
	return face
}

func (s *State) show(d Die, side uint8) {
	k := s.die(d)
	k.side, k.face = side, s.faceOf(d, side)
}

// roll rolls dice that are in pools, all at once.
func (s *State) roll(by *Event, dice DieSet) {
	for d := range dice.All {
		s.die(d).rolled = s.rollSide(d)
		s.show(d, s.die(d).rolled)
	}
	if !s.hears(ir.Rolled) {
		return
	}
	for d := range dice.All {
		ev := *by
		ev.What, ev.Die, ev.Card, ev.Player = ir.Rolled, d, s.die(d).card, s.dieController(d)
		ev.Symbol, ev.Amount, ev.option = s.die(d).face.Symbol, small(s.valueOf(d)), s.die(d).side
		s.raise(&ev)
	}
}

// valueOf is the value that a die shows.
func (s *State) valueOf(d Die) int {
	if face := s.die(d).face; face.Marks&ir.ValueX == 0 && !s.rules.Has(ir.Value) {
		return int(face.Value)
	}
	return s.changedValue(d)
}

func (s *State) changedValue(d Die) int {
	face := s.die(d).face
	n := int(face.Value)
	if face.Marks&ir.ValueX != 0 {
		n = s.valueOfX(d)
	}
	if s.rules.Has(ir.Value) && face.Symbol.HasValue() && face.Marks&ir.FixedValue == 0 && (s.pooled | s.resolving).Has(d) {
		n = s.figure(ir.Value, member(d), s.aboutDie(d, s.dieController(d), new(Event)), n)
	}
	return max(n, 0)
}

// aboutDie makes an event into a question about a player's die.
func (s *State) aboutDie(d Die, p Seat, ev *Event) *Event {
	ev.Die, ev.Card, ev.Actor, ev.Player, ev.Symbol = d, s.die(d).card, p, s.dieController(d), s.die(d).face.Symbol
	return ev
}

// allowed is those of some dice to which a ban does not apply.
func (s *State) allowed(ban ir.Rule, dice DieSet, by *Event) DieSet {
	if !s.rules.Has(ban) {
		return dice
	}
	for d := range dice.All {
		if ev := *by; s.anyModifies(ban, member(d), s.aboutDie(d, by.Actor, &ev)) {
			dice &^= d.Set()
		}
	}
	return dice
}

func (s *State) rerollable(dice DieSet, by *Event) DieSet {
	return s.allowed(ir.CannotBeRerolled, s.allowed(ir.CannotBeRolled, dice&s.pooled, by), by)
}

// valueOfX works X out anew each time (part 8, X as a variable).
func (s *State) valueOfX(d Die) int {
	k := s.die(d)
	def := &s.match.defs[k.def]
	if def.X == nil || s.nesting > maxNesting {
		return 0
	}
	you := s.dieController(d)
	if f := s.resolutionOf(d.Set()); f != nil {
		you = f.you
	}
	sc := s.newScope(def.first, k.card, you)
	sc.die = d
	s.nesting++
	x := s.number(def.X, &sc)
	s.nesting--
	return max(x, 0)
}

// resolutionOf is the innermost frame that is resolving any of some dice, if any is.
func (s *State) resolutionOf(dice DieSet) *frame {
	for i := int(s.depth) - 1; i > 0 && s.resolving&dice != 0; i-- {
		if f := &s.frames[i]; f.procedure == resolvingDie && f.group&dice != 0 {
			return f
		}
	}
	return nil
}

// removable is those of some dice that an event could remove.
func (s *State) removable(dice DieSet, by *Event) DieSet {
	if dice &= s.pooled; s.anyShaken {
		for d := range dice.All {
			if s.cards[s.die(d).card].marks&shaken != 0 {
				dice &^= d.Set()
			}
		}
	}
	return s.allowed(ir.CannotBeRemoved, dice, by)
}

// resilient is the dice among some that share a character with Resilience,
// which loses at most one of them to removal in an action.
func (s *State) resilient(dice DieSet) DieSet {
	for d := range dice.All {
		if c := s.die(d).card; s.hasResilience(c) {
			if siblings := s.diceOf(c) & dice; siblings.Len() > 1 {
				return siblings
			}
		}
	}
	return 0
}

func (s *State) hasResilience(c Card) bool {
	return s.characteristicsOf(c).traits.Flags&ir.Resilience != 0 && s.characters.Has(c)
}

func (s *State) removeDie(ev *Event) {
	if s.hasResilience(ev.Card) {
		s.cards[ev.Card].marks |= shaken
		s.anyShaken = true
	}
	ev.Symbol, ev.Amount = s.die(ev.Die).face.Symbol, small(s.valueOf(ev.Die))
	s.tell(ir.Removed, ev)
	s.returnDice(ev.Die.Set())
}
