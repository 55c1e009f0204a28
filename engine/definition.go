package engine

import (
	"slices"
	"strings"

	"holotable/internal/ir"
)

// A definition is a card as one seat plays it. What the rules ask of it most
// often is at hand, and comes first.
type definition struct {
	kind   ir.CardType
	cost   int8
	costX  bool
	seat   Seat
	first  abilityID
	onPlay abilityID // an event's effect, if it has one
	die    *ir.Die
	*ir.Card
	title ir.TitleKey
	characteristics

	lower string // the title in lower case
	// Its abilities that wait for something: those written out, those and its
	// keywords, those that work outside play, and its trackers.
	written, inPlay, outside, trackers roster
	backs                              []defID
}

// An ability is a compiled ability and where it comes from.
type ability struct {
	*ir.Ability
	gate         gate
	def          defID
	cause        ir.Circumstances // of what it does
	exhausts     bool             // its cost starts with exhausting its card
	onlyExhausts bool
	verbs        ir.VerbSet
	volatile     bool     // it is a characteristic that depends on more than which cards are in play
	steadyIf     bool     // it is a modifier whose condition depends only on that, whatever its subject
	effects      []roster // for each instruction that starts a lasting effect
}

func (m *Match) define(p Seat, card *ir.Card) defID {
	if i := slices.IndexFunc(m.defs, func(d definition) bool { return d.seat == p && d.Card == card }); i >= 0 {
		return defID(i)
	}
	id := defID(len(m.defs))
	d := definition{
		Card: card, seat: p, kind: card.Type, die: card.Die, cost: small(card.Cost), costX: card.CostX, first: abilityID(len(m.abilities)),
		title: ir.KeyOfTitle(card.Title), lower: strings.ToLower(card.Title),
		characteristics: characteristics{
			traits: card.Traits.With(ir.Traits{Flags: card.Keywords}), health: small(card.Health),
			upgradeLimit: attachmentLimit, downgradeLimit: attachmentLimit, shieldLimit: shieldLimit, guardian: max(card.Guardian, 1), detect: max(card.Detect, 1),
		},
	}
	for _, a := range card.Abilities {
		m.abilities = append(m.abilities, newAbility(a, &d, id))
		m.lendsCards = m.lendsCards || mayPlayOthersCards(a)
		if a.Kind == ir.Ongoing && a.Subject.Type == ir.Dice {
			m.dieRules |= 1 << a.Rule
		}
	}
	d.onPlay, _ = d.firstAbility(ir.OnPlay)
	m.addRosters(&d)
	m.defs = append(m.defs, d)
	return id
}

func (m *Match) addRosters(d *definition) {
	for i, a := range d.Abilities {
		if id := d.first + abilityID(i); a.Kind >= ir.Action && !a.Lasting {
			if d.written.add(id, a); a.Kind == ir.Tracker {
				d.trackers.add(id, a)
			}
			if d.inPlay.add(id, a); a.Zone != ir.InPlay {
				d.outside.add(id, a)
			}
		}
	}
	for _, k := range m.keywords {
		for _, l := range m.defs[k.def].written.listings {
			if d.Keywords&k.keyword != 0 {
				d.inPlay.add(l.id, m.abilities[l.id].Ability)
			}
		}
	}
}

func (d *definition) roams() bool { return len(d.outside.listings) > 0 }

func newAbility(a *ir.Ability, d *definition, def defID) ability {
	first := a.Guard
	for first != nil && first.Op == ir.And {
		first = first.A
	}
	exhausts := first != nil && first.Op == ir.CanFully && first.Instr.Verb == ir.Exhaust && first.Instr.Target.Op == ir.Self
	var verbs ir.VerbSet
	var effects []roster
	for pc, in := range a.Code {
		if verbs |= in.Verb.Set(); in.Verb == ir.Last {
			effects = append(effects, make([]roster, pc+1-len(effects))...)
		}
		for _, index := range in.Abilities {
			effects[pc].add(d.first+abilityID(index), d.Abilities[index])
		}
	}
	return ability{
		Ability: a, gate: newGate(a), cause: causeOf(a, d), verbs: verbs, def: def, exhausts: exhausts, onlyExhausts: exhausts && first == a.Guard, volatile: isVolatile(a), effects: effects,
		steadyIf: a.If != nil && !a.If.Any(func(e *ir.Expr) bool { return changes(e) || e.Op == ir.It }),
	}
}

// causeOf says what an ability's events are caused by. A special is the die's
// doing, not the card's (part 7, Inherent dice abilities).
func causeOf(a *ir.Ability, d *definition) ir.Circumstances {
	switch {
	case a.Kind == ir.OnSpecial:
		return ir.ByDie
	case d.seat == MaxSeats:
		return ir.ByEffect | ir.ByKeyword
	}
	return ir.ByEffect
}

func mayPlayOthersCards(a *ir.Ability) bool {
	othersZone := func(e *ir.Expr) bool {
		return e.Op == ir.Get && e.Property >= ir.PlayerHand && e.Property <= ir.PlayerAside && e.A.Op != ir.You || e.Op == ir.Get && e.Property == ir.CardStacked
	}
	return slices.ContainsFunc(a.Code, func(in *ir.Instr) bool { return in.Verb == ir.Play }) &&
		slices.ContainsFunc(a.Code, func(in *ir.Instr) bool { return in.Target.Any(othersZone) })
}

// abilitiesOf lists a definition's printed abilities of one kind.
func (d *definition) abilitiesOf(kind ir.AbilityKind) func(yield func(abilityID) bool) {
	return func(yield func(abilityID) bool) {
		for i, a := range d.Abilities {
			if a.Kind == kind && !a.Lasting && !yield(d.first+abilityID(i)) {
				return
			}
		}
	}
}

func (d *definition) firstAbility(kind ir.AbilityKind) (abilityID, bool) {
	for id := range d.abilitiesOf(kind) {
		return id, true
	}
	return 0, false
}
