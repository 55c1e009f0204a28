package experiments

import (
	"cmp"
	"slices"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/record"
	"holotable/stats"
)

// Screening is what a screen adds to its Result. The rows are the hosts and
// then the cards, and there are none until every card has fresh games.
type Screening struct {
	Set    string `json:"set"`
	Name   string `json:"name"`
	Format string `json:"format"`
	// Strong and Weak are the outliers, the furthest out first.
	Strong       []cards.Code `json:"strong"`
	Weak         []cards.Code `json:"weak"`
	HardlyPlayed []cards.Code `json:"hardly_played"`
	Unplaced     []Unplaced   `json:"unplaced"`
}

// Unplaced is a card that no host could take.
type Unplaced struct {
	Code   cards.Code `json:"code"`
	Name   string     `json:"name"`
	Reason string     `json:"reason"`
}

// Hosting is what a screen adds to the row of a host.
type Hosting struct {
	// Weakest are the cards that deck cards took the place of, if any did, and Adds is what they add over blanks.
	Weakest []string `json:"weakest,omitempty"`
	Adds    *Change  `json:"adds,omitempty"`
}

// Screened is what a screen adds to the row of a card. The row's change is over
// blanks for a deck card, and over the unchanged hosts for any other.
type Screened struct {
	Type string `json:"type"`
	// Cost is in resources, or in points for one die.
	Cost int `json:"cost"`
	// Rank counts from 1 through the whole set, by the edge as a multiple of the margin.
	Rank int `json:"rank"`
	// Edge is the row's change less the mean change of the Middle.
	Edge   float64        `json:"edge"`
	EdgeCI stats.Interval `json:"edge_ci95"`
	Margin float64        `json:"margin"`
	// Placing allows for the number of cards.
	Placing stats.Placing `json:"placing"`
	// PeerGroup describes the Peers, and PeerRank counts from 1 among them and this card, by their changes.
	PeerGroup string       `json:"peer_group"`
	PeerRank  int          `json:"peer_rank"`
	Peers     []cards.Code `json:"peers"`
	// Middle is the peers without their highest and lowest quarters.
	Middle []cards.Code `json:"middle"`
	// Use is nil for a card that starts in play.
	Use   *Use    `json:"use,omitempty"`
	Hosts []Trial `json:"hosts"`
}

// Use counts games, among those that were kept in detail, in which a card was drawn, could be played, and was played.
type Use struct {
	Drawn    int `json:"drawn"`
	Playable int `json:"playable"`
	Played   int `json:"played"`
}

func (u *Use) add(g *record.Game, card int) {
	if g.Ending == record.Aborted || len(g.Seats) == 0 || card >= len(g.Seats[0].Cards) {
		return
	}
	if c := g.Seats[0].Cards[card]; c.Drawn > 0 {
		u.Drawn, u.Playable, u.Played = u.Drawn+1, u.Playable+int(c.Playable), u.Played+int(min(c.Played, 1))
	}
}

// Hardly reports whether the card was played in under 5% of the games in which it was drawn, of at least 50.
func (u Use) Hardly() bool { return u.Drawn >= 50 && 20*u.Played < u.Drawn }

// Trial is a card's record in one host.
type Trial struct {
	Host string `json:"host"`
	Swap
	// Matchup is the number of the first of its matchups, which go through the field.
	Matchup int            `json:"matchup"`
	Delta   float64        `json:"delta"`
	DeltaCI stats.Interval `json:"delta_ci95"`
}

// Ranking is the rows of a screen's cards, from the highest rank.
func (r *Result) Ranking() []Row {
	rows := slices.DeleteFunc(slices.Clone(r.Rows), func(row Row) bool { return row.Card == nil })
	slices.SortFunc(rows, func(a, b Row) int { return a.Card.Rank - b.Card.Rank })
	return rows
}

func (h *heat) sumUp(r *Result) {
	rows := h.cardRows()
	ranked := slices.SortedStableFunc(slices.Values(rows), func(a, b Row) int {
		return cmp.Compare(b.Card.Edge/b.Card.Margin, a.Card.Edge/a.Card.Margin)
	})
	for i, row := range ranked {
		switch row.Card.Rank = i + 1; row.Card.Placing {
		case stats.Strong:
			r.Screen.Strong = append(r.Screen.Strong, row.Code)
		case stats.Weak:
			r.Screen.Weak = slices.Insert(r.Screen.Weak, 0, row.Code)
		}
		if use := row.Card.Use; use != nil && use.Hardly() {
			r.Screen.HardlyPlayed = append(r.Screen.HardlyPlayed, row.Code)
		}
	}
	r.Rows = append(h.hostRows(), rows...)
}

