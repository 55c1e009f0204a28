package stats

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Pairs counts the outcomes of pairs of games, in which a base and a variant
// met the same luck. Functions that take one panic if a count is negative.
type Pairs struct {
	BothWon  int
	Gained   int // only the variant won
	Lost     int // only the base won
	BothLost int
}

// Add counts one pair.
func (p *Pairs) Add(baseWon, variantWon bool) {
	switch {
	case baseWon && variantWon:
		p.BothWon++
	case variantWon:
		p.Gained++
	case baseWon:
		p.Lost++
	default:
		p.BothLost++
	}
}

// Games is the number of pairs, which is the games that each side played.
func (p Pairs) Games() int {
	if min(p.BothWon, p.Gained, p.Lost, p.BothLost) < 0 {
		panic(fmt.Sprintf("stats: negative count in %+v", p))
	}
	return p.BothWon + p.Gained + p.Lost + p.BothLost
}

// Base is the base's own record.
func (p Pairs) Base() Tally { return Tally{p.BothWon + p.Lost, p.Games()} }

// Variant is the variant's own record.
func (p Pairs) Variant() Tally { return Tally{p.BothWon + p.Gained, p.Games()} }

func (p Pairs) delta() float64 { return float64(p.Gained-p.Lost) / float64(p.Games()) }

// Difference is how a variant's win rate differs from its base's.
type Difference struct {
	// Delta is the variant's rate less the base's: exactly 0 if no pair differs.
	Delta float64
	CI    Interval
	// P is the two-sided p-value of no difference, before any correction. It is
	// under 0.05 just when CI leaves out 0.
	P float64
	// Games is the number of pairs, over all opponents that have weight.
	Games int
	// VarianceReduction is how many times more games an unpaired comparison
	// would need. It is nil if the pairs show no variance, as when none differs.
	VarianceReduction *float64
}

// Difference compares the variant with its base against one opponent. The
// interval is Bonett and Price's, which stays sound when few pairs differ,
// stretched at one end when those few mostly go one way.
func (p Pairs) Difference() Difference { return Compare([]Pairs{p}, nil) }

// Compare is the weighted difference against a field, from the pairs played
// against each opponent. Weights, and opponents with no games, are treated as
// by [WinRate].
func Compare(field []Pairs, weights []float64) Difference {
	games := make([]int, len(field))
	for i, p := range field {
		games[i] = p.Games()
	}
	strata, unplayed := stratify(games, weights)
	anything := Interval{-1, 1}
	if len(strata) == 0 {
		return Difference{CI: anything, P: 1}
	}

	d := Difference{
		Delta:             weightedMean(strata, func(s stratum) float64 { return field[s.index].delta() }),
		VarianceReduction: varianceReduction(field, strata),
	}
	for _, s := range strata {
		d.Games += games[s.index]
	}
	centre, stdErr, skew := bonettPrice(field, strata)
	low, high := centre-z95*stdErr, centre+z95*stdErr
	// A run that meets too few of a variant's rare gains understates both the
	// gain and its variance, and so stops early too. Stretching the end further
	// from 0, as a score interval would, keeps the coverage.
	if stretch := z95 * z95 / 2 * skew; centre > 0 {
		high += max(stretch, 0)
	} else {
		low += min(stretch, 0)
	}
	d.CI = Interval{max(low, -1), min(high, 1)}.blend(anything, unplayed)
	// Opponents with no games could cancel this much of the difference.
	doubt := unplayed / (1 - unplayed)
	d.P = 2 * distuv.UnitNormal.CDF(-max(math.Abs(centre)-doubt, 0)/stdErr)
	return d
}

// bonettPrice adds one made-up gain and one made-up loss to the whole field,
// shared by leverage. One of each for every opponent would swamp the real ones
// in a large field where few pairs differ. The skew is the centre's third
// moment over its variance: how fast that variance grows with the true delta.
func bonettPrice(field []Pairs, strata []stratum) (centre, stdErr, skew float64) {
	var leverage float64
	for _, s := range strata {
		leverage += s.leverage()
	}
	adjust := func(s stratum) (gained, lost, n float64) {
		p, extra := field[s.index], s.leverage()/leverage
		n = s.games + 2*extra
		return (float64(p.Gained) + extra) / n, (float64(p.Lost) + extra) / n, n
	}
	for _, s := range strata {
		gained, lost, _ := adjust(s)
		centre += s.weight * (gained - lost)
	}
	// Spread is taken about the field's centre, because an opponent's own mean
	// would hide it when that opponent has only a few games.
	var variance, third float64
	up, level, down := 1-centre, -centre, -1-centre
	for _, s := range strata {
		gained, lost, n := adjust(s)
		same, perGame := 1-gained-lost, s.weight/n
		variance += s.weight * perGame * (gained*up*up + same*level*level + lost*down*down)
		third += s.weight * perGame * perGame * (gained*up*up*up + same*level*level*level + lost*down*down*down)
	}
	return centre, math.Sqrt(variance), third / variance
}

func varianceReduction(field []Pairs, strata []stratum) *float64 {
	var unpaired, paired float64
	for _, s := range strata {
		p := field[s.index]
		base, variant, delta := p.Base().Rate(), p.Variant().Rate(), p.delta()
		unpaired += s.leverage() * (base*(1-base) + variant*(1-variant))
		paired += s.leverage() * (float64(p.Gained+p.Lost)/s.games - delta*delta)
	}
	if paired <= 0 {
		return nil
	}
	return new(unpaired / paired)
}
