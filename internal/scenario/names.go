package scenario

import (
	"fmt"
	"slices"
	"strings"

	"holotable/engine"
	"holotable/internal/ir"
)

func (g *Game) view() engine.View { return g.State.Spectate() }

func (g *Game) zoneOf(c engine.Card) engine.Zone {
	zone, _ := g.view().Zone(c)
	return zone
}

func (g *Game) plainName(c engine.Card) string {
	if i := slices.IndexFunc(g.pieces, func(pc piece) bool { return pc.card == c }); i >= 0 && g.pieces[i].name != "" {
		return g.pieces[i].name
	}
	return g.view().Definition(c).Title
}

// cardName is a card's label or title. Among cards in play with one name, the
// second is "Name/2".
func (g *Game) cardName(c engine.Card) string {
	name, rank := g.plainName(c), 1
	for other := engine.Card(1); other < c && g.zoneOf(c) == engine.InPlay; other++ {
		if g.zoneOf(other) == engine.InPlay && g.plainName(other) == name {
			rank++
		}
	}
	if rank > 1 {
		return fmt.Sprintf("%s/%d", name, rank)
	}
	return name
}

// cardNamed finds a card, in play if there is one of that name.
func (g *Game) cardNamed(at node, name string) engine.Card {
	var found engine.Card
	var names []string
	for c := engine.Card(g.view().CardCount() - 1); c > 0; c-- {
		if g.zoneOf(c) == ir.Nowhere && !slices.ContainsFunc(g.pieces, func(pc piece) bool { return pc.card == c && pc.area != "pool" }) {
			continue
		}
		names = append(names, g.cardName(c))
		if strings.EqualFold(g.cardName(c), name) && (found == 0 || g.zoneOf(found) != engine.InPlay) {
			found = c
		}
	}
	if found == 0 {
		slices.Sort(names)
		at.unknown("card", name, slices.Compact(names))
	}
	return found
}

// dieOwner is the name of a die's card, or nothing for a loose die.
func (g *Game) dieOwner(d engine.Die) string {
	if name := g.cardName(g.view().CardOf(d)); name != looseTitle {
		return name
	}
	return ""
}

// dieName is a die's card and the side showing, or "die" if it is in no pool.
func (g *Game) dieName(d engine.Die) string {
	showing := "die"
	if g.pooled().Has(d) {
		showing = g.view().Face(d).String()
	}
	return strings.TrimSpace(g.dieOwner(d) + " " + showing)
}

// MoveName writes a move on offer as a scenario's steps do.
func (g *Game) MoveName(m engine.Move) string {
	switch m.Kind {
	case engine.Play:
		if g.zoneOf(m.Card) == engine.DiscardPile {
			return "renew " + g.cardName(m.Card)
		}
		return "play " + g.cardName(m.Card)
	case engine.Activate:
		return "activate " + g.cardName(m.Card)
	case engine.Resolve:
		if as := ir.Symbol(m.N); as != g.view().Face(m.Die).Symbol {
			return fmt.Sprintf("resolve %s as %s", g.dieName(m.Die), as)
		}
		return "resolve " + g.dieName(m.Die)
	case engine.Reroll:
		return "reroll with " + g.cardName(m.Card)
	case engine.Use:
		return numbered("use "+g.cardName(m.Card), int(m.N))
	case engine.PickCard:
		return "pick " + g.cardName(m.Card)
	case engine.PickDie:
		return "pick " + g.dieName(m.Die)
	case engine.PickSide:
		return "side " + g.view().Side(m.Die, int(m.N)).String()
	case engine.PickSeat:
		return "pick " + seatKeys[m.N]
	case engine.PickNumber:
		if m.Card != 0 {
			return fmt.Sprintf("%d to %s", m.N, g.cardName(m.Card))
		}
		return fmt.Sprint("number ", m.N)
	case engine.PickOption:
		return fmt.Sprint("option ", m.N+1)
	case engine.PickSymbol:
		return "name " + ir.Symbol(m.N).String()
	case engine.PickTrait, engine.PickTitle:
		return "name " + g.view().Word(m)
	case engine.PickAbility:
		return g.abilityName(m)
	}
	return map[engine.MoveKind]string{
		engine.Pass: "pass", engine.Claim: "claim", engine.Done: "done", engine.Yes: "yes", engine.No: "no",
	}[m.Kind]
}

// abilityName is "ability CARD", with the keyword if it is one, and a number
// from the second of the same name on offer.
func (g *Game) abilityName(m engine.Move) string {
	earlier := 0
	for _, other := range g.State.Moves(nil) {
		if other.Kind == m.Kind && other.Card == m.Card && other.N < m.N && g.view().Word(other) == g.view().Word(m) {
			earlier++
		}
	}
	return numbered(strings.TrimSpace("ability "+g.cardName(m.Card)+" "+g.view().Word(m)), earlier)
}

func numbered(name string, earlier int) string {
	if earlier == 0 {
		return name
	}
	return fmt.Sprintf("%s %d", name, earlier+1)
}

// Roll takes the first of the scenario's luck that fits a die: "2RD" or "Rey 1MD".
func (g *Game) Roll(d engine.Die) (side int, ok bool) {
	for i, item := range g.luck {
		for side := range len(ir.Die{}) {
			face := g.view().Side(d, side).String()
			if text := item.text(); text == face || strings.EqualFold(text, g.dieOwner(d)+" "+face) {
				g.luck = slices.Delete(g.luck, i, i+1)
				return side, true
			}
		}
	}
	return 0, false
}

// Pick takes the first of the scenario's luck that names one of some cards.
func (g *Game) Pick(among engine.CardSet) (engine.Card, bool) {
	for i, item := range g.luck {
		for c := range among.All {
			if strings.EqualFold(item.text(), g.cardName(c)) {
				g.luck = slices.Delete(g.luck, i, i+1)
				return c, true
			}
		}
	}
	return 0, false
}
