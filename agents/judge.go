package agents

import (
	"holotable/engine"
	"holotable/internal/ir"
)

// Worth makes the rater an engine.Judge, with a rule of thumb for each verb.
func (r *rater) Worth(v engine.View, e engine.Effect) Worth {
	switch {
	case !e.Verb.Changes():
		return either(e.Verb == ir.Last, point, either(e.Verb == ir.Create, 3*point, 0))
	case e.Verb <= ir.MoveTokens:
		return tokenWorth(v, e)
	case e.Verb <= ir.GainActions:
		return playerWorth(v, e)
	case e.Verb <= ir.PutIntoPlay:
		return zoneWorth(v, e)
	case e.Verb <= ir.Pilot:
		return changeWorth(v, e)
	case e.Verb <= ir.Inherit:
		return r.diceWorth(v, e)
	}
	switch n := Worth(e.Amount); e.Verb {
	case ir.Retrigger, ir.Cancel:
		return forUs(v, e.Actor, point)
	case ir.Increase, ir.Decrease, ir.Block:
		return forUs(v, e.Actor, n*resourceWorth)
	case ir.Redirect:
		return forUs(v, e.Actor, tempoWorth)
	case ir.EndActionPhase:
		return -unspent(v)
	case ir.Win:
		return forUs(v, e.Actor, gameWorth)
	case ir.LoseGame:
		return forUs(v, e.Actor, -gameWorth)
	}
	return 0
}

// unspent is what is left of this round for the viewer's side, less the other's.
func unspent(v engine.View) (total Worth) {
	for p := range (v.Playing() &^ v.Claimed()).All {
		for d := range v.Pool(p).All {
			total += forUs(v, p, showingWorth(v, p, d, v.Face(d)))
		}
		for c := range v.Activatable(p).All {
			total += forUs(v, p, activation(v, c))
		}
	}
	return total
}

func tokenWorth(v engine.View, e engine.Effect) Worth {
	n := int(e.Amount)
	switch e.Verb {
	case ir.Deal:
		return forUs(v, e.Player, -harm(v, e.Card, n, e.Unblockable))
	case ir.DealIndirect:
		return forUs(v, e.Player, -spreadHarm(v, e.Player, n))
	case ir.Split:
		return forUs(v, e.Player, either(e.Token == ir.DamageToken, -spreadHarm(v, e.Player, n), Worth(n)*shieldWorth))
	case ir.GiveShields:
		return forUs(v, e.Player, protection(v, e.Card, n))
	case ir.Heal:
		return removing(v, e.Card, ir.DamageToken, n)
	case ir.PlaceTokens:
		return placing(v, e.Card, e.Token, n)
	case ir.RemoveTokens:
		return removing(v, e.Card, e.Token, n)
	}
	if n = min(n, v.Tokens(e.Card, e.Token)); e.Other == 0 {
		return 0
	}
	return removing(v, e.Card, e.Token, n) + placing(v, e.Other, e.Token, n)
}

func placing(v engine.View, c engine.Card, token ir.Token, n int) Worth {
	switch p := v.Controller(c); {
	case v.Health(c) == 0 || token > ir.ShieldToken:
		// Such tokens fuel an ability of whoever places them.
		return Worth(n) * tempoWorth
	case token == ir.DamageToken:
		return forUs(v, p, -harm(v, c, n, true))
	default:
		return forUs(v, p, protection(v, c, n))
	}
}

func removing(v engine.View, c engine.Card, token ir.Token, n int) Worth {
	removed := Worth(min(n, v.Tokens(c, token)))
	switch p := v.Controller(c); {
	case v.Health(c) == 0 || token > ir.ShieldToken:
		return 0
	case token == ir.DamageToken:
		return forUs(v, p, removed*(point-25+200/Worth(v.Remaining(c)+2)))
	default:
		return forUs(v, p, -removed*shieldWorth)
	}
}

func playerWorth(v engine.View, e engine.Effect) Worth {
	n := int(e.Amount)
	switch e.Verb {
	case ir.Gain:
		return forUs(v, e.Actor, income(v, e.Actor, n))
	case ir.Spend, ir.Lose:
		return forUs(v, e.Actor, -costWorth*Worth(min(n, v.Resources(e.Actor))))
	case ir.Give:
		return forUs(v, e.Actor, -costWorth*Worth(n)) + forUs(v, e.Player, costWorth*Worth(n))
	case ir.Take:
		n = min(n, v.Resources(e.Player))
		return forUs(v, e.Actor, income(v, e.Actor, n)) - forUs(v, e.Player, costWorth*Worth(n))
	case ir.GainActions:
		return forUs(v, e.Actor, Worth(n)*tempoWorth)
	}
	return 0
}

