package model

import (
	"holotable/engine"
	"holotable/internal/ir"
)

// The features of one player's side of the table. Room is remaining health and shields.
const (
	alone = iota
	crowd
	health
	shields
	nearDefeat // grows as the team's room shrinks
	weakestRoom
	weakestNearDefeat
	weakestCarries
	strongestRoom
	lastingPower // each character's dice, times its room
	teamAbilities

	power // the mean roll of all its dice
	powerDamage
	powerResources
	powerDiscard
	powerSpecial
	supportPower
	diceCost
	otherCost
	otherAbilities
	redeployable
	race // its damage a round, as a share of the other side's room

	readyCards
	readyPower
	readyDamage

	poolDice
	poolSymbols
	poolDamage
	poolIndirect
	poolShields
	poolResources
	poolDisrupt
	poolDiscard
	poolFocus
	poolSpecials
	poolStranded // modifiers with no die to join, and sides that cost too much
	poolUpside   // from rerolling the sides that are below their mean
	canKillNow
	canKill
	canWin
	pressureOnWeakest
	pressure

	resources
	fewResources
	handSize
	handEmpty
	deckSize
	deckLow
	nearDeckOut
	deckEmpty
	outOfCards
	claimed
	holdsBattlefield
	replaced

	// The yield of its diceless supports, upgrades and downgrades.
	yieldDamage
	yieldProtection
	yieldControl
	yieldResources
	yieldOther
	yieldLasting // all of it, times how long the game may last
	yieldReserve
	fuel       // the resources and shields on them
	otherYield // of the rest of its cards

	starving  // the cards that it loses in a round, as a share of those it has
	drawsOut  // its deck will be empty after the upkeep
	lastCards // grows as its hand shrinks, once its deck is empty
	canStarve // its pool can take the other side's last cards
	sideFeatures
)

// The features of a hand.
const (
	handDice = iota
	handPower
	handAffordablePower
	handNextPower // affordable next round
	handRemoval
	handAffordableRemoval
	handAffordableDamage
	handAffordableEvents
	handEventCost
	handOthers
	handYield
	handMills
	handFeatures
)

// The features of the game as a whole.
const (
	always = iota
	firstRound
	round
	passed
	extraAction
	gameFeatures
)

const (
	contextFeatures  = gameFeatures + 2*sideFeatures + handFeatures
	positionFeatures = contextFeatures + handFeatures
)

// A feature is divided by its usual size, which is 1 unless it is listed.
var (
	sideScales = scales(sideFeatures, map[int]float32{
		health: 12, shields: 3, nearDefeat: 100, weakestRoom: 6, weakestNearDefeat: 100, weakestCarries: 3 * point,
		strongestRoom: 8, lastingPower: 40 * point, teamAbilities: 3, power: 5 * point, powerDamage: 3 * point,
		powerResources: point, powerDiscard: point, powerSpecial: point, supportPower: 2 * point, diceCost: 6, otherCost: 3,
		otherAbilities: 3, redeployable: 2 * point, race: 50, readyCards: 2, readyPower: 3 * point, readyDamage: 2 * point,
		poolDice: 3, poolSymbols: 2, poolDamage: 3, poolIndirect: 3, poolShields: 2, poolResources: 2, poolDisrupt: 2,
		poolDiscard: 2, poolFocus: 2 * point, poolStranded: 2 * point, poolUpside: 2 * point, pressureOnWeakest: 100, pressure: 100,
		resources: 4, fewResources: 2, handSize: 4, deckSize: 15, deckLow: 6, nearDeckOut: 100,
		yieldDamage: point / 2, yieldProtection: point / 2, yieldControl: point / 2, yieldResources: point / 2, yieldOther: point / 2,
		yieldLasting: 8 * point, yieldReserve: point / 2, fuel: 2, otherYield: 2 * point, starving: 60, lastCards: 3,
	})
	handScales = scales(handFeatures, map[int]float32{
		handDice: 2, handPower: 3 * point, handAffordablePower: 2 * point, handNextPower: 2 * point,
		handAffordableEvents: 2, handEventCost: 4, handOthers: 2, handYield: 3 * point, handMills: 2,
	})
	gameScales = scales(gameFeatures, map[int]float32{round: 5})
)

