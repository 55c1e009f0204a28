package agents

import (
	"holotable/engine"
	"holotable/internal/ir"
)

// Worth is in hundredths of a point of damage.
type Worth = engine.Worth

// What things are worth to the heuristic.
const (
	point         Worth = 100
	shieldWorth   Worth = 80
	resourceWorth Worth = 90
	costWorth     Worth = 65 // a resource spent
	cardWorth     Worth = 45 // a card in hand
	specialWorth  Worth = 180
	tempoWorth    Worth = 25 // an action saved
	dieWorth      Worth = 130
	defeatWorth   Worth = 450
	gameWorth     Worth = 5000
)

// perValue is what each point of a side's value is usually worth.
var perValue = [ir.SymbolCount]Worth{
	ir.NoSymbol: 80, ir.Melee: point, ir.Ranged: point, ir.Indirect: 75, ir.Shield: 75, ir.Resource: resourceWorth,
	ir.Disrupt: 40, ir.Discard: 45, ir.Focus: 70, ir.Reroll: 30,
}

// faceWorth is what a side is worth, whatever the position.
func faceWorth(face engine.Face) Worth {
	worth := perValue[face.Symbol]*Worth(face.Value) - costWorth*Worth(face.Cost)
	switch {
	case face.Symbol == ir.Special:
		worth += specialWorth
	case face.Marks&ir.ValueX != 0 && face.Value == 0:
		worth += 2 * perValue[face.Symbol]
	case face.IsModifier():
		worth = worth * 5 / 8
	}
	return max(worth, 0)
}

// meanWorth is what rolling a die is worth.
func meanWorth(die *ir.Die) (total Worth) {
	if die == nil {
		return 0
	}
	for i := range die {
		face := &die[i]
		if face.Marks|ir.FaceMarks(face.Cost|face.Value>>3) == 0 {
			total += Worth(plainWorth[face.Symbol%16][face.Value%8&7])
		} else {
			total += faceWorth(*face)
		}
	}
	return total / Worth(len(die))
}

// plainWorth is faceWorth for the sides that are only a symbol and a small value.
var plainWorth = func() (table [16][8]int16) {
	for symbol := range ir.SymbolCount {
		for value := range table[symbol] {
			table[symbol][value] = int16(faceWorth(engine.Face{Symbol: symbol, Value: int8(value)}))
		}
	}
	return table
}()

func meanOfDie(v engine.View, d engine.Die) Worth { return meanWorth(v.SidesOf(d)) }

// showingWorth is what a side is worth in a player's pool, given whether they
// can pay for it and whether a modifier has a die to join.
func showingWorth(v engine.View, p engine.Seat, d engine.Die, face engine.Face) Worth {
	worth := faceWorth(face)
	switch {
	case face.Cost > 0 && face.Marks&ir.IndirectCost == 0 && int(face.Cost) > v.Resources(p):
		return worth / 4
	case face.IsModifier():
		for other := range (v.Pool(p) &^ d.Set()).All {
			if base := v.Face(other); !base.IsModifier() && (base.Symbol == face.Symbol || face.Symbol == ir.NoSymbol) {
				return worth * 8 / 5
			}
		}
		if v.Activatable(p).IsEmpty() {
			return worth / 4
		}
	case face.Symbol == ir.Focus && v.Pool(p).Len() < 2 && v.Activatable(p).IsEmpty():
		return 0
	}
	return worth
}

// poolWorth is what a die in a pool is worth to the pool's player.
func poolWorth(v engine.View, p engine.Seat, d engine.Die, face engine.Face) Worth {
	if v.Claimed().Has(p) {
		return 0
	}
	// Even a blank can still be rerolled.
	return max(showingWorth(v, p, d, face), 25)
}

// forUs turns what something is worth to a player into what it is worth to the viewer.
func forUs(v engine.View, p engine.Seat, worth Worth) Worth {
	if v.Allies(v.Seat()).Has(p) {
		return worth
	}
	return -worth
}

