package engine

import "holotable/internal/ir"

// price is what playing a card costs, before replacing and "before" abilities.
func (s *State) price(ev *Event, terms playTerms) int {
	d := s.def(ev.Card)
	printed := s.costFor(ev.Actor, ev.Card)
	if terms.options&renewing != 0 {
		printed = int(d.Renew)
	}
	price := printed
	if s.rules.Has(ir.Cost) {
		// A card in the queue is priced as if it were still where it came from.
		zone := &s.seat(s.cards[ev.Card].owner).zones[min(ev.From, SetAside)]
		was := *zone
		if ev.From > InPlay && ev.From <= SetAside {
			zone.add(ev.Card)
		}
		if price = s.figure(ir.Cost, ev.Card, ev, printed); s.isFixedPrice(ev) {
			printed += s.surcharges(ev)
		}
		*zone = was
	}
	if price -= int(terms.discount); terms.options&ir.Free != 0 {
		price = 0
	}
	if price < printed && s.isFixedPrice(ev) {
		return printed
	}
	return max(price, 0)
}

func (s *State) surcharges(ev *Event) (total int) {
	var sc scope
	for l := range s.modifiers(ir.Cost, ev.Card).All {
		if s.modifies(l, ev.Card, ev, &sc) {
			total += max(0, s.amountOf(l, &sc).number())
		}
	}
	return total
}

func (s *State) isFixedPrice(ev *Event) bool { return s.applies(ir.CannotBeDiscounted, ev.Card, ev) }

// shortfall is how many resources a player lacks for a card, if they take every
// discount that "before" abilities offer.
func (s *State) shortfall(ev *Event, terms playTerms) int {
	short := s.price(ev, terms) - int(s.seat(ev.Actor).resources)
	if short <= 0 || !s.befores.Has(ir.Played) {
		return short
	}
	return short - s.discounts(ev)
}

// discounts is what "before" abilities could take off the cost of a card.
func (s *State) discounts(ev *Event) (total int) {
	var sc scope
	fixed := s.isFixedPrice(ev) // then only gaining resources helps
	for l := range s.awaiting(beforeSection, ev.What, ev.Card).All {
		a := &s.match.abilities[l.id]
		if a.Discount != nil && (!fixed || a.verbs&ir.Gain.Set() != 0) && s.reacts(l, a, ev, &sc) {
			total += s.discountOf(a, &sc)
		}
	}
	return total
}

func (s *State) discountOf(a *ability, sc *scope) int {
	if a.Discount == nil || !s.canPay(a, sc) {
		return 0
	}
	return s.number(a.Discount, sc)
}

// needsDiscount reports whether the card that an ability interrupts could not
// be paid for without it.
func (s *State) needsDiscount(f *frame) bool {
	ev := &s.frames[f.cause].ev
	short := int(ev.Amount) - int(s.seat(ev.Actor).resources)
	if paying := &s.frames[f.cause]; ev.What == ir.Resolved {
		own, _ := s.costOfDie(ev.Actor, ev.Die, paying.options)
		all, _ := s.costOfDice(paying, paying.group)
		short = min(own, all-int(paying.saved[0])-s.dieDiscounts(ev.Actor, paying.todo.dice())-int(s.seat(ev.Actor).resources))
	}
	for _, t := range s.pending[s.frames[f.cause+1].n:s.pendingCount] {
		short -= s.discountOf(&s.match.abilities[t.ability], &t.scope)
	}
	return short > 0
}

// replaceable is the upgrades on the target that a new one could replace to
// save at least some resources (part 1, Upgrades).
func (s *State) replaceable(ev *Event, saving int) (upgrades CardSet) {
	if s.def(ev.Card).kind != ir.Upgrade || s.seat(ev.Actor).replaced {
		return upgrades
	}
	for c := range s.attached.Common(s.own(ev.Actor)).All {
		if k := &s.cards[c]; k.host == ev.Target && k.kind == ir.Upgrade && s.costOf(c) >= saving {
			upgrades.add(c)
		}
	}
	if !upgrades.IsEmpty() && s.isFixedPrice(ev) {
		return CardSet{}
	}
	return s.exempt(ir.CannotBeReplaced, s.exempt(ir.CannotBeDiscarded, upgrades))
}

// costOf is a card's printed cost. A character that has become an upgrade costs 0.
func (s *State) costOf(c Card) int { return s.costFor(s.cards[c].controller, c) }

// costFor is that cost with X worked out for one player.
func (s *State) costFor(p Seat, c Card) int {
	if d := s.def(c); !d.costX {
		return int(d.cost)
	}
	return s.costOfX(p, c)
}

func (s *State) costOfX(p Seat, c Card) int {
	d := s.def(c)
	if d.X == nil || s.nesting > maxNesting {
		return int(d.cost)
	}
	sc := s.newScope(d.first, c, p)
	s.nesting++
	x := s.number(d.X, &sc)
	s.nesting--
	return max(x, 0)
}