func scales(count int, sizes map[int]float32) []float32 {
	list := make([]float32, count)
	for i := range list {
		list[i] = 1 / max(sizes[i], 1)
	}
	return list
}

// Position is the features of a game between two players.
type Position struct {
	inputs       [positionFeatures + 1]input
	count, known int // the first inputs are those that the first player knows
	hidden       Row
}

// add appends the features that are not zero.
func (p *Position) add(firstRow int, features []int32, scales []float32) {
	n := p.count
	for i, x := range features {
		p.inputs[n] = input{int32(firstRow + i), float32(x) * scales[i]}
		n += int(flag(x != 0))
	}
	p.count = n
}

type side struct {
	features [sideFeatures]int32
	seat     engine.Seat
	room     int32
	cards    int32                 // in hand and deck
	yield    int32                 // of its diceless cards, each round
	milling  int32                 // the yield of all its cards that discards the other side's
	totals   [ir.SymbolCount]int32 // what resolving each symbol in the pool would come to
}

// Read sets p to the features of a game between the player who is to act and a
// foe. A hand that the view hides is taken to be an average one.
func (r *Reader) Read(v engine.View, actor, foe engine.Seat, p *Position) {
	r.readKnown(v, actor, foe, p)
	r.ReadFoeHand(v, p)
}

// ReadFoeHand makes the position of the last decision read fit for Odds.
func (r *Reader) ReadFoeHand(v engine.View, p *Position) {
	hand := r.hand(v, r.sides[1].seat)
	p.add(contextFeatures, hand[:], handScales)
}

func (r *Reader) readKnown(v engine.View, actor, foe engine.Seat, p *Position) {
	us, them := &r.sides[0], &r.sides[1]
	*us, *them = side{seat: actor}, side{seat: foe}
	for i := range r.sides {
		s := &r.sides[i]
		r.readBoard(v, s)
		r.readPool(v, s)
		s.readSupplies(v)
	}
	us.readThreats(them)
	them.readThreats(us)

	game := [gameFeatures]int32{
		always: 1, firstRound: flag(v.Round() <= 1), round: int32(min(v.Round(), 12)), passed: flag(v.Passes() > 0),
		extraAction: flag(v.Decision().Topic == engine.ExtraAction),
	}
	hand := r.hand(v, actor)
	p.count = 0
	p.add(0, game[:], gameScales)
	p.add(gameFeatures, us.features[:], sideScales)
	p.add(gameFeatures+sideFeatures, them.features[:], sideScales)
	p.add(gameFeatures+2*sideFeatures, hand[:], handScales)
	p.known = p.count
}

func (r *Reader) readBoard(v engine.View, s *side) {
	f, team := &s.features, v.Characters(s.seat)
	own := v.Cards(s.seat, engine.InPlay)
	for c := range own.All {
		r.carried[c] = 0
		card := r.card(v, c)
		s.readYield(v, c, card)
		switch {
		case team.Has(c):
			f[teamAbilities] += card.abilities
		case card.kind == ir.Battlefield:
		case card.die.sides != nil:
			f[diceCost] += card.cost
			if card.definition.Keywords&ir.Redeploy != 0 {
				f[redeployable] += card.die.worth
			}
		default:
			f[otherCost] += card.cost
			f[otherAbilities] += card.abilities
		}
	}

	var ready engine.CardSet
	if !v.Claimed().Has(s.seat) {
		ready = v.Activatable(s.seat)
	}
	f[readyCards] = int32(ready.Len())
	pool := v.Pool(s.seat)
	for d := range v.Dice().All {
		c := v.CardOf(d)
		if !own.Has(c) {
			continue
		}
		if host := v.Host(c); own.Has(host) {
			c = host
		}
		die := r.die(v, d)
		r.carried[c] += die.worth
		f[power] += die.worth
		f[powerDamage] += die.damage
		f[powerResources] += die.resources
		f[powerDiscard] += die.discard
		f[powerSpecial] += die.special
		f[supportPower] += die.worth * flag(!team.Has(c))
		if ready.Has(c) && !pool.Has(d) {
			f[readyPower] += die.worth
			f[readyDamage] += die.damage
		}
	}

	for c := range team.All {
		remaining, shielded := int32(v.Remaining(c)), int32(v.Shields(c))
		room := max(remaining+shielded, 1)
		f[health] += remaining
		f[shields] += shielded
		f[lastingPower] += r.carried[c] * room
		f[strongestRoom] = max(f[strongestRoom], room)
		if f[weakestRoom] == 0 || room < f[weakestRoom] {
			f[weakestRoom], f[weakestCarries] = room, r.carried[c]
		}
		s.room += room
	}
	f[alone], f[crowd] = flag(team.Len() == 1), flag(team.Len() > 2)
	f[nearDefeat], f[weakestNearDefeat] = 900/(s.room+4), 400/(f[weakestRoom]+2)
}

