// Package model is what self-play learns: two small networks, and the features
// that they read. One gives a position's chance of winning, and the other
// scores the moves on offer. Features say what cards do, never which they are.
//
// Every product is rounded before it is added, so that no processor fuses the
// two, and all give the same answer.
package model

// width is the number of hidden units in each network. The first is linear and
// the others are rectified.
const width = 24

// A Row has one weight for each hidden unit.
type Row [width]float32

// Where each layer's rows begin.
const (
	valueIn   = 0
	valueOut  = valueIn + positionFeatures
	contextIn = valueOut + 1
	moveIn    = contextIn + contextFeatures
	classIn   = moveIn + int(groupCount)*moveFeatures
	classOut  = classIn + int(classCount)
	rowCount  = classOut + int(classCount)
)

// Weights are both networks' weights, or a gradient of them.
type Weights [rowCount]Row

// An input is a feature that is not zero.
type input struct {
	row   int32
	value float32
}

// accumulate adds the inputs' rows to sum, eight units at a time so that they stay in registers.
func (sum *Row) accumulate(rows []Row, inputs []input) {
	for at := 0; at < width; at += 8 {
		s := (*[8]float32)(sum[at:])
		s0, s1, s2, s3, s4, s5, s6, s7 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, in := range inputs {
			w, x := (*[8]float32)(rows[in.row][at:]), in.value
			s0 += float32(w[0] * x)
			s1 += float32(w[1] * x)
			s2 += float32(w[2] * x)
			s3 += float32(w[3] * x)
			s4 += float32(w[4] * x)
			s5 += float32(w[5] * x)
			s6 += float32(w[6] * x)
			s7 += float32(w[7] * x)
		}
		s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] = s0, s1, s2, s3, s4, s5, s6, s7
	}
}

// fire rectifies the hidden units in place, and weighs them.
func (sum *Row) fire(out *Row) float32 {
	total := float32(sum[0] * out[0])
	for i := 1; i < width; i++ {
		sum[i] = rectify(sum[i])
		total += float32(sum[i] * out[i])
	}
	return total
}

// Odds is the log of the odds that the position's first player wins.
func (w *Weights) Odds(p *Position) float32 {
	p.hidden = Row{}
	p.hidden.accumulate(w[valueIn:], p.inputs[:p.count])
	return p.hidden.fire(&w[valueOut])
}

// Score gives each move its Score, which is the log of its probability, give
// or take a constant.
func (w *Weights) Score(d *Decision) {
	var context Row
	context.accumulate(w[contextIn:], d.inputs[:d.known])
	for i := range d.Moves {
		m := &d.Moves[i]
		m.hidden = context
		m.hidden.accumulate(w[:], d.inputsOf(m))
		m.Score = m.advice + m.hidden.fire(&w[classOut+int(m.class)])
	}
}

// Exp is within 1% of e^x from -9 to 0. Unlike math.Exp, it is the same on
// every processor. It is meant for x <= 0.
func Exp(x float32) float32 {
	y := 1 + float64(float64(max(x, -40))/4096)
	for range 12 {
		y *= y
	}
	return float32(y)
}

// Chance turns the log of some odds into a probability.
func Chance(odds float32) float32 {
	if odds < 0 {
		return 1 - 1/(1+Exp(odds))
	}
	return 1 / (1 + Exp(-odds))
}
