package model

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"sync"

	"holotable/internal/textfile"
)

// format changes whenever a row of weights comes to mean something else.
const format = "holotable weights 2"

// A layout is how many features of each sort a format has. A new feature goes
// after the others of its sort, and has no weight in an older file.
type layout struct{ side, hand, move int }

var layouts = map[string]layout{
	"holotable weights 1": {side: 54, hand: 10, move: 41},
	format:                {sideFeatures, handFeatures, moveFeatures},
}

// places is where each row of a file belongs in Weights.
func (l layout) places() (places []int) {
	next := 0
	block := func(inFile, inWeights int) {
		for i := range inFile {
			places = append(places, next+i)
		}
		next += inWeights
	}
	context := func() {
		block(gameFeatures, gameFeatures)
		block(l.side, sideFeatures)
		block(l.side, sideFeatures)
		block(l.hand, handFeatures)
	}
	context()
	block(l.hand, handFeatures)
	block(1, 1) // valueOut
	context()
	for range groupCount {
		block(l.move, moveFeatures)
	}
	block(rowCount-classIn, rowCount-classIn)
	return places
}

// Limits on a file of weights.
const (
	maxFileSize = 2 * textfile.MiB
	maxWeight   = 1000
)

//go:embed weights.json
var builtin []byte

// Builtin is the shipped weights, which must not be changed.
var Builtin = sync.OnceValue(func() *Weights {
	w, err := Decode(builtin)
	if err != nil {
		panic("the built-in weights: " + err.Error())
	}
	return w
})

// Load reads a file of weights. Its errors begin with the path.
func Load(path string) (*Weights, error) {
	text, err := textfile.Load(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	w, err := Decode([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w; make weights with selfplay train", path, err)
	}
	return w, nil
}

// Decode reads what Encode wrote.
func Decode(data []byte) (*Weights, error) {
	var file struct {
		Format string      `json:"format"`
		Rows   [][]float32 `json:"rows"`
	}
	if err := json.Unmarshal(data, &file); err != nil || file.Format == "" {
		return nil, errors.New("not a whole file of weights")
	}
	layout, known := layouts[file.Format]
	if !known {
		return nil, fmt.Errorf("the format is %q, and this build reads %q", file.Format, format)
	}
	places := layout.places()
	if len(file.Rows) != len(places) {
		return nil, fmt.Errorf("there are %d rows of weights, not %d", len(file.Rows), len(places))
	}
	w := new(Weights)
	for r, row := range file.Rows {
		if len(row) != width {
			return nil, fmt.Errorf("row %d has %d weights, not %d", r+1, len(row), width)
		}
		for i, weight := range row {
			if weight < -maxWeight || weight > maxWeight {
				return nil, fmt.Errorf("row %d has the weight %g, which is beyond ±%d", r+1, weight, maxWeight)
			}
			w[places[r]][i] = weight
		}
	}
	return w, nil
}

// Encode writes the weights as JSON, to four decimals, with the command that made them.
func (w *Weights) Encode(command string) []byte {
	quoted, _ := json.Marshal(command) // a string always can be
	b := fmt.Appendf(nil, "{\n\"format\": %q,\n\"command\": %s,\n\"rows\": [\n", format, quoted)
	for r := range w {
		b = append(b, '[')
		for _, weight := range w[r] {
			b = append(strconv.AppendFloat(b, float64(weight), 'f', 4, 32), ',')
		}
		b = append(b[:len(b)-1], "],\n"...)
	}
	return append(bytes.TrimSuffix(b, []byte(",\n")), "\n]}\n"...)
}