func (s *side) readYield(v engine.View, c engine.Card, card *cardProfile) {
	f, y := &s.features, &card.yield
	s.milling += y.byRole[mills]
	if card.die.sides != nil || !card.kind.InDeck() {
		f[otherYield] += y.perRound
		return
	}
	s.yield += y.perRound
	f[yieldDamage] += y.byRole[hurts]
	f[yieldProtection] += y.byRole[protects]
	f[yieldControl] += y.byRole[removes] + y.byRole[fixes]
	f[yieldResources] += y.byRole[earns]
	f[yieldOther] += y.byRole[draws] + y.byRole[mills] + y.byRole[hastens]
	f[yieldReserve] += y.reserve
	f[fuel] += int32(min(v.Tokens(c, ir.ResourceToken)+v.Shields(c), 4))

	// It also counts as a die with that mean roll. Dice are so much more common
	// that their weights are known far better, which leaves only the difference to learn.
	f[power] += y.perRound
	f[supportPower] += y.perRound
	f[powerDamage] += y.byRole[hurts]
	f[powerResources] += y.byRole[earns]
	f[readyPower] += y.onDemand * flag(!v.Exhausted().Has(c) && !v.Claimed().Has(s.seat))
}

func (r *Reader) readPool(v engine.View, s *side) {
	if v.Claimed().Has(s.seat) {
		return
	}
	f, purse := &s.features, int32(v.Resources(s.seat))
	var modifiers [ir.SymbolCount]int32
	var symbols, modified ir.SymbolSet
	var bestTurn int32
	for d := range v.Pool(s.seat).All {
		face, die := v.Face(d), r.die(v, d)
		worth, cost := worthOf(face), int32(face.Cost)*flag(face.Marks&ir.IndirectCost == 0)
		f[poolDice]++
		switch {
		case cost > purse:
			f[poolStranded] += worth
			worth = 0
		case face.IsModifier():
			modifiers[face.Symbol] += int32(face.Value)
			modified |= face.Symbol.Set()
			purse -= cost
		case face.Symbol != ir.Blank:
			s.totals[face.Symbol] += max(int32(face.Value), 1)
			f[poolSymbols] += flag(!symbols.Has(face.Symbol))
			symbols |= face.Symbol.Set()
			purse -= cost
		}
		f[poolUpside] += max(die.worth-worth, 0)
		if face.Symbol != ir.Focus {
			bestTurn = max(bestTurn, die.best-worth)
		}
	}
	for symbol := ir.Symbol(0); modified>>symbol != 0; symbol++ {
		joins := symbol
		if symbol == ir.NoSymbol {
			joins = ir.Melee + ir.Symbol(flag(symbols.Has(ir.Ranged)))
		}
		if symbols.Has(joins) {
			s.totals[joins] += modifiers[symbol]
		} else {
			f[poolStranded] += modifiers[symbol] * perValue[symbol]
		}
	}
	t := &s.totals
	f[poolDamage], f[poolIndirect], f[poolShields] = t[ir.Melee]+t[ir.Ranged], t[ir.Indirect], t[ir.Shield]
	f[poolResources], f[poolSpecials] = t[ir.Resource], t[ir.Special]
	f[poolFocus] = bestTurn * min(t[ir.Focus], max(f[poolDice]-1, 0), 2)
}

