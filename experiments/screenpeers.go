package experiments

import (
	"fmt"
	"slices"

	"holotable/internal/ir"
)

// enoughPeers is how many others a card is ranked against, where the set has them.
const enoughPeers = 4

// findPeers gives each entrant the others of its type and cost. While they are
// too few it takes in the next costs, and for a rare type of deck card, the other types.
func findPeers(entrants []*entrant) {
	for i, e := range entrants {
		others := func(alike func(*entrant) bool) (found []int) {
			for k, other := range entrants {
				if k != i && alike(other) {
					found = append(found, k)
				}
			}
			return found
		}
		kind, kin := e.Type.String()+"s", others(func(o *entrant) bool { return o.Type == e.Type })
		if len(kin) < enoughPeers && e.Type.InDeck() {
			kind, kin = "deck cards", others(func(o *entrant) bool { return o.Type.InDeck() })
		}
		for reach := 0; len(e.peers) < min(enoughPeers, len(kin)); reach++ {
			e.peers = slices.DeleteFunc(slices.Clone(kin), func(k int) bool { return max(entrants[k].cost-e.cost, e.cost-entrants[k].cost) > reach })
		}
		low, high := e.cost, e.cost
		for _, k := range e.peers {
			low, high = min(low, entrants[k].cost), max(high, entrants[k].cost)
		}
		costs := fmt.Sprint(low)
		if high > low {
			costs = fmt.Sprint(low, " to ", high)
		}
		switch {
		case e.Type.InDeck():
			e.peerGroup = kind + " of cost " + costs
		case e.Type == ir.Battlefield:
			e.peerGroup = kind
		default:
			e.peerGroup = kind + " of " + costs + " points"
		}
	}
}
