package engine

import "holotable/internal/ir"

// playTerms are how an effect has a card played.
type playTerms struct {
	options  ir.Options
	discount int8
	spots    SeatSet
}

// renewal is playing a card from the discard pile for its Renew cost.
var renewal = playTerms{options: ir.AtOnce | ir.EndsAside | renewing}

const renewing ir.Options = 1 << 31

const playRules ir.RuleSet = 1<<ir.Cost | 1<<ir.CannotBePlayed

func (s *State) offerPlays(p Seat) {
	seat := s.seat(p)
	usual := s.rules&playRules == 0 && !s.befores.Has(ir.Played)
	hand := seat.zones[Hand]
	if usual {
		hand = hand.Minus(s.match.beyond[min(int(seat.resources), len(s.match.beyond)-1)][s.mayReplace(p)])
	}
	// What needs no more thought than its cost.
	var sure CardSet
	if usual {
		sure = s.match.plain.Minus(s.match.beyond[min(int(seat.resources), len(s.match.beyond)-1)][0])
	}
	var last Card
	for c := range hand.All {
		if s.sameCard(last, c) {
			continue
		}
		if last = c; sure.Has(c) || usual && s.meetsPlainly(p, c) || s.canPlay(p, c, playTerms{}) {
			s.offer(Move{Kind: Play, Card: c})
		}
	}
	if s.rules.Has(ir.CanPlay) {
		for c := range s.asIfInHand(p).All {
			if s.canPlay(p, c, playTerms{}) {
				s.offer(Move{Kind: Play, Card: c})
			}
		}
	}
	if !s.renewable {
		return
	}
	for c := range seat.zones[DiscardPile].All {
		if s.def(c).Keywords&ir.Renew != 0 && !s.sameCard(last, c) && s.canPlay(p, c, renewal) {
			s.offer(Move{Kind: Play, Card: c})
			last = c
		}
	}
}

// asIfInHand is the facedown cards that a player may play.
func (s *State) asIfInHand(p Seat) CardSet { return s.grantedTo(p, ir.CanPlay).Common(s.stacked) }

// playedFrom is the zone that a card counts as being played from.
func (s *State) playedFrom(p Seat, c Card) Zone {
	if zone := s.cards[c].zone; zone != ir.Stacked || !s.asIfInHand(p).Has(c) {
		return zone
	}
	return Hand
}

// mayReplace is 1 if a player has an attachment and may still replace an upgrade.
func (s *State) mayReplace(p Seat) int {
	if s.seat(p).replaced || s.own(p).Common(s.attached).IsEmpty() {
		return 0
	}
	return 1
}

// meetsPlainly is a shortcut that finds most playable upgrades to be so.
func (s *State) meetsPlainly(p Seat, c Card) bool {
	d := s.def(c)
	if d.hostColors == 0 || d.cost > s.seat(p).resources {
		return false
	}
	for host := range s.own(p).Common(s.characters).All {
		if s.characteristicsOf(host).traits.Flags&d.hostColors != 0 {
			return d.traits.Flags&ir.Unique == 0 || s.copiesInPlay(p, c).IsEmpty()
		}
	}
	return false
}

// canPlay reports whether a card meets its restrictions and can be paid for
// (part 5, Play a card).
func (s *State) canPlay(p Seat, c Card, terms playTerms) bool {
	switch d := s.def(c); {
	case !d.Type.InDeck() || s.characteristicsOf(c).traits.Flags&ir.Unique != 0 && !s.copiesInPlay(p, c).IsEmpty():
		return false
	case d.Type == ir.Upgrade || d.Type == ir.Downgrade:
		hosts := s.homes(p, c)
		if short := int(d.cost - s.seat(p).resources); short > 0 && s.rules&playRules == 0 && !s.befores.Has(ir.Played) && terms == (playTerms{}) {
			hosts = hosts.Common(s.hostsOfUpgrades(p, short))
		}
		for host := range hosts.All {
			if (terms.options&ir.Against == 0 || s.hosts.Has(host)) && s.canPlayOn(p, c, host, terms) {
				return true
			}
		}
		return false
	}
	return s.canPlayOn(p, c, 0, terms)
}

// hostsOfUpgrades is the cards that have an attachment of at least some cost.
func (s *State) hostsOfUpgrades(p Seat, cost int) (hosts CardSet) {
	for c := range s.attached.Common(s.own(p)).All {
		if s.costOf(c) >= cost {
			hosts.add(s.cards[c].host)
		}
	}
	return hosts
}

func (s *State) hostsFor(p Seat, c Card, terms playTerms) (hosts CardSet) {
	for host := range s.homes(p, c).All {
		if (terms.options&ir.Against == 0 || s.hosts.Has(host)) && s.canPlayOn(p, c, host, terms) {
			hosts.add(host)
		}
	}
	return hosts
}

// homes is the cards that a player could attach a card to, restrictions aside.
func (s *State) homes(p Seat, c Card) (hosts CardSet) {
	d := s.def(c)
	switch {
	case d.Type == ir.Downgrade && d.Modify == nil:
		return s.controlledBy(s.opponents(p)).Common(s.characters)
	case d.Modify != nil:
		among := s.own(p)
		if d.Type == ir.Downgrade {
			among = s.controlledBy(s.opponents(p))
		}
		sc := s.newScope(d.first, c, p)
		for sc.it = range among.All {
			if s.holds(d.Modify, &sc) {
				hosts.add(sc.it)
			}
		}
		return hosts
	}
	hosts = s.controlledBy(s.allies(p)).Common(s.characters)
	if s.rules.Has(ir.CanHost) {
		for host := range s.controlledBy(s.allies(p)).Minus(hosts).All {
			if s.applies(ir.CanHost, host, &Event{Card: c, Actor: p, Player: p, Target: host}) {
				hosts.add(host)
			}
		}
	}
	return hosts
}

func (s *State) canPlayOn(p Seat, c, host Card, terms playTerms) bool {
	var ev Event
	ev.What, ev.Card, ev.Actor, ev.Player, ev.Target, ev.From = ir.Played, c, p, p, host, s.playedFrom(p, c)
	if short := s.shortfall(&ev, terms); short > 0 && (host == 0 || s.replaceable(&ev, short).IsEmpty()) {
		return false
	}
	if s.applies(ir.CannotBePlayed, c, &ev) {
		return false
	}
	d := s.def(c)
	if d.Needs == nil && d.Only == nil || terms.options&ir.IgnoreRestrictions != 0 {
		return true
	}
	var sc scope
	sc.ability, sc.self, sc.you, sc.foes, sc.it, sc.spots = d.first, c, p, s.opponents(p), host, terms.spots
	return s.holds(d.Only, &sc) && s.holds(d.Needs, &sc) || s.applies(ir.CanIgnoreRestrictions, c, &ev)
}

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
		price = s.figure(ir.Cost, ev.Card, ev, printed)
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
	for l := range each(s.listedIn(beforeSection)) {
		a := &s.match.abilities[l.id]
		if l.awaits(ev.What.Set(), ev.Card) && a.Discount != nil && (!fixed || a.verbs&ir.Gain.Set() != 0) && s.reacts(l, a, ev, &sc) {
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
	if s.def(ev.Card).Type != ir.Upgrade || s.seat(ev.Actor).replaced {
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
	d := s.def(c)
	if !d.CostX || d.X == nil || s.nesting > maxNesting {
		return int(d.cost)
	}
	sc := s.newScope(d.first, c, p)
	s.nesting++
	x := s.number(d.X, &sc)
	s.nesting--
	return max(x, 0)
}
