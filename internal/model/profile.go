package model

import (
	"holotable/engine"
	"holotable/internal/ir"
)

// A Reader turns views into features. It remembers what it has worked out about
// each card and die, so it serves one goroutine. The zero value is ready.
type Reader struct {
	cards   [256]cardProfile
	dice    [64]dieProfile
	carried [256]int32 // the worth of a character's dice and its upgrades'
	sides   [2]side    // of the last position read
}

// point is the worth of one damage. Worths only have to be roughly right: the
// networks see the parts too, and weigh them anew.
const point = 60

var perValue = [ir.SymbolCount]int32{
	ir.NoSymbol: 50, ir.Melee: point, ir.Ranged: point, ir.Indirect: 45, ir.Shield: 45, ir.Resource: 55,
	ir.Disrupt: 25, ir.Discard: 35, ir.Focus: 40, ir.Reroll: 15,
}

func worthOf(face engine.Face) int32 {
	worth := perValue[face.Symbol]*int32(face.Value) - 35*int32(face.Cost)
	switch {
	case face.Symbol == ir.Special:
		worth += 110
	case face.IsModifier():
		worth = worth * 2 / 3
	}
	return max(worth, 0)
}

// A dieProfile is what one roll of a die is worth on average, in all and by its parts.
type dieProfile struct {
	sides                                      *ir.Die
	worth, damage, resources, discard, special int32
	best                                       int32 // side
}

func profileDie(sides *ir.Die) dieProfile {
	p := dieProfile{sides: sides}
	if sides == nil {
		return p
	}
	for _, face := range sides {
		if face.Marks&ir.ValueX != 0 {
			face.Value = 2
		}
		p.best = max(p.best, worthOf(face))
		share := worthOf(face) / int32(len(sides))
		p.worth += share
		switch face.Symbol {
		case ir.Melee, ir.Ranged, ir.Indirect, ir.NoSymbol:
			p.damage += share
		case ir.Resource:
			p.resources += share
		case ir.Discard:
			p.discard += share
		case ir.Special:
			p.special += share
		}
	}
	return p
}

// A role is a kind of thing that a card's script does.
type role uint8

const (
	hurts role = iota
	protects
	removes
	fixes
	earns
	draws
	mills
	hastens
	lasts
	roleCount
)

var verbsOfRole = [roleCount][]ir.Verb{
	hurts:    {ir.Deal, ir.DealIndirect, ir.Defeat},
	protects: {ir.Heal, ir.GiveShields, ir.Block},
	removes:  {ir.RemoveDice},
	fixes:    {ir.Turn, ir.RerollDice},
	earns:    {ir.Gain, ir.Take, ir.Play, ir.PutIntoPlay},
	draws:    {ir.Draw, ir.ReturnToHand},
	mills:    {ir.DiscardCards},
	hastens:  {ir.Resolve, ir.ResolveSide, ir.Ready, ir.Activate, ir.Roll, ir.Lend, ir.GainActions},
	lasts:    {ir.Last},
}

type cardProfile struct {
	definition *engine.Definition
	die        dieProfile
	cost       int32
	kind       ir.CardType
	roles      uint16
	abilities  int32 // that work while it is in play, specials aside
	ambush     bool
	yield      yield
}

func (p *cardProfile) does(r role) int32 { return int32(p.roles >> r & 1) }

func profileCard(card *engine.Definition) cardProfile {
	p := cardProfile{
		definition: card, die: profileDie(card.Die), cost: int32(card.Cost), kind: card.Type,
		ambush: card.Keywords&ir.Ambush != 0, yield: yieldOf(card),
	}
	for _, ability := range card.Abilities {
		if ability.Kind >= ir.Action && ability.Kind != ir.Tracker && !ability.Lasting {
			p.abilities = min(p.abilities+1, 2)
		}
		for _, in := range ability.Code {
			p.roles |= rolesOfVerb[in.Verb]
		}
	}
	return p
}

var rolesOfVerb = func() (table [256]uint16) {
	for r, verbs := range verbsOfRole {
		for _, verb := range verbs {
			table[verb] |= 1 << r
		}
	}
	return table
}()

func (r *Reader) card(v engine.View, c engine.Card) *cardProfile {
	p := &r.cards[c]
	if card := v.Definition(c); p.definition != card {
		*p = profileCard(card)
	}
	return p
}

func (r *Reader) die(v engine.View, d engine.Die) *dieProfile {
	p := &r.dice[d%64]
	if sides := v.SidesOf(d); p.sides != sides {
		*p = profileDie(sides)
	}
	return p
}

func flag(holds bool) int32 {
	if holds {
		return 1
	}
	return 0
}
