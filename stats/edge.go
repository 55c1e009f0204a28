package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Gain is a variant's wins less its base's in one pair of games: -1, 0 or 1.
type Gain int8

// Void is the Gain of a pair that does not count.
const Void Gain = math.MinInt8

// Stint is a variant's pairs in one stream of luck, in order from the stream's start.
// Stints of one stream may depend on each other pair by pair. Different streams must not.
type Stint struct {
	Stream int
	// Weight is relative to the variant's other stints, and above 0.
	Weight float64
	Gains  []Gain
}

// Sample is all the pairs of one variant.
type Sample []Stint

// Mean is the weighted mean of the stints' gains, or 0 if there are none.
func (s Sample) Mean() float64 {
	_, mean := s.leverages()
	return mean
}

// leverages has the part that one pair of each stint plays in the mean.
// Products are rounded before they are added, so that processors agree.
func (s Sample) leverages() (each []float64, mean float64) {
	each = make([]float64, len(s))
	var weight float64
	for i, stint := range s {
		var pairs, sum float64
		for _, gain := range stint.Gains {
			if gain != Void {
				pairs, sum = pairs+1, sum+float64(gain)
			}
		}
		if pairs > 0 {
			each[i], weight = stint.Weight/pairs, weight+stint.Weight
			mean += float64(each[i] * sum)
		}
	}
	if weight == 0 {
		return each, 0
	}
	for i := range each {
		each[i] /= weight
	}
	return each, mean / weight
}

// Edge is how far one variant's mean gain lies above the mean of some others'.
type Edge struct {
	Value, StdErr float64
}

// CI is the edge's own interval, which does not allow for other edges.
func (e Edge) CI() Interval { return e.within(z95) }

func (e Edge) within(z float64) Interval { return Interval{e.Value - z*e.StdErr, e.Value + z*e.StdErr} }

// EdgeOver compares a variant with the mean of its peers, or with its base if it
// has none. The error allows for the luck and the bases that they share. Neither
// the peers nor the numbers of pairs may have been chosen by looking at these pairs.
func EdgeOver(subject Sample, peers []Sample) Edge {
	var value, variance float64
	// Each pair's pull on the value. Those of one stream and index are added before they are squared.
	var pulls [][]float64
	add := func(s Sample, weight float64) {
		leverages, mean := s.leverages()
		value += float64(weight * mean)
		var largest float64
		for i, stint := range s {
			pulls = grown(pulls, stint.Stream+1)
			pulls[stint.Stream] = grown(pulls[stint.Stream], len(stint.Gains))
			for index, gain := range stint.Gains {
				if gain != Void {
					pulls[stint.Stream][index] += float64(weight * leverages[i] * (float64(gain) - mean))
				}
			}
			largest = max(largest, leverages[i])
		}
		if largest == 0 {
			largest = 1
		}
		// As in Compare, one made-up gain and one loss keep a level sample from passing for certainty.
		variance += float64(2 * weight * weight * largest * largest)
	}
	add(subject, 1)
	for _, peer := range peers {
		add(peer, -1/float64(len(peers)))
	}
	for _, stream := range pulls {
		for _, pull := range stream {
			variance += float64(pull * pull)
		}
	}
	return Edge{value, math.Sqrt(variance)}
}

func grown[T any](list []T, length int) []T {
	return append(list, make([]T, max(length-len(list), 0))...)
}

// Placing is where an edge lies beside a margin on either side of 0.
type Placing string

// The placings.
const (
	Strong Placing = "strong"
	Weak   Placing = "weak"
	InLine Placing = "in line"
	Open   Placing = "open"
)

// Place says where an edge is shown to lie, as one of a table of some rows. By
// Bonferroni's correction, at most 5% of tables have any placing that is wrong.
func (e Edge) Place(margin float64, rows int) Placing {
	switch sure := e.within(-distuv.UnitNormal.Quantile(alpha / 2 / float64(rows))); {
	case sure.Low > margin:
		return Strong
	case sure.High < -margin:
		return Weak
	case sure.Low >= -margin && sure.High <= margin:
		return InLine
	}
	return Open
}

// Doubt is, up to a constant factor, how many times its present pairs an edge
// needs to be placed. It takes the edge to be a standard error nearer the margin than
// it measures, so it is 1 within two of them, and falls towards 0 further off.
func (e Edge) Doubt(margin float64) float64 {
	ratio := e.StdErr / max(math.Abs(math.Abs(e.Value)-margin)-e.StdErr, e.StdErr)
	return ratio * ratio
}