func (s *side) readSupplies(v engine.View) {
	f := &s.features
	hand, deck := int32(v.Count(s.seat, engine.Hand)), int32(v.Count(s.seat, engine.DrawDeck))
	_, holder := v.Battlefield()
	f[resources] = int32(min(v.Resources(s.seat), 10))
	f[fewResources] = min(f[resources], 2)
	f[handSize], f[handEmpty] = min(hand, 8), flag(hand == 0)
	f[deckSize], f[deckLow], f[deckEmpty] = min(deck, 30), max(14-deck-hand, 0), flag(deck == 0)
	f[nearDeckOut], f[outOfCards] = 600/(deck+hand+3), flag(deck+hand == 0)
	s.cards, f[drawsOut], f[lastCards] = deck+hand, flag(deck+hand <= 5), max(4-hand, 0)*flag(deck == 0)
	f[claimed], f[holdsBattlefield], f[replaced] = flag(v.Claimed().Has(s.seat)), flag(holder == s.seat), flag(v.HasReplaced(s.seat))
}

func (s *side) readThreats(foe *side) {
	f, weakest, room := &s.features, max(foe.features[weakestRoom], 1), max(foe.room, 1)
	f[poolDisrupt] = min(s.totals[ir.Disrupt], foe.features[resources])
	f[poolDiscard] = min(s.totals[ir.Discard], foe.features[handSize])
	blow := max(s.totals[ir.Melee], s.totals[ir.Ranged], f[poolIndirect]*foe.features[alone])
	f[canKillNow], f[canKill] = flag(blow >= weakest), flag(f[poolDamage] >= weakest)
	f[canWin] = flag(f[poolDamage]+f[poolIndirect] >= room)
	coming := (f[poolDamage]+f[poolIndirect]+f[poolSpecials])*point + f[readyDamage] + f[poolFocus] + f[poolUpside]/2*flag(f[handSize] > 0)
	f[pressureOnWeakest], f[pressure] = min(100*coming/point/weakest, 150), min(100*coming/point/room, 200)
	f[race] = min(100*(f[powerDamage]+f[powerSpecial])/point/(room+2), 150)
	f[yieldLasting] = s.yield * min(s.room, foe.room, 2*min(s.cards, foe.cards), 24)

	// A player uses about three cards a round unaided.
	discard := perValue[ir.Discard]
	f[starving] = min(100*(3*discard+foe.features[powerDiscard]+foe.milling)/discard/(s.cards+3), 200)
	f[canStarve] = flag(foe.cards > 0 && f[poolDiscard] >= foe.cards)
}

func (r *Reader) hand(v engine.View, p engine.Seat) (f [handFeatures]int32) {
	purse, known := int32(v.Resources(p)), v.Cards(p, engine.Hand)
	for c := range known.All {
		r.card(v, c).addToHand(&f, purse)
	}
	hidden := int32(v.Count(p, engine.Hand) - known.Len())
	if hidden == 0 {
		return f
	}
	var sums [handFeatures]int32
	var unseen int32
	for i := 1; i < v.CardCount(); i++ {
		c := engine.Card(i)
		if _, seen := v.Zone(c); !seen && v.Owner(c) == p && v.Definition(c).Type.InDeck() {
			r.card(v, c).addToHand(&sums, purse)
			unseen++
		}
	}
	for i, sum := range sums {
		f[i] += (sum*hidden + unseen/2) / max(unseen, 1)
	}
	return f
}

func (p *cardProfile) addToHand(f *[handFeatures]int32, purse int32) {
	affordable := flag(p.cost <= purse)
	switch {
	case p.die.sides != nil:
		f[handDice]++
		f[handPower] += p.die.worth
		f[handAffordablePower] += p.die.worth * affordable
		f[handNextPower] += p.die.worth * flag(p.cost <= purse+2)
	case p.kind == ir.Event:
		f[handRemoval] += p.does(removes)
		f[handAffordableRemoval] += p.does(removes) * affordable
		f[handAffordableDamage] += p.does(hurts) * affordable
		f[handAffordableEvents] += affordable
		f[handEventCost] += p.cost
		f[handMills] += p.does(mills)
	default:
		f[handOthers]++
		f[handYield] += 2*p.yield.perRound + p.yield.reserve + p.yield.arrival
	}
}
