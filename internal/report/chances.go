package report

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"holotable/experiments"
	"holotable/internal/chart"
	"holotable/internal/prose"
	"holotable/internal/record"
	"holotable/internal/replay"
	"holotable/stats"
)

// The store has no chances of winning, so a sample of its games is played again.
const (
	mostSampled = 400 // of one deck's games
	// sampleEffort is what all decks may cost together, in games without search.
	sampleEffort = 6000
	// iterationEffort is about what one iteration of search a decision adds to a game, in that unit.
	iterationEffort = 3
	// leastSampled is the fewest games that make a point of the plot.
	leastSampled = 5
)

// A chanceSample is a deck's chances of winning in some of its games.
type chanceSample struct {
	games   int
	byRound [2][][]float64 // by result, and round less 1
	// lack says why there is no plot, or is empty.
	lack string
}

// A place is a seat that a row had.
type place struct {
	series experiments.Series
	seat   int
}

func (b *builder) placesOf(p *profile) (places []place) {
	for _, s := range b.series {
		if seat := slices.Index(b.rowsOf(s), p.row); seat >= 0 && !s.Second {
			places = append(places, place{s, seat})
		}
	}
	return places
}

// sampleChances fills in every profile's chances, or none if any game goes differently now.
func (b *builder) sampleChances(ctx context.Context) error {
	for _, p := range b.profiles {
		err := p.chances.take(ctx, b.run, b.placesOf(p), sampleEffort/len(b.profiles))
		if errors.Is(err, replay.ErrDiffers) {
			for _, p := range b.profiles {
				p.chances = chanceSample{lack: "this build no longer reproduces the games"}
			}
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// take plays the first games in each place, or in evenly spaced places if there are too many.
func (c *chanceSample) take(ctx context.Context, run *experiments.Stored, places []place, effort int) error {
	dearest := 1
	for _, at := range places {
		cost := 1
		for _, player := range at.series.Matchup.Players {
			cost += iterationEffort * player.Agent.Iterations()
		}
		dearest = max(dearest, cost)
	}
	games := min(mostSampled, effort/dearest)
	if games < 2*leastSampled {
		c.lack = "games with this much search take too long to play again"
		return nil
	}
	used := min(len(places), games)
	for i := range used {
		at := places[i*len(places)/used]
		err := replay.Chances(run, at.series, at.seat, games/used, func(g *record.Game, chances []float64) error {
			c.add(g.Won(at.seat), chances)
			return ctx.Err()
		})
		if err != nil {
			return err
		}
	}
	if !slices.ContainsFunc(c.curves().Series, func(s chart.Series) bool { return len(s.Points) > 0 }) {
		c.lack = "there are too few games"
	}
	return nil
}

func (c *chanceSample) add(win bool, chances []float64) {
	rounds := &c.byRound[lost]
	if c.games++; win {
		rounds = &c.byRound[won]
	}
	for i, chance := range chances {
		if i == len(*rounds) {
			*rounds = append(*rounds, nil)
		}
		(*rounds)[i] = append((*rounds)[i], 100*chance)
	}
}

func (c *chanceSample) curves() chart.Curves {
	curves := chart.Curves{X: "Round", Y: "Chance as the round begins (%)", FromZero: true}
	for result, rounds := range c.byRound {
		series := chart.Series{Name: resultNames[result]}
		for i := 0; i < len(rounds) && len(rounds[i]) >= max(leastSampled, len(rounds[0])/20); i++ {
			mean, deviation := stat.MeanStdDev(rounds[i], nil)
			n := float64(len(rounds[i]))
			half := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * stat.StdErr(deviation, n)
			series.Points = append(series.Points, chart.Point{X: float64(i + 1), Y: mean, CI: stats.Interval{Low: max(0, mean-half), High: min(100, mean+half)}})
		}
		curves.Series = append(curves.Series, series)
	}
	return curves
}

func (c *chanceSample) note() string {
	if c.lack != "" {
		return fmt.Sprintf(" The chance of winning is not plotted, since %s.", c.lack)
	}
	return fmt.Sprintf(" The chance of winning is the learned evaluation's estimate, in a sample of %s played again.", prose.Count(c.games, "game"))
}
