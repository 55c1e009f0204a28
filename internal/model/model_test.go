package model

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"testing"
)

func TestExpIsCloseToTheRealOne(t *testing.T) {
	for x := float32(-9); x <= 0; x += 0.125 {
		if ratio := float64(Exp(x)) / math.Exp(float64(x)); math.Abs(ratio-1) > 0.01 {
			t.Errorf("Exp(%v) is %v times e^x", x, ratio)
		}
	}
	if Chance(0) != 0.5 || Chance(-1e30) != 0 || Chance(1e30) != 1 {
		t.Errorf("the chances at 0 and at the extremes are %v, %v and %v", Chance(0), Chance(-1e30), Chance(1e30))
	}
}

// TestGradients compares each weight's slope with a difference quotient.
func TestGradients(t *testing.T) {
	d := &Decision{
		Position:   Position{inputs: [positionFeatures + 1]input{{0, 1}, {7, 2}, {contextFeatures, -1.5}}, count: 3, known: 2},
		moveInputs: []input{{int32(classIn), 1}, {moveIn + 3, 0.5}, {int32(classIn) + 1, 1}, {moveIn + 3, -2}},
		Moves:      []Move{{class: 0, end: 2}, {class: 1, first: 2, end: 4}},
	}
	w, gradient := Untrained(3), new(Weights)
	objective := func() float32 {
		w.Score(d)
		return 2*w.Odds(&d.Position) + d.Moves[0].Score - 3*d.Moves[1].Score
	}
	objective()
	w.PushOdds(gradient, &d.Position, 2)
	w.PushScores(gradient, d, []float32{1, -3})
	const step = 1e-4
	sloping := 0
	for r := range w {
		for i, weight := range w[r] {
			w[r][i] = weight + step
			above := objective()
			w[r][i] = weight - step
			quotient := (above - objective()) / (2 * step)
			w[r][i] = weight
			if math.Abs(float64(quotient-gradient[r][i])) > 2e-3 {
				t.Errorf("row %d, unit %d: the slope is %v, not %v", r, i, quotient, gradient[r][i])
			}
			if quotient != 0 {
				sloping++
			}
		}
	}
	if sloping < 3*width {
		t.Errorf("only %d weights matter, which proves little", sloping)
	}
}

func TestWeightsSurviveTheirFile(t *testing.T) {
	got, err := Decode(Builtin().Encode(`a "command"`))
	if err != nil || *got != *Builtin() {
		t.Errorf("the weights changed, with error %v", err)
	}
}

func TestDecodeNamesTheFault(t *testing.T) {
	good := new(Weights).Encode("")
	for want, data := range map[string][]byte{
		"not a whole file":                  good[:len(good)/2],
		`format is "holotable weights 0`:    bytes.Replace(good, []byte("weights "), []byte("weights 0"), 1),
		"rows of weights, not":              bytes.Replace(good, []byte("[0"), []byte("[],[0"), 1),
		"row 1 has 23 weights":              bytes.Replace(good, []byte("0.0000,"), nil, 1),
		"row 1 has the weight 1e+30, which": bytes.Replace(good, []byte("0.0000"), []byte("1e30"), 1),
	} {
		if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, and lacks %q", err, want)
		}
	}
}

func TestAFileOfTheFirstFormatLoads(t *testing.T) {
	// Each row of the file holds its own number, counting from 1.
	const rows = 961
	var lines []string
	for r := range rows {
		lines = append(lines, "["+strings.Repeat("0,", width-1)+strconv.Itoa(r+1)+"]")
	}
	w, err := Decode([]byte(`{"format": "holotable weights 1", "rows": [` + strings.Join(lines, ",") + "]}"))
	if err != nil {
		t.Fatal(err)
	}
	for row, want := range map[int]float32{
		gameFeatures + replaced: 59, gameFeatures + yieldDamage: 0, gameFeatures + sideFeatures: 60, valueOut: 134,
		moveIn: 258, moveIn + cardYield: 0, moveIn + moveFeatures: 299, rowCount - 1: rows,
	} {
		if got := w[row][width-1]; got != want {
			t.Errorf("row %d of the weights is row %v of the file, not %v", row, got, want)
		}
	}
}
