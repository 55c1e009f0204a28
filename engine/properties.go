package engine

import "holotable/internal/ir"

func (s *State) property(p ir.Property, of ir.Type, m member, sc *scope) value {
	switch p.Of() {
	case ir.Players:
		return s.playerProperty(p, Seat(m), sc)
	case ir.Dice:
		return s.dieProperty(p, Die(m), sc)
	}
	switch c := s.cardBehind(m, of); {
	case p <= ir.CardDetect:
		return numberValue(s.cardNumber(p, c))
	case p <= ir.CardActivatable:
		return truthValue(s.cardIs(p, c))
	default:
		return s.cardProperty(p, c)
	}
}

func (s *State) cardNumber(p ir.Property, c Card) int {
	switch p {
	case ir.CardCost:
		return s.costOf(c)
	case ir.CardPrice:
		holder := s.cards[c].controller
		return s.price(&Event{Card: c, Actor: holder, Player: holder}, playTerms{})
	case ir.CardPoints:
		return s.pointsOf(c)
	case ir.CardHealth:
		return s.health(c)
	case ir.CardRemaining:
		return s.remaining(c)
	case ir.CardGuardian:
		return int(s.characteristicsOf(c).guardian)
	case ir.CardDetect:
		return int(s.characteristicsOf(c).detect)
	}
	return s.tokens(c, ir.Token(p-ir.CardDamage))
}

func (s *State) cardIs(p ir.Property, c Card) bool {
	switch p {
	case ir.CardReady:
		return s.inPlay.Minus(s.exhausted).Has(c)
	case ir.CardExhausted:
		return s.exhausted.Has(c)
	case ir.CardElite:
		return s.isElite(c)
	case ir.CardInPlay:
		return s.inPlay.Has(c)
	case ir.CardDefeated:
		return s.cards[c].marks&defeated != 0
	case ir.CardDetected:
		return s.cards[c].marks&detected != 0
	case ir.CardDiceless:
		return s.def(c).die == nil && (!s.inPlay.Has(c) || s.diceOf(c) == 0)
	case ir.CardPromotable:
		return len(s.def(c).Points) > 1
	case ir.CardDiscardable:
		return !s.exempt(ir.CannotBeDiscarded, c.Set()).IsEmpty()
	case ir.CardPiloted:
		return !s.pilotsOf(c).IsEmpty()
	}
	return !s.activatableOf(c.Set()).IsEmpty()
}

func (s *State) cardProperty(p ir.Property, c Card) value {
	switch k := &s.cards[c]; p {
	case ir.CardColor:
		return traitsValue(ir.Traits{Flags: s.traits(c).Flags & ir.Colors})
	case ir.CardSubtypes:
		return traitsValue(ir.Traits{Subtypes: s.traits(c).Subtypes})
	case ir.CardShared:
		return traitsValue(s.traits(c).Without(ir.Traits{Flags: ^ir.Colors}))
	case ir.CardTitle:
		return value{a: uint64(s.def(c).title)}
	case ir.CardOwner:
		return k.owner.Set().value()
	case ir.CardController:
		if !s.isHeld(c) {
			return value{}
		}
		return k.controller.Set().value()
	case ir.CardHost:
		if k.zone == InPlay {
			return k.host.Set()
		}
		return value{}
	case ir.CardUpgrades:
		return s.ofType(s.attachmentsOf(c), ir.Upgrade)
	case ir.CardDowngrades:
		return s.ofType(s.attachmentsOf(c), ir.Downgrade)
	case ir.CardLoadout:
		return s.ofType(s.attachmentsOf(c), ir.Upgrade).Union(c.Set())
	case ir.CardStacked:
		if s.blind != 0 {
			return s.seenBy(s.stackedUnder(c), s.blind)
		}
		return s.stackedUnder(c)
	case ir.CardHomes:
		return s.homes(k.controller, c)
	case ir.CardPilots:
		return s.pilotsOf(c)
	case ir.CardLostDice:
		return s.madeBy(c, s.live&^s.diceOf(c)).value()
	case ir.CardDice:
		return s.diceOf(c).value()
	}
	return s.matching(s.pooled, c.Set()).value()
}