func zoneWorth(v engine.View, e engine.Effect) Worth {
	switch e.Verb {
	case ir.Draw:
		n := min(int(e.Amount), v.Count(e.Actor, engine.DrawDeck))
		return forUs(v, e.Actor, Worth(n)*(cardWorth+20-deckLoss(v, e.Actor)/2))
	case ir.Shuffle:
		return 0
	case ir.Look, ir.Reveal, ir.DetectCards:
		return forUs(v, e.Actor, 2)
	case ir.Play:
		if zone, _ := v.Zone(e.Card); zone == engine.DiscardPile && v.Verbs(engine.Move{Kind: engine.Play, Card: e.Card})&ir.Play.Set() != 0 {
			// Two such events can go on playing each other, with no choice that ends it.
			return forUs(v, e.Actor, -point)
		}
		saved := Worth(e.Amount) * resourceWorth
		return forUs(v, e.Actor, saved+holding(v, e.Card))
	case ir.PutIntoPlay:
		return forUs(v, e.Actor, presence(v, e.Card)+Worth(v.Definition(e.Card).Health)*shieldWorth)
	}
	owner := v.Owner(e.Card)
	gained := Worth(0)
	switch e.Verb {
	case ir.ReturnToHand:
		gained = cardWorth + holding(v, e.Card)
	case ir.PutOnTop:
		gained = holding(v, e.Card)/2 + deckLoss(v, owner)
	case ir.PutOnBottom, ir.ShuffleIn:
		gained = deckLoss(v, owner)
	}
	return forUs(v, owner, gained) - forUs(v, e.Player, standing(v, e.Card))
}

// standing is what a card is worth where it is. One that the viewer cannot
// place is taken to be in a hand or a deck, without saying which.
func standing(v engine.View, c engine.Card) Worth {
	owner := v.Owner(c)
	switch zone, known := v.Zone(c); {
	case !known && owner == v.Seat(), zone == engine.DrawDeck:
		return deckLoss(v, owner)
	case !known:
		return handLoss(v, owner)
	case zone == engine.Hand:
		return handLoss(v, owner) + holding(v, c)
	case zone == engine.InPlay && v.Health(c) > 0:
		return loss(v, c)
	case zone == engine.InPlay:
		return presence(v, c)
	}
	return 0
}

func changeWorth(v engine.View, e engine.Effect) Worth {
	switch e.Verb {
	case ir.Exhaust:
		if v.Claimed().Has(e.Player) {
			return 0
		}
		return forUs(v, e.Player, -activation(v, e.Card))
	case ir.Ready:
		return forUs(v, e.Player, activation(v, e.Card)+tempoWorth)
	case ir.Activate:
		return forUs(v, e.Player, 2*tempoWorth)
	case ir.Defeat:
		return forUs(v, e.Player, -harm(v, e.Card, v.Remaining(e.Card), true))
	case ir.MakeElite:
		return forUs(v, e.Player, 3*meanWorth(v.Definition(e.Card).Die))
	case ir.TakeControl:
		return forUs(v, e.Actor, 2*presence(v, e.Card)) - forUs(v, e.Player, 2*presence(v, e.Card))
	case ir.Attach:
		if e.Other == 0 {
			return 0
		}
		return forUs(v, v.Controller(e.Other), presence(v, e.Card)+Worth(v.Remaining(e.Other))) - forUs(v, e.Player, presence(v, e.Card))
	}
	return forUs(v, e.Actor, either(e.Verb == ir.Flip, 2*point, tempoWorth))
}

func (r *rater) diceWorth(v engine.View, e engine.Effect) Worth {
	switch e.Verb {
	case ir.Lend, ir.ResolveSide:
		if e.Card == 0 {
			return forUs(v, e.Actor, dieWorth)
		}
		mean := meanWorth(v.Definition(e.Card).Die)
		return forUs(v, e.Actor, either(e.Verb == ir.Lend, mean, 2*mean))
	case ir.Inherit, ir.Hold:
		return forUs(v, e.Actor, 2*dieWorth)
	case ir.Roll:
		return forUs(v, e.Actor, r.mean(e.Die))
	case ir.Keep:
		// The reroll that goes with it will be counted against the special's worth.
		return forUs(v, e.Player, specialWorth)
	}
	a := r.appraise(e.Player, e.Die)
	switch {
	case e.Verb == ir.Resolve:
		return forUs(v, e.Actor, resolution(v, e.Actor, e.Face, e.Unblockable)+tempoWorth) - forUs(v, e.Player, a.now)
	case e.Verb == ir.RemoveDice:
		return forUs(v, e.Player, -a.now-a.menace)
	case v.Claimed().Has(e.Player):
		return 0
	case e.Verb == ir.Turn:
		return forUs(v, e.Player, poolWorth(v, e.Player, e.Die, e.Face)-a.now-either(e.Face.Symbol.IsDamage(), 0, a.menace))
	}
	return forUs(v, e.Player, r.mean(e.Die)-a.now-a.menace/2)
}

// menace is what a side is worth beyond its value, when it would defeat a character.
func menace(v engine.View, p engine.Seat, face engine.Face) Worth {
	if !face.Symbol.IsDamage() || face.IsModifier() || v.Claimed().Has(p) || int(face.Cost) > v.Resources(p) {
		return 0
	}
	return max(0, resolution(v, p, face, false)-2*point*Worth(face.Value)) / 2
}
