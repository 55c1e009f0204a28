package agents

import (
	"holotable/engine"
	"holotable/internal/ir"
	"holotable/internal/rut"
)

// Heuristic plays by rules of thumb. It weighs an ability by what its script
// would do, so it plays a card that was invented today as it does any other.
type Heuristic struct {
	rater rater
	guard rut.Guard
}

// Start readies the agent, which has no chance of its own.
func (h *Heuristic) Start(uint64) { h.guard.Reset() }

// Choose picks the move that it rates highest.
func (h *Heuristic) Choose(v engine.View) engine.Move { return v.Move(h.pick(v)) }

// pick is the place of the move that Choose picks.
func (h *Heuristic) pick(v engine.View) int {
	r := &h.rater
	if r.begin(v); r.decision.Topic <= engine.ExtraAction && !rut.IsEndless(v) {
		h.guard.Reset()
		return r.bestAction()
	}
	moves := v.Moves(r.moves[:0])
	best := leader{0, r.rate(moves[0])}
	for i := 1; i < len(moves); i++ {
		best.consider(i, r.rate(moves[i]))
	}
	if r.decision.Topic > engine.Ability && !rut.IsEndless(v) {
		return best.place
	}
	return h.guard.Check(v, best.place)
}

// Rate appends a rating for each move on offer. Only their differences matter.
func (h *Heuristic) Rate(v engine.View, ratings []Worth) []Worth {
	r := &h.rater
	r.begin(v)
	for i := range v.MoveCount() {
		ratings = append(ratings, r.rate(v.Move(i)))
	}
	return ratings
}

// A rater rates the moves of one decision.
type rater struct {
	v        engine.View
	me       engine.Seat
	decision engine.Decision

	rerollGain  Worth // from rerolling the dice that are below their mean
	threatened  Worth // by the opponents' pools
	knowsReroll bool
	knowsThreat bool
	appraised   engine.DieSet
	focused     engine.DieSet // those whose gain from a focus is known
	moves       [256]engine.Move
	later       [256]uint8 // the places of the actions whose rating is put off
	dice        [64]appraisal
	means       [256]struct { // by card
		sides *ir.Die
		mean  Worth
	}
}

// An appraisal is what has been worked out about a die.
type appraisal struct {
	face                   engine.Face
	now, menace, focusGain Worth
}

func (r *rater) mean(d engine.Die) Worth { return r.meanOf(r.v.CardOf(d), r.v.SidesOf(d)) }

// meanOf is what rolling a card's die is worth. It outlasts the decision.
func (r *rater) meanOf(c engine.Card, sides *ir.Die) Worth {
	known := &r.means[c]
	if known.sides != sides {
		known.sides, known.mean = sides, meanWorth(sides)
	}
	return known.mean
}

// appraise is what a die is worth to the player whose pool it is in.
func (r *rater) appraise(p engine.Seat, d engine.Die) *appraisal {
	a, v := &r.dice[d%64], r.v
	if face := v.Face(d); !r.appraised.Has(d) || a.face != face {
		r.appraised |= d.Set()
		a.face, a.now, a.menace = face, 0, 0
		if v.Pool(p).Has(d) {
			a.now, a.menace = poolWorth(v, p, d, face), menace(v, p, face)
		}
	}
	return a
}

func (r *rater) begin(v engine.View) {
	r.v, r.me, r.decision = v, v.Seat(), v.Decision()
	r.rerollGain, r.knowsReroll, r.knowsThreat, r.appraised, r.focused = 0, false, false, 0, 0
}

func (r *rater) rate(m engine.Move) Worth {
	v := r.v
	switch topic := r.decision.Topic; {
	case topic <= engine.ExtraAction:
		return r.action(m)
	case topic == engine.Ability:
		return r.withinAbility(m)
	case topic == engine.ChooseAbility:
		return v.Foresee(m, r)
	case m.Kind == engine.Done:
		return 0
	}
	amount := int(r.decision.Amount)
	switch r.decision.Topic {
	case engine.Mulligan:
		return inOrder(r.unwantedAtStart(m.Card), int(m.Card))
	case engine.UpkeepDiscard:
		return inOrder(r.unwantedAtUpkeep(m.Card), int(m.Card))
	case engine.ChooseBattlefield:
		// Two shields are worth more than acting first once.
		return either[Worth](m.Kind == engine.PickSeat && !v.Allies(r.me).Has(engine.Seat(m.N)), 50, 0)
	case engine.ChooseHost:
		return r.host(m.Card)
	case engine.ReplaceUpgrade:
		full := v.Attachments(v.Host(m.Card)).Len() >= 3
		return either[Worth](full, 2000, 0) + costWorth*Worth(v.Definition(m.Card).Cost) - presence(v, m.Card)
	case engine.RerollDice, engine.RerollAny:
		p := v.DieController(m.Die)
		return inOrder(forUs(v, p, r.gainFromRerolling(p, m.Die)), int(m.Die))
	case engine.NextDie:
		return r.resolving(m)
	case engine.AddModifier:
		return inOrder(faceWorth(v.Face(m.Die))+1, int(m.Die))
	case engine.DamageTarget:
		if v.Health(m.Card) == 0 {
			// A card that is no character takes damage only if a deck's plan is to wear it down.
			return Worth(amount) * either(v.Shields(m.Card) > 0, 2*point, shieldWorth)
		}
		return forUs(v, v.Controller(m.Card), -harm(v, m.Card, amount, false))
	case engine.ShieldTarget:
		return forUs(v, v.Controller(m.Card), protection(v, m.Card, amount)+1)
	case engine.FocusDie:
		return r.focusing(m.Die, amount)
	case engine.FocusSide:
		return r.sideWorth(m.Die, int(m.N))
	case engine.AssignDamage, engine.AssignShields:
		return -point * Worth(abs(int(m.N)-r.fairShare(m.Card)))
	case engine.ChooseOpponent:
		return -r.strength(engine.Seat(m.N))
	case engine.DiscardExcess:
		if m.Kind == engine.PickDie {
			return -either(v.Pool(r.me).Has(m.Die), faceWorth(v.Face(m.Die)), 0)
		}
		return -presence(v, m.Card) - Worth(v.Remaining(m.Card))*point
	}
	return either[Worth](m.Kind == engine.Yes, 1, 0)
}

