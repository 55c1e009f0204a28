package model

import (
	"math"

	"holotable/engine"
)

// rectify is max(x, 0) without a branch, which would be a coin toss to predict.
func rectify(x float32) float32 {
	bits := int32(math.Float32bits(x))
	return math.Float32frombits(uint32(bits &^ (bits >> 31)))
}

// Untrained makes small random weights. They play much as the heuristic does,
// and give every position about an even chance.
func Untrained(seed uint64) *Weights {
	w, random := new(Weights), engine.Random(seed)
	for r := range w {
		for i := range w[r] {
			w[r][i] = float32(random.Below(2001)-1000) / 10_000
		}
	}
	return w
}

// Add adds a multiple of another row.
func (sum *Row) Add(other *Row, times float32) {
	for at := 0; at < width; at += 4 {
		s, o := (*[4]float32)(sum[at:]), (*[4]float32)(other[at:])
		s[0] += float32(o[0] * times)
		s[1] += float32(o[1] * times)
		s[2] += float32(o[2] * times)
		s[3] += float32(o[3] * times)
	}
}

// blame is how an output changes with each hidden unit's sum.
func blame(hidden, out *Row) Row {
	slopes := *out
	for i := 1; i < width; i++ {
		fired := uint32(-int32(math.Float32bits(hidden[i])) >> 31)
		slopes[i] = math.Float32frombits(math.Float32bits(slopes[i]) & fired)
	}
	return slopes
}

func spread(rows []Row, inputs []input, slopes *Row, times float32) {
	for _, in := range inputs {
		rows[in.row].Add(slopes, in.value*times)
	}
}

// PushOdds adds to a gradient a multiple of the slope of the last w.Odds(p).
func (w *Weights) PushOdds(gradient *Weights, p *Position, times float32) {
	gradient[valueOut].Add(&p.hidden, times)
	slopes := blame(&p.hidden, &w[valueOut])
	spread(gradient[valueIn:], p.inputs[:p.count], &slopes, times)
}

// PushScores adds to a gradient a multiple of the slope of each move's score,
// as of the last w.Score(d).
func (w *Weights) PushScores(gradient *Weights, d *Decision, times []float32) {
	var context Row
	for i := range d.Moves {
		if times[i] == 0 {
			continue
		}
		m := &d.Moves[i]
		out := classOut + int(m.class)
		gradient[out].Add(&m.hidden, times[i])
		slopes := blame(&m.hidden, &w[out])
		spread(gradient[:], d.inputsOf(m), &slopes, times[i])
		context.Add(&slopes, times[i])
	}
	spread(gradient[contextIn:], d.inputs[:d.known], &context, 1)
}
