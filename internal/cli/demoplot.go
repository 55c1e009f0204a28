package cli

import (
	"bytes"
	"fmt"
	"image/color"
	"os"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"holotable/experiments"
)

// plotWinRates draws the first seat's win rate in each of some two-player matches.
func plotWinRates(path string, results []*experiments.Result) error {
	var rates struct {
		plotter.XYs
		plotter.XErrors
	}
	var names []string
	for i, r := range slices.Backward(results) {
		first, second := r.Seats[0], r.Seats[1]
		names = append(names, fmt.Sprintf("%s (%s) against\n%s (%s)\n%s", first.Deck, first.Agent, second.Deck, second.Agent, counted(r.Games, "game")))
		rates.XYs = append(rates.XYs, plotter.XY{X: 100 * first.WinRate, Y: float64(len(results) - 1 - i)})
		rates.XErrors = append(rates.XErrors, struct{ Low, High float64 }{100 * (first.WinRate - first.CI.Low), 100 * (first.CI.High - first.WinRate)})
	}
	points, err := plotter.NewScatter(rates)
	if err != nil {
		return err
	}
	intervals, err := plotter.NewXErrorBars(rates)
	if err != nil {
		return err
	}
	top := float64(len(results)) - 0.5
	even, err := plotter.NewLine(plotter.XYs{{X: 50, Y: -0.5}, {X: 50, Y: top}})
	if err != nil {
		return err
	}
	blue := color.RGBA{G: 0x72, B: 0xb2, A: 0xff}
	points.GlyphStyle = draw.GlyphStyle{Color: blue, Radius: 2.5, Shape: draw.CircleGlyph{}}
	intervals.Color, intervals.Width, intervals.CapWidth = blue, 1.2, 12
	even.Color, even.Dashes = color.Gray{Y: 0x80}, []vg.Length{4, 3}

	p := plot.New()
	p.Title.Text, p.X.Label.Text = "Win rates, with 95% Wilson intervals", "Games won by the first-named (%)"
	p.Add(even, intervals, points)
	p.NominalY(names...)
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 100, -0.5, top
	return savePNG(p, path)
}

func savePNG(p *plot.Plot, path string) error {
	const margin = 12
	canvas := vgimg.NewWith(vgimg.UseWH(8*vg.Inch, 3.5*vg.Inch), vgimg.UseDPI(144))
	p.Draw(draw.Crop(draw.New(canvas), margin, -margin, margin, -margin))
	var image bytes.Buffer
	if _, err := (vgimg.PngCanvas{Canvas: canvas}).WriteTo(&image); err != nil {
		return err
	}
	return os.WriteFile(path, image.Bytes(), 0o666)
}