// inOrder rates one of several picks that must be made in ascending order: the
// first that is wanted must come out on top.
func inOrder(wanted Worth, number int) Worth {
	if wanted <= 0 {
		return wanted - 1
	}
	return 250 - Worth(number)
}

func (r *rater) withinAbility(m engine.Move) Worth {
	v := r.v
	switch {
	case m.Kind == engine.PickTitle:
		card, seat := v.Named(m)
		return forUs(v, seat, -1-Worth(card.Cost)-either[Worth](card.Type.InDeck(), 1, 0))
	case m.Kind == engine.PickNumber && v.Purpose() == ir.Bid:
		return -Worth(abs(int(m.N) - 2))
	}
	return v.Foresee(m, r)
}

func (r *rater) strength(p engine.Seat) (total Worth) {
	for c := range r.v.Characters(p).All {
		total += Worth(r.v.Remaining(c))
	}
	return total
}

// unwantedAtStart sends back all but the dice that can be played in the first round.
func (r *rater) unwantedAtStart(c engine.Card) Worth {
	card := r.v.Definition(c)
	return either(card.Die != nil && card.Cost <= 3, -cardWorth, cardWorth)
}

// unwantedAtUpkeep digs for dice while the deck lasts.
func (r *rater) unwantedAtUpkeep(c engine.Card) Worth {
	v := r.v
	card := v.Definition(c)
	spare := v.Count(r.me, engine.DrawDeck) - 8
	if card.Die == nil {
		return Worth(spare-either(card.Type == ir.Event, 2, 0)) * 5
	}
	return Worth(min(spare, card.Cost-v.Resources(r.me)-2)) * 5
}

func (r *rater) host(c engine.Card) Worth {
	v := r.v
	if !v.Allies(r.me).Has(v.Controller(c)) {
		return activation(v, c)
	}
	worth := Worth(v.Remaining(c)+v.Shields(c)) * 15
	return worth + either[Worth](v.Exhausted().Has(c), 0, 150) + either[Worth](v.Attachments(c).Len() < 3, 300, 0)
}

func (r *rater) gainFromRerolling(p engine.Seat, d engine.Die) Worth {
	return r.mean(d) - r.usefulness(p, d, r.v.Face(d))
}

// usefulness is a side's worth to a player who is about to use it.
func (r *rater) usefulness(p engine.Seat, d engine.Die, face engine.Face) Worth {
	if face.IsModifier() || face.Symbol == ir.Focus || int(face.Cost) > r.v.Resources(p) {
		return showingWorth(r.v, p, d, face)
	}
	return resolution(r.v, p, face, false)
}

func (r *rater) sideWorth(d engine.Die, side int) Worth {
	face := r.v.Side(d, side)
	if face.Symbol == ir.Focus {
		return 0
	}
	return r.usefulness(r.v.DieController(d), d, face)
}

func (r *rater) gainFromFocus(d engine.Die) Worth {
	a := &r.dice[d%64]
	if !r.focused.Has(d) {
		var best Worth
		for side := range len(ir.Die{}) {
			best = max(best, r.sideWorth(d, side))
		}
		r.focused |= d.Set()
		a.focusGain = best - r.usefulness(r.v.DieController(d), d, r.v.Face(d))
	}
	return a.focusGain
}

// focusing rates a die for a focus with some turns left. Dice are picked in
// ascending order, so it wants the first of those that gain most.
func (r *rater) focusing(d engine.Die, turns int) Worth {
	gain := r.gainFromFocus(d)
	if turns == 1 || gain <= 0 {
		return gain
	}
	for i := range r.v.MoveCount() {
		if other := r.v.Move(i).Die; other > d && r.gainFromFocus(other) > gain {
			turns--
		}
	}
	return inOrder(Worth(turns), int(d))
}

// fairShare is what a card gets if each point goes to whoever is then safest
// (damage) or weakest (shields).
func (r *rater) fairShare(c engine.Card) (share int) {
	v := r.v
	var given [256]int8
	for range r.decision.Amount {
		var taker engine.Card
		best := -1000
		for each := range v.Among().All {
			need := v.Remaining(each) + v.Shields(each) - int(given[each])
			if r.decision.Topic == engine.AssignShields {
				need = either(v.Shields(each)+int(given[each]) < 3, 0, -100) - v.Remaining(each)
			}
			if need > best {
				taker, best = each, need
			}
		}
		given[taker]++
	}
	return int(given[c])
}
