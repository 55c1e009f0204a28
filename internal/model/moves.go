package model

import (
	"holotable/engine"
	"holotable/internal/ir"
)

// A class is a sort of move, which has its own output weights.
type class uint8

const (
	passing class = iota
	claiming
	playingEvent
	playingDieUpgrade
	playingDie
	playingOther
	activating
	rerolling
	using
	resolving // and one more for each symbol

	// Each later topic has a class for its picks and one for declining.
	choosing   = resolving + class(ir.SymbolCount)
	classCount = choosing + 2*class(engine.DiscardExcess-engine.ExtraAction)
)

// A group is the classes that read the features of a move with the same weights.
type group uint8

const (
	otherMoves group = iota
	plays
	activations
	resolutions
	discards
	abilityUses
	abilityChoices
	mulligans
	upkeepDiscards
	hosts
	rerolls
	targets
	shieldings
	turnings
	groupCount
)

var groupOfTopic = [engine.DiscardExcess + 1]group{
	engine.Ability: abilityChoices, engine.ChooseAbility: abilityUses, engine.Mulligan: mulligans, engine.UpkeepDiscard: upkeepDiscards,
	engine.ChooseHost: hosts, engine.RerollDice: rerolls, engine.RerollAny: rerolls, engine.NextDie: resolutions,
	engine.DamageTarget: targets, engine.ShieldTarget: shieldings, engine.FocusDie: turnings, engine.FocusSide: turnings,
}

// The features of a move.
const (
	// What the heuristic makes of it.
	rating = iota
	shortfall
	advised
	wanted

	firstPick
	number
	theirs

	// The card that it names.
	cardCost
	leftOver
	tooDear
	cardPower
	cardDamage
	cardResources
	cardIsEvent
	cardAmbush
	cardAbilities

	// That card, if it is in play.
	targetRoom
	targetShields
	targetWeakest
	targetExhausted
	targetCarries
	targetThreat // what it carries, for each point of room
	targetDies
	overkill

	// The die that it names, and the side.
	sideWorth
	sideCost
	sideModifies
	sideHurts
	sideJoins // what the rest of its symbol in the pool adds
	sideKills
	dieUpside
	dieBest

	firstRole
)

// More features of the card that a move names, after one for each role.
const (
	cardYield = firstRole + int(roleCount) + iota
	cardReserve
	cardArrival
	cardIsDowngrade
	moveFeatures
)

// Decision is the features of a decision, as the player who makes it sees it.
type Decision struct {
	Position
	Moves []Move

	moveInputs []input
}

// Move is one of a decision's moves.
type Move struct {
	Score float32

	class      class
	first, end int32   // its inputs
	advice     float32 // the score that the network starts from
	hidden     Row
}

func (d *Decision) inputsOf(m *Move) []input { return d.moveInputs[m.first:m.end] }

// Best is the index of the move with the highest score.
func (d *Decision) Best() (best int) {
	for i := range d.Moves {
		if d.Moves[i].Score > d.Moves[best].Score {
			best = i
		}
	}
	return best
}

// Foe is the opponent whom a player's features describe: the one with most health.
func Foe(v engine.View, p engine.Seat) engine.Seat {
	foes := v.Opponents(p)
	foe, most := foes.First(), 0
	if foes.Len() == 1 {
		return foe
	}
	for each := range foes.All {
		total := 0
		for c := range v.Characters(each).All {
			total += v.Remaining(c)
		}
		if total > most {
			foe, most = each, total
		}
	}
	return foe
}

// ReadDecision sets d to the features of the viewer's decision, given the
// heuristic's rating of each move.
func (r *Reader) ReadDecision(v engine.View, ratings []engine.Worth, d *Decision) {
	r.readKnown(v, v.Seat(), Foe(v, v.Seat()), &d.Position)
	best := 0
	for i, worth := range ratings {
		if worth > ratings[best] {
			best = i
		}
	}
	w := moveWriter{Reader: r, v: v, inputs: d.moveInputs[:0]}
	d.Moves = d.Moves[:0]
	for i, worth := range ratings {
		m, first := v.Move(i), len(w.inputs)
		class, group := r.classify(v, m)
		w.inputs, w.base = append(w.inputs, input{int32(classIn + int(class)), 1}), int32(moveIn+int(group)*moveFeatures)
		behind := int32(min(ratings[best]-worth, 500))
		w.put(rating, int32(max(-300, min(worth, 1200))), 300)
		w.put(shortfall, behind, 200)
		w.put(advised, flag(i == best), 1)
		w.put(wanted, flag(worth > 0), 1)
		w.put(firstPick, flag(i > 0 && v.Move(i-1).Kind != m.Kind), 1)
		w.describe(m)
		d.Moves = append(d.Moves, Move{
			class: class, first: int32(first), end: int32(len(w.inputs)), advice: float32(200*flag(i == best)-behind) / 125,
		})
	}
	d.moveInputs = w.inputs
}

func (r *Reader) classify(v engine.View, m engine.Move) (class, group) {
	if topic := v.Decision().Topic; topic > engine.ExtraAction {
		picks := choosing + 2*class(topic-engine.Ability)
		if m.Kind == engine.Done || m.Kind == engine.No {
			return picks + 1, otherMoves
		}
		return picks, groupOfTopic[topic]
	}
	switch m.Kind {
	case engine.Claim:
		return claiming, otherMoves
	case engine.Activate:
		return activating, activations
	case engine.Resolve:
		return resolving + class(m.N), resolutions
	case engine.Reroll:
		return rerolling, discards
	case engine.Use:
		return using, abilityUses
	case engine.Play:
		switch card := r.card(v, m.Card); {
		case card.kind == ir.Event:
			return playingEvent, plays
		case card.die.sides == nil:
			return playingOther, plays
		case card.kind == ir.Upgrade:
			return playingDieUpgrade, plays
		}
		return playingDie, plays
	}
	return passing, otherMoves
}

