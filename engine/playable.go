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

const playRules ir.RuleSet = 1<<ir.Cost | 1<<ir.CannotBePlayed | 1<<ir.CanIgnoreRestrictions

func (s *State) offerPlays(p Seat) {
	if playable := s.playableInHand(p); !playable.IsEmpty() {
		s.offerCards(Play, playable)
	}
	if s.rules.Has(ir.CanPlay) || !s.match.printedAs(ir.Renew).Union(s.unusual).Common(s.seat(p).zones[DiscardPile]).IsEmpty() {
		s.offerPlaysFromElsewhere(p)
	}
}

func (s *State) offerPlaysFromElsewhere(p Seat) {
	if s.rules.Has(ir.CanPlay) {
		for c := range s.asIfInHand(p).All {
			if s.canPlay(p, c, playTerms{}) {
				s.offer(Move{Kind: Play, Card: c})
			}
		}
	}
	var last Card
	for c := range s.withTraits(s.seat(p).zones[DiscardPile], ir.Traits{Flags: ir.Renew}).All {
		if !s.sameCard(last, c) && s.canPlay(p, c, renewal) {
			s.offer(Move{Kind: Play, Card: c})
			last = c
		}
	}
}

// playableInHand is the cards of a hand that canPlay allows. It settles most of
// them by the match's index, which knows their printed costs and restrictions.
func (s *State) playableInHand(p Seat) CardSet {
	m, seat := s.match, s.seat(p)
	hand, resources := seat.zones[Hand], min(int(seat.resources), len(m.beyond)-1)
	doubtful := s.unusual.Union(m.costsX)
	if rules := s.rules & playRules; rules != 0 {
		doubtful = doubtful.Union(s.reachOf(modifierSection, uint64(rules)))
	}
	if s.befores.Has(ir.Played) {
		doubtful = doubtful.Union(s.reachOf(beforeSection, uint64(ir.Played.Set())))
	}
	dear := hand.Common(m.beyond[resources])
	if upgrades := dear.Common(m.printedAs(ir.Upgrade.Flag())); !upgrades.IsEmpty() && !seat.replaced {
		doubtful = doubtful.Union(upgrades.Minus(m.beyond[min(resources+s.dearestAttachment(p), len(m.beyond)-1)]))
	}
	playable := hand.Minus(dear).Minus(doubtful)
	plain := m.plain[s.printedColors(p)]
	for c := range playable.Minus(plain).All {
		if !s.meetsRestrictions(p, c) {
			playable.remove(c)
		}
	}
	for c := range playable.Common(m.printedAs(ir.Unique)).All {
		if !s.copiesInPlay(p, c).IsEmpty() {
			playable.remove(c)
		}
	}
	for c := range hand.Common(doubtful).All {
		if s.canPlay(p, c, playTerms{}) {
			playable.add(c)
		}
	}
	return playable
}

// meetsRestrictions reports whether a card has a host if it needs one, and all else that it asks for.
func (s *State) meetsRestrictions(p Seat, c Card) bool {
	d := s.def(c)
	var sc scope
	sc.ability, sc.self, sc.you, sc.foes = d.first, c, p, s.opponents(p)
	if d.kind == ir.Upgrade || d.kind == ir.Downgrade {
		hosts := s.homes(p, c)
		if d.Only != nil {
			hosts = s.keep(d.Only, hosts, &sc)
		}
		if hosts.IsEmpty() {
			return false
		}
	}
	return s.holds(d.Needs, &sc)
}

// printedColors is a bit for each colour that a player's characters have, unusual ones aside.
func (s *State) printedColors(p Seat) (colors uint8) {
	for c := range s.own(p).Common(s.characters).Minus(s.unusual).All {
		colors |= s.match.colors[c]
	}
	return colors % 16
}

// dearestAttachment is the highest cost among those that a player controls.
func (s *State) dearestAttachment(p Seat) (cost int) {
	for c := range s.attached.Common(s.own(p)).All {
		cost = max(cost, s.costOf(c))
	}
	return cost
}

// asIfInHand is the facedown cards that a player may play.
func (s *State) asIfInHand(p Seat) CardSet { return s.grantedTo(p, ir.CanPlay).Common(s.stacked) }

// playedFrom is the zone that a card counts as being played from.
func (s *State) playedFrom(p Seat, c Card) Zone {
	if zone := s.apparentZone(c); zone != ir.Stacked || !s.asIfInHand(p).Has(c) {
		return zone
	}
	return Hand
}

// canPlay reports whether a card meets its restrictions and can be paid for
// (part 5, Play a card).
func (s *State) canPlay(p Seat, c Card, terms playTerms) bool {
	switch d := s.def(c); {
	case !d.kind.InDeck() || s.characteristicsOf(c).traits.Flags&ir.Unique != 0 && !s.copiesInPlay(p, c).IsEmpty():
		return false
	case d.kind == ir.Upgrade || d.kind == ir.Downgrade:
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
	case d.kind == ir.Downgrade && d.Modify == nil:
		return s.controlledBy(s.opponents(p)).Common(s.characters)
	case d.Modify != nil:
		among := s.own(p)
		if d.kind == ir.Downgrade {
			among = s.controlledBy(s.opponents(p))
		}
		sc := s.newScope(d.first, c, p)
		return s.keep(d.Modify, among, &sc)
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
