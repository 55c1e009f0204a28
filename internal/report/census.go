package report

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"holotable/experiments"
	"holotable/internal/record"
	"holotable/stats"
)

// maxProfiles is how many decks get their own tempo and cards.
const maxProfiles = 32

// A profile sums up the finished games of one row, against all its opponents.
// Its size does not depend on the number of games.
type profile struct {
	row  int
	name string
	// series and seat are the first place that it played.
	series experiments.Series
	seat   int

	games stats.Tally
	// These are each split by result.
	rounds  [2][]roundSums
	lengths [2]histogram
	endings [2][record.Aborted]int
	// firstLoss is the round in which it first lost a character.
	firstLoss histogram

	wonRollOff, lostRollOff         stats.Tally
	struckFirst, struckLast         stats.Tally
	claimedFirst, otherClaimedFirst stats.Tally
	claimedMore, claimedLess        stats.Tally
	wasFarBehind, wasFarAhead       stats.Tally
	cards                           []cardSums
	progress                        []progress // by opponent
	byActions                       map[uint32]*gameGroup
	comeback                        gameID
	comebackDeficit                 float64
	chances                         chanceSample
}

// The two results, as indices.
const (
	won = iota
	lost
)

// A histogram counts games by round.
type histogram [256]int

type gameID struct{ matchup, index int }

type gameGroup struct {
	first gameID
	games int
}

// The measures of tempo.
var measures = [...]struct {
	name, title, axis string
	of                func(*record.Round) uint16
}{
	{"damage", "Damage dealt", "Damage in the round", func(r *record.Round) uint16 { return r.Damage }},
	{"health", "Health left", "Health at the round's end", func(r *record.Round) uint16 { return r.Health }},
	{"resources", "Resources gained", "Resources in the round", func(r *record.Round) uint16 { return r.Gained }},
	{"dice", "Dice in play", "Dice at the round's end", func(r *record.Round) uint16 { return r.Dice }},
}

type roundSums struct {
	games        int
	sum, squares [len(measures)]int
}

func (r roundSums) mean(measure int) stats.Estimate {
	n := float64(r.games)
	mean := float64(r.sum[measure]) / n
	variance := max(0, float64(r.squares[measure])-n*mean*mean) / max(n-1, 1)
	half := 1.96 * math.Sqrt(variance/n)
	return stats.Estimate{Value: mean, CI: stats.Interval{Low: max(0, mean-half), High: mean + half}}
}

type cardSums struct {
	opening, drawn, notDrawn   stats.Tally
	playable, played           int // games
	firstPlayed                histogram
	damage, removed, resources int
}

// progress is the record against one opponent at each checkpoint, and last in all.
type progress struct {
	weight  float64
	tallies []stats.Tally
}

// checkpoints are the numbers of games at which an estimate is looked at.
var checkpoints = func() (all []int) {
	for n := 20; n < math.MaxInt32/2; n += n / 6 {
		all = append(all, n)
	}
	return all
}()

func count(t *stats.Tally, win bool) {
	if t.Games++; win {
		t.Wins++
	}
}

// rowsOf is the row that each seat of a series stands for. An opponent from a field is no row.
func (b *builder) rowsOf(s experiments.Series) []int {
	switch {
	case b.plan.Kind == experiments.Match:
		return []int{0, 1, 2, 3}[:len(s.Matchup.Players)]
	case len(b.plan.Field) > 0 || b.plan.Search != nil || s.Row < 0:
		return []int{s.Row}
	}
	return []int{s.Row, s.Opponent}
}

// takeCensus reads every game of the rows that get a profile, once.
func (b *builder) takeCensus(ctx context.Context, baseOnly bool) error {
	rows, names := b.Result.Rows, b.rowNames()
	order := make([]int, len(rows))
	for i := range order {
		order[i] = i
	}
	switch {
	case baseOnly:
		order = order[:1]
	case b.plan.Kind == experiments.League || b.plan.Kind == experiments.Gauntlet:
		slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(strength(rows[j]), strength(rows[i])) })
	}
	if len(order) > maxProfiles {
		b.warnf("Tempo and cards are shown for the first %d of the %d decks. The exported tables have them all.", maxProfiles, len(order))
		order = order[:maxProfiles]
	}
	byRow := map[int]*profile{}
	for _, row := range order {
		byRow[row] = &profile{row: row, name: names[row], byActions: map[uint32]*gameGroup{}}
	}
	for _, s := range b.series {
		if s.Second {
			continue
		}
		if err := b.countSeries(ctx, s, byRow); err != nil {
			return err
		}
	}
	for _, row := range order {
		if p := byRow[row]; p.games.Games > 0 {
			b.profiles, b.Decks = append(b.profiles, p), append(b.Decks, p.name)
		}
	}
	return nil
}