type moveWriter struct {
	*Reader
	v      engine.View
	inputs []input
	base   int32
}

// put adds a feature, given its usual size.
func (w *moveWriter) put(feature int, x int32, size float32) {
	if x != 0 {
		w.inputs = append(w.inputs, input{w.base + int32(feature), float32(x) * (1 / size)})
	}
}

func (w *moveWriter) describe(m engine.Move) {
	v := w.v
	switch zone, known := v.Zone(m.Card); {
	case m.Die != 0:
		w.describeDie(m)
	case m.Kind == engine.PickSeat:
		w.put(theirs, flag(!v.Allies(v.Seat()).Has(engine.Seat(m.N))), 1)
	case m.Kind == engine.PickNumber:
		w.put(number, int32(min(m.N, 8)), 3)
	case m.Card == 0 || !known:
	case zone == engine.InPlay:
		w.describeInPlay(m)
	default:
		w.describeCard(m.Card)
	}
}

func (w *moveWriter) describeCard(c engine.Card) {
	card, purse := w.card(w.v, c), w.sides[0].features[resources]
	w.put(theirs, flag(w.v.Owner(c) != w.v.Seat()), 1)
	w.put(cardCost, min(card.cost, 8), 2)
	w.put(leftOver, max(min(purse-card.cost, 4), 0), 2)
	w.put(tooDear, max(min(card.cost-purse, 4), 0), 2)
	w.put(cardPower, card.die.worth, point)
	w.put(cardDamage, card.die.damage, point)
	w.put(cardResources, card.die.resources, point/3)
	w.put(cardIsEvent, flag(card.kind == ir.Event), 1)
	w.put(cardAmbush, flag(card.ambush), 1)
	w.put(cardAbilities, card.abilities, 1)
	w.put(cardArrival, card.yield.arrival, 2*point)
	w.put(cardIsDowngrade, flag(card.kind == ir.Downgrade), 1)
	w.describeYield(card)
	w.describeRoles(card)
}

func (w *moveWriter) describeYield(card *cardProfile) {
	w.put(cardYield, card.yield.perRound, point/2)
	w.put(cardReserve, card.yield.reserve, point)
}

func (w *moveWriter) describeRoles(card *cardProfile) {
	for r := role(0); card.roles>>r != 0; r++ {
		w.put(firstRole+int(r), card.does(r), 1)
	}
}

func (w *moveWriter) describeInPlay(m engine.Move) {
	v, c := w.v, m.Card
	controller, card := v.Controller(c), w.card(v, c)
	w.put(theirs, flag(!v.Allies(v.Seat()).Has(controller)), 1)
	w.put(targetExhausted, flag(v.Exhausted().Has(c)), 1)
	w.put(cardAbilities, card.abilities, 1)
	if m.Kind != engine.PickCard {
		w.describeRoles(card)
	}
	s := &w.sides[flag(controller != v.Seat())]
	if s.seat != controller {
		return
	}
	w.put(targetCarries, w.carried[c], 2*point)
	if !v.Characters(controller).Has(c) {
		w.put(cardCost, min(card.cost, 8), 2)
		w.put(cardPower, card.die.worth, point)
		w.describeYield(card)
		return
	}
	room := max(int32(v.Remaining(c)+v.Shields(c)), 1)
	w.put(targetRoom, room, 6)
	w.put(targetShields, int32(v.Shields(c)), 2)
	w.put(targetWeakest, flag(room == s.features[weakestRoom]), 1)
	w.put(targetThreat, w.carried[c]/(room+2), point/4)
	if decision := v.Decision(); decision.Topic == engine.DamageTarget {
		w.put(targetDies, flag(int32(decision.Amount) >= room), 1)
		w.put(overkill, max(int32(decision.Amount)-room, 0), 2)
	}
}

func (w *moveWriter) describeDie(m engine.Move) {
	v := w.v
	face, die := v.Face(m.Die), w.die(v, m.Die)
	switch m.Kind {
	case engine.PickSide:
		face = v.Side(m.Die, int(m.N))
	case engine.Resolve:
		face.Symbol = ir.Symbol(m.N)
	}
	foreign := flag(v.DieController(m.Die) != v.Seat())
	total, victim := w.sides[foreign].totals[face.Symbol], &w.sides[1-foreign]
	worth := worthOf(face)
	w.put(theirs, foreign, 1)
	w.put(sideWorth, worth, 2*point)
	w.put(sideCost, int32(face.Cost), 1)
	w.put(sideModifies, flag(face.IsModifier()), 1)
	w.put(sideHurts, flag(face.Symbol.IsDamage()), 1)
	w.put(sideJoins, max(total-int32(face.Value), 0), 2)
	w.put(sideKills, flag(face.Symbol.IsDamage() && max(total, int32(face.Value)) >= victim.features[weakestRoom]), 1)
	w.put(dieUpside, die.worth-worth, point)
	w.put(dieBest, die.best-worth, 2*point)
	if face.Symbol == ir.Special {
		w.describeRoles(w.card(v, v.CardOf(m.Die)))
	}
}
