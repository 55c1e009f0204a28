package decks

import "fmt"

// Gaps is what stands between a list and a legal deck.
type Gaps struct {
	// Cards and Battlefields are how many more the list needs.
	Cards, Battlefields int
	// Spare is the points that the team leaves unspent. It is negative if the team costs too much.
	Spare int
	// Problems lists what else is wrong.
	Problems []string
}

// Closed reports whether the list is a legal deck.
func (g Gaps) Closed() bool { return g.Cards+g.Battlefields+len(g.Problems) == 0 }

// Gaps judges a list that may be unfinished, in the reader's format, or in
// "printed" if that is "any" or "none". It is quicker than Deck.Check.
func (r *Reader) Gaps(d *Deck) (Gaps, error) {
	l, err := r.layout(d.Cards)
	if err != nil {
		return Gaps{}, fmt.Errorf("%s: %w", d.Name, err)
	}
	j := l.judge(r.lib, r.format.choices()[0])
	g := Gaps{Cards: max(j.size()-len(j.draw), 0), Battlefields: max(1+j.extra.Battlefields-len(j.battlefields), 0)}
	j.checkTeam()
	if g.Battlefields == 0 {
		j.checkBattlefields()
	}
	if g.Cards == 0 {
		j.checkSize()
	}
	j.checkDraw()
	j.checkAside()
	j.checkLists()
	g.Spare, g.Problems = j.format.teamPoints-j.points(), j.problems
	return g, nil
}
