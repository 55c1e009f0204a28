// Package stats turns counts of wins into answers with honest error bars:
// intervals for win rates and paired differences, rules for when to stop,
// ratings, and races between candidates. It knows nothing of any one game.
//
// Every interval is a 95% interval, and rates are fractions. No function draws
// random numbers. docs/statistics.md gives the methods and their limits.
package stats

import (
	"encoding/json"
	"fmt"
	"math"
)

const (
	// alpha is the error rate of every interval and test of significance.
	alpha = 0.05
	// z95 is the standard normal quantile at 1 - alpha/2.
	z95 = 1.959963984540054
)

// Interval is a 95% confidence interval. In JSON it is [low, high].
type Interval struct {
	Low, High float64
}

// HalfWidth is half the distance between the interval's ends.
func (i Interval) HalfWidth() float64 { return (i.High - i.Low) / 2 }

// Contains reports whether x lies in the interval, ends included.
func (i Interval) Contains(x float64) bool { return i.Low <= x && x <= i.High }

// MarshalJSON writes the interval as [low, high].
func (i Interval) MarshalJSON() ([]byte, error) {
	return json.Marshal([2]float64{i.Low, i.High})
}

// UnmarshalJSON reads [low, high]. As usual in JSON, null changes nothing.
func (i *Interval) UnmarshalJSON(data []byte) error {
	var ends []float64
	if err := json.Unmarshal(data, &ends); err != nil {
		return fmt.Errorf("an interval must be [low, high]: %w", err)
	}
	if ends == nil {
		return nil
	}
	if len(ends) != 2 || ends[0] > ends[1] {
		return fmt.Errorf("an interval must be [low, high], not %v", ends)
	}
	i.Low, i.High = ends[0], ends[1]
	return nil
}

// Wilson is the score interval for a rate. With no trials it is [0, 1].
// It panics unless 0 <= successes <= trials.
func Wilson(successes, trials int) Interval {
	if successes < 0 || successes > trials {
		panic(fmt.Sprintf("stats: %d successes in %d trials", successes, trials))
	}
	if trials == 0 {
		return Interval{0, 1}
	}
	return wilson(float64(successes)/float64(trials), float64(trials))
}

// wilson takes a fractional n, so that it serves effective sample sizes too.
func wilson(rate, n float64) Interval {
	k := z95 * z95 / n
	centre := (rate + k/2) / (1 + k)
	half := math.Sqrt(k*rate*(1-rate)+k*k/4) / (1 + k)
	ci := Interval{centre - half, centre + half}
	// Rounding must not leave a rate of 0 or 1 outside its own interval.
	if rate <= 0 {
		ci.Low = 0
	}
	if rate >= 1 {
		ci.High = 1
	}
	return ci
}
