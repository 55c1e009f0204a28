package agents

import (
	"slices"

	"holotable/engine"
	"holotable/internal/ir"
)

// How urgent each sort of action is. Passing is 0. An action's own worth is
// added, so a strong one can go ahead of its sort.
const (
	claiming   Worth = 100
	building   Worth = 160 // a card that does nothing for this round
	rerolling  Worth = 260
	resolving  Worth = 260
	usingCards Worth = 330
	activating Worth = 450
	equipping  Worth = 560
	funding    Worth = 700
)

// bestAction rates the plain actions first, and then only those that could
// well be better, since looking into a script takes far longer.
func (r *rater) bestAction() (place int) {
	moves := r.v.Moves(r.moves[:0])
	best := leader{0, r.action(moves[0])}
	var later uint8
	for i := 1; i < len(moves); i++ {
		switch m := &moves[i]; {
		case best.rating >= activating && (m.Kind == engine.Reroll || m.Kind == engine.Resolve && ir.Symbol(m.N) == ir.Focus):
			// These always wait for the activations.
		case m.Kind == engine.Activate, m.Kind == engine.Resolve && ir.Symbol(m.N) != ir.Special,
			m.Kind == engine.Play && r.v.Definition(m.Card).Type != ir.Event:
			best.consider(i, r.action(*m))
		default:
			r.later[later] = uint8(i)
			later++
		}
	}
	if best.rating >= equipping {
		return best.place
	}
	// The claim comes first among the moves, and is rated last.
	for _, place := range slices.Backward(r.later[:later]) {
		i, m := int(place), &r.moves[place]
		switch m.Kind {
		case engine.Claim:
			best.consider(i, claiming)
			continue
		case engine.Reroll:
			if best.rating >= activating || rerolling+r.gainFromRerollingAll()/2 < best.rating {
				continue
			}
		case engine.Resolve:
			if best.rating >= activating {
				continue
			}
			if verbs := r.v.Verbs(*m); verbs == ir.Deal.Set()|verbs&harmless {
				best.consider(i, resolving-point+specialWorth*5/4)
				continue
			}
		default:
			if !r.isTimely(*m, best.rating) {
				continue
			}
		}
		best.consider(i, r.action(*m))
	}
	return best.place
}

// leader is the best move so far.
type leader struct {
	place  int // among the moves on offer
	rating Worth
}

func (l *leader) consider(place int, rating Worth) {
	if rating > l.rating {
		l.place, l.rating = place, rating
	}
}

const (
	hindering = 1<<(ir.RemoveDice-ir.Deal) | 1<<(ir.RerollDice-ir.Deal) | 1<<(ir.Turn-ir.Deal)
	// A special that deals damage and does no more than this is always worth resolving.
	harmless  = 1<<(ir.Look-ir.Deal) | 1<<(ir.Turn-ir.Deal) | 1<<(ir.Gain-ir.Deal) | 1<<(ir.Keep-ir.Deal) | 1<<(ir.RerollDice-ir.Deal)
	improving = 1<<(ir.RerollDice-ir.Deal) | 1<<(ir.Turn-ir.Deal)
	preparing = 1<<(ir.Play-ir.Deal) | 1<<(ir.Activate-ir.Deal) | 1<<(ir.Win-ir.Deal)
)

// threat is what the opponents' pools show.
func (r *rater) threat() Worth {
	if v := r.v; !r.knowsThreat {
		r.knowsThreat, r.threatened = true, 0
		for foe := range (v.Opponents(r.me) &^ v.Claimed()).All {
			for d := range v.Pool(foe).All {
				r.threatened += faceWorth(v.Face(d))
			}
		}
	}
	return r.threatened
}

// isTimely guesses from a script's verbs whether it could beat the best action so far.
func (r *rater) isTimely(m engine.Move, bestRating Worth) bool {
	v := r.v
	verbs, price, pool := v.Verbs(m), Worth(0), v.Pool(r.me)
	if m.Kind == engine.Play {
		price = r.price(v.Definition(m.Card))
	}
	switch hurdle := price + max(bestRating-usingCards, 0); {
	case verbs&preparing != 0, verbs&ir.Gain.Set() != 0 && r.lacksResources(), verbs&hindering != 0 && r.threat() > hurdle+point:
		return true
	case verbs&ir.Resolve.Set() != 0:
		return pool != 0 && bestRating < activating && (m.Kind == engine.Use || pool&(pool-1) != 0 || bestRating < usingCards)
	}
	if verbs&hindering == 0 {
		return bestRating < building
	}
	return bestRating < usingCards && verbs&improving != 0 && r.gainFromRerollingAll() > price/2
}

// price is what an event's resources and its place in the hand are worth.
func (r *rater) price(event *engine.Definition) Worth {
	return Worth(event.Cost)*either(r.v.Resources(r.me) > 4, costWorth/2, costWorth) + handLoss(r.v, r.me)/2
}

