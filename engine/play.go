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
	case d.Type == ir.Downgrade:
		return s.controlledBy(s.opponents(p)).Common(s.characters)
	case d.Modify != nil:
		sc := s.newScope(d.first, c, p)
		for sc.it = range s.own(p).All {
			if s.holds(d.Modify, &sc) {
				hosts.add(sc.it)
			}
		}
		return hosts
	}
	hosts = s.controlledBy(s.allies(p)).Common(s.characters)
	if s.rules.Has(ir.CanHost) {
		for host := range s.own(p).Minus(hosts).All {
			if s.applies(ir.CanHost, host, &Event{Card: c, Actor: p, Player: p, Target: host}) {
				hosts.add(host)
			}
		}
	}
	return hosts
}

func (s *State) canPlayOn(p Seat, c, host Card, terms playTerms) bool {
	var ev Event
	ev.What, ev.Card, ev.Actor, ev.Player, ev.Target, ev.From = ir.Played, c, p, p, host, s.cards[c].zone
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
	printed := int(d.cost)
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
	if short <= 0 || !s.befores.Has(ir.Played) || s.isFixedPrice(ev) {
		return short
	}
	return short - s.discounts(ev)
}

// discounts is what "before" abilities could take off the cost of a card or a die.
func (s *State) discounts(ev *Event) (total int) {
	var sc scope
	for _, l := range s.listed[:s.listedCount] {
		if a := &s.match.abilities[l.id]; a.Discount != nil && a.On.Has(ev.What) && s.reacts(l, a, ev, &sc) {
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
		all, _ := s.costOfDice(ev.Actor, paying.group, paying.options)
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
	return s.exempt(ir.CannotBeDiscarded, upgrades)
}

// costOf is a card's printed cost. A character that has become an upgrade costs 0.
func (s *State) costOf(c Card) int { return int(s.def(c).cost) }

// The steps of playing a card.
const (
	choosingHost uint8 = iota
	replacing
	pricing
	paying
	carryingOut
	resolvingEffects
	finishingPlay
)

// startPlaying declares a card. In the frame, host is the upgrade that it
// replaces, n the discount, and pc its place in the queue.
func (s *State) startPlaying(by *Event, c Card, terms playTerms) *frame {
	p, k := by.Actor, &s.cards[c]
	f := s.push(playingCard, p)
	f.ev = Event{What: ir.Played, Card: c, Actor: p, Player: p, Source: by.Source, From: k.zone, instigator: by.instigator}
	f.options, f.n, f.spots, f.pc = terms.options, terms.discount, terms.spots, uint16(s.queued)
	if k.zone == Hand && s.hand(k.owner) == c.Set() {
		f.ev.Details, f.ev.Player = ir.WasLast, k.owner
	}
	if k.kind == ir.Upgrade || k.kind == ir.Downgrade {
		f.todo = s.hostsFor(p, c, terms)
	}
	if k.zone == Hand && s.hears(ir.LeftHand) {
		s.announce(&Event{What: ir.LeftHand, Card: c, Actor: p, Player: k.owner, From: Hand, To: ir.Queue})
	}
	s.relocate(c, ir.Queue)
	k.controller = p
	return f
}

func (s *State) playCard(f *frame) {
	ev := &f.ev
	terms := playTerms{options: f.options, discount: f.n}
	switch f.step {
	case choosingHost:
		if !f.todo.IsEmpty() {
			host, ok := s.pickCard(f.todo, Decision{Seat: f.you, Topic: ChooseHost, Source: ev.Card})
			if !ok {
				return
			}
			ev.Target = host
		}
		f.step = replacing
		fallthrough
	case replacing:
		if ev.Target != 0 && !s.chooseReplaced(f, terms) {
			return
		}
		ev.Amount = small(s.price(ev, terms) - s.savingOf(f.host))
		if f.step = pricing; s.interrupt(f) {
			return
		}
		fallthrough
	case pricing:
		if f.step, ev.What = paying, ir.PaidFor; s.interrupt(f) {
			return
		}
		fallthrough
	case paying:
		if !s.payFor(f) {
			return
		}
		fallthrough
	case carryingOut:
		if f.step = resolvingEffects; s.beginResolving(f) {
			return
		}
		fallthrough
	case resolvingEffects:
		if f.step = finishingPlay; s.resolvePlayed(f) {
			return
		}
		fallthrough
	default:
		s.finishPlaying(f)
	}
}

func (s *State) savingOf(replaced Card) int {
	if replaced == 0 {
		return 0
	}
	return s.costOf(replaced)
}

func (s *State) chooseReplaced(f *frame, terms playTerms) bool {
	if !s.answered {
		short := s.shortfall(&f.ev, terms)
		if short <= 0 {
			s.offer(Move{Kind: Done})
		}
		s.offerCards(PickCard, s.replaceable(&f.ev, short))
		if s.wait(Decision{Seat: f.you, Topic: ReplaceUpgrade, Source: f.ev.Card, Amount: small(s.price(&f.ev, terms))}) {
			return false
		}
	}
	f.host = s.take().Card
	return true
}

// payFor pays for a card, and reports whether it resolves now. One that an
// effect plays waits in the queue, unless that effect is an interrupt.
func (s *State) payFor(f *frame) bool {
	ev := &f.ev
	if ev.Amount > s.seat(f.you).resources || ev.Details&ir.Cancelled != 0 {
		// An action that cannot be completed is reversed (part 5, Illegal actions).
		if s.cards[ev.Card].zone == ir.Queue {
			s.relocate(ev.Card, min(ev.From, SetAside))
		}
		if f.ok = false; !f.reports {
			s.frames[0].step, s.refused, s.changed = choosingAction, ev.Card, false
		}
		s.pop()
		return false
	}
	s.spend(&Event{Player: f.you, Actor: f.you, Source: ev.Card}, int(ev.Amount))
	if f.host != 0 && !s.match.replaceFreely {
		s.seat(f.you).replaced = true
	}
	f.result = ev.Card.Set()
	s.tell(ir.PaidFor, ev)
	if f.options&ir.AtOnce != 0 {
		return true
	}
	s.enqueueCard(f)
	s.pop()
	return false
}

// beginResolving gives abilities their chance to cancel an event, or discards
// the upgrade that is replaced. It reports whether the frame must wait.
func (s *State) beginResolving(f *frame) bool {
	if s.cards[f.ev.Card].kind == ir.Event {
		s.ambush(f) // ahead of any action that its effects give (FAQ, Lure)
		f.ev.What = ir.CarriedOut
		return s.interrupt(f)
	}
	if f.host != 0 && s.inPlay.Has(f.host) {
		s.perform(&Event{What: ir.Discarded, Actor: f.you, To: DiscardPile}, f.host.Set(), nil)
	}
	return s.suspended(f)
}

func (s *State) resolvePlayed(f *frame) bool {
	ev := &f.ev
	c := ev.Card
	switch k := &s.cards[c]; {
	case k.zone != ir.Queue:
	case k.kind == ir.Event:
		if ev.Details&ir.Cancelled != 0 {
			break
		}
		s.tell(ir.CarriedOut, ev)
		if id, ok := s.def(c).firstAbility(ir.OnPlay); ok {
			if run := s.startAbility(id, c, f.you); run != nil {
				run.ev, run.spots = *ev, f.spots
				s.checkSpots(run)
			}
		}
	case ev.Target == 0 || s.inPlay.Has(ev.Target):
		s.batchOpen = false
		s.enterPlay(ev, c, ev.Target)
		if f.options&ir.EndsAside != 0 {
			k.marks |= leavesAside
		}
	}
	return s.suspended(f)
}

func (s *State) ambush(f *frame) {
	if s.traits(f.ev.Card).Flags&ir.Ambush != 0 {
		s.gainAction(f.you, false)
	}
}

func (s *State) finishPlaying(f *frame) {
	ev, c := &f.ev, f.ev.Card
	ev.Details &^= ir.Cancelled
	if s.cards[c].zone == InPlay {
		s.ambush(f)
	}
	s.batchOpen = s.batchOpen && s.cards[c].zone == InPlay
	s.tell(ir.Played, ev)
	if s.cards[c].zone == ir.Queue {
		if f.options&ir.EndsAside != 0 {
			s.relocate(c, SetAside)
		} else {
			s.relocate(c, DiscardPile)
		}
	}
	if s.effectCount != 0 && s.cards[c].zone != InPlay {
		s.forget(c)
	}
	s.pop()
}