func strength(row experiments.Row) float64 {
	if row.Rank != nil {
		return row.Rating
	}
	return row.WinRate
}

func (b *builder) countSeries(ctx context.Context, s experiments.Series, byRow map[int]*profile) error {
	seats := make([]*profile, len(s.Matchup.Players))
	for seat, row := range b.rowsOf(s) {
		p := byRow[row]
		if p == nil {
			continue
		}
		if seats[seat] = p; p.cards == nil {
			p.series, p.seat, p.cards = s, seat, make([]cardSums, len(s.Matchup.Players[seat].Codes()))
		}
		weight := 1.0
		if s.Opponent < len(b.plan.Field) {
			weight = b.plan.Field[s.Opponent].Weight
		}
		p.progress = append(p.progress, progress{weight, make([]stats.Tally, 1)})
	}
	if !slices.ContainsFunc(seats, func(p *profile) bool { return p != nil }) {
		return nil
	}
	return b.run.Games(s.Number, func(g *record.Game) error {
		for seat, p := range seats {
			switch {
			case p == nil || g.Ending == record.Aborted:
			case len(g.Seats) != len(seats) || len(g.Seats[seat].Cards) != len(p.cards):
				return fmt.Errorf("game %d of matchup %d: %w", g.Index, g.Matchup, record.ErrDamaged)
			default:
				p.add(g, seat, s.Matchup.Settings.Alliances)
			}
		}
		return ctx.Err()
	})
}

func (p *profile) add(g *record.Game, seat int, alliances bool) {
	win, result, own := g.Won(seat), lost, &g.Seats[seat]
	if win {
		result = won
	}
	count(&p.games, win)
	p.progress[len(p.progress)-1].add(win)
	p.lengths[result][g.Rounds]++
	p.endings[result][g.Ending]++
	p.firstLoss[uint8(own.FirstDefeat)]++
	for i := range own.Rounds {
		if i == len(p.rounds[result]) {
			p.rounds[result] = append(p.rounds[result], roundSums{})
		}
		sums := &p.rounds[result][i]
		sums.games++
		for m := range measures {
			n := int(measures[m].of(&own.Rounds[i]))
			sums.sum[m] += n
			sums.squares[m] += n * n
		}
	}
	for i := range own.Cards {
		p.cards[i].add(&own.Cards[i], win)
	}
	if group := p.byActions[g.Actions]; group != nil {
		group.games++
	} else {
		p.byActions[g.Actions] = &gameGroup{gameID{g.Matchup, g.Index}, 1}
	}
	p.addTurningPoints(g, sidesOf(g, seat, alliances), win)
}

func (p *progress) add(win bool) {
	last := len(p.tallies) - 1
	if count(&p.tallies[last], win); p.tallies[last].Games == checkpoints[last] {
		p.tallies = append(p.tallies, p.tallies[last])
	}
}

func (c *cardSums) add(card *record.Card, win bool) {
	if card.Opening > 0 {
		count(&c.opening, win)
	}
	if card.Drawn > 0 {
		count(&c.drawn, win)
	} else {
		count(&c.notDrawn, win)
	}
	c.playable += int(card.Playable)
	if card.Played > 0 {
		c.played++
		c.firstPlayed[uint8(card.FirstPlayed)]++
	}
	c.damage += int(card.Damage)
	c.removed += int(card.Removed)
	c.resources += int(card.Resources)
}

// median is the middle round of those from the first on, or 0 if there is none.
func (h *histogram) median() int { return h.quantile(0.5) }

func (h *histogram) quantile(q float64) int {
	total, below := 0, 0
	for _, n := range h[1:] {
		total += n
	}
	for round := 1; round < len(h) && total > 0; round++ {
		if below += h[round]; float64(below) >= q*float64(total) {
			return round
		}
	}
	return 0
}