func (r *rater) action(m engine.Move) Worth {
	v := r.v
	switch m.Kind {
	case engine.Claim:
		return claiming + min(v.Foresee(m, r), gameWorth)/4
	case engine.Play:
		return r.playing(m)
	case engine.Activate:
		return activating + either[Worth](v.Health(m.Card) > 0, 30-Worth(v.Remaining(m.Card)), 0)
	case engine.Resolve:
		return r.urgency(m)
	case engine.Reroll:
		return r.rerolling(m.Card)
	case engine.Use:
		return ifWorthwhile(usingCards, v.Foresee(m, r))
	}
	return 0
}

func ifWorthwhile(urgency, worth Worth) Worth {
	if worth <= 0 {
		return worth - claiming
	}
	return urgency + worth
}

func (r *rater) playing(m engine.Move) Worth {
	v := r.v
	card := v.Definition(m.Card)
	cost := Worth(card.Cost)
	switch {
	case card.Type == ir.Event:
		ambush := either(card.Keywords&ir.Ambush != 0, tempoWorth, 0)
		return ifWorthwhile(usingCards, v.Foresee(m, r)+ambush-r.price(card))
	case card.Die == nil:
		if len(card.Abilities) == 0 || card.Type == ir.Upgrade && !r.hasRoom(v.Characters(r.me)) {
			return -claiming
		}
		return building - 25*cost
	case card.Type != ir.Upgrade:
		return equipping + r.meanOf(m.Card, card.Die)
	}
	// Replacing an upgrade with one that is no dearer gains nothing.
	if card.Cost > v.Resources(r.me) || !r.hasRoom(v.Characters(r.me)) {
		if card.Cost <= r.cheapestUpgrade() {
			return -claiming
		}
		return building + cost
	}
	if r.hasRoom(v.Characters(r.me).Minus(v.Exhausted())) {
		return equipping + r.meanOf(m.Card, card.Die)
	}
	return building + r.meanOf(m.Card, card.Die)/4
}

func (r *rater) hasRoom(characters engine.CardSet) bool {
	for c := range characters.All {
		if r.v.Attachments(c).Len() < 3 {
			return true
		}
	}
	return false
}

func (r *rater) cheapestUpgrade() int {
	cheapest := 99
	for c := range r.v.Cards(r.me, engine.InPlay).All {
		if card := r.v.Definition(c); card.Type == ir.Upgrade {
			cheapest = min(cheapest, card.Cost)
		}
	}
	return cheapest
}

// resolving is what one die does, with the modifiers that could join it.
func (r *rater) resolving(m engine.Move) Worth {
	v := r.v
	face := v.Face(m.Die)
	switch face.Symbol = ir.Symbol(m.N); face.Symbol {
	case ir.Special:
		return v.Foresee(m, r) - costWorth*Worth(face.Cost)
	case ir.Focus:
		var best Worth
		for d := range (v.Pool(r.me) &^ m.Die.Set()).All {
			best = max(best, r.gainFromFocus(d))
		}
		return best * Worth(min(int(face.Value), v.Pool(r.me).Len()-1))
	}
	for d := range v.Pool(r.me).All {
		if other := v.Face(d); other.IsModifier() && other.Symbol == face.Symbol && int(face.Cost+other.Cost) <= v.Resources(r.me) {
			face.Value, face.Cost = face.Value+other.Value, face.Cost+other.Cost
		}
	}
	return resolution(v, r.me, face, false)
}

// urgency puts off a poor side, which may yet be rerolled, and a die that
// modifiers may yet join.
func (r *rater) urgency(m engine.Move) Worth {
	worth := r.resolving(m)
	switch symbol := ir.Symbol(m.N); {
	case worth <= 0:
		return worth - claiming
	case symbol == ir.Resource:
		return either(r.lacksResources(), funding, resolving+worth)
	case symbol == ir.Focus:
		return resolving + min(worth, activating-resolving-1)
	}
	return resolving - point + worth*5/4
}

// lacksResources reports whether a die in the hand or a side in the pool costs too much.
func (r *rater) lacksResources() bool {
	v := r.v
	for c := range v.Cards(r.me, engine.Hand).All {
		if card := v.Definition(c); card.Die != nil && card.Cost > v.Resources(r.me) {
			return true
		}
	}
	for d := range v.Pool(r.me).All {
		if int(v.Face(d).Cost) > v.Resources(r.me) {
			return true
		}
	}
	return false
}

// gainFromRerollingAll is the gain from rerolling the dice that are below their mean.
func (r *rater) gainFromRerollingAll() Worth {
	if !r.knowsReroll {
		r.knowsReroll = true
		for d := range r.v.Pool(r.me).All {
			r.rerollGain += max(0, r.gainFromRerolling(r.me, d))
		}
	}
	return r.rerollGain
}

func (r *rater) rerolling(discarded engine.Card) Worth {
	net := r.gainFromRerollingAll() - deckLoss(r.v, r.me)
	if net > 0 {
		net -= holding(r.v, discarded)
	}
	return ifWorthwhile(rerolling, min(net, net/4+activating-rerolling-60)/2)
}
