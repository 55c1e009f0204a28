package engine

import (
	"slices"

	"holotable/internal/ir"
)

// distribute has the event's actor split its amount of damage or shields
// among some cards.
func (s *State) distribute(ev *Event, among CardSet) *frame {
	f := s.push(splitting, ev.Actor)
	f.ev, f.n, f.todo, f.result = *ev, ev.Amount, among, among
	return f
}

// dealIndirect has each of some players split damage among their characters.
func (s *State) dealIndirect(by *Event, players SeatSet) *frame {
	f := s.distribute(by, CardSet{})
	f.ev.What, f.ev.Symbol, f.foes = ir.Dealt, ir.Indirect, players&s.playing
	return f
}

// A share is one card's part of what is distributed. Shares wait among the
// frame's variables until all are known.
func share(c Card, n int) value { return value{a: uint64(c), b: uint64(n)} }

const (
	assigning uint8 = iota
	handingOut
)

// split asks for each card's share in turn, and then hands them all out at once
// (part 6, Damage). In the frame, result is one player's cards, todo those yet
// to be asked about, n what is left for them, and foes the players still to come.
func (s *State) split(f *frame) {
	for f.step == assigning {
		if f.todo.IsEmpty() {
			s.nextSplitter(f)
			continue
		}
		c := f.todo.First()
		least, most := s.shareOf(f, c)
		topic := AssignDamage
		if f.ev.What == ir.Shielded {
			topic = AssignShields
		}
		n, ok := s.pickNumber(least, most, c, Decision{Seat: f.you, Topic: topic, Amount: f.n, Source: f.ev.Source})
		if !ok {
			return
		}
		f.todo.remove(c)
		if f.n -= int8(n); n > 0 {
			s.reserve(1)
			s.vars[s.varCount-1] = share(c, n)
		}
	}
	for !s.suspended(f) {
		next := f.base + uint8(f.pc)
		if next == s.varCount {
			f.result, f.blocked, f.parried, f.total = CardSet{}, 0, 0, 0 // it reports only whether all was dealt
			s.pop()
			return
		}
		f.pc++
		ev := f.ev
		ev.Amount = int8(s.vars[next].b)
		s.performMore(&ev, Card(s.vars[next].a).Set(), f)
	}
}

func (s *State) nextSplitter(f *frame) {
	if f.foes == 0 {
		if f.step, s.batchOpen = handingOut, false; s.befores.Has(ir.Dealt) {
			// With the small shares first, an ability that wears out can meet the most of them.
			slices.SortStableFunc(s.vars[f.base:s.varCount], func(x, y value) int { return int(x.b) - int(y.b) })
		}
		return
	}
	f.you = s.firstOf(f.foes, s.holder)
	f.foes &^= f.you.Set()
	f.result, f.n = s.assignable(s.own(f.you)), f.ev.Amount
	f.todo = f.result
}

// shareOf is the least and the most that one card can be given, so that the
// cards after it can take the rest.
func (s *State) shareOf(f *frame, c Card) (least, most int) {
	var laterLeast, laterMost int
	for later := range f.todo.after(c).All {
		low, high := s.boundsOf(f, later)
		laterLeast, laterMost = laterLeast+low, laterMost+high
	}
	low, high := s.boundsOf(f, c)
	return max(low, int(f.n)-laterMost), min(high, int(f.n)-laterLeast)
}

// boundsOf is what the rules let one card be given. A character cannot be
// assigned more than it can take while another could take it.
func (s *State) boundsOf(f *frame, c Card) (least, most int) {
	total := int(f.ev.Amount)
	if f.ev.What == ir.Shielded {
		return 0, total
	}
	room := s.capacity(c.Set())
	if most = room; s.match.overkill {
		most = total
	} else if total > s.capacity(f.result) {
		return room, total
	}
	if f.ev.Symbol != ir.Indirect || s.rules&(1<<ir.MustBeAssignedFirst|1<<ir.CannotBeAssignedFirst) == 0 {
		return 0, most
	}
	earlier, later := s.precedence(f.result, c)
	switch {
	case !earlier.IsEmpty() && total <= s.capacity(earlier):
		return 0, 0
	case !later.IsEmpty() && total > s.capacity(f.result.Minus(later)):
		return room, most
	}
	return 0, most
}

// precedence is the cards that are assigned indirect damage before and after one of them.
func (s *State) precedence(among CardSet, c Card) (earlier, later CardSet) {
	rest := s.exempt(ir.MustBeAssignedFirst, among)
	first, last := among.Minus(rest), rest.Minus(s.exempt(ir.CannotBeAssignedFirst, rest))
	switch {
	case first.Has(c):
		return CardSet{}, rest
	case last.Has(c):
		return among.Minus(last), CardSet{}
	}
	return first, last
}

func (s *State) capacity(cards CardSet) (total int) {
	for c := range cards.All {
		total += s.remaining(c) + s.tokens(c, ir.ShieldToken)
	}
	return total
}