// row sums up a deck's games in one host or several, with one standing for each opponent.
func (h *heat) row(name string, f *finalist, weights []float64) Row {
	var all []meeting
	byOpponent := make([][]meeting, len(h.weights))
	for _, series := range f.series {
		m := meeting{score: series}
		all, byOpponent[series.Opponent] = append(all, m), append(byOpponent[series.Opponent], m)
	}
	row := Contender{Name: name, Player: f.series[0].Matchup.Players[0]}.row(all, weights)
	row.Opponents = nil
	for j, meetings := range byOpponent {
		row.Opponents = append(row.Opponents, Contender{Name: h.plan.Field[j].Name}.row(meetings, nil).Standing)
	}
	return row
}

func (h *heat) hostRows() (rows []Row) {
	var surveyed []*Hosting
	var differences []stats.Difference
	for i, host := range h.plan.Rows {
		whole := &h.bases[baseline{host: i}].finalist
		row := h.row(host.Name, whole, h.weights)
		row.Host = &Hosting{}
		if rows = append(rows, row); h.weakest[i] != nil {
			row.Host.Weakest = cardLines(h.lib, h.weakestOf(i))
			difference, _ := whole.over(&h.bases[baseline{i, true}].finalist, h.weights)
			surveyed, differences = append(surveyed, row.Host), append(differences, difference)
		}
	}
	for i, change := range changes(differences) {
		surveyed[i].Adds = change
	}
	return rows
}

func (h *heat) weakestOf(host int) (list []decks.Card) {
	for _, place := range h.weakest[host] {
		list = append(list, h.plan.Rows[host].Deck.Cards[place])
	}
	return list
}

func (h *heat) cardRows() (rows []Row) {
	samples, taken := h.samples(), map[string]bool{}
	var differences []stats.Difference
	for i, e := range h.entrants {
		variant, base, weights := h.pooled(i)
		difference, _ := variant.over(base, weights)
		row, edge := h.row(claimName(taken, e.Name()), variant, weights), h.edge(i, samples)
		row.Code, row.Card = e.Code, &Screened{
			Type: e.Type.String(), Cost: e.cost, Edge: edge.Value, EdgeCI: edge.CI(), Margin: e.margin, Placing: edge.Place(e.margin, len(h.entrants)),
			PeerGroup: e.peerGroup, PeerRank: 1, Peers: h.codes(e.peers), Middle: h.codes(e.middle), Hosts: h.trials(i),
		}
		if e.Type.InDeck() {
			row.Card.Use = &e.use
		}
		rows, differences = append(rows, row), append(differences, difference)
	}
	for i, change := range changes(differences) {
		rows[i].Change = change
		for _, peer := range h.entrants[i].peers {
			if differences[peer].Delta > change.Delta {
				rows[i].Card.PeerRank++
			}
		}
	}
	return rows
}

func (h *heat) codes(entrants []int) []cards.Code {
	codes := []cards.Code{}
	for _, i := range entrants {
		codes = append(codes, h.entrants[i].Code)
	}
	return codes
}

func (h *heat) trials(entrant int) (all []Trial) {
	for k, b := range h.entrants[entrant].berths {
		l, host := h.lanes[entrant][k], h.plan.Rows[b.base.host]
		difference, _ := l.over(&h.bases[b.base].finalist, h.weights)
		swap := Swap{Out: cardLines(h.lib, lacking(b.deck, host.Deck)), In: cardLines(h.lib, lacking(host.Deck, b.deck))}
		all = append(all, Trial{host.Name, swap, l.series[0].Number, difference.Delta, difference.CI})
	}
	return all
}

// lacking lists the cards of another deck that a deck does not play.
func lacking(deck, other *decks.Deck) (rest []decks.Card) {
	left := slices.Clone(deck.Cards)
	for _, c := range other.Cards {
		if i := slices.IndexFunc(left, func(own decks.Card) bool { own.Key = c.Key; return own == c }); i >= 0 {
			left = slices.Delete(left, i, i+1)
		} else if !c.Blank {
			rest = append(rest, c)
		}
	}
	return rest
}
