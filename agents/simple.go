package agents

import (
	"holotable/engine"
	"holotable/internal/ir"
)

// Simple is the fixed yardstick. In order of preference it plays its dearest
// card with a die (an upgrade waits if no character is ready), resolves
// resources, activates, resolves its best dice, rerolls the rest by discarding
// a diceless card, and claims. It hits the weakest enemy, discards diceless
// cards at upkeep while its deck has more than eight, and never plays one.
type Simple struct{}

// Start does nothing: the agent has no memory and no chance.
func (Simple) Start(uint64) {}

// Choose picks the first of the moves that it likes best.
func (a Simple) Choose(v engine.View) engine.Move {
	best, bestLiking := v.Move(0), a.liking(v, v.Move(0))
	for i := 1; i < v.MoveCount(); i++ {
		if liking := a.liking(v, v.Move(i)); liking > bestLiking {
			best, bestLiking = v.Move(i), liking
		}
	}
	return best
}

const (
	simpleSpecial  = 2 // a special is taken to be worth a value of 2
	simpleDeckKept = 8
)

func (a Simple) liking(v engine.View, m engine.Move) int {
	me, topic := v.Seat(), v.Decision().Topic
	switch m.Kind {
	case engine.Play:
		card := v.Definition(m.Card)
		if card.Die == nil || card.Type == ir.Upgrade && v.Characters(me).Minus(v.Exhausted()).IsEmpty() {
			return -1
		}
		return 600 + card.Cost
	case engine.Resolve:
		return a.likingOfFace(v.Face(m.Die))
	case engine.Activate:
		return 400
	case engine.Reroll:
		return either(v.Definition(m.Card).Die == nil, 200, -1)
	case engine.Claim:
		return 100
	case engine.Use:
		return -1
	case engine.Yes, engine.PickAbility:
		return 1
	case engine.PickSide:
		face := v.Side(m.Die, int(m.N))
		return either(v.DieController(m.Die) == me, 1, -1) * (int(face.Value) + either(face.Symbol.IsDamage(), 10, 0))
	case engine.PickDie:
		own := v.DieController(m.Die) == me
		return either(own == (topic != engine.Ability && topic != engine.RerollAny), 1+int(v.Face(m.Die).Value), -1)
	case engine.PickSeat:
		return either(engine.Seat(m.N) == me, 1, 0)
	case engine.PickNumber:
		return -abs(2*int(m.N) - int(v.Decision().Amount))
	case engine.PickCard:
		return a.likingOfCard(v, m.Card, topic)
	}
	return 0
}

func (Simple) likingOfFace(face engine.Face) int {
	switch face.Symbol {
	case ir.Resource:
		return 500
	case ir.Special:
		return 300 + simpleSpecial
	}
	return 300 + int(face.Value)
}

func (Simple) likingOfCard(v engine.View, c engine.Card, topic engine.Topic) int {
	me := v.Seat()
	own := v.Allies(me).Has(v.Controller(c))
	switch topic {
	case engine.Mulligan, engine.ReplaceUpgrade:
		return -1
	case engine.UpkeepDiscard:
		return either(v.Definition(c).Die == nil && v.Count(me, engine.DrawDeck) > simpleDeckKept, 1, -1)
	case engine.ChooseHost:
		return either(v.Exhausted().Has(c), 0, 100) + either(v.Attachments(c).Len() < 3, 200, 0) + v.Remaining(c)
	case engine.ShieldTarget:
		if !own {
			return -1
		}
	case engine.DiscardExcess:
		return -v.Definition(c).Cost
	}
	if v.Health(c) == 0 {
		return 1
	}
	// It helps its own weakest character, and harms the enemy's.
	helps := topic == engine.ShieldTarget
	if topic == engine.Ability {
		verb := v.Purpose()
		helps = verb == ir.GiveShields || verb == ir.Heal || verb == ir.Ready || verb == ir.Attach
	}
	return either(own == helps, 200, 50) - v.Remaining(c) - v.Shields(c)
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func abs(n int) int { return max(n, -n) }
