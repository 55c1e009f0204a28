package stats

import (
	"fmt"
	"math"
)

// Precision is a stopping rule: the half-width that an interval must reach.
// The zero value never stops.
type Precision float64

// Reached reports whether to stop. Ask after each whole batch. It looks at the
// width alone, since stopping once an interval leaves out 0 breeds false finds.
func (p Precision) Reached(ci Interval) bool { return p > 0 && ci.HalfWidth() <= float64(p) }

// Projected estimates the games in all at which the rule will stop, from the
// interval after some games. It is never more than limit.
func (p Precision) Projected(ci Interval, games, limit int) int {
	if p <= 0 || games == 0 {
		return limit
	}
	ratio := max(ci.HalfWidth()/float64(p), 1)
	if total := math.Ceil(float64(games) * ratio * ratio); total < float64(limit) {
		return int(total)
	}
	return limit
}

// SPRT is Wald's sequential probability ratio test between two win rates. At
// either rate it picks the other about 5% of the time or less, however often it
// is asked. Its methods panic unless 0 < Low < High < 1.
type SPRT struct {
	Low, High float64
}

// Decision is what an [SPRT] makes of the games so far.
type Decision string

// The decisions.
const (
	PlayOn     Decision = "play on"
	AcceptLow  Decision = "accept the low rate"
	AcceptHigh Decision = "accept the high rate"
)

// LogRatio is the log of how much likelier the tally is at the high rate than
// at the low one. The test ends when it reaches ±ln 19, about ±2.94.
func (s SPRT) LogRatio(t Tally) float64 {
	if !(0 < s.Low && s.Low < s.High && s.High < 1) {
		panic(fmt.Sprintf("stats: SPRT needs 0 < Low < High < 1, not %v and %v", s.Low, s.High))
	}
	t.check()
	return float64(t.Wins)*math.Log(s.High/s.Low) + float64(t.Games-t.Wins)*math.Log((1-s.High)/(1-s.Low))
}

// Decide reads the tally of all games so far. Stop at the first decision that
// isn't [PlayOn].
func (s SPRT) Decide(t Tally) Decision {
	bound := math.Log((1 - alpha) / alpha)
	switch ratio := s.LogRatio(t); {
	case ratio >= bound:
		return AcceptHigh
	case ratio <= -bound:
		return AcceptLow
	default:
		return PlayOn
	}
}