func (s *State) dieProperty(p ir.Property, d Die, sc *scope) value {
	switch k := s.die(d); p {
	case ir.DieValue:
		return numberValue(s.valueOf(d))
	case ir.DieSide:
		return numberValue(int(k.side) + 1)
	case ir.DiePeak:
		return numberValue(s.peakOf(d))
	case ir.DieResourceCost:
		cost, _ := s.costOfDie(s.dieController(d), d, 0)
		return numberValue(cost)
	case ir.DieSideCost:
		resources, damage := s.costOfDie(s.dieController(d), d, 0)
		return numberValue(resources + damage)
	case ir.DieLastRoll:
		return symbolsValue(s.faceOf(d, k.rolled).Symbol.Set() & ir.AllSymbols)
	case ir.DieSymbol:
		return symbolsValue(k.face.Symbol.Set() & ir.AllSymbols)
	case ir.DieModifier:
		return truthValue(k.face.IsModifier())
	case ir.DiePriced:
		return truthValue(k.face.Cost > 0 && k.face.Marks&ir.IndirectCost == 0)
	case ir.DieResolving:
		return truthValue(s.resolving.Has(d))
	case ir.DieLeaving:
		f := s.resolutionOf(d.Set())
		return truthValue(s.resolving.Has(d) && (f == nil || f.options&(ir.Keeping|ir.Rerolling) == 0))
	case ir.DieResolvable:
		// An effect may give it any symbol, so ask about one that has no rules of its own.
		return truthValue(s.usable(s.pooled).Has(d) && s.resolvableAs(sc.you, d, dieTerms{as: ir.Resource}) != 0)
	case ir.DieRerollable:
		return s.rerollable(d.Set(), &Event{Actor: sc.you, Source: sc.self}).value()
	case ir.DieRemovable:
		return s.removable(d.Set(), sc.asEffect()).value()
	case ir.DieTurnable:
		return s.allowed(ir.CannotBeTurned, d.Set()&s.pooled, sc.asEffect()).value()
	case ir.DieIdle:
		return s.idle(d.Set()).value()
	case ir.DieGroup:
		if f := s.resolutionOf(d.Set()); f != nil {
			return f.group.value()
		}
		return d.Set().value()
	case ir.DieCard:
		return k.card.Set()
	}
	return s.dieController(d).Set().value()
}

// asEffect is an event that an ability would cause, for asking what it may do.
func (sc *scope) asEffect() *Event {
	return &Event{Actor: sc.you, Source: sc.self, Details: ir.ByEffect, instigator: sc.you.Set()}
}

// peakOf is the highest value on any side of a die.
func (s *State) peakOf(d Die) (peak int) {
	for _, face := range s.match.defs[s.die(d).def].die {
		if peak = max(peak, int(face.Value)); face.Marks&ir.ValueX != 0 {
			peak = max(peak, s.valueOfX(d))
		}
	}
	if s.rules.Has(ir.Value) {
		peak += max(0, s.figure(ir.Value, member(d), s.aboutDie(d, s.dieController(d), new(Event)), 0))
	}
	return peak
}

func (s *State) playerProperty(p ir.Property, who Seat, sc *scope) value {
	switch seat := s.seat(who); p {
	case ir.PlayerPool:
		return s.poolFor(who).value()
	case ir.PlayerCharacters:
		if sc.wide {
			return s.own(who).Common(s.characters.Union(s.standIns))
		}
		return s.own(who).Common(s.characters)
	case ir.PlayerResources:
		return numberValue(int(seat.resources))
	case ir.PlayerHandSize:
		return numberValue(s.handSize(who))
	case ir.PlayerClaimed:
		return truthValue(s.claimed.Has(who))
	case ir.PlayerBid:
		if s.secretBids && !s.blind.Has(who) {
			return value{}
		}
		return numberValue(int(seat.bid))
	case ir.PlayerAffiliation:
		if team := s.match.teams[who]; team != 0 {
			return traitsValue(ir.Traits{Flags: team})
		}
		return traitsValue(ir.Traits{Flags: ir.Neutral})
	case ir.PlayerCards:
		return s.own(who)
	case ir.PlayerSupports:
		return s.own(who).Common(s.supports)
	case ir.PlayerUpgrades:
		return s.ofType(s.own(who).Common(s.attached), ir.Upgrade)
	case ir.PlayerList:
		return s.match.lists[who%MaxSeats]
	case ir.PlayerDice:
		var dice DieSet
		for d := range s.live.All {
			if s.dieController(d) == who {
				dice |= d.Set()
			}
		}
		return dice.value()
	default:
		zone := Hand + Zone(p-ir.PlayerHand)
		if s.blind != 0 && zone <= DrawDeck {
			return s.imagine(who, zone)
		}
		return seat.zones[zone]
	}
}

func (s *State) setsAmong(members value, t ir.Type) (sets int) {
	for left := members; !left.IsEmpty(); sets++ {
		set := s.def(s.cardBehind(left.First(), t)).Set
		for m := range left.All {
			if s.def(s.cardBehind(m, t)).Set == set {
				left.remove(m)
			}
		}
	}
	return sets
}