// harm is how bad some damage is for a card's controller. The same damage
// counts for more on a weaker character, which makes fire concentrate.
func harm(v engine.View, c engine.Card, amount int, unblockable bool) Worth {
	remaining, shields := v.Remaining(c), v.Shields(c)
	if unblockable {
		shields = 0
	}
	if remaining == 0 {
		return Worth(min(amount, shields)) * shieldWorth / 2
	}
	room := remaining + shields
	if amount < room {
		return Worth(amount) * (point - 20 + 200/Worth(room+1))
	}
	return Worth(room)*point + loss(v, c)
}

// loss is how bad a character's defeat is for its controller.
func loss(v engine.View, c engine.Card) Worth {
	if v.Characters(v.Controller(c)) == c.Set() {
		return gameWorth
	}
	return defeatWorth + dieWorth*Worth(v.Attachments(c).Len())
}

// spreadHarm is harm for damage that a player distributes.
func spreadHarm(v engine.View, p engine.Seat, amount int) Worth {
	room := 0
	for c := range v.Characters(p).All {
		room += v.Remaining(c) + v.Shields(c)
	}
	if amount >= room {
		return gameWorth
	}
	return Worth(amount) * perValue[ir.Indirect]
}

func protection(v engine.View, c engine.Card, amount int) Worth {
	return Worth(min(amount, 3-v.Shields(c))) * (shieldWorth - 15 + 120/Worth(v.Remaining(c)+2))
}

// income is what more resources are worth to a player; less, when they have plenty.
func income(v engine.View, p engine.Seat, amount int) Worth {
	return Worth(amount) * either(v.Resources(p) < 5, resourceWorth, resourceWorth/3)
}

// resolution is what a player gets from resolving a side now, on the best target.
func resolution(v engine.View, p engine.Seat, face engine.Face, unblockable bool) Worth {
	n, foes := int(face.Value), v.Opponents(p)
	var best Worth
	switch face.Symbol {
	case ir.Melee, ir.Ranged:
		for foe := range foes.All {
			for c := range v.Characters(foe).All {
				best = max(best, harm(v, c, n, unblockable))
			}
		}
	case ir.Indirect:
		best = spreadHarm(v, foes.First(), n)
	case ir.Shield:
		for c := range v.Characters(p).All {
			best = max(best, protection(v, c, n))
		}
	case ir.Resource:
		best = income(v, p, n)
	case ir.Disrupt:
		best = Worth(min(n, v.Resources(foes.First()))) * costWorth
	case ir.Discard:
		best = Worth(min(n, v.Count(foes.First(), engine.Hand))) * handLoss(v, foes.First())
	case ir.Focus, ir.Reroll:
		best = Worth(min(n, v.Pool(p).Len()-1)) * perValue[face.Symbol]
	case ir.Special:
		best = specialWorth
	}
	return best - costWorth*Worth(face.Cost)
}

// deckLoss is how bad it is for a player to lose one card of their deck. It
// matters only as the deck runs out.
func deckLoss(v engine.View, p engine.Seat) Worth {
	return 400 / Worth(v.Count(p, engine.DrawDeck)+3)
}

func handLoss(v engine.View, p engine.Seat) Worth { return cardWorth + deckLoss(v, p)/2 }

// holding is what a card is worth in its owner's hand, beyond any card.
func holding(v engine.View, c engine.Card) Worth {
	card := v.Definition(c)
	if card.Die != nil {
		return meanWorth(card.Die)
	}
	return either[Worth](card.Type == ir.Event, 20, 5)
}

// presence is what a card in play is worth to its controller.
func presence(v engine.View, c engine.Card) Worth {
	card := v.Definition(c)
	return 60 + 40*Worth(card.Cost) + 2*meanWorth(card.Die)
}

// activation is what rolling a card's dice and its attachments' is worth.
func activation(v engine.View, c engine.Card) (total Worth) {
	pool := v.Pool(v.Controller(c))
	for d := range (v.Dice() &^ pool).All {
		if match := v.CardOf(d); match == c || v.Host(match) == c {
			total += meanOfDie(v, d)
		}
	}
	return total
}
