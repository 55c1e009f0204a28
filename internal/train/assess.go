package train

import (
	"context"
	"math"

	"holotable/agents"
	"holotable/engine"
	"holotable/stats"
)

// Assessment is how some weights do in games that they did not learn from.
type Assessment struct {
	// Games is how many the agent played against itself, and again against the heuristic.
	Games     int `json:"games"`
	Positions int `json:"positions"`
	// LogLoss and Brier are the errors of the chance of winning. A coin scores 0.693 and 0.25.
	LogLoss     float64 `json:"log_loss"`
	Brier       float64 `json:"brier"`
	Calibration []Band  `json:"calibration"`
	// WinRate is against the heuristic, with decks swapped.
	WinRate float64        `json:"win_rate"`
	CI95    stats.Interval `json:"ci95"`
}

// Band is the positions whose forecast fell in one tenth of the range.
type Band struct {
	Positions int     `json:"positions"`
	Forecast  float64 `json:"forecast"`
	Won       float64 `json:"won"`
}

// A forecast is the chance that a player gave themselves, when they were to act.
type forecast struct {
	seat   engine.Seat
	chance float64
}

// Assess plays some pairs of the pool's held-out decks, each twice in self-play
// and twice against the heuristic.
func Assess(ctx context.Context, weights *agents.Weights, pool *Pool, pairs int, seed uint64) (Assessment, error) {
	a := Assessment{Games: 2 * pairs}
	var bands [10]Band
	learned, heuristic, game := agents.NewLearned(weights), &agents.Heuristic{}, new(engine.State)
	random, tallies := engine.Random(engine.GameSeed(seed, -2)), make([]stats.Tally, pairs)
	for i := range tallies {
		if err := ctx.Err(); err != nil {
			return a, err
		}
		match, err := pool.match(pool.heldOut, &random)
		if err != nil {
			return a, err
		}
		luck := random.Uint64()
		for seat, players := range [][]agents.Agent{{learned, heuristic}, {heuristic, learned}} {
			tallies[i].Games++
			if agents.Play(game, match, luck, players, nil).Winners.Has(engine.Seat(seat)) {
				tallies[i].Wins++
			}
			for _, f := range selfPlay(game, match, random.Uint64(), learned) {
				a.add(&bands[min(int(f.chance*10), 9)], f.chance, game.Outcome().Winners.Has(f.seat))
			}
		}
	}
	for _, b := range bands {
		if n := float64(b.Positions); n > 0 {
			a.Calibration = append(a.Calibration, Band{b.Positions, b.Forecast / n, b.Won / n})
		}
	}
	n := float64(max(a.Positions, 1))
	rate := stats.ClusteredRate(tallies)
	a.LogLoss, a.Brier, a.WinRate, a.CI95 = a.LogLoss/n, a.Brier/n, rate.Value, rate.CI
	return a, nil
}

// selfPlay plays a game and returns its forecasts, or none if it was aborted.
func selfPlay(game *engine.State, match *engine.Match, seed uint64, agent *agents.Learned) (forecasts []forecast) {
	for game.Start(match, seed, nil); !game.Over(); {
		d := game.Decision()
		v := game.View(d.Seat)
		if d.Topic <= engine.ExtraAction {
			forecasts = append(forecasts, forecast{d.Seat, agent.WinChance(v, d.Seat)})
		}
		game.Apply(agent.Choose(v))
	}
	if game.Outcome().Ending == engine.Aborted {
		return nil
	}
	return forecasts
}

// add counts one forecast in the sums.
func (a *Assessment) add(band *Band, chance float64, won bool) {
	miss := chance
	if won {
		miss = 1 - chance
		band.Won++
	}
	band.Positions++
	band.Forecast += chance
	a.Positions++
	a.LogLoss -= math.Log(max(1-miss, 1e-7))
	a.Brier += miss * miss
}
